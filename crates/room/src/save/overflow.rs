//! Noticing that lights which are about to be saved do not fit the pool of their room.

use std::cmp::Reverse;

use litview_base::ForFile;
use litview_lit::Lit;

use super::LossKind;
use super::staging::Staging;
use crate::find::Files;
use crate::inventory::LoadLog;
use crate::name::Role;
use crate::{Error, LightPool, Origin, Tag};

impl Staging {
    /// Asks for consent if a group of `lit` would crash the room that `target` belongs to.
    pub fn note_pool_overflow(
        &mut self,
        lit: &Lit,
        target: &Origin,
        role: Role,
    ) -> Result<(), Error> {
        if !role.fills_the_pool() {
            return Ok(());
        }
        let pool = self.pool_at(target)?;
        let sizes = (0..lit.slots.len())
            .filter_map(|slot| Some((slot, LightPool::places_for(lit.group(slot)?))));
        let largest = sizes.min_by_key(|&(_, lights)| Reverse(lights));
        if let Some((group, lights)) = largest.filter(|&(_, lights)| lights > pool.most_lights()) {
            self.note_loss(target.path(), LossKind::PoolOverflow { group, lights, pool });
        }
        Ok(())
    }

    fn pool_at(&mut self, target: &Origin) -> Result<LightPool, Error> {
        Ok(match target {
            Origin::File(path) => {
                let files = Files::around_lights(&self.folders, path);
                LightPool::of_room(&files, &mut LoadLog::default())
            }
            Origin::Entry { archive, .. } => {
                let entries = self.archive(archive)?;
                let number = entries.numbers_of(&Tag::Cns.to_string()).first().copied();
                let cns =
                    number.map(|number| entries.entry(number)).transpose().for_file(archive)?;
                cns.and_then(|bytes| LightPool::from_cns(&bytes).ok()).unwrap_or_default()
            }
        })
    }
}

//! The further SMDs of a split room, which lie outside its archive.

use std::path::Path;

use litview_base::absolute;

use super::{Files, Folder, Origin, Part, Tag, loose};
use crate::inventory::LoadLog;
use crate::{Item, ItemKind};

/// A block's name has two digits.
const MOST_BLOCKS: usize = 100;
/// An extracted room lies one or two folders below its archive.
const LEVELS_UP: usize = 2;

impl Files {
    /// Those of the first `count` blocks that exist. The rest are logged as missing.
    pub fn blocks(&self, count: usize, log: &mut LoadLog) -> Vec<Part> {
        let Some(start) = self.folder.as_deref().filter(|_| count > 0).map(absolute) else {
            return Vec::new();
        };
        if count > MOST_BLOCKS {
            log.notes.push(format!("{count} scenery blocks is over the limit of {MOST_BLOCKS}"));
        }
        let levels = if self.archive.is_some() { 0 } else { LEVELS_UP };
        let folders = &self.folders;
        let blocks = (0..count.min(MOST_BLOCKS)).filter_map(|number| {
            let name = format!("{}_{number:02}", self.room);
            let mut places = start.ancestors().take(levels + 1).filter_map(|at| folders.get(at));
            let block = places.find_map(|folder| self.block_in(&folder, &name, log));
            match &block {
                Some(block) => drop(log.watched.insert(block.origin.path().to_owned())),
                None => {
                    log.notes.push(format!("{name}.dat is missing, and with it part of the room"));
                    log.items.push(Item::missing(ItemKind::Block, format!("{name}.dat")));
                }
            }
            block
        });
        blocks.collect()
    }

    fn block_in(&self, folder: &Folder, name: &str, log: &mut LoadLog) -> Option<Part> {
        let names = [name.to_owned(), format!("{name}.dat.lfs"), format!("{name}.dat")];
        let spelt = |name: &String| folder.find(name).unwrap_or_else(|| folder.path.join(name));
        log.watched.extend(names.iter().map(spelt));

        let packed = || {
            let archive = names[1..].iter().find_map(|name| folder.find(name))?;
            Some(Part::new(Tag::Smd, Origin::Entry { archive, tag: Tag::Smd, nth: 0 }))
        };
        let extracted = || {
            let in_own_folder =
                |path: &Path| loose::in_folder(path).ok()?.get(Tag::Smd, 0).cloned();
            let gathered = loose::of_family(folder, name).get(Tag::Smd, 0).cloned();
            gathered.or_else(|| in_own_folder(&folder.find(name)?))
        };
        let block = self.in_same_form(packed, extracted)?;
        log.notes.extend(self.folders.twin_note(block.origin.path()));
        Some(block)
    }
}

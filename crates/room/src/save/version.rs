//! What becomes of a file of an old version.

use std::collections::HashMap;
use std::sync::Arc;

use litview_lit::{Group, Lit, UpgradeChange};

use crate::{Room, Upgrade};

/// Which values to write where the game would overwrite the stored ones on load.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Version {
    /// What the game would hold, under the current version.
    #[default]
    Upgraded,
    /// The stored values under the current version, so that the game now uses them.
    KeepStored,
    /// The stored values under the old version. The game goes on overwriting them, edited or not.
    KeepVersion,
}

impl Version {
    /// What to write for a file, and the stored values that this loses.
    pub(super) fn of_lit(self, stored: &Lit, upgrade: Upgrade) -> (Lit, Vec<UpgradeChange>) {
        match self {
            Self::Upgraded if upgrade == Upgrade::Never => (stored.clone(), Vec::new()),
            Self::Upgraded => (stored.upgraded(), stored.upgrade_changes()),
            Self::KeepStored => (stored.restamped(), Vec::new()),
            Self::KeepVersion => (stored.clone(), Vec::new()),
        }
    }

    /// The same for a room, whose edits go before the values that it was loaded with.
    pub(super) fn of_room(self, room: &Room) -> (Lit, Vec<UpgradeChange>) {
        let loaded = &room.files.loaded.lights;
        if room.lit().same_values(&loaded.in_game) {
            return self.of_lit(&loaded.stored, loaded.upgrade);
        }
        match self {
            Self::Upgraded => (room.lit().clone(), room.upgrade_changes()),
            Self::KeepStored => (with_stored_values(room), Vec::new()),
            Self::KeepVersion => {
                (Lit { version: loaded.stored.version, ..with_stored_values(room) }, Vec::new())
            }
        }
    }
}

impl Room {
    /// The fields of the loaded file that the game overwrites, but for those edited since. Saving
    /// it upgraded loses their stored values.
    pub fn upgrade_changes(&self) -> Vec<UpgradeChange> {
        let loaded = &self.files.loaded.lights;
        if loaded.upgrade == Upgrade::Never {
            return Vec::new();
        }
        let lit = self.lit();
        let is_unedited = |change: &UpgradeChange| {
            let fields = lit.group(change.group).and_then(|group| match change.light {
                Some(index) => Some(group.lights.get(index)?.fields(lit.layout)),
                None => Some(group.fields(lit.layout)),
            });
            let mut fields = fields.iter().flatten();
            fields.any(|field| field.info.key == change.key && field.value == change.in_game)
        };
        loaded.stored.upgrade_changes().into_iter().filter(is_unedited).collect()
    }
}

/// The edited lights, with the upgrade undone in every field that was not edited.
fn with_stored_values(room: &Room) -> Lit {
    let mut lit = room.lit().clone();
    // Slots that shared a group before and after the edits go on sharing it.
    let mut done = HashMap::new();
    for changes in room.upgrade_changes().chunk_by(|a, b| a.group == b.group) {
        let slot = changes[0].group;
        let stored = room.files.loaded.lights.stored.group(slot).map(std::ptr::from_ref);
        let Some(Some(group)) = lit.slots.get_mut(slot) else { continue };
        let restored = done.entry((Arc::as_ptr(group), stored)).or_insert_with(|| {
            let mut group = Group::clone(group);
            for UpgradeChange { light, key, stored, .. } in changes {
                let outcome = match light.and_then(|index| group.lights.get_mut(index)) {
                    Some(light) => light.set(lit.layout, key, stored),
                    None => group.set(lit.layout, key, stored),
                };
                debug_assert_eq!(outcome, Ok(()), "a field takes what it held before");
            }
            Arc::new(group)
        });
        *group = Arc::clone(restored);
    }
    lit
}

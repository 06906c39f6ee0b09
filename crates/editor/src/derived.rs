//! What is worked out from the room on first use, and kept until the room changes.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, OnceLock};

use litview_camera::Border;
use litview_edit::LampId;
use litview_room::Room;

use crate::LampTable;

#[derive(Debug, Default)]
pub(crate) struct Derived {
    pub lamp_table: OnceLock<LampTable>,
    /// The slots of the groups from which each lamp can be seen.
    pub seen_from: Mutex<HashMap<LampId, BTreeSet<usize>>>,
    pub borders: Arc<OnceLock<Vec<Border>>>,
}

impl Derived {
    /// What still holds when `old` gives way to `new`.
    pub fn carried_over(&self, old: &Room, new: &Room) -> Self {
        let is_same_place = Arc::ptr_eq(old.cam(), new.cam())
            && std::ptr::eq(old.player_walls(), new.player_walls());
        let borders = if is_same_place { self.borders.clone() } else { Arc::default() };
        Self { borders, ..Self::default() }
    }
}

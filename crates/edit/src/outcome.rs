//! What comes of an edit.

use crate::{LightAt, Snapshot};

/// What an edit has made.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The lights after the edit.
    pub snapshot: Snapshot,
    /// The lights that are new in their group.
    pub added: Vec<LightAt>,
    /// The lights that were switched on, or replaced with another copy of their lamp.
    pub updated: Vec<LightAt>,
    /// The lights that [`Snapshot::delete`] could only switch off.
    pub switched_off: Vec<LightAt>,
}

impl From<Snapshot> for Outcome {
    fn from(snapshot: Snapshot) -> Self {
        Self { snapshot, added: Vec::new(), updated: Vec::new(), switched_off: Vec::new() }
    }
}

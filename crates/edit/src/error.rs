//! Why an edit was refused.

use litview_lit::SetError;

use crate::{Factors, LAST_SLOT};

/// Why an edit was refused. A refused edit changes nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    /// The key is unknown, or the field cannot hold the value.
    #[error(transparent)]
    Field(#[from] SetError),
    /// The direction has no length, or is not made of numbers.
    #[error("a direction has to point somewhere: it needs three numbers that are not all 0")]
    NoDirection,
    /// A brightness or a tint's factor is negative, too large or not a number.
    #[error("a brightness must be from 0 to {}, not {factor}", Factors::LARGEST)]
    BadFactor {
        /// The factor that was asked for.
        factor: f32,
    },
    /// A group that has the lamp has another with that name.
    #[error("light {} of group {} is already called {name:?}", by.index, by.slot)]
    NameTaken {
        /// The name that was asked for.
        name: String,
        /// The light that has it.
        by: crate::LightAt,
    },
    /// The slot to copy from is empty.
    #[error("slot {0} has no group to copy from")]
    NoSource(usize),
    /// Group 0 was to be deleted.
    #[error(
        "group 0 cannot be deleted: the game uses it for every empty slot, and outside every area"
    )]
    GroupZero,
    /// A light that is not live was to be switched on, and has other lights after it.
    #[error(
        "light {0} is not live, and making it so would shift the later lights in the SMX masks"
    )]
    WouldShiftMasks(usize),
    /// The slot to fill is not empty.
    #[error("slot {0} already has a group")]
    SlotTaken(usize),
    /// The slot holds a group that could not be read, whose bytes are kept as they are.
    #[error(
        "group {0} is damaged, so it cannot be edited, copied or replaced; a save keeps its bytes"
    )]
    DamagedGroup(usize),
    /// The slot to fill is one that the game could never use.
    #[error("no camera area can name a slot above {LAST_SLOT}")]
    SlotTooHigh,
}

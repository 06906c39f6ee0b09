//! The lights that effects create as the game runs. They are listed, but not drawn.

use std::fmt;

/// A record of an effect that puts a light into the room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EffectLight {
    /// The effect file: the room's EFF, or a member of its ETM.
    pub file: String,
    /// The number of the effect in that file.
    pub effect: u16,
    /// When the effect runs.
    pub start: EffectStart,
    /// The light of which it makes a copy.
    pub copies: CopiedLight,
    /// Whether a particle sets the copy's position, radius and colour each frame.
    pub is_driven: bool,
}

/// When an effect runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum EffectStart {
    /// From the moment that the room is entered.
    #[strum(to_string = "from the start")]
    Always,
    /// While the player is in the EAR area with this number.
    #[strum(to_string = "while the player is in EAR area {0}")]
    InArea(u16),
    /// On each torch of the kind whose file it is.
    #[strum(to_string = "for each torch")]
    OnTorch,
    /// When the game's code starts it.
    #[strum(to_string = "when the game starts the effect")]
    ByCode,
}

/// A light that an effect copies and switches on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display("light {index} of the {}'s group {group}", if *is_in_core { "core" } else { "room" })]
pub struct CopiedLight {
    /// Whether it is in the core archive's LIT, and not in the room's first.
    pub is_in_core: bool,
    /// The slot of its group.
    pub group: u8,
    /// Its place in that group.
    pub index: u8,
}

impl fmt::Display for EffectLight {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, effect, start, copies, is_driven } = self;
        write!(f, "{file}, effect {effect}: copies {copies} {start}")?;
        if *is_driven {
            f.write_str(", driven by a particle")?;
        }
        Ok(())
    }
}

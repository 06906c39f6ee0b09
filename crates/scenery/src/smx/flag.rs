//! The flags of an SMX record that a release of the game knows.

use super::SmxRecord;

/// One bit of [`SmxRecord::flags`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SmxFlag {
    /// Concerns the shadows of characters, and not the lighting.
    Shadow = 0x01,
    /// Named "vertex colour", but the game never reads it.
    VertexColor = 0x02,
    /// The pieces receive the texture that a shadow-casting light projects.
    ReceivesProjection = 0x04,
    /// An alpha threshold of 128 takes the place of each material's own.
    FixedAlphaThreshold = 0x08,
    /// No light shines on the pieces.
    TakesNoLights = 0x10,
    /// Lights that are marked as torches leave the pieces out.
    RefusesTorches = 0x20,
    /// Only the PS2 reads it, and its effect is unknown.
    Ps2Unknown = 0x40,
    /// On PS2, pieces whose model has normals rather than colours need it.
    Ps2Normals = 0x80,
}

impl SmxRecord {
    /// Whether a flag is set.
    pub fn has_flag(&self, flag: SmxFlag) -> bool {
        self.flags & flag as u32 != 0
    }

    /// Sets or clears one flag, and leaves the other bits alone.
    pub fn set_flag(&mut self, flag: SmxFlag, is_set: bool) {
        if is_set {
            self.flags |= flag as u32;
        } else {
            self.flags &= !(flag as u32);
        }
    }
}

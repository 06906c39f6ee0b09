//! One record of an SMX, as it is stored.

use binrw::{BinRead, BinWrite};

use crate::{Blend, Culling, DrawClass, Settings, SmxFlag};

/// The settings of all pieces with one id. [`SmxRecord::settings`] says what they mean.
#[derive(BinRead, BinWrite, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmxRecord {
    /// Pieces take the first record with their id.
    pub id: u8,
    /// 1 spins and 2 swings. Any other value stands still.
    pub movement: u8,
    /// The batch in which the pieces are drawn.
    pub draw_class: u8,
    /// 0 shows the front, 1 the back and 2 both.
    pub culling: u8,
    /// A clear bit `n` shuts out light `n`.
    pub select_mask: u32,
    /// Only the low byte is in use.
    pub flags: u32,
    /// Multiplies the light. Black means white.
    pub color: [u8; 3],
    /// How the pieces' colour joins what is behind them.
    pub blend: u8,
    /// The axes and speeds of the movement, in the file's byte order.
    pub movement_data: [u8; 116],
    /// Replaces the materials' specular colour unless it is black. The last byte is ignored.
    pub specular: [u8; 4],
    /// The bits of the two floats that are added to U and V each frame.
    pub texture_scroll: [u32; 2],
}

impl SmxRecord {
    /// In bytes.
    pub(super) const SIZE: u64 = 144;

    /// A record that acts as having none does.
    pub fn neutral(id: u8) -> Self {
        let usual = Settings::default();
        Self {
            id,
            movement: 0,
            draw_class: usual.draw_class.0,
            culling: 0,
            select_mask: usual.select_mask,
            flags: 0,
            color: [0; 3],
            blend: 0,
            movement_data: [0; 116],
            specular: [0; 4],
            texture_scroll: [0; 2],
        }
    }

    /// How the record makes a piece be lit and drawn.
    pub fn settings(&self) -> Settings {
        Settings {
            select_mask: self.select_mask,
            refuses_torches: self.has_flag(SmxFlag::RefusesTorches),
            takes_lights: !self.has_flag(SmxFlag::TakesNoLights),
            color: if self.color == [0; 3] { [255; 3] } else { self.color },
            draw_class: DrawClass(self.draw_class),
            culling: Culling::from_repr(self.culling.into()).unwrap_or(Culling::ShowFront),
            blend: Blend::from_repr(self.blend.into()).unwrap_or(Blend::Alpha),
        }
    }

    /// The threshold that takes the place of each material's own.
    pub fn alpha_threshold(&self) -> Option<u8> {
        self.has_flag(SmxFlag::FixedAlphaThreshold).then_some(128)
    }

    /// The colour that takes the place of each material's own specular colour.
    pub fn specular_color(&self) -> Option<[u8; 3]> {
        let [red, green, blue, _] = self.specular;
        Some([red, green, blue]).filter(|&color| color != [0; 3])
    }

    /// This record with every field that differs between `before` and `after` taken from `after`.
    pub(super) fn with_changes(&self, before: &Self, after: &Self) -> Self {
        Self {
            id: merge(self.id, before.id, after.id),
            movement: merge(self.movement, before.movement, after.movement),
            draw_class: merge(self.draw_class, before.draw_class, after.draw_class),
            culling: merge(self.culling, before.culling, after.culling),
            select_mask: merge(self.select_mask, before.select_mask, after.select_mask),
            flags: merge(self.flags, before.flags, after.flags),
            color: merge(self.color, before.color, after.color),
            blend: merge(self.blend, before.blend, after.blend),
            movement_data: merge(self.movement_data, before.movement_data, after.movement_data),
            specular: merge(self.specular, before.specular, after.specular),
            texture_scroll: merge(self.texture_scroll, before.texture_scroll, after.texture_scroll),
        }
    }
}

/// `after` if it differs from `before`, and otherwise `own`.
fn merge<T: PartialEq>(own: T, before: T, after: T) -> T {
    if before == after { own } else { after }
}

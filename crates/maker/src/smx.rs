//! SMX: how the pieces with each id are lit and drawn.

use glam::Vec3;

use crate::{Error, error::fit, writer::Writer};

const VERSION: u8 = 0x10;

/// The settings of one id, as the file stores them. The default acts like no record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SmxRecord {
    /// The id of the SMD entries that it applies to.
    pub id: u8,
    /// Classes are drawn in the order 2, 3, 4, 0, 5, 1; the pieces of 0 and 1 from far to near.
    pub draw_class: u8,
    /// 0 shows the front, 1 the back and 2 both.
    pub culling: u8,
    /// A clear bit `n` shuts out light `n`.
    pub select_mask: u32,
    /// Bits such as [`Self::TAKES_NO_LIGHTS`].
    pub flags: u32,
    /// Multiplies the light. Black means white.
    pub color: [u8; 3],
    /// 0 blends by alpha, 1 adds by alpha, 2 adds, 3 brightens and 4 replaces.
    pub blend: u8,
    /// Radians that are added to its angles each frame.
    pub spin: Vec3,
}

impl SmxRecord {
    /// A value of `culling`.
    pub const SHOW_BOTH: u8 = 2;
    /// A value of `blend`.
    pub const ADD_BY_ALPHA: u8 = 1;
    /// A bit of `flags`.
    pub const TAKES_NO_LIGHTS: u32 = 0x10;
}

impl Default for SmxRecord {
    fn default() -> Self {
        Self {
            id: 0,
            draw_class: 3,
            culling: 0,
            select_mask: u32::MAX,
            flags: 0,
            color: [0; 3],
            blend: 0,
            spin: Vec3::ZERO,
        }
    }
}

/// The settings file of a room.
pub fn smx(records: &[SmxRecord]) -> Result<Vec<u8>, Error> {
    let mut file = Writer::default();
    file.put([VERSION, fit(records.len(), "SMX records")?]).zeros(14);
    for record in records {
        let mode = u8::from(record.spin != Vec3::ZERO);
        file.put([record.id, mode, record.draw_class, record.culling]);
        file.put([record.select_mask, record.flags]).put(record.color).put(record.blend);
        file.put(record.spin).zeros(116);
    }
    Ok(file.bytes)
}

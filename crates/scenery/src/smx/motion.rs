//! The movement that an SMX record states.

use glam::{Vec2, Vec3};
use litview_lighting::{Motion, Turning};

use crate::{Smx, SmxRecord};

const SPIN: u8 = 1;
const SWING: u8 = 2;

/// Offsets in the record.
const MOVEMENT_DATA: usize = 0x10;
const SPIN_SPEED: usize = 0x10;
/// Bit 0 of this byte makes a spin one about the piece's own axes.
const SPIN_FLAGS: usize = 0x1C;
/// On PS2 the speed has a fourth float, which moves that byte.
const PS2_SPIN_FLAGS: usize = 0x20;
const SWING_START: usize = 0x1C;
/// The phase, range and speed of the swings about X, Y and Z.
const SWING_AXES: [usize; 3] = [0x20, 0x2C, 0x10];

impl Smx {
    /// How one of its records makes a piece move. A value that is not a finite number counts as 0.
    pub fn motion(&self, record: &SmxRecord) -> Motion {
        let scroll = record.texture_scroll.map(|bits| finite_or_zero(f32::from_bits(bits)));
        let turning = self.turning(record).filter(|turning| !turning.is_idle());
        Motion { turning, scroll: Vec2::from(scroll) }
    }

    /// Whether one of its records spins a piece about the piece's own axes.
    pub fn spins_about_own_axes(&self, record: &SmxRecord) -> bool {
        matches!(self.turning(record), Some(Turning::SpinAboutOwnAxes { .. }))
    }

    fn turning(&self, record: &SmxRecord) -> Option<Turning> {
        let from_bytes = if self.is_big_endian { f32::from_be_bytes } else { f32::from_le_bytes };
        let (words, _) = record.movement_data.as_chunks();
        let float = |offset: usize| finite_or_zero(from_bytes(words[(offset - MOVEMENT_DATA) / 4]));
        match record.movement {
            SPIN => {
                let speed = Vec3::from([0, 4, 8].map(|field| float(SPIN_SPEED + field)));
                let flags = if self.is_ps2 { PS2_SPIN_FLAGS } else { SPIN_FLAGS };
                if record.movement_data[flags - MOVEMENT_DATA] & 1 == 0 {
                    Some(Turning::Spin { speed })
                } else {
                    Some(Turning::SpinAboutOwnAxes { speed })
                }
            }
            SWING => {
                let of_each_axis = |field| Vec3::from(SWING_AXES.map(|axis| float(axis + field)));
                Some(Turning::Swing {
                    phase: of_each_axis(0),
                    range: of_each_axis(4),
                    speed: of_each_axis(8),
                    start: float(SWING_START),
                })
            }
            _ => None,
        }
    }
}

fn finite_or_zero(value: f32) -> f32 {
    if value.is_finite() { value } else { 0.0 }
}

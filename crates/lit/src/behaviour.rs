//! What a light does over time, and the parameters in its behaviour block.

use std::{fmt, io::SeekFrom};

use binrw::binrw;
use glam::Vec3;

use crate::{Rgba, Shape};

/// The behaviours by their codes, but for the last.
pub(crate) const BEHAVIOURS: [&str; 10] = [
    "normal",
    "flicker",
    "wave",
    "spot rotate",
    "shadow",
    "path",
    "fade",
    "shine",
    "spot lock",
    "flash decay",
];

/// How a light changes from frame to frame. The parameters are stored in this order from offset 6C.
///
/// Where a compact light stores them is unknown, so it reads as values that change as little as
/// the behaviour allows, and only the behaviour's code is written.
#[binrw]
#[br(import(code: u8), return_unexpected_error)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Behaviour {
    /// Stays as it is.
    #[default]
    #[br(pre_assert(code == 0))]
    Normal,
    /// Adds a random amount within `range` to the colour every frame.
    #[br(pre_assert(code == 1))]
    Flicker {
        /// Ignored, except that it replaces the colour in files up to version 0x24.
        former_color: Rgba,
        /// The most that is added or taken away, in colour levels.
        range: i8,
    },
    /// Multiplies the colour by `centre + amplitude × sin(phase)`.
    #[br(pre_assert(code == 2))]
    Wave {
        /// The mean of the factor.
        centre: f32,
        /// How far the factor swings to either side.
        amplitude: f32,
        /// Cycles per second.
        speed: f32,
        /// The starting phase in radians.
        phase: f32,
    },
    /// Turns the direction.
    #[br(pre_assert(code == 3))]
    SpotRotate {
        /// Radians per frame about X, Y and Z.
        #[br(map = Vec3::from_array)]
        #[bw(map = Vec3::to_array)]
        angles: Vec3,
    },
    /// Casts shadows instead of light.
    #[br(pre_assert(code == Self::SHADOW_CODE))]
    Shadow(Shadow),
    /// Follows a brightness curve from the core archive.
    #[br(pre_assert(code == 5))]
    Path {
        // The bytes before it are run-time state.
        /// Which curve it follows.
        #[brw(seek_before = SeekFrom::Current(12))]
        number: u8,
        /// How the curve is played.
        flags: PathFlags,
    },
    /// Multiplies the colour by a level that moves from `start` by `speed` each frame.
    #[br(pre_assert(code == 6))]
    Fade {
        /// The level at the first frame.
        start: f32,
        /// What each frame adds to the level.
        speed: f32,
    },
    /// Swings a parallel light's vector.
    #[br(pre_assert(code == 7))]
    Shine {
        /// The starting pitch (x) and yaw (y) in radians; z is unused.
        #[br(map = Vec3::from_array)]
        #[bw(map = Vec3::to_array)]
        angles: Vec3,
        /// Radians added each frame.
        #[br(map = Vec3::from_array)]
        #[bw(map = Vec3::to_array)]
        speed: Vec3,
    },
    /// Aims a spot at a part of an enemy. Only mode 0 acts.
    #[br(pre_assert(code == 8))]
    SpotLock {
        /// 0 aims, and any other value does nothing.
        mode: u8,
        /// Which enemy it aims at.
        enemy: u8,
        /// The part (bone) of that enemy.
        part: u8,
    },
    /// Waits that many frames, then dies away.
    #[br(pre_assert(code == 16))]
    FlashDecay {
        /// The frames before it starts to die away.
        wait: u8,
    },
    /// 9 to 15 act as `Normal`; codes above 16 are invalid.
    Unknown(
        #[br(calc = code)]
        #[bw(ignore)]
        u8,
    ),
}

impl Behaviour {
    pub(crate) const SHADOW_CODE: u8 = 4;
    pub(crate) const LAST_CODE: u8 = 16;

    /// The behaviour byte.
    pub const fn code(&self) -> u8 {
        match *self {
            Self::Normal => 0,
            Self::Flicker { .. } => 1,
            Self::Wave { .. } => 2,
            Self::SpotRotate { .. } => 3,
            Self::Shadow(_) => Self::SHADOW_CODE,
            Self::Path { .. } => 5,
            Self::Fade { .. } => 6,
            Self::Shine { .. } => 7,
            Self::SpotLock { .. } => 8,
            Self::FlashDecay { .. } => 16,
            Self::Unknown(code) => code,
        }
    }

    /// The behaviour in plain words. `Display` adds the number of an unknown one.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Unknown(_) => "unknown",
            Self::FlashDecay { .. } => BEHAVIOURS[BEHAVIOURS.len() - 1],
            _ => BEHAVIOURS[self.code() as usize],
        }
    }

    /// The behaviour of this code, with the parameters that leave a light of this shape most alone.
    pub(crate) fn inert(code: u8, shape: &Shape) -> Self {
        match code {
            0 => Self::Normal,
            1 => Self::Flicker { former_color: Rgba::default(), range: 0 },
            2 => Self::Wave { centre: 1.0, amplitude: 0.0, speed: 0.0, phase: 0.0 },
            3 => Self::SpotRotate { angles: Vec3::ZERO },
            Self::SHADOW_CODE => Self::Shadow(Shadow::default()),
            5 => Self::Path { number: 0, flags: PathFlags::empty() },
            6 => Self::Fade { start: 1.0, speed: 0.0 },
            7 => Self::Shine { angles: pitch_and_yaw(shape), speed: Vec3::ZERO },
            8 => Self::SpotLock { mode: 1, enemy: 0, part: 0 },
            16 => Self::FlashDecay { wait: u8::MAX },
            _ => Self::Unknown(code),
        }
    }
}

/// Shine replaces a parallel light's vector, so to stay inert it has to start from that vector.
fn pitch_and_yaw(shape: &Shape) -> Vec3 {
    let Shape::Parallel { vector, .. } = shape else { return Vec3::ZERO };
    let Vec3 { x, y, z } = vector.normalize_or(Vec3::Z);
    Vec3::new(y.atan2(x.hypot(z)), x.atan2(z), 0.0)
}

impl fmt::Display for Behaviour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unknown(code) => f.pad(&format!("unknown ({code})")),
            _ => f.pad(self.name()),
        }
    }
}

open_flags! {
    /// How [`Behaviour::Path`] plays its curve.
    PathFlags: u8 {
        /// Removes the light at the end instead of looping.
        const PLAY_ONCE = 0x01 "play once";
        /// Turns the curve upside down.
        const INVERT = 0x02 "invert";
    }
}

/// The parameters of a shadow light.
#[binrw]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shadow {
    /// 6C: the PC tools also find the bits in the second byte.
    #[brw(big)]
    pub flags: ShadowFlags,
    /// 6E
    pub kind: ShadowKind,
    /// 6F: a room texture, or 0xFF for none. For [`ShadowKind::Foot`], a signed height.
    pub texture: u8,
    /// 70: degrees about X.
    pub angle_x: i16,
    /// 72: degrees about Y.
    pub angle_y: i16,
    /// 74: a fixed shadow's field of view in degrees; 0 means 90.
    pub fov: u8,
    /// 75: 0 to 4.
    pub self_shadow: u8,
    /// 76: 0 to 3.
    pub softness: u8,
    /// 77: 0 or 1.
    pub multi_shadow: u8,
    /// 78: where the shadow is cast from, given [`ShadowFlags::USE_SOURCE`].
    #[br(map = Vec3::from_array)]
    #[bw(map = Vec3::to_array)]
    pub source: Vec3,
    /// 84: degrees taken off a fitted field of view.
    pub fov_trim: u8,
}

open_flags! {
    /// The switches of a [`Shadow`].
    ShadowFlags: u16 {
        /// Uses the room texture that [`Shadow::texture`] names.
        const USE_TEXTURE = 0x01 "use texture";
        /// Casts from [`Shadow::source`].
        const USE_SOURCE = 0x02 "use source";
        /// Swaps the texture's light and dark.
        const INVERT_TEXTURE = 0x04 "invert texture";
    }
}

open_enum! {
    /// What a [`Shadow`] draws.
    ShadowKind: u8 {
        /// A character's silhouette on the room's shadow meshes.
        Normal = 0 "normal",
        /// A room texture that darkens models.
        Cast = 1 "cast",
        /// A room texture that brightens models.
        CastAdd = 2 "cast add",
        /// As `Cast`, weighted by how far the surface faces the light.
        Cast2 = 3 "cast 2",
        /// As `CastAdd`, weighted likewise.
        CastAdd2 = 4 "cast add 2",
        /// Blobs under a character's joints.
        Foot = 5 "foot",
    }
}

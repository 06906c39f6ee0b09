//! The layout of each record of a CAM file. Offsets in comments are hexadecimal.

use binrw::binrw;

use crate::{CameraKind, Version};

pub(super) const HEADER_SIZE: u64 = 0x10;
pub(super) const LINK_SIZE: u64 = 0x10;
pub(super) const AREA_SIZE: u64 = 0x30;
pub(super) const CAMERA_SIZE: u64 = 0x34;
pub(super) const BLEND_SIZE: u64 = 0x10;
pub(super) const WIDE_KEY_SIZE: u64 = 16;
/// Where an area has its count, for errors.
pub(super) const CORNER_COUNT_OFFSET: u64 = 0x28;
/// Where a camera has its count, for errors.
pub(super) const KEY_COUNT_OFFSET: u64 = 0x20;

/// A shoulder camera's further eyes are the close points of these keys.
const SHOULDER_KEYS: usize = 12;

/// The start of the file. The tables of links, areas, cameras and blends follow without gaps.
#[binrw]
pub(super) struct Header {
    pub version: Version,
    pub camera_count: u8,
    /// Also the number of links.
    pub area_count: u8,
    pub blend_count: u8,
    pub spare: [u8; 9],
}

impl Header {
    pub fn areas_start(&self) -> u64 {
        HEADER_SIZE + LINK_SIZE * u64::from(self.area_count)
    }

    pub fn cameras_start(&self) -> u64 {
        self.areas_start() + AREA_SIZE * u64::from(self.area_count)
    }

    pub fn blends_start(&self) -> u64 {
        self.cameras_start() + CAMERA_SIZE * u64::from(self.camera_count)
    }

    pub fn tables_end(&self) -> u64 {
        self.blends_start() + BLEND_SIZE * u64::from(self.blend_count)
    }
}

/// An entry of the table that the engine searches.
#[binrw]
#[derive(Clone, Debug, Default)]
pub struct LinkRecord {
    /// 00: the game editor's copy of the area's attributes. The game never reads it.
    pub attributes: u8,
    /// 01: unused.
    pub spare: [u8; 7],
    pub(super) area_offset: u32,
    /// 0 is no camera.
    pub(super) camera_offset: u32,
}

/// An area as it is stored.
#[binrw]
#[derive(Clone, Debug, Default)]
pub struct AreaRecord {
    /// 00: bit 0 enables it.
    pub state: u8,
    /// 01: the slot of its light group.
    pub number: i8,
    /// 02: tells apart the areas of one number.
    pub suffix: i8,
    /// 03: the bits of [`Attributes`](crate::Attributes).
    pub attributes: u8,
    /// 04: a yaw in radians.
    pub direction: f32,
    /// 08: the bits of [`Characters`](crate::Characters).
    pub characters: u8,
    /// 09: normally 0xFF. It has no part in the search.
    pub address: u8,
    /// 0A: unused.
    pub spare: [u8; 22],
    /// 20: its thickness, not the Y of its top.
    pub height: f32,
    /// 24: the Y of its underside.
    pub base: f32,
    pub(super) corner_count: u32,
    pub(super) corners_offset: u32,
    /// Its outline, stored after the tables. The game ignores each Y.
    #[brw(ignore)]
    pub corners: Vec<[f32; 3]>,
}

/// A camera as it is stored. Its arrays lie after the tables.
#[binrw]
#[derive(Clone, Debug, Default)]
pub struct CameraRecord {
    /// 00: whether the game's editor has it enabled. The search ignores it.
    pub state: u8,
    /// 01: normally its area's number.
    pub number: i8,
    /// 02: the code of its [`CameraKind`].
    pub kind: u8,
    /// 03: the bits of [`CameraFlags`](crate::CameraFlags).
    pub flags: u8,
    /// 04: from the feet to the point aimed at.
    pub aim_offset: [f32; 3],
    /// Junk unless the camera is animated.
    pub(super) times_offset: u32,
    /// 14: a behind camera's target offset. A shoulder camera has its floor ratio in the first.
    pub target_offset: [f32; 3],
    /// With 0, the four offsets are junk.
    pub(super) key_count: u32,
    pub(super) eyes_offset: u32,
    pub(super) targets_offset: u32,
    pub(super) rolls_offset: u32,
    pub(super) fovs_offset: u32,
    /// One for each key. Those of a shoulder camera after the twelfth are its close points.
    #[brw(ignore)]
    pub eyes: Vec<KeyPoint>,
    /// One for each eye that is not a close point.
    #[brw(ignore)]
    pub targets: Vec<KeyPoint>,
    /// One for each target, in radians.
    #[brw(ignore)]
    pub rolls: Vec<f32>,
    /// One vertical field of view for each target, in degrees.
    #[brw(ignore)]
    pub fovs: Vec<f32>,
    /// The frame of each key of a motion or close-up camera.
    #[brw(ignore)]
    pub times: Vec<u16>,
    /// Whether the count or offsets of this unused camera lead to no keys. They are then kept.
    #[brw(ignore)]
    pub(crate) has_unreadable_keys: bool,
}

impl CameraRecord {
    /// How many targets, rolls and fields of view go with its eyes.
    pub(super) fn view_count(&self) -> usize {
        match CameraKind::from_code(self.kind) {
            CameraKind::Shoulder => self.eyes.len().min(SHOULDER_KEYS),
            _ => self.eyes.len(),
        }
    }

    pub(super) fn is_animated(&self) -> bool {
        matches!(CameraKind::from_code(self.kind), CameraKind::Motion | CameraKind::CloseUp)
    }

    /// Reverses the byte order of the numbers of a camera without keys.
    pub(super) fn swap_bytes(&mut self) {
        for number in self.aim_offset.iter_mut().chain(&mut self.target_offset) {
            *number = f32::from_bits(number.to_bits().swap_bytes());
        }
        let unused_offsets = [
            &mut self.times_offset,
            &mut self.eyes_offset,
            &mut self.targets_offset,
            &mut self.rolls_offset,
            &mut self.fovs_offset,
        ];
        for offset in unused_offsets {
            *offset = offset.swap_bytes();
        }
    }

    /// Whether the stored offsets leave 16 bytes for each eye.
    pub(super) fn has_wide_keys(&self) -> bool {
        let eyes_size = u64::from(self.targets_offset.wrapping_sub(self.eyes_offset));
        self.key_count > 0 && eyes_size == u64::from(self.key_count) * WIDE_KEY_SIZE
    }
}

/// The eye or the target of a camera's key.
#[binrw]
#[brw(import(is_wide: bool))]
#[derive(Clone, Copy, Debug)]
pub struct KeyPoint {
    /// In the world, or for a shoulder camera an offset from the player.
    pub position: [f32; 3],
    /// Unused, and normally 1. Only the `ps2` layout stores it.
    #[br(if(is_wide, 1.0))]
    #[bw(if(is_wide))]
    pub w: f32,
}

/// A blend as it is stored.
#[binrw]
#[derive(Clone, Debug, Default)]
pub struct BlendRecord {
    /// 00: only 1 enables it.
    pub state: u8,
    /// 01: the number and suffix of the area left.
    pub from: (i8, i8),
    /// 03: the number and suffix of the area entered.
    pub to: (i8, i8),
    /// 05: unused.
    pub spare: [u8; 3],
    /// 08: how long the camera glides.
    pub frames: i32,
    /// 0C: unused.
    pub spare_end: [u8; 4],
}

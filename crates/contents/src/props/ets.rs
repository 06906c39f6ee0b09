//! The ETS: which props a room has, and where they stand.

use binrw::{BinRead, Endian};
use glam::Vec3;
use litview_base::{ByteError, ByteReader};

use crate::fault::Fault;

const HEADER_SIZE: u64 = 16;
const RECORD_SIZE: u64 = 40;
/// The game has 64 slots for props.
const MOST_RECORDS: u32 = 1024;
/// With this bit in the slot, re4_tweaks scales the prop.
const IS_SCALED: u16 = 0x4000;
/// With this bit too, the scale is three percentages.
const IN_PERCENT: u16 = 0x8000;

/// The placements of a room's props.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ets {
    /// In the order of the file.
    pub records: Vec<EtsRecord>,
}

/// One placement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EtsRecord {
    /// Says what kind of thing it is, and which model it has.
    pub id: u16,
    /// The number by which a light names it as its parent.
    pub slot: u16,
    /// 1 along each axis, unless the record asks re4_tweaks for another.
    pub scale: Vec3,
    /// Radians about X, then Y, then Z.
    pub angles: Vec3,
    /// In the world.
    pub position: Vec3,
}

#[derive(BinRead)]
struct StoredRecord {
    id: u16,
    slot: u16,
    /// The game itself never reads this.
    #[br(restore_position)]
    scale: [f32; 3],
    /// The same bytes.
    #[br(pad_after = 6)]
    percentages: [i16; 3],
    angles: [f32; 3],
    position: [f32; 3],
}

impl Ets {
    /// Reads either byte order. An empty file places nothing.
    pub fn read(bytes: &[u8]) -> Result<Self, ByteError> {
        if bytes.is_empty() {
            return Ok(Self::default());
        }
        let file = ByteReader { bytes, endian: byte_order(bytes) };
        let count = u32::from(file.read::<u16>(0, "the ETS header")?);
        if count > MOST_RECORDS {
            let cause = Fault::TooMany { what: "props", count, limit: MOST_RECORDS };
            return Err(ByteError::new(0, cause));
        }
        let mut records = Vec::new();
        for index in 0..u64::from(count) {
            let offset = HEADER_SIZE + index * RECORD_SIZE;
            let stored: StoredRecord = file.read(offset, &format!("prop {index}"))?;
            records.push(stored.into());
        }
        Ok(Self { records })
    }
}

impl From<StoredRecord> for EtsRecord {
    fn from(stored: StoredRecord) -> Self {
        let is_scaled = stored.slot & IS_SCALED != 0;
        let scale = if !is_scaled {
            Vec3::ONE
        } else if stored.slot & IN_PERCENT != 0 {
            Vec3::from(stored.percentages.map(f32::from)) / 100.0
        } else {
            stored.scale.into()
        };
        Self {
            id: stored.id,
            slot: if is_scaled { stored.slot & 0xFF } else { stored.slot },
            scale,
            angles: stored.angles.into(),
            position: stored.position.into(),
        }
    }
}

/// The order in which the count comes nearest to the number of records that the file has room for.
fn byte_order(bytes: &[u8]) -> Endian {
    let count = bytes.first_chunk().copied().unwrap_or_default();
    let room_for = (bytes.len() as u64).saturating_sub(HEADER_SIZE) / RECORD_SIZE;
    let error_if_little = room_for.abs_diff(u16::from_le_bytes(count).into());
    let error_if_big = room_for.abs_diff(u16::from_be_bytes(count).into());
    if error_if_big < error_if_little { Endian::Big } else { Endian::Little }
}

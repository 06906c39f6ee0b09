//! The ESL lists, which say where the enemies of many rooms start.

use std::f32::consts::PI;
use std::sync::Arc;

use binrw::{BinRead, Endian};
use glam::{I16Vec3, Vec3};
use litview_base::{ByteError, ByteReader};

use crate::fault::Fault;

/// The size of the longest list: 256 records.
pub const ENEMY_LIST_LIMIT: usize = 256 * RECORD_SIZE;

const RECORD_SIZE: usize = 32;
const MILLIMETRES_PER_UNIT: f32 = 10.0;
/// The stored angle of half a turn.
const HALF_TURN: f32 = 16384.0;
/// The flag of an enemy that is there when the room is entered.
const PRESENT: u8 = 1;

/// Where one enemy stands at first.
#[derive(Clone, Debug, PartialEq)]
pub struct EnemyStart {
    /// The name of its list, such as `emleon00`.
    pub list: Arc<str>,
    /// Its place in that list.
    pub record: usize,
    /// What it is. Never 0.
    pub species: u8,
    /// Which model of its species it has.
    pub variant: u8,
    /// Whether it appears only when a script calls it.
    pub needs_script: bool,
    /// In millimetres.
    pub feet: Vec3,
    /// In radians. At 0 it faces +Z, and at a quarter turn +X.
    pub yaw: f32,
}

#[derive(BinRead)]
struct Record {
    flags: u8,
    /// 0 in an empty record.
    species: u8,
    variant: u8,
    #[br(pad_before = 9)]
    feet: [i16; 3],
    angles: [i16; 3],
    room: u16,
}

impl EnemyStart {
    /// Whether it is a Ganado. Only their size is known, so the lights of other species are
    /// approximate.
    pub fn is_ganado(&self) -> bool {
        matches!(self.species, 0x10..=0x20 | 0x40..=0x4A | 0x4C | 0x4D | 0x4F)
    }

    /// Its list and record, such as `emleon00 #22`.
    pub fn name(&self) -> String {
        format!("{} #{}", self.list, self.record)
    }
}

/// The starts that the list named `list` has in one room. Room r101 has the number 0x101.
///
/// A list has nothing that tells its byte order.
pub fn read_enemy_starts(
    list: &str,
    bytes: &[u8],
    is_big_endian: bool,
    room: u16,
) -> Result<Vec<EnemyStart>, ByteError> {
    if bytes.len() > ENEMY_LIST_LIMIT {
        return Err(ByteError::new(ENEMY_LIST_LIMIT as u64, Fault::TooManyEnemies));
    }
    let endian = if is_big_endian { Endian::Big } else { Endian::Little };
    let file = ByteReader { bytes, endian };
    let list: Arc<str> = list.into();
    let mut starts = Vec::new();
    for index in 0..bytes.len().div_ceil(RECORD_SIZE) {
        let offset = (index * RECORD_SIZE) as u64;
        file.slice(offset, RECORD_SIZE as u64, "an enemy's record")?;
        let record: Record = file.read(offset, "an enemy's record")?;
        if record.species != 0 && record.room == room {
            starts.push(EnemyStart {
                list: list.clone(),
                record: index,
                species: record.species,
                variant: record.variant,
                needs_script: record.flags & PRESENT == 0,
                feet: I16Vec3::from(record.feet).as_vec3() * MILLIMETRES_PER_UNIT,
                yaw: f32::from(record.angles[1]) / HALF_TURN * PI,
            });
        }
    }
    Ok(starts)
}

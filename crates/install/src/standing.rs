//! `BIO4/debug/roomInfo.dat`: the places where the game's debug menu puts the player.

use std::io::Cursor;
use std::path::Path;

use binrw::{BinRead, binread};
use glam::Vec3;
use litview_base::{FileError, ForFile};

use crate::RoomId;

/// The most bytes that are read. The game's file has some tens of kilobytes.
const SIZE_LIMIT: u64 = 4 << 20;
/// A stage's number is one hexadecimal digit.
const MOST_STAGES: u32 = 16;
/// A stage has at most 256 rooms, with a few places each.
const MOST_PLACES_IN_A_STAGE: u32 = 4096;
/// In millimetres. A place that is farther from the origin is taken for damage.
const FARTHEST: f32 = 1e7;

#[binread]
#[br(little)]
struct Header {
    #[br(temp, assert(count <= MOST_STAGES, StandingError::TooManyStages(count)))]
    count: u32,
    #[br(count = count)]
    stage_offsets: Vec<u32>,
}

#[binread]
#[br(little)]
struct StageTable {
    #[br(temp, assert(count <= MOST_PLACES_IN_A_STAGE, StandingError::TooManyPlaces(count)))]
    count: u32,
    #[br(count = count)]
    records: Vec<Record>,
}

#[derive(BinRead)]
struct Record {
    _flag: u16,
    room: u16,
    feet: [f32; 3],
    yaw: f32,
    /// The Steam release lacks the texts.
    _text_offsets: [u32; 3],
}

/// A place where the player can stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StandingPlace {
    /// The room that it is in.
    pub room: RoomId,
    /// In millimetres.
    pub feet: Vec3,
    /// In radians about Y. At 0 the player faces +Z.
    pub yaw: f32,
}

/// The places to stand in all the rooms of an install.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StandingPlaces(Vec<StandingPlace>);

/// Why a `roomInfo.dat` cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StandingError {
    /// It claims more stages than there can be.
    #[error("{0} stages is over the limit of {MOST_STAGES}")]
    TooManyStages(u32),
    /// A stage claims more places than there can be.
    #[error("{0} places in one stage is over the limit of {MOST_PLACES_IN_A_STAGE}")]
    TooManyPlaces(u32),
    /// A table runs past the end of the file.
    #[error("the file ends too soon")]
    Truncated,
}

impl StandingPlaces {
    /// Reads a file.
    pub fn open(file: &Path) -> Result<Self, FileError> {
        let bytes = litview_base::read(file, SIZE_LIMIT).for_file(file)?;
        Self::read(&bytes).for_file(file)
    }

    /// Reads the content of a file. Records that are all zero or out of range are left out.
    pub fn read(bytes: &[u8]) -> Result<Self, StandingError> {
        let mut reader = Cursor::new(bytes);
        let header = Header::read(&mut reader).map_err(cause_of)?;
        let mut places = Vec::new();
        for offset in header.stage_offsets.into_iter().filter(|&offset| offset != 0) {
            reader.set_position(offset.into());
            let table = StageTable::read(&mut reader).map_err(cause_of)?;
            places.extend(table.records.iter().filter_map(Record::place));
        }
        Ok(Self(places))
    }

    /// Every place, in the order of the file.
    pub fn all(&self) -> &[StandingPlace] {
        &self.0
    }

    /// The first place in a room.
    pub fn first_in(&self, room: RoomId) -> Option<StandingPlace> {
        self.0.iter().find(|place| place.room == room).copied()
    }
}

impl Record {
    fn place(&self) -> Option<StandingPlace> {
        let feet = Vec3::from(self.feet);
        let is_usable = feet != Vec3::ZERO && feet.length() <= FARTHEST && self.yaw.is_finite();
        is_usable.then_some(StandingPlace { room: RoomId(self.room), feet, yaw: self.yaw })
    }
}

fn cause_of(error: binrw::Error) -> StandingError {
    error.custom_err().copied().unwrap_or(StandingError::Truncated)
}

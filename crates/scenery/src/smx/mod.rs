//! The SMX file: how the pieces with each id are lit and drawn.

mod apply;
mod flag;
mod motion;
mod record;

use std::io::Cursor;

use binrw::helpers::until_eof;
use binrw::{BinWrite, Endian, binrw};
use litview_base::ByteReader;

use crate::error::Damage;
use crate::{Error, Release, Smd};
pub(crate) use apply::OwnValues;
pub use flag::SmxFlag;
pub use record::SmxRecord;

const MAGIC: u8 = 0x10;
const HEADER_SIZE: u64 = 16;

/// The settings of a room's pieces, by id. It keeps every byte of its file.
#[binrw]
#[brw(magic = 0x10u8)]
#[br(import(is_big_endian: bool))]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Smx {
    #[br(temp)]
    #[bw(try_calc = u8::try_from(records.len()))]
    count: u8,
    unused: [u8; 14],
    /// In file order.
    #[br(count = count)]
    pub records: Vec<SmxRecord>,
    #[br(parse_with = until_eof)]
    padding: Vec<u8>,
    /// The byte order, which the file itself does not state.
    #[br(calc = is_big_endian)]
    #[bw(ignore)]
    pub is_big_endian: bool,
    /// Whether it is of the PS2 release, which the file does not state either. Its
    /// spins are laid out differently.
    #[br(calc = false)]
    #[bw(ignore)]
    pub is_ps2: bool,
}

impl Smx {
    /// The game matches no record to a higher id.
    pub const LAST_ID: u8 = 249;

    /// A file with no records.
    pub fn empty(is_big_endian: bool) -> Self {
        Self {
            unused: [0; 14],
            records: Vec::new(),
            padding: Vec::new(),
            is_big_endian,
            is_ps2: false,
        }
    }

    /// Reads either byte order. Nothing states which it is, but only the low byte of the flags is
    /// in use. A file with no flag set counts as little-endian.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let little = Self::read_as(bytes, false)?;
        let with_any = |bits| little.records.iter().filter(|it| it.flags & bits != 0).count();
        if with_any(0xFF00_0000) > with_any(0xFF) { Self::read_as(bytes, true) } else { Ok(little) }
    }

    /// Reads an SMX as one of the release of its room's SMD, which needs no guess.
    pub fn read_beside(bytes: &[u8], smd: &Smd) -> Result<Self, Error> {
        let is_ps2 = smd.release() == Some(Release::Ps2);
        Ok(Self { is_ps2, ..Self::read_as(bytes, smd.endian == Endian::Big)? })
    }

    /// Reads another SMX of the same release as this one.
    pub fn read_alike(&self, bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self { is_ps2: self.is_ps2, ..Self::read_as(bytes, self.is_big_endian)? })
    }

    /// Reads an SMX of a known byte order.
    pub fn read_as(bytes: &[u8], is_big_endian: bool) -> Result<Self, Error> {
        let file = ByteReader { bytes, endian: endian(is_big_endian) };
        let [magic, count]: [u8; 2] = file.read(0, "the SMX header")?;
        if magic != MAGIC {
            return Err(Damage::SmxMagic(magic).at(0).into());
        }
        let records_size = u64::from(count) * SmxRecord::SIZE;
        file.slice(HEADER_SIZE, records_size, &format!("its {count} records"))?;
        let (smx, _end) = file.read_with(0, (is_big_endian,), "the SMX")?;
        Ok(smx)
    }

    /// The file's bytes: for one that was only read, the very bytes that it was read from.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let mut file = Cursor::new(Vec::new());
        let too_many = |_| Damage::TooManySmxRecords(self.records.len()).at(1);
        self.write_options(&mut file, endian(self.is_big_endian), ()).map_err(too_many)?;
        Ok(file.into_inner())
    }

    /// The record that the game gives to pieces with this id.
    pub fn record(&self, id: u8) -> Option<&SmxRecord> {
        self.records.iter().find(|record| record.id == id && id <= Self::LAST_ID)
    }

    /// What pieces with this id get, whether or not it has a record.
    pub fn record_in_force(&self, id: u8) -> SmxRecord {
        self.record(id).copied().unwrap_or(SmxRecord::neutral(id))
    }

    /// Replaces the record of its id. An id that has none gets one, unless that changes nothing.
    pub fn set_record(&mut self, new: SmxRecord) {
        match self.records.iter_mut().find(|record| record.id == new.id) {
            Some(record) => *record = new,
            None if new == SmxRecord::neutral(new.id) => {}
            None => self.records.push(new),
        }
    }

    /// Whether every id gets the same from both.
    pub fn same_values(&self, other: &Self) -> bool {
        (0..=Self::LAST_ID).all(|id| self.record_in_force(id) == other.record_in_force(id))
    }

    /// This file with every field that differs between `before` and `after` taken from `after`.
    #[must_use]
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let mut changed = self.clone();
        for id in 0..=Self::LAST_ID {
            let record = self.record_in_force(id);
            changed.set_record(
                record.with_changes(&before.record_in_force(id), &after.record_in_force(id)),
            );
        }
        changed
    }
}

fn endian(is_big_endian: bool) -> Endian {
    if is_big_endian { Endian::Big } else { Endian::Little }
}

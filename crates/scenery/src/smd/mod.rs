//! The SMD file: a list of placements, with the models and texture lists that they name.
//!
//! `docs/reference/scenery.md` has the layouts.

mod assemble;
mod bin;
mod model_file;
mod platform;
mod separate;
mod tpl;

use std::sync::Arc;

use binrw::{BinRead, Endian};
use glam::Vec3;
use litview_base::{ByteError, ByteReader};
pub use model_file::{Joint, ModelFile};

use crate::Error;
use bin::Bin;
pub use separate::{BinFile, TplFile};
use tpl::Tpl;

const STUB_VERSION: u8 = 0;
const VERSIONS: [u8; 4] = [0x40, 0x31, 0x20, 0x10];
const HEADER_SIZE: u64 = 0x10;
const ENTRY_SIZE: u64 = 72;
/// An entry names a BIN or a TPL by a byte, in which 0xFF stands for 0.
const MOST_TABLE_ITEMS: u64 = 255;

/// One scenery file of the PC (2014), Xbox 360 or PS3 release.
///
/// [`Draft::from_smds`](crate::Draft::from_smds) makes pieces of it.
#[derive(Clone, Debug)]
pub struct Smd {
    name: Arc<str>,
    pub(crate) endian: Endian,
    is_stub: bool,
    block_count: usize,
    entries: Vec<SmdEntry>,
    /// A table may end in junk, so a failure counts only once an entry names the item.
    bins: Vec<Result<Arc<Bin>, ByteError>>,
    tpls: Vec<Result<Tpl, ByteError>>,
}

/// Why a BIN or a TPL cannot be had. `kind` says which of the two it is.
#[derive(Debug, thiserror::Error)]
enum ItemError {
    #[error("{kind} {number}: {cause}")]
    Broken { kind: &'static str, number: u8, cause: ByteError },
    #[error("{kind} {number} is not in the file")]
    Missing { kind: &'static str, number: u8 },
}

#[derive(BinRead)]
struct Header {
    #[br(pad_before = 1, map = |flags: u8| flags & 1 != 0)]
    has_blocks: bool,
    entry_count: u16,
    #[br(map = |offset: u32| offset.into())]
    bin_table: u64,
    #[br(map = |offset: u32| offset.into())]
    tpl_table: u64,
}

/// One entry of the SMD's list: a model, and where it stands.
#[derive(BinRead, Clone, Debug)]
struct SmdEntry {
    #[br(map = Vec3::from_array)]
    position: Vec3,
    #[br(map = Vec3::from_array)]
    angles: Vec3,
    #[br(map = Vec3::from_array)]
    scale: Vec3,
    #[br(map = table_number)]
    bin: u8,
    #[br(map = table_number)]
    tpl: u8,
    #[br(pad_before = 1)]
    id: u8,
    #[br(pad_before = 28)]
    status: u32,
}

impl Smd {
    /// Reads either byte order. `name` is what pieces and warnings call the file.
    ///
    /// A broken model is an error only if it leaves nothing to draw.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        if platform::is_valve_text(bytes) {
            return Err(Error::ValveSmd);
        }
        let file = ByteReader { bytes, endian: byte_order(bytes) };
        let version: u8 = file.read(0, "the SMD header")?;
        let mut smd = Self {
            name: name.into(),
            endian: file.endian,
            is_stub: version == STUB_VERSION,
            block_count: 0,
            entries: Vec::new(),
            bins: Vec::new(),
            tpls: Vec::new(),
        };
        if smd.is_stub {
            return Ok(smd);
        }
        if !VERSIONS.contains(&version) {
            return Err(Error::at_byte(0, format!("no SMD has the version {version:#04X}")));
        }

        let header: Header = file.read(0, "the SMD header")?;
        let mut first_entry = HEADER_SIZE;
        if header.has_blocks {
            let count: u32 = file.read(HEADER_SIZE, "the block list")?;
            let list = file.slice(HEADER_SIZE, 4 + 4 * u64::from(count), "the block list")?;
            first_entry += list.len() as u64;
            smd.block_count = count as usize;
        }
        let count = u64::from(header.entry_count);
        let bins = table(file, header.bin_table);
        let tpls = table(file, header.tpl_table);
        if let Some(platform) = platform::other(file, first_entry, count, &bins, &tpls) {
            return Err(Error::OtherPlatform(platform));
        }

        let entries = (0..count)
            .map(|index| file.read(first_entry + index * ENTRY_SIZE, &format!("entry {index}")));
        smd.entries = entries.collect::<Result<_, _>>()?;
        smd.bins = Bin::read_all(file, &bins);
        smd.tpls = tpls.iter().map(|&start| Tpl::read(file, start)).collect();
        smd.check_usable()?;
        Ok(smd)
    }

    /// Whether it is in the byte order of the consoles.
    pub fn is_big_endian(&self) -> bool {
        self.endian == Endian::Big
    }

    /// How many block SMDs complete the room. Only the main SMD of a split room has any.
    pub fn block_count(&self) -> usize {
        self.block_count
    }

    fn placed(&self) -> impl Iterator<Item = (usize, &SmdEntry)> {
        self.entries.iter().enumerate().filter(|(_, entry)| entry.is_placed())
    }

    fn bin(&self, number: u8) -> Result<&Bin, ItemError> {
        table_item(&self.bins, "BIN", number).map(Arc::as_ref)
    }

    fn tpl(&self, number: u8) -> Result<&Tpl, ItemError> {
        table_item(&self.tpls, "TPL", number)
    }

    fn check_usable(&self) -> Result<(), Error> {
        let is_usable = self.bins.iter().any(Result::is_ok)
            || self.placed().any(|(_, entry)| entry.has_shared_bin());
        match self.placed().next() {
            Some((_, first)) if !is_usable => self.bin(first.bin).map(drop).map_err(Error::invalid),
            _ => Ok(()),
        }
    }
}

impl SmdEntry {
    /// False for an unused entry and for the all-zero spares of retail files.
    fn is_placed(&self) -> bool {
        self.id != 0xFF && self.scale != Vec3::ZERO
    }

    fn refuses_torches(&self) -> bool {
        self.status & 0x01 != 0
    }

    fn has_shared_bin(&self) -> bool {
        self.status & 0x10 != 0
    }
}

fn table_item<'a, T>(
    table: &'a [Result<T, ByteError>],
    kind: &'static str,
    number: u8,
) -> Result<&'a T, ItemError> {
    let item = table.get(usize::from(number)).ok_or(ItemError::Missing { kind, number })?;
    item.as_ref().map_err(|cause| ItemError::Broken { kind, number, cause: cause.clone() })
}

fn table_number(stored: u8) -> u8 {
    if stored == 0xFF { 0 } else { stored }
}

/// The order in which the BIN table lies between the entries and the end of the file. If that
/// holds for both or neither, the one with the nearer table.
fn byte_order(bytes: &[u8]) -> Endian {
    let doubt = |endian| {
        let header: Header = ByteReader { bytes, endian }.read(0, "the SMD header").ok()?;
        let entries_end = HEADER_SIZE + u64::from(header.entry_count) * platform::PS2_ENTRY_SIZE;
        let fits = (entries_end..=bytes.len() as u64).contains(&header.bin_table);
        Some((!fits, header.bin_table))
    };
    if doubt(Endian::Big) < doubt(Endian::Little) { Endian::Big } else { Endian::Little }
}

/// The file offsets of a table's items. It has no length; a zero ends it.
fn table(file: ByteReader, start: u64) -> Vec<u64> {
    let length = if start == 0 { 0 } else { MOST_TABLE_ITEMS };
    (0..length)
        .map_while(|index| file.read::<u32>(start + 4 * index, "a table").ok())
        .take_while(|&offset| offset != 0)
        .map(|offset| start + u64::from(offset))
        .collect()
}

//! The SMD file: a list of placements, with the models and texture lists that they name.
//!
//! The header, the tables and the placing of models are the same in every release. What differs is
//! left to a [`Format`](format::Format).
//!
//! `docs/reference/scenery.md` and `docs/reference/console-scenery.md` have the layouts.

mod assemble;
mod bin;
mod bin_layout;
mod entry;
mod format;
mod gamecube;
mod pc;
mod ps2;
mod release;
mod runs;
mod separate;
mod tpl;

use std::sync::Arc;

use binrw::{BinRead, Endian};
use litview_base::{ByteError, ByteReader};

use crate::Error;
use crate::error::Damage;
use bin::Bin;
use entry::SmdEntry;
pub use release::Release;
pub use separate::{BinFile, Joint, TplFile};
use tpl::Tpl;

const STUB_VERSION: u8 = 0;
const VERSIONS: [u8; 4] = [0x40, 0x31, 0x20, 0x10];
const HEADER_SIZE: u64 = 0x10;
/// An entry names a BIN or a TPL by a byte, in which 0xFF stands for 0.
const MOST_TABLE_ITEMS: u64 = 255;

/// One scenery file.
///
/// [`Draft::from_smds`](crate::Draft::from_smds) makes pieces of it.
#[derive(Clone, Debug)]
pub struct Smd {
    name: Arc<str>,
    pub(crate) endian: Endian,
    /// A stub has none.
    release: Option<Release>,
    block_count: usize,
    entries: Vec<SmdEntry>,
    /// A table may end in junk, so a failure counts only once an entry names the item.
    bins: Vec<Result<Arc<Bin>, ByteError>>,
    tpls: Vec<Result<Tpl, ByteError>>,
}

/// Why a BIN or a TPL cannot be had. `kind` says which of the two it is.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant and fields")]
pub enum ItemError {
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

impl Smd {
    /// Reads the SMD of any release. `name` is what pieces and warnings call the file.
    ///
    /// A broken model is an error only if it leaves nothing to draw.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        if is_valve_text(bytes) {
            return Err(Error::ValveSmd);
        }
        let file = ByteReader { bytes, endian: byte_order(bytes) };
        let version: u8 = file.read(0, "the SMD header")?;
        let mut smd = Self {
            name: name.into(),
            endian: file.endian,
            release: None,
            block_count: 0,
            entries: Vec::new(),
            bins: Vec::new(),
            tpls: Vec::new(),
        };
        if version == STUB_VERSION {
            return Ok(smd);
        }
        if !VERSIONS.contains(&version) {
            return Err(Damage::SmdVersion(version).at(0).into());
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
        let contents =
            release::Contents { file, first_entry, entry_count: count, bins: &bins, tpls: &tpls };
        let release = contents.release();
        let format = release.format().ok_or(Error::OtherRelease(release))?;

        smd.release = Some(release);
        smd.entries = format.read_entries(file, first_entry, count)?;
        smd.bins = format.read_bins(file, &bins);
        smd.tpls = format.read_tpls(file, &tpls);
        smd.check_usable()?;
        Ok(smd)
    }

    /// The release that it is for. A stub, which has no content, does not show one.
    pub fn release(&self) -> Option<Release> {
        self.release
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

    fn check_usable(&self) -> Result<(), ItemError> {
        let is_usable = self.bins.iter().any(Result::is_ok)
            || self.placed().any(|(_, entry)| entry.has_shared_bin);
        match self.placed().next() {
            Some((_, first)) if !is_usable => self.bin(first.bin).map(drop),
            _ => Ok(()),
        }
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

/// Valve's format starts with its version, perhaps after a comment.
fn is_valve_text(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(bytes.get(..1024).unwrap_or(bytes));
    start.lines().any(|line| line.trim_end().ends_with("version 1"))
}

/// The order in which the BIN table lies between the entries and the end of the file. If that
/// holds for both or neither, the one with the nearer table.
fn byte_order(bytes: &[u8]) -> Endian {
    let doubt = |endian| {
        let header: Header = ByteReader { bytes, endian }.read(0, "the SMD header").ok()?;
        let entries_end = HEADER_SIZE + u64::from(header.entry_count) * entry::PS2_SIZE;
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

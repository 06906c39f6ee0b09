//! The three ways of storing scenery, and which reader takes each part of an SMD.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use binrw::Endian;
use litview_base::{ByteError, ByteReader};

use super::bin::Bin;
use super::entry::{self, SmdEntry};
use super::tpl::Tpl;
use super::{bin_layout, gamecube, pc, ps2};
use crate::texture;

/// How a release stores its scenery. Each reader takes the file and the offset of its item.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Pc,
    GameCube,
    Ps2,
}

impl Format {
    pub fn read_entries(
        self,
        file: ByteReader,
        first: u64,
        count: u64,
    ) -> Result<Vec<SmdEntry>, ByteError> {
        let is_ps2 = self == Self::Ps2;
        let size = if is_ps2 { entry::PS2_SIZE } else { entry::SIZE };
        let read = |index| {
            let what = format!("entry {index}");
            file.read_with(first + index * size, (is_ps2,), &what).map(|(entry, _end)| entry)
        };
        (0..count).map(read).collect()
    }

    pub fn read_bin(self, file: ByteReader, start: u64) -> Result<Bin, ByteError> {
        match self {
            Self::Pc => pc::read_bin(file, start),
            Self::GameCube => gamecube::read_bin(file, start),
            Self::Ps2 => ps2::read_bin(file, start),
        }
    }

    /// The model at each offset. A model is read once and must end before the next begins, so that
    /// no table can make the work outgrow the file.
    pub fn read_bins(self, file: ByteReader, starts: &[u64]) -> Vec<Result<Arc<Bin>, ByteError>> {
        // A table may end in junk, which is no border.
        let is_model = |&start: &u64| match self {
            Self::Pc | Self::GameCube => bin_layout::starts_at(file, start),
            Self::Ps2 => ps2::Header::read(file, start).is_ok(),
        };
        let borders: BTreeSet<_> = starts.iter().copied().filter(is_model).collect();
        let read = |start: u64| {
            let own_bytes = borders.range(start + 1..).next().map_or(file, |&end| file.up_to(end));
            self.read_bin(own_bytes, start).map(Arc::new)
        };
        let mut known = BTreeMap::new();
        starts.iter().map(|&at| known.entry(at).or_insert_with(|| read(at)).clone()).collect()
    }

    /// Takes all of the file's TPLs at once, so that pixels which several name are kept only once.
    pub fn read_tpls(self, file: ByteReader, starts: &[u64]) -> Vec<Result<Tpl, ByteError>> {
        let big = ByteReader { endian: Endian::Big, ..file };
        let little = ByteReader { endian: Endian::Little, ..file };
        match self {
            Self::Pc => starts.iter().map(|&start| pc::read_tpl(file, start)).collect(),
            Self::GameCube => texture::read_tpls(big, starts, texture::gamecube::list),
            Self::Ps2 => texture::read_tpls(little, starts, texture::ps2::list),
        }
    }
}

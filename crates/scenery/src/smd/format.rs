//! What each release's module supplies to the SMD reader.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use litview_base::{ByteError, ByteReader};

use super::bin::Bin;
use super::entry::SmdEntry;
use super::tpl::Tpl;

/// Each TPL of a file, or why it cannot be read.
type TplTable = Vec<Result<Tpl, ByteError>>;

/// The readers of one release. Each takes the file and the offset at which its item starts.
pub(super) struct Format {
    pub entry_size: u64,
    /// Also takes the name that an error gives the entry.
    pub read_entry: fn(ByteReader, u64, &str) -> Result<SmdEntry, ByteError>,
    /// Tells a model from the junk that a table may end in.
    pub is_bin_start: fn(ByteReader, u64) -> bool,
    pub read_bin: fn(ByteReader, u64) -> Result<Bin, ByteError>,
    /// Takes all of the file's TPLs at once, so that pixels which several name are kept only once.
    pub read_tpls: fn(ByteReader, &[u64]) -> TplTable,
}

impl Format {
    pub fn read_entries(
        &self,
        file: ByteReader,
        first: u64,
        count: u64,
    ) -> Result<Vec<SmdEntry>, ByteError> {
        let read = |index| {
            let start = first + index * self.entry_size;
            (self.read_entry)(file, start, &format!("entry {index}"))
        };
        (0..count).map(read).collect()
    }

    /// The model at each offset. A model is read once and must end before the next begins, so that
    /// no table can make the work outgrow the file.
    pub fn read_bins(&self, file: ByteReader, starts: &[u64]) -> Vec<Result<Arc<Bin>, ByteError>> {
        let borders: BTreeSet<_> =
            starts.iter().copied().filter(|&start| (self.is_bin_start)(file, start)).collect();
        let read = |start: u64| {
            let own_bytes = borders.range(start + 1..).next().map_or(file, |&end| file.up_to(end));
            (self.read_bin)(own_bytes, start).map(Arc::new)
        };
        let mut known = BTreeMap::new();
        starts.iter().map(|&at| known.entry(at).or_insert_with(|| read(at)).clone()).collect()
    }
}

//! Recognises the `.smd` files that are sound but not ours to read.

use binrw::Endian;
use litview_base::ByteReader;

use super::bin;
use crate::Platform;

pub(super) const PS2_ENTRY_SIZE: u64 = 64;
const GAMECUBE_TPL_MAGIC: u32 = 0x0020_AF30;
const PS4_BIN_HEADER_SIZE: u32 = 0x98;

/// Valve's format starts with its version, perhaps after a comment.
pub(super) fn is_valve_text(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(bytes.get(..1024).unwrap_or(bytes));
    start.lines().any(|line| line.trim_end().ends_with("version 1"))
}

/// The release of an SMD whose models are in another format. `bins` and `tpls` are file offsets.
pub(super) fn other(
    file: ByteReader,
    first_entry: u64,
    entry_count: u64,
    bins: &[u64],
    tpls: &[u64],
) -> Option<Platform> {
    let any_starts_with = |offsets: &[u64], word: u32| {
        offsets.iter().any(|&start| file.read(start, "an item").ok() == Some(word))
    };
    if file.endian == Endian::Big && any_starts_with(tpls, GAMECUBE_TPL_MAGIC) {
        Some(Platform::GameCube)
    } else if bins.iter().any(|&start| bin::starts_at(file, start)) {
        None
    } else if any_starts_with(bins, PS4_BIN_HEADER_SIZE) {
        Some(Platform::Ps4)
    } else {
        let is_ps2 =
            file.endian == Endian::Little && has_ps2_entries(file, first_entry, entry_count);
        is_ps2.then_some(Platform::Ps2)
    }
}

/// The PS2's shorter entries put numbers where ours hold 28 zeros. This tells its files from ours
/// that were cut short or have shared models only.
fn has_ps2_entries(file: ByteReader, first_entry: u64, count: u64) -> bool {
    file.slice(first_entry, count * PS2_ENTRY_SIZE, "the entries").is_ok_and(|entries| {
        let gaps = entries.chunks(super::ENTRY_SIZE as usize);
        gaps.flat_map(|entry| entry.iter().skip(0x28).take(28)).any(|&byte| byte != 0)
    })
}

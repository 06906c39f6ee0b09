//! What the names of the game's files, and those that extractors give, say.

use std::path::{Path, PathBuf};

use litview_base::has_extension;

use super::Tag;
pub use super::role::{Name, Role};
pub use litview_base::name_of;

const ARCHIVE_EXTENSIONS: [&str; 3] = ["udas", "das", "dat"];

/// A loose file's name, such as `r101_002.LIT`, `r103_0_02.lit` or `0000.LIT`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LooseName {
    /// What the files of one room share, in lower case: all that comes before the slot's number.
    pub family: String,
    /// Whether no extractor would give this name, as with `r101_002 - Copy.LIT` or `r101.lit`.
    pub is_renamed: bool,
    /// The number of its entry in the archive that it was extracted from.
    pub slot: Option<u32>,
}

impl LooseName {
    /// What the name of this file says.
    pub fn of(path: &Path) -> Self {
        let original = without_bak(path);
        let stem = original.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        // Digits count only after `_` or on their own: those of `r101.lit` name the room.
        let underscores = stem.rmatch_indices('_').map(|(at, _)| (&stem[..at], &stem[at + 1..]));
        let numbered = underscores.chain([("", stem.as_str())]).find_map(|(family, tail)| {
            let rest = tail.trim_start_matches(|c: char| c.is_ascii_digit());
            let slot = tail[..tail.len() - rest.len()].parse().ok()?;
            let ends_there = !rest.starts_with(char::is_alphanumeric);
            let is_slot =
                ends_there && (rest.is_empty() || !family.is_empty() || tail.starts_with("000"));
            is_slot.then(|| Self {
                family: family.into(),
                is_renamed: !rest.is_empty() || is_backup(path),
                slot: Some(slot),
            })
        });
        numbered.unwrap_or(Self { family: stem, is_renamed: true, slot: None })
    }
}

pub(crate) fn tag_of(path: &Path) -> Option<Tag> {
    path.extension()?.to_str()?.parse().ok()
}

/// Whether a name in lower case is that of an archive.
pub fn is_archive(name: &str) -> bool {
    let extension = name.trim_end_matches(".lfs").rsplit_once('.').map(|(_, extension)| extension);
    extension.is_some_and(|extension| ARCHIVE_EXTENSIONS.contains(&extension))
}

/// Whether it is the `NAME.bak` in which a save keeps the file that it first found.
pub fn is_backup(path: &Path) -> bool {
    has_extension(path, "bak")
}

/// The file that a backup was made of. Any other path stays as it is.
pub fn without_bak(path: &Path) -> PathBuf {
    if is_backup(path) { path.with_extension("") } else { path.to_owned() }
}

/// Whether it is named as a compressed file is.
pub fn is_lfs(path: &Path) -> bool {
    has_extension(path, "lfs")
}

/// All before the first dot.
pub fn stem(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}

/// The number in a word such as `r10a`, in any letter case.
pub fn room_number(word: &str) -> Option<u16> {
    let digits = word.strip_prefix(['r', 'R'])?;
    let is_number = digits.len() == 3 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    u16::from_str_radix(digits, 16).ok().filter(|_| is_number)
}

/// Whether a word is a room's number, such as `r10a`.
pub fn is_room(word: &str) -> bool {
    room_number(word).is_some()
}

/// The `r100` of `r100_0` or `R100 - Copy.udas`. Any other name is its own room's.
pub fn room_of(name: &str) -> String {
    name.get(..4).filter(|start| is_room(start)).unwrap_or(stem(name)).to_lowercase()
}

//! The earlier versions of files, kept in litview's own folder so that the game's stay tidy.
//!
//! Each file has a folder `NAME-HASH`, where the hash is of its full path. That holds:
//!
//! - `NUMBER-litview-DIGEST-NAME` for each kept content that litview itself had written;
//! - `NUMBER-other-DIGEST-NAME` for any other;
//! - `last-written`, with the digest of what litview wrote there last;
//! - `created`, with the digest of the file's first content, if litview created the file;
//! - `path.txt`, which tells a reader which file this is.

use std::cmp::Reverse;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

use litview_base::{FileError, ForFile};
use xxhash_rust::xxh3::{xxh3_64, xxh3_128};

use crate::{Cause, OldFile, data_folder};

/// The number is the version of the layout above.
const STORE_FOLDER: &str = "versions-1";
const LAST_WRITTEN: &str = "last-written";
const CREATED: &str = "created";
const PATH_NOTE: &str = "path.txt";
const OWN_TAG: &str = "litview";
const OTHER_TAG: &str = "other";

/// Where replaced contents are kept.
#[derive(Clone, Debug)]
pub struct VersionStore {
    root: PathBuf,
}

/// Where a content came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Source {
    /// It is what litview found there before its first change.
    #[strum(to_string = "the original")]
    Original,
    /// litview wrote it. Only the latest of these are kept.
    #[strum(to_string = "a save by litview")]
    Litview,
    /// Another program or the user wrote it. These are never deleted.
    #[strum(to_string = "another program's save")]
    Other,
}

/// A content that a file once had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EarlierVersion {
    /// The file that had it.
    pub file: PathBuf,
    /// The copy.
    pub kept_at: PathBuf,
    /// Who wrote it.
    pub source: Source,
    /// When the copy was made.
    pub time: SystemTime,
    /// In bytes.
    pub size: u64,
}

/// A copy in a file's folder, as its name describes it.
struct KeptCopy {
    path: PathBuf,
    number: u64,
    source: Source,
    digest: String,
}

impl VersionStore {
    /// How many of litview's own saves are kept for each file.
    pub const OWN_SAVES_KEPT: usize = 10;

    /// The store in the [`data_folder`].
    pub fn of_user() -> Self {
        Self::in_folder(&data_folder())
    }

    /// The store in another data folder.
    pub fn in_folder(data_folder: &Path) -> Self {
        Self { root: data_folder.join(STORE_FOLDER) }
    }

    /// All that can be restored of a file: the newest first, and its `.bak` last.
    pub fn versions_of(&self, file: &Path) -> Vec<EarlierVersion> {
        let copies = self.copies_of(file).into_iter().map(|copy| (copy.path, copy.source));
        let original = (original_of(file), Source::Original);
        let describe = |(kept_at, source): (PathBuf, Source)| {
            let metadata = fs::metadata(&kept_at).ok().filter(fs::Metadata::is_file)?;
            let time = metadata.modified().ok()?;
            Some(EarlierVersion { file: file.into(), kept_at, source, time, size: metadata.len() })
        };
        copies.chain([original]).filter_map(describe).collect()
    }

    /// The folder that holds a file's earlier versions, if it has any.
    pub fn folder_of(&self, file: &Path) -> PathBuf {
        let full_path = full_path(file);
        let hash = xxh3_64(full_path.as_os_str().as_encoded_bytes());
        self.root.join(format!("{}-{hash:016x}", short_name(&full_path)))
    }

    /// Whether litview created this file where there was none.
    pub fn was_created(&self, file: &Path) -> bool {
        let Ok(created) = fs::read_to_string(self.folder_of(file).join(CREATED)) else {
            return false;
        };
        // The record may be of an earlier file of this name, so its first content has to match.
        let first_content = |path: &Path| OldFile::read(path).ok()?.bytes().map(digest);
        first_content(&original_of(file)).or_else(|| first_content(file)) == Some(created)
    }

    /// Whether only litview has written to a file since its `.bak` was made.
    pub fn has_only_own_saves(&self, file: &Path) -> bool {
        let is_own = |bytes: &[u8]| self.source_of(file, bytes) == Source::Litview;
        self.copies_of(file).iter().all(|copy| copy.source == Source::Litview)
            && OldFile::read(file).is_ok_and(|present| present.bytes().is_some_and(is_own))
    }

    /// Records that litview is about to create `file` with these bytes.
    pub(crate) fn record_creation(&self, file: &Path, bytes: &[u8]) -> Result<(), FileError> {
        write_note(&self.prepare(file)?.join(CREATED), digest(bytes))
    }

    /// Who wrote what a file holds now.
    pub(crate) fn source_of(&self, file: &Path, bytes: &[u8]) -> Source {
        let last_written = fs::read_to_string(self.folder_of(file).join(LAST_WRITTEN));
        if last_written.is_ok_and(|written| written == digest(bytes)) {
            Source::Litview
        } else {
            Source::Other
        }
    }

    /// Where a content of `file` is to be kept. A copy that is never deleted serves again.
    pub(crate) fn place_for(&self, file: &Path, bytes: &[u8], source: Source) -> PathBuf {
        let copies = self.copies_of(file);
        let digest = digest(bytes);
        let is_same = |copy: &&KeptCopy| copy.source == Source::Other && copy.digest == digest;
        if let Some(copy) = copies.iter().find(is_same) {
            return copy.path.clone();
        }
        let number = copies.first().map_or(1, |newest| newest.number.saturating_add(1));
        let tag = if source == Source::Litview { OWN_TAG } else { OTHER_TAG };
        self.folder_of(file).join(format!("{number:04}-{tag}-{digest}-{}", short_name(file)))
    }

    /// Creates the folder of a file's versions.
    pub(crate) fn prepare(&self, file: &Path) -> Result<PathBuf, FileError> {
        let folder = self.folder_of(file);
        fs::create_dir_all(&folder).map_err(Cause::Write).for_file(&folder)?;
        let note = folder.join(PATH_NOTE);
        if !note.exists() {
            write_note(&note, full_path(file).as_os_str().as_encoded_bytes())?;
        }
        Ok(folder)
    }

    /// Records that litview wrote `bytes` to `file`, and deletes its oldest own saves.
    pub(crate) fn record_write(&self, file: &Path, bytes: &[u8]) -> Result<(), FileError> {
        write_note(&self.prepare(file)?.join(LAST_WRITTEN), digest(bytes))?;
        let own_saves = self.copies_of(file).into_iter().filter(|it| it.source == Source::Litview);
        for copy in own_saves.skip(Self::OWN_SAVES_KEPT) {
            fs::remove_file(&copy.path).map_err(Cause::Write).for_file(&copy.path)?;
        }
        Ok(())
    }

    /// The newest first.
    fn copies_of(&self, file: &Path) -> Vec<KeptCopy> {
        let entries = fs::read_dir(self.folder_of(file)).into_iter().flatten().flatten();
        let mut copies: Vec<_> = entries.filter_map(|entry| KeptCopy::at(entry.path())).collect();
        copies.sort_by_key(|copy| Reverse(copy.number));
        copies
    }
}

impl KeptCopy {
    fn at(path: PathBuf) -> Option<Self> {
        let mut parts = path.file_name()?.to_str()?.split('-');
        let number = parts.next()?.parse().ok()?;
        let source = match parts.next()? {
            OWN_TAG => Source::Litview,
            OTHER_TAG => Source::Other,
            _ => return None,
        };
        let digest = parts.next()?.to_owned();
        Some(Self { path, number, source, digest })
    }
}

/// No content depends on a note, so it is not worth waiting for the disk.
fn write_note(path: &Path, text: impl AsRef<[u8]>) -> Result<(), FileError> {
    fs::write(path, text).map_err(Cause::Write).for_file(path)
}

/// Where the original of a file is kept.
pub(crate) fn original_of(file: &Path) -> PathBuf {
    file.with_added_extension("bak")
}

fn digest(bytes: &[u8]) -> String {
    format!("{:032x}", xxh3_128(bytes))
}

/// One spelling for all paths to a file, whether or not it exists.
fn full_path(file: &Path) -> PathBuf {
    let absolute = path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let in_real_folder = || Some(absolute.parent()?.canonicalize().ok()?.join(file.file_name()?));
    file.canonicalize().ok().or_else(in_real_folder).unwrap_or(absolute)
}

/// The end of a file's name, short enough that a prefix still fits the system's limit on names.
fn short_name(file: &Path) -> String {
    const MOST_BYTES: usize = 120;
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    name[name.ceil_char_boundary(name.len().saturating_sub(MOST_BYTES))..].to_owned()
}

//! Telling whether something has changed without keeping a copy of it.

use std::fs::{self, Metadata};
use std::hash::Hash;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use xxhash_rust::xxh3::Xxh3Default;

/// A hash wide enough that equal digests mean equal values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Digest(u128);

impl Digest {
    pub fn of(value: impl Hash) -> Self {
        let mut hasher = Xxh3Default::new();
        value.hash(&mut hasher);
        Self(hasher.digest128())
    }
}

/// Stands for some bytes before they are read: while it stays the same, so do they.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stamp(Digest);

impl Stamp {
    /// To be taken before the file is opened. A file has none just after a write, since another
    /// write within the same tick of the clock would leave its times as they are.
    pub fn of_file(path: &Path) -> Option<Self> {
        let now = SystemTime::now();
        let metadata = fs::metadata(path).ok()?;
        let modified = metadata.modified().ok()?;
        let changed = changed(&metadata);
        let is_settled = |time: SystemTime| {
            now.duration_since(time).unwrap_or_else(|ahead| ahead.duration()) > longest_tick(time)
        };
        (is_settled(modified) && changed.is_none_or(is_settled))
            .then(|| Self(Digest::of((path, metadata.len(), modified, changed))))
    }

    /// The stamp of one of the things inside.
    pub fn part(self, which: impl Hash) -> Self {
        Self(Digest::of((self, which)))
    }
}

impl From<Digest> for Stamp {
    fn from(content: Digest) -> Self {
        Self(content)
    }
}

/// FAT keeps times to 2 s, and other file systems to 16 ms or better.
fn longest_tick(time: SystemTime) -> Duration {
    let is_whole = time.duration_since(UNIX_EPOCH).unwrap_or_default().subsec_nanos() == 0;
    Duration::from_millis(if is_whole { 2100 } else { 40 })
}

/// A time that a copy does not take over from its original.
#[cfg(unix)]
fn changed(metadata: &Metadata) -> Option<SystemTime> {
    use std::os::unix::fs::MetadataExt;
    let seconds = metadata.ctime().try_into();
    let nanos = metadata.ctime_nsec().try_into();
    UNIX_EPOCH.checked_add(Duration::new(seconds.ok()?, nanos.ok()?))
}

/// A time that a copy does not take over from its original.
#[cfg(not(unix))]
fn changed(metadata: &Metadata) -> Option<SystemTime> {
    metadata.created().ok()
}

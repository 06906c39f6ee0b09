//! Telling whether something has changed without keeping a copy of it.

use std::fs::{self, Metadata};
use std::hash::Hash;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

/// A hash wide enough that equal digests mean equal values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, derive_more::Display)]
#[display("{_0:032x}")]
pub struct Digest(u128);

impl Digest {
    /// The digest of a value. It may differ between versions of litview.
    pub fn of(value: impl Hash) -> Self {
        let mut hasher = Xxh3Default::new();
        value.hash(&mut hasher);
        Self(hasher.digest128())
    }
}

/// Stands for some bytes before they are read: while it stays the same, so do they.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, derive_more::From)]
pub struct Stamp(Digest);

impl Stamp {
    /// To be taken before the file is opened. A file has none just after a write, since another
    /// write within the same tick of the clock would leave its times as they are.
    pub fn of_file(path: &Path) -> Option<Self> {
        Self::of_file_unchanged_since(path, SystemTime::now())
    }

    /// The stamp of a file, unless it was written just before `moment` or has been since.
    pub fn of_file_unchanged_since(path: &Path, moment: SystemTime) -> Option<Self> {
        let now = SystemTime::now();
        let metadata = fs::metadata(path).ok()?;
        let modified = metadata.modified().ok()?;
        let changed = changed(&metadata);
        let is_settled = |time: SystemTime| {
            let exceeds_a_tick = |gap: Duration| gap > longest_tick(time);
            moment.duration_since(time).is_ok_and(exceeds_a_tick)
                || time.duration_since(now).is_ok_and(exceeds_a_tick)
        };
        (is_settled(modified) && changed.is_none_or(is_settled))
            .then(|| Self(Digest::of((path, metadata.len(), modified, changed))))
    }

    /// The stamp of one of the things inside.
    pub fn part(self, which: impl Hash) -> Self {
        Self(Digest::of((self, which)))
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

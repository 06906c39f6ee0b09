//! The files that a preview was made from, with a digest of each.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use litview_base::absolute;
use litview_room::{Digest, Stamp};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

const READ_BUFFER_SIZE: usize = 256 << 10;

/// Every path that a room's load has looked at, found or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Inputs(BTreeMap<PathBuf, Input>);

/// What is at one path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Input {
    Missing,
    /// While the stamp stays the same, the content need not be read again.
    File {
        stamp: Stamp,
        content: Digest,
    },
    /// Of the stamps of the files in it. It may hold the files of many other rooms.
    Folder(Digest),
}

impl Inputs {
    /// For a room of which nothing is known but its own path.
    pub fn unread(room: &Path) -> Self {
        Self(BTreeMap::from([(absolute(room), Input::Missing)]))
    }

    /// The same paths, with what they hold now. `None` if one cannot be read or is being written.
    pub fn as_they_are_now(&self) -> Option<Self> {
        let now = SystemTime::now();
        let mut inputs = BTreeMap::new();
        for (path, known) in &self.0 {
            inputs.insert(path.clone(), Input::read(path, Some(known), now)?);
        }
        Some(Self(inputs))
    }

    /// The inputs of a load that looked at `paths`, given those from just before it. `None` if one
    /// has changed since the load started, so that the load may have seen either version.
    pub fn of_load(&self, paths: &[PathBuf], started: SystemTime) -> Option<Self> {
        let mut inputs = BTreeMap::new();
        for path in paths {
            let path = absolute(path);
            let known = self.0.get(&path);
            let input = Input::read(&path, known, started)?;
            if known.is_some_and(|known| *known != input) {
                return None;
            }
            inputs.insert(path, input);
        }
        Some(Self(inputs))
    }

    /// Equal for equal contents at the same paths, whenever they were written.
    pub fn digest(&self) -> Digest {
        let contents = self.0.iter().map(|(path, input)| match input {
            Input::Missing => (path, None),
            Input::File { content, .. } | Input::Folder(content) => (path, Some(content)),
        });
        Digest::of(contents.collect::<Vec<_>>())
    }
}

impl Input {
    fn read(path: &Path, known: Option<&Self>, unchanged_since: SystemTime) -> Option<Self> {
        let metadata = match fs::metadata(path) {
            Ok(metadata) => metadata,
            Err(error) => return (error.kind() == ErrorKind::NotFound).then_some(Self::Missing),
        };
        if metadata.is_dir() {
            return folder_digest(path, unchanged_since).map(Self::Folder);
        }
        let stamp = Stamp::of_file_unchanged_since(path, unchanged_since)?;
        let content = match known {
            Some(&Self::File { stamp: known_stamp, content }) if known_stamp == stamp => content,
            _ => file_digest(path)?,
        };
        let is_unchanged = Stamp::of_file(path) == Some(stamp);
        is_unchanged.then_some(Self::File { stamp, content })
    }
}

fn file_digest(path: &Path) -> Option<Digest> {
    let size = litview_base::size(path).ok()?;
    let file = litview_base::open(path).ok()?.take(size);
    let mut hasher = Xxh3Default::new();
    io::copy(&mut BufReader::with_capacity(READ_BUFFER_SIZE, file), &mut hasher).ok()?;
    Some(Digest::of(hasher.digest128()))
}

fn folder_digest(folder: &Path, unchanged_since: SystemTime) -> Option<Digest> {
    let mut stamps = BTreeMap::new();
    for entry in fs::read_dir(folder).ok()? {
        let path = entry.ok()?.path();
        let stamp = match path.is_file() {
            true => Some(Stamp::of_file_unchanged_since(&path, unchanged_since)?),
            false => None,
        };
        stamps.insert(path, stamp);
    }
    Some(Digest::of(stamps))
}

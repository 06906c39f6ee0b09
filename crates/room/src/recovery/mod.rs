//! Keeps unsaved edits where the next start finds them, in case the program crashes or is killed.
//!
//! Each window with unsaved edits has a [`Journal`]: a folder with the edits and a lock file. The
//! system releases the lock when the process ends, however it ends, so a journal whose lock can be
//! taken has been abandoned.

mod record;

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use litview_base::ForFile;
use litview_writer::replace_file;

use crate::{Error, Room};
use record::Record;
pub use record::Recovered;

const JOURNALS: &str = "unsaved";
const LOCK: &str = "lock";
const EDITS: &str = "edits.json";

/// The place of one window's unsaved edits. Dropping it leaves them to be recovered.
#[derive(Debug)]
pub struct Journal {
    folder: PathBuf,
    lock: File,
}

/// The unsaved edits of a window that is gone.
#[derive(Debug)]
pub struct Abandoned {
    /// Holding it keeps other windows from offering the same edits.
    pub journal: Journal,
    /// When the last edit was written down.
    pub time: SystemTime,
    record: Record,
}

impl Journal {
    /// An empty journal in litview's [data folder](litview_writer::data_folder).
    pub fn create(data_folder: &Path) -> Result<Self, Error> {
        let journals = data_folder.join(JOURNALS);
        let create = || {
            fs::create_dir_all(&journals)?;
            let folder = tempfile::Builder::new().prefix("window-").tempdir_in(&journals)?.keep();
            let lock = File::create_new(folder.join(LOCK))?;
            lock.lock()?;
            Ok::<_, std::io::Error>(Self { folder, lock })
        };
        create().for_file(&journals)
    }

    /// Replaces what it holds with the unsaved edits of `room`.
    pub fn write(&self, room: &Room) -> Result<(), Error> {
        let path = self.folder.join(EDITS);
        let json = serde_json::to_vec(&Record::of(room)?);
        replace_file(&path, &json.for_file(&path)?)
    }

    /// Deletes it, once its edits are saved or discarded.
    pub fn delete(self) -> Result<(), Error> {
        let Self { folder, lock } = self;
        // The edits go while the lock is held, so that no other window offers them meanwhile.
        let _ = fs::remove_file(folder.join(EDITS));
        drop(lock);
        fs::remove_dir_all(&folder).for_file(&folder)
    }
}

impl Abandoned {
    /// All that this release can read, the newest first.
    pub fn find_all(data_folder: &Path) -> Vec<Self> {
        let entries = fs::read_dir(data_folder.join(JOURNALS)).into_iter().flatten().flatten();
        let mut found: Vec<_> = entries.filter_map(|entry| Self::claim(entry.path())).collect();
        found.sort_by_key(|abandoned| Reverse(abandoned.time));
        found
    }

    /// The name of the room that was edited.
    pub fn name(&self) -> &str {
        &self.record.name
    }

    /// What the room was opened from. The demo has no path.
    pub fn path(&self) -> Option<&Path> {
        self.record.path()
    }

    /// Opens the room again, with the edits.
    pub fn recover(&self) -> Result<Recovered, Error> {
        self.record.recover()
    }

    fn claim(folder: PathBuf) -> Option<Self> {
        let edits = folder.join(EDITS);
        // Without edits, the window that made it may be about to take the lock.
        let time = fs::metadata(&edits).ok()?.modified().ok()?;
        let lock = File::options().write(true).open(folder.join(LOCK)).ok()?;
        lock.try_lock().ok()?;
        let record = Record::read(&fs::read(&edits).ok()?)?;
        Some(Self { journal: Journal { folder, lock }, time, record })
    }
}

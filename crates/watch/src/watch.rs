//! The thread that turns file system events into "it was saved".

use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

/// A save counts as finished after this much silence.
const QUIET: Duration = Duration::from_millis(12);

/// Writes that never pause are still reported this often.
const LONGEST_BURST: Duration = Duration::from_millis(400);

/// The system refused to watch a folder.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct WatchError(#[from] notify::Error);

/// What a [`Watch`] has seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// This path was written, replaced or removed, and more may follow. The path is empty when the
    /// system has lost track of what changed.
    Written(PathBuf),
    /// The changes have paused, so the save is probably finished.
    Settled,
}

enum Signal {
    Changed(PathBuf),
    Stop,
}

/// Calls back after each burst of changes to some paths, until it is dropped.
///
/// It follows saves in place, by rename, and by deleting and writing again, even of the whole folder.
pub struct Watch(Sender<Signal>);

impl Watch {
    /// Calls `saved`, on a thread of its own, when changes to any of `paths` have paused. A folder
    /// stands for the files directly in it. The paths need not exist yet.
    ///
    /// # Errors
    ///
    /// When the system refuses to watch.
    pub fn start(paths: &[PathBuf], saved: impl Fn() + Send + 'static) -> Result<Self, WatchError> {
        Self::start_detailed(paths, move |change| {
            if change == Change::Settled {
                saved();
            }
        })
    }

    /// The same, but it reports each change at once, and then the end of their burst.
    ///
    /// # Errors
    ///
    /// When the system refuses to watch.
    pub fn start_detailed(
        paths: &[PathBuf],
        report: impl Fn(Change) + Send + 'static,
    ) -> Result<Self, WatchError> {
        // A link can be replaced, and so can the file behind it.
        let spellings = paths.iter().flat_map(|path| [path::absolute(path), path.canonicalize()]);
        let paths: BTreeSet<PathBuf> = spellings.flatten().collect();
        let (sender, signals) = mpsc::channel();
        let events = sender.clone();
        let watched = paths.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let changed = match event {
                Ok(event) if !concerns(&event, &watched) => Vec::new(),
                Ok(event) if !event.need_rescan() => event.paths,
                // Events may have been lost.
                _ => vec![PathBuf::new()],
            };
            for path in changed {
                events.send(Signal::Changed(path)).ok();
            }
        })?;
        let mut folders = Folders::default();
        folders.arm(&mut watcher, &paths)?;
        thread::spawn(move || {
            while let Ok(Signal::Changed(first)) = signals.recv() {
                report(Change::Written(first));
                let goes_on = follow_burst(&signals, &report);
                // A folder that is gone again at once will send another burst.
                folders.arm(&mut watcher, &paths).ok();
                report(Change::Settled);
                if !goes_on {
                    break;
                }
            }
        });
        Ok(Self(sender))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.send(Signal::Stop).ok();
    }
}

/// The folders that the system is watching for us.
#[derive(Default)]
struct Folders(BTreeSet<PathBuf>);

impl Folders {
    /// Watches the two nearest folders that exist at or above each path. A watch on the file itself
    /// would end when it is replaced, and the outer folder sees the inner one being replaced.
    fn arm(
        &mut self,
        watcher: &mut RecommendedWatcher,
        paths: &BTreeSet<PathBuf>,
    ) -> notify::Result<()> {
        let mut outcome = Ok(());
        let mut armed = BTreeSet::new();
        for path in paths {
            for (level, folder) in
                path.ancestors().filter(|folder| folder.is_dir()).take(2).enumerate()
            {
                if armed.insert(folder.to_owned()) {
                    let watching = watcher.watch(folder, RecursiveMode::NonRecursive);
                    // The outer folder is a bonus, and may well be out of bounds.
                    outcome = outcome.and(if level == 0 { watching } else { Ok(()) });
                }
            }
        }
        for stale in self.0.difference(&armed) {
            watcher.unwatch(stale).ok();
        }
        self.0 = armed;
        outcome
    }
}

fn concerns(event: &Event, watched: &BTreeSet<PathBuf>) -> bool {
    let only_read = matches!(event.kind, EventKind::Access(access) if access != AccessKind::Close(AccessMode::Write));
    let is_watched = |changed: &Path| {
        watched.iter().any(|path| path.starts_with(changed) || changed.parent() == Some(path))
    };
    !only_read && (event.need_rescan() || event.paths.iter().any(|changed| is_watched(changed)))
}

/// Reports changes until their burst has ended. False means that the watch was dropped.
fn follow_burst(signals: &Receiver<Signal>, report: impl Fn(Change)) -> bool {
    let start = Instant::now();
    while start.elapsed() < LONGEST_BURST {
        match signals.recv_timeout(QUIET) {
            Ok(Signal::Changed(path)) => report(Change::Written(path)),
            Ok(Signal::Stop) => return false,
            Err(_) => break,
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// Only a watcher that has missed the save waits this long.
    const GIVE_UP: Duration = Duration::from_secs(30);

    /// Saves `1`, `2` and `3` with `save`, and expects a reload to find each.
    fn follows(save: impl Fn(&Path, &str)) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("room/room.lit");
        fs::create_dir(file.parent().unwrap()).unwrap();
        fs::write(&file, "0").unwrap();
        let (sender, reloads) = mpsc::channel();
        let read = file.clone();
        let _watch = Watch::start(std::slice::from_ref(&file), move || {
            sender.send(fs::read_to_string(&read).ok()).ok();
        })
        .unwrap();
        for text in ["1", "2", "3"] {
            save(&file, text);
            while reloads.recv_timeout(GIVE_UP).expect("the save was missed").as_deref()
                != Some(text)
            {}
        }
    }

    #[test]
    fn follows_saves_in_place() {
        follows(|file, text| fs::write(file, text).unwrap());
    }

    #[test]
    fn follows_saves_by_rename() {
        follows(|file, text| {
            fs::write(file.with_extension("tmp"), text).unwrap();
            fs::rename(file.with_extension("tmp"), file).unwrap();
        });
    }

    #[test]
    fn follows_delete_and_rewrite() {
        follows(|file, text| {
            fs::remove_file(file).unwrap();
            thread::sleep(QUIET * 4);
            fs::write(file, text).unwrap();
        });
    }

    #[test]
    fn follows_a_folder_that_is_extracted_again() {
        follows(|file, text| {
            fs::remove_dir_all(file.parent().unwrap()).unwrap();
            thread::sleep(QUIET * 4);
            fs::create_dir(file.parent().unwrap()).unwrap();
            thread::sleep(QUIET * 4);
            fs::write(file, text).unwrap();
        });
    }

    #[test]
    fn reports_the_last_of_a_burst() {
        follows(|file, text| {
            (0..200).for_each(|draft| fs::write(file, format!("draft {draft}")).unwrap());
            fs::write(file, text).unwrap();
        });
    }

    #[test]
    fn reading_and_other_files_are_no_change() {
        let watched = BTreeSet::from([PathBuf::from("/mod/room.lit")]);
        let event = |kind, path: &str| Event::new(kind).add_path(path.into());
        assert!(concerns(&event(EventKind::Any, "/mod/room.lit"), &watched));
        assert!(!concerns(&event(EventKind::Any, "/mod/room.lit.bak"), &watched));
        assert!(!concerns(
            &event(EventKind::Access(AccessKind::Open(AccessMode::Any)), "/mod/room.lit"),
            &watched
        ));
    }
}

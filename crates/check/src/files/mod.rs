//! Checking files on disk.

mod baseline;
mod counterparts;
mod inputs;

use std::error::Error;
use std::path::{Path, PathBuf};

use litview_archive::{Archive, Blob, Entry};
use litview_base::{FileError, name_of};
use litview_lighting::RuleChoice;
use litview_lit::Lit;
use litview_room::name::{Name, Role, stem};
use litview_room::{Folders, OpenOptions};
use rayon::prelude::*;

use crate::subject::{Source, Subject};
use crate::trace::Traced;
use crate::{TracedFinding, findings, findings_alone};
pub use baseline::{Added, subtract_baseline};
pub use inputs::find_inputs;

/// The most bytes that are read as one LIT.
const LIT_LIMIT: u64 = 128 << 20;

/// Why a path that was given has nothing to check.
#[derive(Debug, thiserror::Error)]
enum NoLights {
    #[error("this is a folder")]
    Folder,
    #[error("this archive holds no LIT")]
    Archive,
}

/// What the user knows better than detection does.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// How each room is opened. Leave out its `light_file`, since every LIT is checked.
    pub open: OpenOptions,
    /// The rules that the files are judged by.
    pub rules: RuleChoice,
}

/// Checks files in parallel. The findings come file by file, and worst first within each.
pub fn check_files(
    inputs: &[PathBuf],
    options: &Options,
    on_each_done: impl Fn() + Sync,
) -> Vec<TracedFinding> {
    let folders = Folders::default();
    let check = |path: &PathBuf| {
        let mut found = options.check(path, &folders);
        findings::sort(&mut found);
        on_each_done();
        found
    };
    inputs.par_iter().flat_map_iter(check).collect()
}

/// A remark for each of these files that has a plain or `.lfs` twin beside it.
pub fn twin_notes(files: &[PathBuf]) -> Vec<String> {
    let folders = Folders::default();
    files.iter().filter_map(|file| folders.twin_note(file)).collect()
}

impl Options {
    fn check(&self, path: &Path, folders: &Folders) -> Vec<TracedFinding> {
        let name = Name::of(path);
        let source = Source { file: path.to_owned(), entry: None, role: folders.role_of(path) };
        if path.is_dir() {
            return match path.read_dir() {
                Ok(_) => unreadable(source, NoLights::Folder),
                Err(cause) => unreadable(source, cause),
            };
        }
        if name.extension == "lit" {
            let is_in_a_room = self.open.scene.is_some()
                || self.open.cam.is_some()
                || folders.has_room_files(path);
            // Opening a room builds a tiled floor, which a lone LIT has no use for.
            if source.role != Role::Main || !is_in_a_room {
                return self.check_alone(source, Blob::open(path));
            }
        } else if let Ok(archive) = Blob::open(path).and_then(Archive::read) {
            return self.check_archive(path, &archive, folders);
        }
        self.check_room(source, folders)
    }

    fn check_archive(
        &self,
        path: &Path,
        archive: &Archive,
        folders: &Folders,
    ) -> Vec<TracedFinding> {
        if lits(archive).next().is_none() {
            return report(&FileError::new(path, NoLights::Archive), Role::Main);
        }
        let stem = stem(&name_of(path)).to_owned();
        let check = |(nth, entry): (usize, &Entry)| {
            let name = format!("{stem}_{:03}.LIT", entry.number);
            let role = Role::in_archive(path, entry.number, nth);
            let source = Source { file: path.to_owned(), entry: Some(name), role };
            match role {
                Role::Main => self.check_room(source, folders),
                _ if entry.range.is_empty() => Vec::new(),
                _ => self.check_alone(source, Ok(archive.content(entry))),
            }
        };
        lits(archive).enumerate().flat_map(check).collect()
    }

    fn check_room(&self, source: Source, folders: &Folders) -> Vec<TracedFinding> {
        match folders.open_bare(&source.file, &self.open) {
            Ok(room) => {
                findings_alone(&Subject::of_room(&room), self.rules.for_layout(room.lit().layout))
            }
            Err(error) if error.file == source.file => {
                report(&FileError { entry: error.entry.or(source.entry), ..error }, source.role)
            }
            Err(error) => unreadable(source, error),
        }
    }

    fn check_alone(
        &self,
        source: Source,
        blob: Result<Blob, litview_archive::Error>,
    ) -> Vec<TracedFinding> {
        let bytes = match blob.and_then(|blob| blob.read(LIT_LIMIT)) {
            Ok(bytes) => bytes,
            Err(cause) => return unreadable(source, cause),
        };
        let read = match self.open.layout {
            Some(layout) => Lit::read_as(&bytes, layout),
            None => Lit::read(&bytes),
        };
        match read {
            Ok(stored) => {
                let upgraded = stored.upgraded();
                let rules = self.rules.for_layout(stored.layout);
                findings_alone(&Subject::alone(source, &stored, &upgraded), rules)
            }
            Err(cause) => unreadable(source, cause),
        }
    }
}

fn lits(archive: &Archive) -> impl Iterator<Item = &Entry> {
    archive.entries().iter().filter(|entry| entry.tag == "LIT")
}

fn unreadable(source: Source, cause: impl Error + Send + Sync + 'static) -> Vec<TracedFinding> {
    report(&FileError { entry: source.entry, ..FileError::new(source.file, cause) }, source.role)
}

fn report(error: &FileError, role: Role) -> Vec<TracedFinding> {
    let mut finding = TracedFinding::unreadable(error).about(&error.cause);
    finding.trace.role = role;
    vec![finding]
}

//! Checking files on disk.

mod baseline;
mod counterparts;
mod inputs;

use std::error::Error;
use std::path::{Path, PathBuf};

use litview_archive::{Archive, Blob, Entry};
use litview_base::{FileError, name_of};
use litview_lighting::{RuleSet, Rules};
use litview_lit::{Layout, Lit};
use litview_room::name::{Name, Role, stem};
use litview_room::{Folders, LightUnits, OpenOptions};
use rayon::prelude::*;

use crate::subject::{Source, Subject};
use crate::trace::Traced;
use crate::{Finding, TracedFinding, findings, findings_alone, without_traces};
pub(crate) use baseline::repeats;
pub use baseline::{Added, subtract_baseline};
pub use inputs::find_inputs;

/// The most bytes that are read as one LIT.
const LIT_LIMIT: u64 = 128 << 20;

/// What the user knows better than detection does. The first five are those of [`OpenOptions`].
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The layout of every LIT, in place of detection.
    pub layout: Option<Layout>,
    /// Geometry to use in place of each room's own.
    pub scene: Option<PathBuf>,
    /// The millimetres in one unit of that scene.
    pub scene_scale: Option<f32>,
    /// The lighting mode that wrote a glTF.
    pub light_units: Option<LightUnits>,
    /// Camera areas to use in place of each room's own.
    pub cam: Option<PathBuf>,
    /// By default, the one that goes with each file's layout.
    pub rule_set: Option<RuleSet>,
    /// By default, the rule set's own.
    pub cap: Option<usize>,
}

/// The findings of a LIT, of its text form, or of every LIT in an archive, worst first.
pub fn check_file(path: &Path, options: &Options) -> Vec<Finding> {
    without_traces(check_files(&[path.to_owned()], options, || {}))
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
                Ok(_) => unreadable(source, "this is a folder"),
                Err(cause) => unreadable(source, cause),
            };
        }
        if name.extension == "lit" {
            let is_in_a_room =
                self.scene.is_some() || self.cam.is_some() || folders.has_room_files(path);
            // Opening a room builds a stage, which a lone LIT has no use for.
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
            return report(&FileError::new(path, "this archive holds no LIT"), Role::Main);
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
        let Self { layout, scene, scene_scale, light_units, cam, .. } = self.clone();
        let options =
            OpenOptions { layout, scene, scene_scale, light_units, cam, ..Default::default() };
        match folders.open_bare(&source.file, &options) {
            Ok(room) => findings_alone(&Subject::of_room(&room), self.rules(room.lit())),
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
        match self.layout.map_or_else(|| Lit::read(&bytes), |layout| Lit::read_as(&bytes, layout)) {
            Ok(stored) => findings_alone(
                &Subject::alone(source, &stored, &stored.upgraded()),
                self.rules(&stored),
            ),
            Err(cause) => unreadable(source, cause),
        }
    }

    fn rules(&self, lit: &Lit) -> Rules {
        Rules::chosen(lit.layout, self.rule_set, self.cap)
    }
}

fn lits(archive: &Archive) -> impl Iterator<Item = &Entry> {
    archive.entries().iter().filter(|entry| entry.tag == "LIT")
}

fn unreadable(
    source: Source,
    cause: impl Into<Box<dyn Error + Send + Sync>>,
) -> Vec<TracedFinding> {
    report(&FileError { entry: source.entry, ..FileError::new(source.file, cause) }, source.role)
}

fn report(error: &FileError, role: Role) -> Vec<TracedFinding> {
    let mut finding = TracedFinding::unreadable(error).about(&error.cause);
    finding.trace.role = role;
    vec![finding]
}

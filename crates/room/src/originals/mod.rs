//! The originals of a room's files: what the game loaded before litview changed them.
//!
//! | The file | Its original |
//! |---|---|
//! | A plain archive | `NAME.lfs.bak`, or else the `.lfs` beside it, or else `NAME.bak` |
//! | Any other | `NAME.bak` |
//! | A loose file that a save added to a room | None: it was not there |
//!
//! An archive's original has the same scenery as the archive. If another program has replaced the
//! whole room since the `.bak` was made, the original is that program's file, which the next save
//! has kept among the earlier versions.

mod contents;
mod room;

use std::path::{Path, PathBuf};

use litview_base::lower_name;
use litview_writer::{Source, VersionStore};

use crate::find::{Files, Folder, Folders, folder_of, is_lfs, name_of};
use crate::format::Format;
use crate::name::{LooseName, is_archive, tag_of};
use crate::{Error, Tag};
use contents::{Contents, EDITABLE_TAGS, Form};

/// Looks up originals. It lists each folder once, so make a new one after files have changed.
///
/// A file with no original beside it is not opened.
#[derive(Clone)]
pub struct Originals {
    folders: Folders,
    store: VersionStore,
}

/// How one file stands to its original.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Original {
    /// Nothing shows that litview has changed it, so it is its own original.
    Itself,
    /// Its original is kept.
    Kept {
        /// Where the original belongs: the file itself, or the `.lfs` of a plain archive.
        home: PathBuf,
        /// Where the original's bytes are. This is `home` for a `.lfs` that was never touched.
        at: PathBuf,
        /// Whether the lights, the SMX or the CAM differ from the original's.
        is_modified: bool,
    },
    /// A save added this file to a room that had none.
    Absent,
    /// Another program has replaced more than the lights since this backup was made. So the backup
    /// belongs to another version of the room, and the file counts as its own original.
    Outdated {
        /// The `.bak`.
        backup: PathBuf,
    },
}

/// A file that may hold an original.
struct Candidate {
    home: PathBuf,
    at: PathBuf,
}

impl Original {
    /// Whether the file gives the game something else than its original did.
    pub fn is_modified(&self) -> bool {
        matches!(self, Self::Kept { is_modified: true, .. } | Self::Absent)
    }
}

impl Default for Originals {
    fn default() -> Self {
        Self { folders: Folders::default(), store: VersionStore::of_user() }
    }
}

impl Originals {
    /// Whether any file of a room differs from its original. `room` is any path that opens it.
    pub fn is_modified(&self, room: &Path) -> Result<bool, Error> {
        for file in self.files_of(room)? {
            if self.of(&file)?.is_modified() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The files of a room that a save can change: its archive, or its loose LITs, SMX and CAM.
    pub fn files_of(&self, room: &Path) -> Result<Vec<PathBuf>, Error> {
        if !room.is_dir() && form_of(room) == Some(Form::Archive) {
            return Ok(vec![room.to_owned()]);
        }
        let found = Files::find_in(&self.folders, room)?;
        let parts = EDITABLE_TAGS.into_iter().flat_map(|tag| found.all(tag));
        let mut files: Vec<_> = parts.map(|part| part.origin.path().to_owned()).collect();
        files.sort();
        files.dedup();
        Ok(files)
    }

    /// The original of one archive, loose file or text form.
    ///
    /// A file that is not a room's is its own original, whatever `.bak` lies beside it. It is an
    /// error if a room's file has a backup that cannot be read.
    pub fn of(&self, file: &Path) -> Result<Original, Error> {
        let Some(form) = form_of(file) else { return Ok(Original::Itself) };
        let Some(folder) = self.folders.get(folder_of(file)) else { return Ok(Original::Itself) };
        if matches!(form, Form::Loose(_)) && self.was_added_to_a_room(file, &folder) {
            return Ok(Original::Absent);
        }
        let candidates = self.candidates(file, form, &folder);
        let Some(first) = candidates.first() else { return Ok(Original::Itself) };
        let kept = |candidate: &Candidate, is_modified| Original::Kept {
            home: candidate.home.clone(),
            at: candidate.at.clone(),
            is_modified,
        };
        let Ok(present) = Contents::open(file, form) else {
            // It is either a damaged room, or another program's file with that program's backup.
            let is_room = Contents::open(&first.at, form).is_ok();
            return Ok(if is_room { kept(first, true) } else { Original::Itself });
        };
        // litview never changes the other parts, so they need not be unpacked after its own saves.
        let has_only_own_saves = first.home == file && self.store.has_only_own_saves(file);
        for candidate in &candidates {
            let original = Contents::open(&candidate.at, form)?;
            if has_only_own_saves || present.has_same_other_parts(&original)? {
                return Ok(kept(candidate, !present.has_same_editable_parts(&original)?));
            }
        }
        let backup = candidates.into_iter().find(|candidate| candidate.at != candidate.home);
        Ok(backup.map_or(Original::Itself, |backup| Original::Outdated { backup: backup.at }))
    }

    /// The oldest first. The game ships `.lfs` files, so these go before the plain ones.
    fn candidates(&self, file: &Path, form: Form, folder: &Folder) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        if form == Form::Archive && !is_lfs(file) {
            let lfs_name = format!("{}.lfs", name_of(file));
            let present_lfs = folder.find(&lfs_name);
            let renamed_lfs = folder.find(&format!("{lfs_name}.bak"));
            let lfs = present_lfs.clone().or(renamed_lfs.map(|it| it.with_extension("")));
            candidates.extend(lfs.iter().flat_map(|lfs| self.copies_of(lfs, folder)));
            candidates.extend(present_lfs.map(|lfs| Candidate { home: lfs.clone(), at: lfs }));
        }
        candidates.extend(self.copies_of(file, folder));
        candidates
    }

    /// The `.bak` of a file, and then what other programs have put in the file's place since.
    fn copies_of(&self, file: &Path, folder: &Folder) -> Vec<Candidate> {
        let Some(backup) = folder.find(&format!("{}.bak", name_of(file))) else { return vec![] };
        let versions = self.store.versions_of(file).into_iter().rev();
        let foreign = versions.filter(|version| version.source == Source::Other);
        let copies = [backup].into_iter().chain(foreign.map(|version| version.kept_at));
        copies.map(|at| Candidate { home: file.to_owned(), at }).collect()
    }

    /// A file that `convert` or Save As has made on its own is the user's work, and no addition.
    fn was_added_to_a_room(&self, file: &Path, folder: &Folder) -> bool {
        let name = LooseName::of(file);
        let is_spare_lit = name.is_renamed && form_of(file) == Some(Form::Loose(Tag::Lit));
        let mut family = folder.family(&name.family).iter();
        !is_spare_lit
            && self.store.was_created(file)
            && family.any(|member| !self.store.was_created(&folder.path.join(&member.file)))
    }
}

/// Whether a file is named as one that a save can change.
pub fn is_editable_file(path: &Path) -> bool {
    form_of(path).is_some()
}

fn form_of(file: &Path) -> Option<Form> {
    if is_archive(&lower_name(file)) {
        return Some(Form::Archive);
    }
    match tag_of(file) {
        Some(tag) => EDITABLE_TAGS.contains(&tag).then_some(Form::Loose(tag)),
        None => (Format::of(file) == Some(Format::Toml)).then_some(Form::Text),
    }
}

//! Saving, and leaving a room without losing edits.

use std::mem;
use std::path::{Path, PathBuf};

use litview_room::{Destination, OpenOptions, Origin, SaveError, SaveOptions, Saved, Version};

use crate::{Editor, Question, words};

/// A way out of the lights that are open.
#[derive(Clone, Debug, PartialEq)]
pub enum Departure {
    Quit,
    Open(PathBuf),
    /// To another light file of the same room.
    Reopen(OpenOptions),
}

/// What the editor needs its window to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Leave(Departure),
    /// Load the room again in silence. After that, our own save is no news to the file watcher.
    Refresh,
}

/// A save, with the answers that it has had so far.
#[derive(Clone, Debug)]
pub struct Save {
    pub(crate) to: Destination,
    pub(crate) version: Option<Version>,
    pub(crate) replaces: bool,
    pub(crate) overwrites: bool,
    pub(crate) then: Option<Departure>,
}

impl Save {
    pub(crate) fn home(then: Option<Departure>) -> Self {
        Self { to: Destination::Home, version: None, replaces: false, overwrites: false, then }
    }
}

impl Editor {
    pub fn take_errands(&mut self) -> Vec<Errand> {
        mem::take(&mut self.errands)
    }

    pub(crate) fn leave(&mut self, departure: Departure) {
        if self.has_unsaved_edits() {
            self.question.get_or_insert(Question::Unsaved(departure));
        } else {
            self.go_on(Some(departure));
        }
    }

    pub(crate) fn start_save(&mut self, to: Destination) {
        let waiting =
            self.question.take_if(|question| matches!(question, Question::WhereToSave(_)));
        let then = if let Some(Question::WhereToSave(then)) = waiting { then } else { None };
        if self.question.is_none() {
            self.save(Save { to, ..Save::home(then) });
            self.catch_up();
        }
    }

    pub(crate) fn save(&mut self, save: Save) {
        self.end_step();
        let room = self.room();
        if let Destination::As(path) = &save.to
            && !save.replaces
            && path.exists()
            && room.lit_origin().map(Origin::path) != Some(path)
        {
            self.question = Some(Question::Replace(path.clone(), save));
            return;
        }
        let changes = room.upgrade_changes();
        if save.version.is_none() && !changes.is_empty() {
            self.question = Some(Question::OldVersion(changes, save));
            return;
        }
        let options = SaveOptions {
            version: save.version.unwrap_or_default(),
            force: save.overwrites,
            replace_unpacked: save.replaces,
        };
        match litview_room::save(room, &save.to, options) {
            Ok(saved) => self.finish_save(&saved, save.then),
            Err(SaveError::NoHome) => self.question = Some(Question::WhereToSave(save.then)),
            Err(SaveError::WouldReplace(path)) => {
                self.question = Some(Question::Replace(path, save))
            }
            Err(SaveError::ChangedOnDisk(path)) => {
                self.question = Some(Question::Overwrite(path, save))
            }
            Err(SaveError::Failed(error)) => {
                self.problem = Some(format!("Not saved; your edits are still here. {error}"));
            }
        }
    }

    fn finish_save(&mut self, saved: &Saved, then: Option<Departure>) {
        let room = self.room().as_saved(saved);
        self.has_moved |= room.path() != self.room().path();
        self.errands.push(Errand::Refresh);
        self.on_disk = room.clone();
        self.show(room);
        self.problem = None;
        self.notices = vec![describe(saved)];
        if saved.shadowed_by.is_empty() {
            self.go_on(then);
        } else {
            self.question = Some(Question::RetireLfs(saved.shadowed_by.clone(), then));
        }
    }
}

fn describe(saved: &Saved) -> String {
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    let names =
        |paths: &[PathBuf]| paths.iter().map(|path| name(path)).collect::<Vec<_>>().join(" and ");
    let mut text = match &saved.written[..] {
        [] => "The file already holds these lights.".into(),
        written => format!("Saved {}.", names(written)),
    };
    if !saved.backups.is_empty() {
        text += &format!(" The original is kept as {}.", names(&saved.backups));
    }
    if !saved.upgrade_changes.is_empty() {
        text += &format!(
            " The upgrade changed {}.",
            words::count(saved.upgrade_changes.len(), "field")
        );
    }
    if saved.masks_left_out {
        text += " The select masks were not saved, since this room's SMX is in no file.";
    }
    text
}

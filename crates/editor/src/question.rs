//! What the user is asked before anything could be lost.

use std::path::PathBuf;

use litview_lit::UpgradeChange;
use litview_room::{Room, Version, retire_lfs};

use crate::saving::Save;
use crate::{Departure, Edit, Editor, Errand, words};

/// How many of an old file's changed fields are named.
const MOST_CHANGES: usize = 8;

/// A choice that everything else waits for.
#[derive(Clone, Debug)]
pub enum Question {
    EmptySlot {
        slot: usize,
        edit: Edit,
    },
    /// The files have changed under unsaved edits.
    OutsideChange(Room),
    Unsaved(Departure),
    OldVersion(Vec<UpgradeChange>, Save),
    /// The save would replace this file, which is not the one that was opened.
    Replace(PathBuf, Save),
    /// The file has changed since it was loaded.
    Overwrite(PathBuf, Save),
    RetireLfs(Vec<PathBuf>, Option<Departure>),
    /// The answer is an [`Action::Save`](crate::Action::Save) with a path.
    WhereToSave(Option<Departure>),
}

/// One of a question's [buttons](Question::answers).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    First,
    Second,
    /// Whatever changes least. Escape gives it.
    Decline,
}

impl Question {
    pub fn text(&self) -> String {
        match self {
            Self::EmptySlot { slot, .. } => {
                format!(
                    "Slot {slot} is empty, so the game shows group 0 there. Which do you want to edit?"
                )
            }
            Self::OutsideChange(room) => format!(
                "{} was changed by another program, and you have unsaved edits. Which do you want to keep?",
                room.name()
            ),
            Self::Unsaved(_) => "You have unsaved edits.".into(),
            Self::OldVersion(changes, _) => {
                let named = changes.iter().take(MOST_CHANGES).map(|change| format!("\n{change}"));
                format!(
                    "This file is of an old version, in which the game overwrites {} on loading. It \
                     is saved under the current version, with one set of values or the other. If a \
                     tool such as Re4QuadNewAge wrote it, the stored ones may be what was meant.\n{}{}",
                    words::count(changes.len(), "field"),
                    named.collect::<String>(),
                    if changes.len() > MOST_CHANGES { "\n…" } else { "" }
                )
            }
            Self::WhereToSave(_) => {
                "Save the lights as a .lit, or as a .toml for a text editor.".into()
            }
            Self::Replace(path, _) => format!("{} already exists.", path.display()),
            Self::Overwrite(path, _) => {
                format!("{} was changed by another program since it was loaded.", path.display())
            }
            Self::RetireLfs(paths, _) => {
                let names: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
                format!("Saved, but the game probably loads {} instead.", names.join(" and "))
            }
        }
    }

    pub fn answers(&self) -> Vec<(Answer, &'static str)> {
        let (labels, decline): (&[_], _) = match self {
            Self::EmptySlot { .. } => (&["Fill the slot with a copy", "Edit group 0"], "Cancel"),
            Self::OutsideChange(_) => (&["Take the file's"], "Keep my edits"),
            Self::Unsaved(_) => (&["Save", "Discard them"], "Cancel"),
            Self::OldVersion(..) => {
                (&["Save what the game shows", "Keep the stored values"], "Cancel")
            }
            Self::WhereToSave(_) => (&[], "Cancel"),
            Self::Replace(..) => (&["Replace it"], "Cancel"),
            Self::Overwrite(..) => (&["Overwrite it"], "Cancel"),
            Self::RetireLfs(..) => (&["Rename it to .lfs.bak"], "Leave it"),
        };
        let answers = [Answer::First, Answer::Second].into_iter().zip(labels.iter().copied());
        answers.chain([(Answer::Decline, decline)]).collect()
    }
}

impl Editor {
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub(crate) fn answer(&mut self, answer: Answer) {
        let Some(question) = self.question.take() else { return };
        match (question, answer) {
            (Question::OutsideChange(fresh), _) => {
                self.settle_conflict(fresh, answer == Answer::First)
            }
            (Question::RetireLfs(paths, then), _) => {
                let mut retired =
                    paths.iter().filter(|_| answer == Answer::First).map(|it| retire_lfs(it));
                match retired.find_map(Result::err) {
                    Some(error) => self.problem = Some(error.to_string()),
                    None => self.go_on(then),
                }
            }
            (Question::WhereToSave(_), _) | (_, Answer::Decline) => {}
            (Question::EmptySlot { slot, edit }, Answer::First) => {
                self.edit(Edit::Fill { slot, from: 0 });
                self.edit(edit);
            }
            (Question::EmptySlot { edit, .. }, Answer::Second) => {
                self.choose_group(0);
                self.edit(edit);
            }
            (Question::Unsaved(departure), Answer::First) => self.save(Save::home(Some(departure))),
            (Question::Unsaved(departure), Answer::Second) => self.go_on(Some(departure)),
            (Question::OldVersion(_, save), _) => {
                let version =
                    if answer == Answer::First { Version::Upgraded } else { Version::KeepStored };
                self.save(Save { version: Some(version), ..save });
            }
            (Question::Replace(_, save), _) => self.save(Save { replaces: true, ..save }),
            (Question::Overwrite(_, save), _) => self.save(Save { overwrites: true, ..save }),
        }
        self.catch_up();
    }

    pub(crate) fn go_on(&mut self, departure: Option<Departure>) {
        if let Some(departure) = departure {
            self.is_leaving = true;
            self.errands.push(Errand::Leave(departure));
        }
    }
}

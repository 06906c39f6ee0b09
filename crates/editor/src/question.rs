//! What the user is asked before anything could be lost.

use litview_lit::UpgradeChange;
use litview_room::name::name_of;
use litview_room::{Destination, EarlierVersion, Loss, LossKind, Room, SavePlan, Version};
use litview_writer::{Change, Step};

use crate::activity::Activity;
use crate::saving::{Save, where_kept};
use crate::{Edit, Editor, Pending, words};

/// How many of an old file's changed fields are named.
const MOST_CHANGES: usize = 8;

/// A choice that everything else waits for.
#[derive(Clone, Debug)]
pub enum Question {
    /// An edit is meant for a slot that has no group.
    EmptySlot {
        /// The chosen slot.
        slot: usize,
        /// The edit, which waits for the answer.
        edit: Edit,
    },
    /// The files have changed under unsaved edits. This is the room as they now have it.
    OutsideChange(Room),
    /// Going ahead would lose unsaved edits.
    Unsaved(Pending),
    /// The game overwrites these fields of the file that is being saved.
    OldVersion(Vec<UpgradeChange>, Save),
    /// The plan needs consent for the path of its first loss.
    Consent(Box<SavePlan>, Save),
    /// The answer is an [`Action::Save`](crate::Action::Save) with a path.
    WhereToSave(Option<Pending>),
    /// The answer is an [`Action::Restore`](crate::Action::Restore).
    WhichVersion(Vec<EarlierVersion>),
}

/// One of a question's [buttons](Question::answers). It is displayed as the button's label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Answer {
    /// Give the empty slot a copy of group 0, and edit that.
    #[strum(to_string = "Fill the slot with a copy")]
    FillSlot,
    /// Edit the group that the empty slot falls back to.
    #[strum(to_string = "Edit group 0")]
    EditGroup0,
    /// Show what the other program saved.
    #[strum(to_string = "Take the file's")]
    TakeTheirs,
    /// Keep the unsaved edits.
    #[strum(to_string = "Keep my edits")]
    KeepMine,
    /// Save the edits first.
    Save,
    /// Give up the edits.
    #[strum(to_string = "Discard them")]
    Discard,
    /// Write the values that the game makes of an old file.
    #[strum(to_string = "Save what the game shows")]
    SaveUpgraded,
    /// Write an old file's own values.
    #[strum(to_string = "Keep the stored values")]
    KeepStored,
    /// Consent to writing over one path.
    #[strum(to_string = "Replace it")]
    Replace,
    /// Consent to saving lights that are likely to crash the game.
    #[strum(to_string = "Save anyway")]
    SaveAnyway,
    /// Consent to moving one file aside.
    #[strum(to_string = "Move it aside")]
    MoveAside,
    /// Change nothing.
    Cancel,
}

impl Question {
    /// The question in words.
    pub fn text(&self) -> String {
        match self {
            Self::EmptySlot { slot, .. } => format!(
                "Slot {slot} is empty, so the game shows group 0 there. Which do you want to edit?"
            ),
            Self::OutsideChange(room) => format!(
                "{} was changed by another program, and you have unsaved edits. Which do you want \
                 to keep? The other is one undo away.",
                room.name()
            ),
            Self::Unsaved(_) => "You have unsaved edits.".into(),
            Self::OldVersion(changes, _) => describe_upgrade(changes),
            Self::Consent(plan, _) => {
                let sentences: Vec<_> =
                    losses_in_question(plan).map(|loss| format!("{loss}.")).collect();
                sentences.join(" ")
            }
            Self::WhereToSave(_) => {
                "Save the lights as a .lit, or as a .toml for a text editor.".into()
            }
            Self::WhichVersion(versions) if versions.is_empty() => {
                "There are no earlier versions: litview has not replaced this room's files.".into()
            }
            Self::WhichVersion(_) => {
                "These are the earlier versions of the room's files, the newest first. Restoring \
                 one adds the present one to the list."
                    .into()
            }
        }
    }

    /// Its buttons. The last changes least, and is what Escape gives.
    pub fn answers(&self) -> &'static [Answer] {
        use Answer::*;
        match self {
            Self::EmptySlot { .. } => &[FillSlot, EditGroup0, Cancel],
            Self::OutsideChange(_) => &[TakeTheirs, KeepMine],
            Self::Unsaved(_) => &[Save, Discard, Cancel],
            Self::OldVersion(..) => &[SaveUpgraded, KeepStored, Cancel],
            Self::Consent(plan, _) if asks_about_the_pool(plan) => &[SaveAnyway, Cancel],
            Self::Consent(plan, _) => match step_in_question(plan).map(|step| &step.change) {
                Some(Change::MoveAside) => &[MoveAside, Cancel],
                _ => &[Replace, Cancel],
            },
            Self::WhereToSave(_) | Self::WhichVersion(_) => &[Cancel],
        }
    }

    /// What a save that waits for consent would do to each path, a line each.
    pub fn plan_lines(&self) -> Vec<String> {
        let Self::Consent(plan, _) = self else { return Vec::new() };
        plan.steps().iter().map(describe_step).collect()
    }
}

impl Editor {
    /// What the user has to answer before anything else happens.
    pub fn question(&self) -> Option<&Question> {
        match &self.activity {
            Activity::Asking(question) => Some(question),
            _ => None,
        }
    }

    pub(crate) fn ask(&mut self, question: Question) {
        self.activity = Activity::Asking(question);
    }

    /// Never takes the place of a question that has no answer yet.
    pub(crate) fn ask_unless_busy(&mut self, question: Question) {
        if matches!(self.activity, Activity::Editing | Activity::Closing) {
            self.ask(question);
        }
    }

    /// An answer that the question does not offer is ignored.
    pub(crate) fn answer(&mut self, answer: Answer) {
        if !self.question().is_some_and(|question| question.answers().contains(&answer)) {
            return;
        }
        let Activity::Asking(question) = self.finish_activity() else { return };
        match (question, answer) {
            (Question::EmptySlot { slot, edit }, Answer::FillSlot) => {
                self.edit(Edit::Fill { slot, from: 0 });
                self.edit(edit);
            }
            (Question::EmptySlot { edit, .. }, Answer::EditGroup0) => {
                self.choose_group(0);
                self.edit(edit);
            }
            (Question::OutsideChange(fresh), _) => self.settle_conflict(fresh, answer),
            (Question::Unsaved(pending), Answer::Save) => {
                let then = Some(pending);
                self.ask_for_plan(Save { to: Destination::Home, version: None, then });
            }
            (Question::Unsaved(pending), Answer::Discard) => self.go_ahead(pending),
            (Question::OldVersion(_, save), Answer::SaveUpgraded) => {
                self.ask_for_plan(Save { version: Some(Version::Upgraded), ..save });
            }
            (Question::OldVersion(_, save), Answer::KeepStored) => {
                self.ask_for_plan(Save { version: Some(Version::KeepStored), ..save });
            }
            (
                Question::Consent(mut plan, save),
                Answer::Replace | Answer::MoveAside | Answer::SaveAnyway,
            ) => {
                if let Some(loss) = plan.losses().first().cloned() {
                    plan.agree_to(&loss.path);
                }
                self.write_once_agreed(plan, save);
            }
            _ => {}
        }
    }
}

fn describe_upgrade(changes: &[UpgradeChange]) -> String {
    let named = changes.iter().take(MOST_CHANGES).map(|change| format!("\n{change}"));
    format!(
        "This file is of an old version, in which the game overwrites {} on loading. It is saved \
         under the current version, with one set of values or the other. If a tool such as \
         Re4QuadNewAge wrote it, the stored ones may be what was meant.\n{}{}",
        words::count(changes.len(), "field"),
        named.collect::<String>(),
        if changes.len() > MOST_CHANGES { "\n…" } else { "" }
    )
}

fn step_in_question(plan: &SavePlan) -> Option<&Step> {
    let loss = plan.losses().first()?;
    plan.steps().iter().find(|step| step.path() == loss.path)
}

/// Every loss at the path that is in question.
fn losses_in_question(plan: &SavePlan) -> impl Iterator<Item = &Loss> {
    let path = step_in_question(plan).map(Step::path);
    plan.losses().iter().filter(move |loss| Some(&*loss.path) == path)
}

fn asks_about_the_pool(plan: &SavePlan) -> bool {
    losses_in_question(plan).any(|loss| matches!(loss.kind, LossKind::PoolOverflow { .. }))
}

fn describe_step(step: &Step) -> String {
    let name = name_of(step.path());
    let Some(kept) = &step.kept else { return format!("{name} is created.") };
    let happens = if step.change == Change::MoveAside { "moved aside" } else { "replaced" };
    format!("{name} is {happens}. What it holds now is kept {}.", where_kept(kept.source, &kept.at))
}

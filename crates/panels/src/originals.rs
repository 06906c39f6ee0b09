//! The dialogs that export a mod and that restore the originals. Both list their rooms first.

use std::path::{Path, PathBuf};

use egui::{Context, Id, Label, Modal, RichText, ScrollArea, TextEdit, Ui};
use litview_batch::{FileAction, OriginalsOutcome};
use litview_room::name::name_of;

use crate::{theme, widgets, words};

const WIDTH: f32 = 560.0;
pub(crate) const DIALOG_ID: &str = "originals";

/// What the dialog does with the rooms that differ from their originals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OriginalsTask {
    /// Writes those of the install into the folder of a mod.
    Export,
    /// Puts back the originals of the open room.
    RestoreRoom,
    /// Puts back those of the whole install.
    RestoreInstall,
}

/// How far the dialog has come.
#[derive(Debug)]
pub enum OriginalsPhase {
    /// The rooms are being compared with their originals.
    Listing,
    /// This is what would be done.
    Listed(Vec<OriginalsOutcome>),
    /// The files are being written.
    Writing,
    /// This is what has been done.
    Done(Vec<OriginalsOutcome>),
}

/// What the user has asked for in the dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OriginalsAnswer {
    /// List the rooms of this task instead.
    Switch(OriginalsTask),
    /// Save the open room.
    SaveEdits,
    /// Choose the mod's folder in the system's dialog.
    Browse,
    /// Write the files.
    Start,
    /// Close the dialog.
    Close,
}

/// The state of the dialog. Its owner does the work, and moves it from phase to phase.
#[derive(Debug)]
pub struct OriginalsDialog {
    /// What it is for.
    pub task: OriginalsTask,
    /// How far it has come.
    pub phase: OriginalsPhase,
    /// The folder of the install, if the open room or list is in one.
    pub install: Option<PathBuf>,
    /// Whether a room is open that has files.
    pub has_room: bool,
    /// Whether the open room has edits that are not saved.
    pub has_unsaved_edits: bool,
    /// The folder to export to, as typed.
    pub folder: String,
    /// The share of the rooms that the running work is through, from 0 to 1.
    pub progress: f32,
    /// What went wrong, or needs the user's attention.
    pub problem: Option<String>,
}

impl OriginalsDialog {
    /// Shows it on top of everything else.
    pub fn show(&mut self, context: &Context) -> Option<OriginalsAnswer> {
        let modal = Modal::new(Id::new(DIALOG_ID)).show(context, |ui| {
            ui.set_width(WIDTH);
            let mut answer = self.show_heading(ui);
            ui.separator();
            match &self.phase {
                OriginalsPhase::Listing => {
                    theme::progress(ui, self.progress, "Comparing with the originals…")
                }
                OriginalsPhase::Writing => theme::progress(ui, self.progress, "Writing…"),
                OriginalsPhase::Listed(rooms) | OriginalsPhase::Done(rooms) => {
                    ui.label(self.summary(rooms));
                    show_rooms(ui, rooms, self.task);
                }
            }
            if matches!(self.phase, OriginalsPhase::Listed(_)) {
                answer = answer.or(self.show_unsaved_edits(ui)).or(self.show_folder(ui));
            }
            if let Some(problem) = &self.problem {
                theme::warn(ui, problem);
            }
            ui.separator();
            answer.or(self.show_buttons(ui))
        });
        let is_dismissed = modal.should_close() && !self.is_writing();
        modal.inner.or(is_dismissed.then_some(OriginalsAnswer::Close))
    }

    /// The folder to export to.
    pub fn mod_folder(&self) -> &Path {
        widgets::typed_path(&self.folder)
    }

    fn is_writing(&self) -> bool {
        matches!(self.phase, OriginalsPhase::Writing)
    }

    fn show_heading(&self, ui: &mut Ui) -> Option<OriginalsAnswer> {
        let mut task = self.task;
        if task == OriginalsTask::Export {
            ui.strong("Export a mod");
        } else {
            ui.strong("Restore the originals");
            ui.horizontal(|ui| {
                let choices = [
                    (OriginalsTask::RestoreRoom, "This room", self.has_room),
                    (OriginalsTask::RestoreInstall, "The whole install", self.install.is_some()),
                ];
                for (choice, label, is_available) in choices {
                    ui.add_enabled_ui(is_available && !self.is_writing(), |ui| {
                        ui.radio_value(&mut task, choice, label);
                    });
                }
            });
        }
        if let Some(install) = self.install.as_ref().filter(|_| task != OriginalsTask::RestoreRoom)
        {
            let place = RichText::new(format!("in {}", install.display())).weak();
            ui.add(Label::new(place).truncate());
        }
        (task != self.task).then_some(OriginalsAnswer::Switch(task))
    }

    fn summary(&self, rooms: &[OriginalsOutcome]) -> String {
        let changed = count_changed(rooms);
        let count = words::count(changed, "room");
        let is_done = matches!(self.phase, OriginalsPhase::Done(_));
        let is_export = self.task == OriginalsTask::Export;
        let mut summary = match (is_export, is_done) {
            (_, false) if changed == 0 => {
                "No room here has an original that differs from it.".into()
            }
            (true, false) => format!("The mod will have {count}."),
            (true, true) => format!(
                "Exported {count}. To install the mod, copy the contents of {} into {}.",
                self.folder,
                self.install.as_deref().map(name_of).unwrap_or_default()
            ),
            (false, false) => {
                format!(
                    "{count} will be restored. File > Earlier versions keeps what that replaces."
                )
            }
            (false, true) => format!("Restored {count}."),
        };
        let failed = rooms.iter().filter(|room| room.result.is_err()).count();
        if failed > 0 {
            summary += &format!(" {} failed.", words::count(failed, "room"));
        }
        summary
    }

    fn show_unsaved_edits(&self, ui: &mut Ui) -> Option<OriginalsAnswer> {
        if !self.has_unsaved_edits {
            return None;
        }
        if self.task != OriginalsTask::Export {
            theme::warn(ui, "The open room has unsaved edits. They stay in the window.");
            return None;
        }
        let row = ui.horizontal(|ui| {
            let text = "The open room has unsaved edits, which the mod will lack.";
            ui.colored_label(theme::WARNING, text);
            ui.button("Save them").clicked()
        });
        row.inner.then_some(OriginalsAnswer::SaveEdits)
    }

    fn show_folder(&mut self, ui: &mut Ui) -> Option<OriginalsAnswer> {
        if self.task != OriginalsTask::Export || !self.has_work() {
            return None;
        }
        let row = ui.horizontal(|ui| {
            ui.label("Into the folder");
            ui.add(TextEdit::singleline(&mut self.folder).desired_width(WIDTH - 190.0));
            ui.button("Browse…").clicked()
        });
        row.inner.then_some(OriginalsAnswer::Browse)
    }

    fn has_work(&self) -> bool {
        matches!(&self.phase, OriginalsPhase::Listed(rooms) if count_changed(rooms) > 0)
    }

    fn show_buttons(&self, ui: &mut Ui) -> Option<OriginalsAnswer> {
        if matches!(self.phase, OriginalsPhase::Done(_)) {
            return ui.button("Close").clicked().then_some(OriginalsAnswer::Close);
        }
        let is_export = self.task == OriginalsTask::Export;
        let lacks_folder = is_export && self.folder.trim().is_empty();
        let verb = if is_export { "Export" } else { "Restore" };
        let start = (OriginalsAnswer::Start, verb, self.has_work() && !lacks_folder);
        widgets::button_row(ui, [start, (OriginalsAnswer::Close, "Cancel", !self.is_writing())])
    }
}

fn count_changed(rooms: &[OriginalsOutcome]) -> usize {
    rooms.iter().filter(|room| !room.files().is_empty()).count()
}

/// Errors and remarks come first, so that a long list does not hide them.
fn show_rooms(ui: &mut Ui, rooms: &[OriginalsOutcome], task: OriginalsTask) {
    let height = ui.ctx().content_rect().height() * 0.45;
    let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    list.auto_shrink([false, true]).show(ui, |ui| {
        for room in rooms {
            match &room.result {
                Ok(done) => done.report.iter().for_each(|note| theme::warn(ui, note.to_string())),
                Err(error) => drop(ui.colored_label(theme::ERROR, error.to_string())),
            }
        }
        for file in rooms.iter().flat_map(|room| room.files()) {
            let name = name_of(&file.path);
            let line = match file.action {
                _ if task == OriginalsTask::Export => file.description.clone(),
                FileAction::Create | FileAction::Replace => format!("Put back the original {name}"),
                FileAction::MoveAside => format!("Move {name} to the earlier versions"),
            };
            ui.weak(line).on_hover_text(&file.description);
        }
    });
}

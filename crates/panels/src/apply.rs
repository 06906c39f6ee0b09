//! The dialog that applies a recipe to a whole install. The rest of the window stays usable, so that
//! the user can go from room to room and see the recipe in each.

use std::path::PathBuf;

use egui::{Align2, Area, Context, Frame, Id, Label, Order, ScrollArea};
use egui::{TextEdit, Ui, vec2};
use litview_batch::{IfModified, Output, Status, Summary, Tally};
use litview_editor::words;

use crate::{theme, widgets};

const WIDTH: f32 = 284.0;
/// Room for three lines, so that the choices below stay in place while the rooms are counted anew.
const TALLY_HEIGHT: f32 = 46.0;
const SUMMARY_HEIGHT: f32 = 360.0;

/// How far the dialog has come.
#[derive(Debug)]
pub enum ApplyPhase {
    /// The rooms are being looked at, to count what would change.
    Counting,
    /// This is what would change.
    Planned(Tally),
    /// The files are being written.
    Writing,
    /// This is what has been done.
    Done(Summary),
}

/// What the user has asked for in the dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ApplyAnswer {
    /// Treat the modified rooms in this way.
    Choose(IfModified),
    /// Choose the mod's folder in the system's dialog.
    Browse,
    /// Write the files.
    Start,
    /// Stop writing after the rooms that are under way.
    Stop,
    /// Go back to the Grade dialog.
    Back,
    /// Close the dialog, and end the preview.
    Close,
}

/// What the viewport shows of the recipe.
#[derive(Clone, Debug)]
pub enum RoomPreview {
    /// The room as a run would leave it.
    Shown(Status),
    /// The room has unsaved edits, which the preview would hide.
    Unsaved,
    /// The recipe cannot be applied to this room, for this reason.
    Failed(String),
}

/// The state of the dialog. Its owner does the work, and moves it from phase to phase.
#[derive(Debug)]
pub struct ApplyDialog {
    /// The folder with the rooms.
    pub install: PathBuf,
    /// How far it has come.
    pub phase: ApplyPhase,
    /// The share of the rooms that the running work has dealt with, from 0 to 1.
    pub progress: f32,
    /// What the viewport shows.
    pub preview: RoomPreview,
    /// How many rooms are modified already.
    pub modified_rooms: usize,
    /// What to do with those.
    pub if_modified: IfModified,
    /// Whether to change the install itself.
    pub is_in_place: bool,
    /// Otherwise the folder for the mod, as typed. A relative one starts beside the install.
    pub out_folder: String,
    /// Why the last work failed.
    pub problem: Option<String>,
}

impl ApplyDialog {
    /// A dialog that is counting the rooms of this folder.
    pub fn new(install: PathBuf) -> Self {
        Self {
            install,
            phase: ApplyPhase::Counting,
            progress: 0.0,
            preview: RoomPreview::Shown(Status::Changed),
            modified_rooms: 0,
            if_modified: IfModified::Leave,
            is_in_place: false,
            out_folder: "my-mod".to_owned(),
            problem: None,
        }
    }

    /// Where the user wants the changed files.
    pub fn output(&self) -> Output {
        if self.is_in_place { Output::InPlace } else { Output::Folder(self.out_path()) }
    }

    /// Shows it over the inspector.
    pub fn show(&mut self, context: &Context) -> Option<ApplyAnswer> {
        let area = Area::new(Id::new("apply")).order(Order::Middle);
        let shown = area.anchor(Align2::RIGHT_TOP, vec2(-6.0, 30.0)).show(context, |ui| {
            let frame = Frame::popup(ui.style()).stroke((2.0, ui.visuals().selection.bg_fill));
            frame.show(ui, |ui| self.show_contents(ui)).inner
        });
        shown.inner
    }

    fn out_path(&self) -> PathBuf {
        let beside_install = self.install.parent().unwrap_or(&self.install);
        beside_install.join(widgets::typed_path(&self.out_folder))
    }

    fn show_contents(&mut self, ui: &mut Ui) -> Option<ApplyAnswer> {
        ui.set_width(WIDTH);
        ui.strong("Apply to the whole game");
        ui.add(Label::new(self.install.display().to_string()).truncate());
        ui.separator();
        match &self.phase {
            ApplyPhase::Counting | ApplyPhase::Planned(_) => self.show_plan(ui),
            ApplyPhase::Writing => {
                theme::progress(ui, self.progress, "Writing…");
                let help = "The rooms that are done stay so. A later run does the others";
                ui.button("Cancel").on_hover_text(help).clicked().then_some(ApplyAnswer::Stop)
            }
            ApplyPhase::Done(summary) => {
                ScrollArea::vertical().max_height(SUMMARY_HEIGHT).show(ui, |ui| {
                    for line in summary.lines(false) {
                        ui.label(line);
                    }
                    if !self.is_in_place && summary.is_complete() {
                        let folder = self.out_path();
                        ui.label(format!("Copy {} over the install to play it.", folder.display()));
                    }
                });
                ui.separator();
                ui.button("Close").clicked().then_some(ApplyAnswer::Close)
            }
        }
    }

    fn show_plan(&mut self, ui: &mut Ui) -> Option<ApplyAnswer> {
        self.show_preview(ui);
        ui.separator();
        ui.vertical(|ui| {
            ui.set_min_height(TALLY_HEIGHT);
            match &self.phase {
                ApplyPhase::Planned(tally) => drop(ui.label(format!("{}.", tally.in_words(true)))),
                _ => theme::progress(ui, self.progress, "Looking at the rooms…"),
            }
        });
        let choice = self.show_choices(ui);
        ui.separator();
        let browse = self.show_destination(ui);
        if let Some(problem) = &self.problem {
            theme::warn(ui, problem);
        }
        ui.separator();
        choice.or(browse).or(self.show_buttons(ui))
    }

    fn show_preview(&self, ui: &mut Ui) {
        let text = match &self.preview {
            RoomPreview::Shown(Status::Changed) => "This room is shown with the recipe.",
            RoomPreview::Shown(Status::AlreadyApplied) => "This room has the recipe already.",
            RoomPreview::Shown(Status::Modified) => "This room is modified, and left alone.",
            RoomPreview::Shown(_) => "The recipe changes nothing in this room.",
            RoomPreview::Unsaved => {
                return theme::warn(ui, "This room has unsaved edits. Save or undo them first.");
            }
            RoomPreview::Failed(reason) => return theme::warn(ui, reason),
        };
        ui.label(text);
        ui.weak("Go to other rooms to see it there. Nothing is written yet.");
    }

    fn show_choices(&self, ui: &mut Ui) -> Option<ApplyAnswer> {
        if self.modified_rooms == 0 {
            return None;
        }
        ui.add_space(4.0);
        theme::warn(ui, format!("Already modified: {}", words::count(self.modified_rooms, "room")));
        let choices = [
            (IfModified::Leave, "Leave them alone", "They do not get the recipe"),
            (
                IfModified::FromOriginal,
                "Start from the original lights",
                "Their areas and masks stay. The lights that they have now are replaced",
            ),
            (IfModified::OnTop, "Apply on top", "The recipe changes the lights that they have now"),
        ];
        let mut chosen = self.if_modified;
        for (choice, label, help) in choices {
            ui.radio_value(&mut chosen, choice, label).on_hover_text(help);
        }
        (chosen != self.if_modified).then_some(ApplyAnswer::Choose(chosen))
    }

    fn show_destination(&mut self, ui: &mut Ui) -> Option<ApplyAnswer> {
        ui.radio_value(&mut self.is_in_place, true, "In place, keeping the originals");
        ui.radio_value(&mut self.is_in_place, false, "Into a folder, as a mod");
        if self.is_in_place {
            return None;
        }
        let row = ui.horizontal(|ui| {
            ui.add(TextEdit::singleline(&mut self.out_folder).desired_width(WIDTH - 90.0));
            ui.button("Browse…").clicked()
        });
        ui.weak(self.out_path().display().to_string());
        row.inner.then_some(ApplyAnswer::Browse)
    }

    fn show_buttons(&self, ui: &mut Ui) -> Option<ApplyAnswer> {
        let has_work = match &self.phase {
            ApplyPhase::Planned(tally) if self.is_in_place => tally.changed > 0,
            ApplyPhase::Planned(tally) => tally.changed + tally.already_applied > 0,
            _ => false,
        };
        let has_destination = self.is_in_place || !self.out_folder.trim().is_empty();
        let is_saved = !matches!(self.preview, RoomPreview::Unsaved);
        let buttons = [
            (ApplyAnswer::Start, "Apply", has_work && has_destination && is_saved),
            (ApplyAnswer::Close, "Cancel", true),
            (ApplyAnswer::Back, "Change the recipe…", true),
        ];
        widgets::button_row(ui, buttons)
    }
}

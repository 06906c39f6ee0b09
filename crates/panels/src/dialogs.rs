//! The dialogs that edit several groups at once.

mod copy_lights;
mod fill;
mod grade;

use egui::{Align2, Color32, Frame, Id, Modal, Ui, vec2};
use litview_editor::{Action, Edit, Editor};

use crate::Requests;
use crate::widgets::refusal;
pub(crate) use copy_lights::CopyLights;
pub(crate) use fill::Fill;
pub(crate) use grade::Grade;

/// A dialog, with what has been chosen in it so far.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// Changes the mood of groups by a recipe.
    Grade(Grade),
    /// Gives an empty slot a copy of a group.
    Fill(Fill),
    /// Copies the selected lights to other groups.
    CopyLights(CopyLights),
}

impl Dialog {
    /// Shows it, and says whether it stays open.
    /// `escaped` is an Escape that no field, popup or drag has a use for.
    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        editor: &Editor,
        escaped: bool,
        out: &mut Requests,
    ) -> bool {
        let exit = match self {
            Self::Grade(grade) => return grade.show(ui, editor, escaped, out),
            Self::Fill(fill) => {
                let exit = ask(ui, "Fill", |ui| fill.show(ui, editor, out));
                if exit == Some(Exit::Confirm) {
                    out.push(Edit::Fill { slot: fill.slot, from: fill.from });
                    out.push(Action::ChooseGroup(fill.slot));
                }
                exit
            }
            Self::CopyLights(copy) => {
                let exit = ask(ui, "Copy", |ui| copy.show(ui, editor, out));
                if exit == Some(Exit::Confirm) {
                    out.push(Edit::Copy(copy.slots.clone()));
                }
                exit
            }
        };
        exit.is_none() && !escaped
    }
}

/// How a dialog is left.
#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Confirm,
    Cancel,
}

/// A dialog over the inspector, which leaves the picture in sight.
fn modal(ui: &Ui, name: &str) -> Modal {
    let id = Id::new(name);
    let area = Modal::default_area(id).anchor(Align2::RIGHT_TOP, vec2(-6.0, 30.0));
    let frame = Frame::popup(ui.style()).stroke((2.0, ui.visuals().selection.bg_fill));
    Modal::new(id).area(area).frame(frame).backdrop_color(Color32::TRANSPARENT)
}

/// Shows `choices`, which say whether enough has been chosen, above the buttons.
fn ask(ui: &Ui, verb: &str, choices: impl FnOnce(&mut Ui) -> bool) -> Option<Exit> {
    let shown = modal(ui, "dialog").show(ui.ctx(), |ui| {
        ui.set_width(274.0);
        let is_ready = choices(ui);
        ui.separator();
        ui.horizontal(|ui| exit_buttons(ui, verb, is_ready)).inner
    });
    shown.inner
}

fn exit_buttons(ui: &mut Ui, verb: &str, is_ready: bool) -> Option<Exit> {
    let is_clicked = ui.add_enabled(is_ready, egui::Button::new(verb)).clicked();
    if ui.button("Cancel").clicked() {
        return Some(Exit::Cancel);
    }
    // If that click ended typing that was refused, the dialog does not hold what the user meant.
    (is_clicked && !refusal::is_shown(ui.ctx())).then_some(Exit::Confirm)
}

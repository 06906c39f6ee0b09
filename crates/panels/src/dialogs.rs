//! The dialogs that edit several groups at once.

mod copy_lights;
mod fill;

use std::collections::BTreeSet;

use egui::{Align2, Color32, Frame, Id, Modal, Ui, vec2};
use litview_editor::{Action, Edit, Editor, Part, Tint};

use crate::Requests;
use crate::widgets::{self, Number, refusal};
use copy_lights::CopyLights;
use fill::Fill;

/// A dialog, with what has been chosen in it so far.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// Copies part of the chosen group to other groups.
    Copy {
        /// What is copied.
        part: Part,
        /// The groups that get it.
        slots: BTreeSet<usize>,
    },
    /// Tints or dims groups.
    Tint {
        /// What colours are multiplied by, where white changes nothing.
        color: [u8; 3],
        /// One more factor, for all three channels.
        brightness: f32,
        /// Whether to tint the lights, the ambient and the fog.
        parts: [bool; 3],
        /// The groups to tint.
        slots: BTreeSet<usize>,
    },
    /// Gives an empty slot a copy of a group.
    Fill(Fill),
    /// Copies the selected lights to other groups.
    CopyLights(CopyLights),
}

impl Dialog {
    pub(crate) fn copy(part: Part) -> Self {
        match part {
            Part::Lights => Self::CopyLights(CopyLights::default()),
            _ => Self::Copy { part, slots: BTreeSet::new() },
        }
    }

    pub(crate) fn tint(editor: &Editor) -> Self {
        Self::Tint {
            color: [255; 3],
            brightness: 1.0,
            parts: [true; 3],
            slots: [editor.slot()].into(),
        }
    }

    pub(crate) fn fill(editor: &Editor) -> Self {
        Self::Fill(Fill::new(editor))
    }

    /// Shows it, and says whether it stays open. A tint shows in the picture meanwhile.
    /// `escaped` is an Escape that no field, popup or drag has a use for.
    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        editor: &Editor,
        escaped: bool,
        out: &mut Requests,
    ) -> bool {
        let before = self.clone();
        let id = Id::new("dialog");
        let area = Modal::default_area(id).anchor(Align2::RIGHT_TOP, vec2(-6.0, 30.0));
        let frame = Frame::popup(ui.style()).stroke((2.0, ui.visuals().selection.bg_fill));
        let modal = Modal::new(id)
            .area(area)
            .frame(frame)
            .backdrop_color(Color32::TRANSPARENT)
            .show(ui.ctx(), |ui| {
                ui.set_width(274.0);
                let (verb, is_ready) = self.show_choices(ui, editor, out);
                ui.separator();
                let buttons = ui.horizontal(|ui| {
                    (
                        ui.add_enabled(is_ready, egui::Button::new(verb)).clicked(),
                        ui.button("Cancel").clicked(),
                    )
                });
                buttons.inner
            });
        let (clicked_verb, cancelled) = modal.inner;
        // If that click ended typing that was refused, the dialog does not hold what the user meant.
        let confirmed = clicked_verb && !refusal::is_shown(ui.ctx());
        let is_live = matches!(self, Self::Tint { .. });
        let applies = if is_live { *self != before } else { confirmed };
        if applies {
            out.push(Action::Edit(self.edit()));
        }
        if confirmed && let Self::Fill(fill) = &self {
            out.push(Action::ChooseGroup(fill.slot));
        }
        if cancelled || escaped {
            out.push(Action::CancelStep);
        }
        !(confirmed || cancelled || escaped)
    }

    fn edit(&self) -> Edit {
        match self.clone() {
            Self::Copy { part, slots } => Edit::Copy(part, slots),
            Self::Fill(fill) => fill.edit(),
            Self::CopyLights(copy) => copy.edit(),
            Self::Tint { color, brightness, parts: [lights, ambient, fog], slots } => {
                let factors = color.map(|channel| f32::from(channel) / 255.0 * brightness);
                Edit::Tint(Tint { factors, lights, ambient, fog }, slots)
            }
        }
    }

    /// Gives the word for its button, and whether enough has been chosen.
    fn show_choices(
        &mut self,
        ui: &mut Ui,
        editor: &Editor,
        out: &mut Requests,
    ) -> (&'static str, bool) {
        match self {
            Self::Copy { part, slots } => {
                let what = if *part == Part::Fog { "the fog" } else { "the ambient" };
                ui.strong(format!("Copy {what} of group {} to", editor.slot()));
                widgets::choose_groups(
                    ui,
                    editor,
                    slots,
                    Some(editor.slot()),
                    &BTreeSet::new(),
                    out,
                );
                ("Copy", !slots.is_empty())
            }
            Self::Tint { color, brightness, parts, slots } => {
                ui.strong("Tint or dim");
                ui.horizontal(|ui| {
                    widgets::color_button(ui, color);
                    ui.label("Brightness");
                    widgets::slider(ui, brightness, 0.0..=2.0);
                    ui.add(Number::new(brightness).range(0.0..=2.0).speed(0.01));
                });
                ui.horizontal(|ui| {
                    for (on, name) in parts.iter_mut().zip(["Lights", "Ambient", "Fog"]) {
                        ui.checkbox(on, name);
                    }
                });
                widgets::choose_groups(ui, editor, slots, None, &BTreeSet::new(), out);
                ("Keep", true)
            }
            Self::Fill(fill) => ("Fill", fill.show(ui, editor, out)),
            Self::CopyLights(copy) => ("Copy", copy.show(ui, editor, out)),
        }
    }
}

//! The dialogs that edit several groups at once.

use std::collections::BTreeSet;

use egui::{Align2, Color32, Frame, Id, Label, Modal, RichText, ScrollArea, Ui, vec2};
use litview_editor::{Action, Edit, Editor, Part, Tint, words};

use crate::widgets::{self, Number, refusal};
use crate::{Requests, theme};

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
    Fill {
        /// The slot to fill.
        slot: usize,
        /// The slot of the group to copy.
        from: usize,
    },
}

impl Dialog {
    pub(crate) fn copy(part: Part) -> Self {
        Self::Copy { part, slots: BTreeSet::new() }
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
        let mut slots = [editor.choices().slot].into_iter().chain(0..);
        let slot = slots.find(|&slot| editor.room().lit().group(slot).is_none());
        Self::Fill { slot: slot.unwrap_or_default(), from: editor.slot() }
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
                let (verb, is_ready) = self.show_choices(ui, editor);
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
        if confirmed && let Self::Fill { slot, .. } = &self {
            out.push(Action::ChooseGroup(*slot));
        }
        if cancelled || escaped {
            out.push(Action::CancelStep);
        }
        !(confirmed || cancelled || escaped)
    }

    fn edit(&self) -> Edit {
        match self.clone() {
            Self::Copy { part, slots } => Edit::Copy(part, slots),
            Self::Fill { slot, from } => Edit::Fill { slot, from },
            Self::Tint { color, brightness, parts: [lights, ambient, fog], slots } => {
                let factors = color.map(|channel| f32::from(channel) / 255.0 * brightness);
                Edit::Tint(Tint { factors, lights, ambient, fog }, slots)
            }
        }
    }

    /// Gives the word for its button, and whether enough has been chosen.
    fn show_choices(&mut self, ui: &mut Ui, editor: &Editor) -> (&'static str, bool) {
        match self {
            Self::Copy { part, slots } => {
                let what = match part {
                    Part::Lights => {
                        format!("light {}", words::list(editor.choices().selected_lights()))
                    }
                    Part::Fog => "the fog".into(),
                    Part::Ambient => "the ambient".into(),
                };
                ui.strong(format!("Copy {what} of group {} to", editor.slot()));
                choose_groups(ui, editor, slots, Some(editor.slot()));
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
                choose_groups(ui, editor, slots, None);
                ("Keep", true)
            }
            Self::Fill { slot, from } => {
                let groups: Vec<_> = editor.room().groups().map(|(slot, _)| slot).collect();
                ui.horizontal(|ui| {
                    ui.label("Fill slot");
                    ui.add(Number::new(slot).range(0..=Editor::LAST_SLOT).speed(0.1));
                    ui.label("from group");
                    widgets::choice(ui, from, &groups);
                });
                let is_taken = groups.contains(slot);
                // The warning keeps its line, so that the buttons under it do not move.
                let warning = RichText::new("That slot already has a group.").color(theme::WARNING);
                ui.add_visible(is_taken, Label::new(warning));
                ("Fill", !is_taken)
            }
        }
    }
}

fn choose_groups(
    ui: &mut Ui,
    editor: &Editor,
    chosen: &mut BTreeSet<usize>,
    except: Option<usize>,
) {
    let all: BTreeSet<_> =
        editor.room().groups().map(|(slot, _)| slot).filter(|&it| Some(it) != except).collect();
    let mut has_all = *chosen == all;
    if ui.checkbox(&mut has_all, "All groups").changed() {
        *chosen = if has_all { all.clone() } else { BTreeSet::new() };
    }
    ScrollArea::vertical().max_height(240.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            for slot in all {
                let button = egui::Button::new(slot.to_string()).min_size(vec2(28.0, 20.0));
                if ui.add(button.selected(chosen.contains(&slot))).clicked()
                    && !chosen.remove(&slot)
                {
                    chosen.insert(slot);
                }
            }
        });
    });
}

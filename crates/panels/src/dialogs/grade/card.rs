//! One step of the Grade dialog: what it changes, in which groups, and how.

use std::collections::BTreeSet;

use egui::{Align, Button, Layout, ScrollArea, TextEdit, Ui};
use litview_edit::LampId;
use litview_editor::{Editor, words};
use litview_lit::Value;
use litview_recipe::{Key, LightChoice, Operand, Operation, Step, Subject, Verb};

use super::operation;
use crate::Requests;
use crate::widgets::{self, pinned_popup};

/// A step as the dialog holds it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Card {
    /// The built-in recipe that it came from.
    pub source: Option<&'static str>,
    step: Step,
    /// The lamps that were selected. Unless it is empty, they take the place of the step's filter.
    lamps: BTreeSet<LampId>,
    shows_groups: bool,
}

impl Card {
    pub fn new(step: Step, source: Option<&'static str>) -> Self {
        Self { source, step, lamps: BTreeSet::new(), shows_groups: false }
    }

    /// The brightness of the selected lights, or of all.
    pub fn of_lights(editor: &Editor) -> Self {
        let lights = Some(LightChoice::Filter(String::new()));
        let step = Step { lights, operations: multiplying(&[Key::BRIGHTNESS]), ..Step::default() };
        Self { lamps: editor.selected_lamps(), ..Self::new(step, None) }
    }

    /// The brightness of the ambient and the fog.
    pub fn of_groups() -> Self {
        let operations = multiplying(&[Key::ALL_AMBIENT, "fog.color"]);
        Self::new(Step { operations, ..Step::default() }, None)
    }

    /// Sets these fields to what they are in the group that is shown.
    pub fn copying(names: &[&str], editor: &Editor) -> Self {
        let mut card = Self { shows_groups: true, ..Self::new(Step::default(), None) };
        for key in names.iter().filter_map(|name| Key::named(name)) {
            card.step.operations.push(card.starting(key, Verb::Set, editor));
        }
        card
    }

    /// Whether nothing has been asked of it yet.
    pub fn is_idle(&self) -> bool {
        self.step.operations.iter().all(is_neutral)
    }

    /// Its steps in a recipe.
    pub fn steps(&self, editor: &Editor) -> Vec<Step> {
        if self.is_idle() {
            return Vec::new();
        }
        let mut step = self.step.clone();
        step.operations.retain(|operation| !is_neutral(operation));
        if self.lamps.is_empty() {
            return vec![step];
        }
        let room = editor.room();
        step.for_lamps(&self.lamps, &room.light_snapshot(), &room.name_in_recipes())
    }

    /// Says whether it stays.
    pub fn show(&mut self, ui: &mut Ui, editor: &Editor, out: &mut Requests) -> bool {
        let is_removed = ui.horizontal(|ui| {
            let is_of_lights = self.step.subject() == Subject::Light;
            ui.strong(if is_of_lights { "Lights in" } else { "Fields of" });
            let groups = self.step.groups.as_ref().map_or("every group".into(), words::groups);
            if ui.add(Button::new(groups).right_text("⏷")).clicked() {
                self.shows_groups ^= true;
            }
            remove_button(ui, "Remove this step")
        });
        if self.shows_groups {
            self.show_groups(ui, editor, out);
        }
        self.show_rooms(ui);
        self.show_lights(ui, editor);
        self.show_operations(ui, editor);
        self.show_field_menu(ui, editor);
        !is_removed.inner
    }

    /// Choosing all of this room's groups means all of any room's.
    fn show_groups(&mut self, ui: &mut Ui, editor: &Editor, out: &mut Requests) {
        let all: BTreeSet<_> = editor.room().groups().map(|(slot, _)| slot).collect();
        let before = self.step.groups.clone().unwrap_or_else(|| all.clone());
        let mut chosen = before.clone();
        widgets::choose_groups(ui, editor, &mut chosen, None, &self.lamps, out);
        if chosen != before {
            self.step.groups = (chosen != all).then_some(chosen);
        }
    }

    fn show_rooms(&mut self, ui: &mut Ui) {
        let Some(patterns) = &self.step.rooms else { return };
        let text = format!("Only in {}", patterns.join(", "));
        ui.horizontal_wrapped(|ui| {
            ui.label(text);
            if ui.button("Any room").clicked() {
                self.step.rooms = None;
            }
        });
    }

    fn show_lights(&mut self, ui: &mut Ui, editor: &Editor) {
        let Some(choice) = &mut self.step.lights else { return };
        ui.horizontal_wrapped(|ui| {
            let fixed_choice = match choice {
                _ if !self.lamps.is_empty() => words::count(self.lamps.len(), "selected lamp"),
                LightChoice::Numbers(numbers) => {
                    format!("Light {}", words::listed_or_none(numbers.iter()))
                }
                LightChoice::Filter(filter) => {
                    let has_selection = editor.choices().selected_light().is_some();
                    if has_selection && ui.button("Use the selection").clicked() {
                        self.lamps = editor.selected_lamps();
                    }
                    let field =
                        TextEdit::singleline(filter).hint_text("All, or: parallel, -flicker…");
                    ui.add(field.desired_width(ui.available_size_before_wrap().x - 8.0))
                        .on_hover_text("The words of the light table's filter");
                    return;
                }
            };
            ui.label(fixed_choice).on_hover_text(
                "A saved recipe names these lights by room and number. A filter works in any room.",
            );
            if ui.button("Use a filter").clicked() {
                self.lamps.clear();
                *choice = LightChoice::Filter(String::new());
            }
        });
    }

    fn show_operations(&mut self, ui: &mut Ui, editor: &Editor) {
        let mut removed = None;
        for index in 0..self.step.operations.len() {
            let Operation { key, verb, .. } = self.step.operations[index];
            ui.push_id(index, |ui| {
                ui.horizontal(|ui| {
                    let mut verbs = key.verbs().to_vec();
                    verbs.retain(|&other| other == verb || !self.has(key, other));
                    let chosen = widgets::drop_down(ui, verb, &verbs);
                    if let Some(new_verb) = chosen.filter(|&chosen| chosen != verb) {
                        self.step.operations[index] = self.starting(key, new_verb, editor);
                    }
                    ui.label(key.name()).on_hover_text(key.info.help);
                    if remove_button(ui, "Leave this field as it is") {
                        removed = Some(index);
                    }
                });
                ui.horizontal(|ui| operation::edit_operand(ui, &mut self.step.operations[index]));
            });
        }
        if let Some(index) = removed {
            self.step.operations.remove(index);
        }
    }

    /// A step can use a verb on a field only once.
    fn has(&self, key: &Key, verb: Verb) -> bool {
        let operations = &self.step.operations;
        operations.iter().any(|other| other.key.name() == key.name() && other.verb == verb)
    }

    fn show_field_menu(&mut self, ui: &mut Ui, editor: &Editor) {
        let button = ui.add(Button::new("+ Field").small());
        pinned_popup(&button).show(|ui| {
            ScrollArea::vertical().max_height(380.0).show(ui, |ui| {
                let keys = Key::all(self.step.subject());
                let mut section = "";
                for key in keys.iter().filter(|key| !key.info.no_effect) {
                    let free_verb = key.verbs().iter().find(|&&verb| !self.has(key, verb));
                    let Some(&verb) = free_verb else { continue };
                    if key.info.section != section {
                        section = key.info.section;
                        ui.weak(section);
                    }
                    if ui.button(key.name()).on_hover_text(key.info.help).clicked() {
                        self.step.operations.push(self.starting(key, verb, editor));
                    }
                }
            });
        });
    }

    fn starting(&self, key: &'static Key, verb: Verb, editor: &Editor) -> Operation {
        Operation::starting(key, verb, self.present_value(key, editor).as_ref())
    }

    /// The field's value in the group that is shown, or in its first chosen light that has it.
    fn present_value(&self, key: &Key, editor: &Editor) -> Option<Value> {
        let group = editor.group();
        let layout = editor.room().lit().layout;
        if key.name() == Key::ALL_AMBIENT {
            return Some(group.scenery_ambient.into());
        }
        let mut fields = group.fields(layout);
        let lamps = editor.room().lamps();
        for (index, &lamp) in lamps.in_slot(editor.slot()).iter().enumerate() {
            let light = group.lights.get(index)?;
            let is_chosen = match &self.step.lights {
                _ if !self.lamps.is_empty() => self.lamps.contains(&lamp),
                Some(choice) => choice.includes(light, index, lamps.name(lamp)),
                None => false,
            };
            if is_chosen {
                fields.extend(light.fields(layout));
            }
        }
        let field = fields.into_iter().find(|field| field.info.key == key.name())?;
        Some(field.value)
    }
}

fn multiplying(names: &[&str]) -> Vec<Operation> {
    let keys = names.iter().filter_map(|name| Key::named(name));
    keys.map(|key| Operation::starting(key, Verb::Multiply, None)).collect()
}

/// Whether it multiplies by one or adds nothing.
fn is_neutral(operation: &Operation) -> bool {
    let neutral = match operation.verb {
        Verb::Add => 0.0,
        Verb::Multiply => 1.0,
        Verb::Set | Verb::Blend => return false,
    };
    match &operation.operand {
        Operand::Numbers(numbers) => numbers.iter().all(|&number| number == neutral),
        Operand::Value(value) => *value == Value::Flags(Vec::new()),
    }
}

/// A cross at the right end of a row. Says whether it was clicked.
fn remove_button(ui: &mut Ui, help: &str) -> bool {
    let button = Button::new("×").frame_when_inactive(false);
    let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(button));
    row.inner.on_hover_text(help).clicked()
}

//! The figure, and the stand-ins for missing parents.

use egui::Ui;
use glam::{EulerRot, Quat, Vec3};
use litview_camera::{Character, Mode};
use litview_editor::{Action, Editor, ParentName};
use litview_lighting::Placement;
use litview_room::Who;

use super::row;
use crate::widgets::{self, Number};
use crate::{Requests, legend, theme};

pub(super) fn show(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let before = editor.choices().figure;
    let mut figure = before;
    choose_character(ui, editor, out);
    row(ui, "Lit as", |ui| legend::class_choice(ui, editor, out));
    place(ui, "Feet", &mut figure.feet, &mut figure.yaw);
    if !editor.room().cam().areas.is_empty() {
        row(ui, "Playing as", |ui| widgets::choice(ui, &mut figure.character, &Character::ALL))
            .on_hover_text("An area exists only for the characters that it names.");
        row(ui, "Mode", |ui| widgets::choice(ui, &mut figure.mode, &Mode::ALL))
            .on_hover_text("An area may apply only in calm play, or only while enemies fight.");
    }
    if figure.mode != before.mode {
        out.push(Action::SetMode(figure.mode));
    } else if figure != before {
        out.push(Action::PlaceFigure(figure));
    }
    ui.separator();
}

/// A character as the list names it.
#[derive(Clone, Copy, PartialEq, derive_more::Display)]
#[display("{}", _0.name())]
struct Named(Who);

/// Offers the characters that the install has. Without an install there is nothing to choose.
fn choose_character(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let choices = editor.choices();
    let loaded = &choices.character;
    if loaded.available.iter().all(|who| *who == Who::StandIn) {
        return;
    }
    let is_loading = loaded.who != choices.who;
    let shown = if is_loading || choices.body().is_some() { choices.who } else { Who::StandIn };
    let offered: Vec<_> = loaded.available.iter().copied().map(Named).collect();
    let mut chosen = Named(shown);
    row(ui, "Model", |ui| widgets::choice(ui, &mut chosen, &offered))
        .on_hover_text("A character from your install, in the rest pose.");
    if chosen.0 != shown {
        out.push(Action::ChooseCharacter(chosen.0));
    }
    if let Some(problem) = loaded.notes.first().filter(|_| loaded.body.is_none()) {
        theme::warn(ui, problem);
    }
}

pub(super) fn show_stand_in(ui: &mut Ui, editor: &Editor, name: ParentName, out: &mut Requests) {
    let Some(&before) = editor.choices().stand_ins.get(&name) else { return };
    ui.label(format!("Stands in for {name}. Drag it to where the game has that model."));
    let (first_yaw, ..) = before.rotation.to_euler(EulerRot::YXZ);
    let mut origin = before.origin;
    let mut yaw = first_yaw;
    place(ui, "Position", &mut origin, &mut yaw);
    if (origin, yaw) != (before.origin, first_yaw) {
        let place = Placement { origin, rotation: Quat::from_rotation_y(yaw), ..before };
        out.push(Action::SetStandIn(name, Some(place)));
    }
    out.on_click(ui.button("Remove the stand-in"), Action::SetStandIn(name, None));
}

fn place(ui: &mut Ui, name: &str, position: &mut Vec3, yaw: &mut f32) {
    row(ui, name, |ui| {
        for axis in position.as_mut() {
            ui.add(Number::new(axis).speed(10.0).range(-1e9..=1e9).unit("mm"));
        }
    });
    row(ui, "Facing", |ui| *yaw = widgets::angle(ui, *yaw).unwrap_or(*yaw))
        .on_hover_text("0° faces +Z and 90° faces +X.");
}

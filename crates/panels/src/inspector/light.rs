//! A light: what is amiss with it, then its fields.

use egui::Ui;
use glam::Vec3;
use litview_editor::{Action, Editor, Layer, ParentName, Selected};
use litview_lighting::{Placement, broken_in_game};

use super::{fields, reach, text_row, warn};
use crate::{Requests, commands, words};

pub(super) fn show(ui: &mut Ui, editor: &Editor, index: usize, out: &mut Requests) {
    let Some(light) = editor.group().lights.get(index) else { return };
    let Some(live) = editor.lighting().lights.get(index) else { return };
    super::name::show(ui, editor, index, out);
    show_buttons(ui, editor, out);
    if !light.is_on() {
        warn(ui, "Switched off. It keeps its number, and a room script may switch it on.");
    } else if light.targets.is_empty() && live.parent.is_none() {
        warn(ui, "It has no targets, so it lights nothing.");
    }
    if !live.kind_on {
        warn(ui, format!("Kind {} is switched off.", light.kind));
    }
    if editor.dropped_lights().contains(&index) {
        warn(ui, "Dropped by the cap in some places. The cap overlay shows where.");
    }
    if let Some(fault) = broken_in_game(&light.behaviour) {
        warn(ui, format!("Shown as intended, but {fault}."));
    }
    if live.path_missing {
        warn(
            ui,
            "Shown steady: its brightness curve is in the game's core archive, which was not found.",
        );
    }
    match live.position {
        None if live.prop_unknown => {
            warn(ui, "Unplaced: it rides on a prop, and the room's props are not loaded.");
        }
        None => {
            let parent = format!("{} {}", light.parent.kind, light.parent.id);
            warn(ui, format!("Unplaced: it rides on {parent}, which is not here."));
        }
        Some(position) if position != light.position && position.is_finite() => {
            text_row(ui, "In the room", words::position(position));
        }
        Some(_) => {}
    }
    if let Some(name) = ParentName::of(light).filter(|_| live.parent.is_none()) {
        offer_stand_in(ui, editor, name, out);
    }
    fields::show(ui, editor, Some(index), out);
    reach::show(ui, editor, live, out);
}

fn show_buttons(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    ui.horizontal(|ui| {
        commands::LIGHT_EDITS.iter().for_each(|command| command.button(ui, editor, out));
    });
    if editor.room().groups().nth(1).is_some() {
        ui.horizontal(|ui| show_reach_of_edits(ui, editor, out));
    }
}

/// Says which groups an edit will change.
fn show_reach_of_edits(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let groups = editor.groups_with_lamps(&editor.selected_lamps());
    let count = groups.len();
    let line = if count == 1 {
        ui.weak("No other group has it")
    } else if editor.choices().shows(Layer::EditEverywhere) {
        ui.colored_label(crate::theme::WARNING, format!("Edits go to all its {count} groups"))
    } else {
        ui.weak(format!("Edits go to this one of its {count} groups"))
    };
    if line.hovered() {
        line.on_hover_text(format!("Groups that have it: {}", words::listed_or_none(&groups)));
        out.point_at_groups(groups);
    }
}

fn offer_stand_in(ui: &mut Ui, editor: &Editor, name: ParentName, out: &mut Requests) {
    let is_placed = editor.choices().stand_ins.contains_key(&name);
    let verb = if is_placed { "Select the" } else { "Place a" };
    if ui.button(format!("{verb} stand-in for {name}")).clicked() {
        if !is_placed {
            let beside = editor.choices().figure.placement().point(Vec3::new(900.0, 1000.0, 0.0));
            out.push(Action::SetStandIn(name, Some(Placement::at(beside.round()))));
        }
        out.push(Action::Select(Some(Selected::StandIn(name))));
    }
}

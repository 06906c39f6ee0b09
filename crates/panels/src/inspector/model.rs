//! A piece or the figure, and the lights that it gets.

use egui::{CollapsingHeader, Label, RichText, Ui};
use litview_editor::{Action, Editor, LitModel, Selected, piece_facts};
use litview_lighting::Pressure;
use litview_room::Geometry;

use super::{text_row, warn};
use crate::{Requests, theme, words};

pub(super) fn show_piece(ui: &mut Ui, editor: &Editor, index: usize, out: &mut Requests) {
    let Some(lit) = editor.lighting().pieces.get(index) else { return };
    match editor.room().geometry() {
        Geometry::Stage => drop(ui.weak("A tile of the stand-in floor, lit as scenery.")),
        Geometry::Collision => drop(ui.weak("A part of the collision mesh, lit as scenery.")),
        Geometry::Scenery | Geometry::SceneFile => {}
    }
    for (name, value) in piece_facts(&editor.room().scenery().pieces[index]) {
        text_row(ui, name, value);
    }
    show_lights(ui, editor, lit, out);
}

pub(super) fn show_lights(ui: &mut Ui, editor: &Editor, lit: &LitModel, out: &mut Requests) {
    let (lighting, selection) = (editor.lighting(), &lit.selection);
    let standing = match lit.pressure {
        Pressure::Under => "under",
        Pressure::At => "at",
        Pressure::Over => "over",
    };
    ui.separator();
    let summary = format!(
        "{}: {standing} the cap of {}",
        words::count(selection.qualified(), "light"),
        lighting.rules.cap
    );
    ui.label(RichText::new(summary).color(theme::pressure_text(ui, lit.pressure)));
    if let Some(used) = lighting.under_other_rules(lit) {
        warn(
            ui,
            format!("The {} rules would use {}.", lighting.rules.other().set, words::list(used)),
        );
    }

    let described = |indices: &[usize]| -> Vec<_> {
        let lights = indices.iter().filter_map(|&index| lighting.lights.get(index));
        lights
            .map(|light| (light.index, format!("{}, priority {}", light.shape, light.priority)))
            .collect()
    };
    let rejected =
        selection.rejected.iter().map(|(index, reason)| (*index, reason.to_string())).collect();
    for (title, lights) in [
        ("Used", described(&selection.used)),
        ("Dropped by the cap", described(&selection.dropped)),
        ("Rejected", rejected),
    ] {
        if !lights.is_empty() {
            CollapsingHeader::new(RichText::new(title).strong())
                .default_open(true)
                .show_unindented(ui, |ui| {
                    lights
                        .into_iter()
                        .for_each(|(index, text)| show_light(ui, editor, index, &text, out));
                });
        }
    }
}

fn show_light(ui: &mut Ui, editor: &Editor, index: usize, text: &str, out: &mut Requests) {
    ui.horizontal_top(|ui| {
        let color =
            editor.group().lights.get(index).map(|light| light.color.rgb()).unwrap_or_default();
        theme::swatch(ui, theme::rgb(color));
        if ui.link(index.to_string()).clicked() {
            out.push(Action::Select(Some(Selected::Light(index))));
        }
        ui.add(Label::new(text).wrap());
    });
}

//! A camera area.

use egui::Ui;
use litview_editor::{Action, Edit, Editor};

use super::{text_row, warn};
use crate::{Requests, words};

pub(super) fn show(ui: &mut Ui, editor: &Editor, index: usize, out: &mut Requests) {
    let Some(area) = editor.room().cam().areas.get(index) else { return };
    let is_looking = editor.choices().walking && editor.area().is_some_and(|(at, _)| at == index);
    if ui.add(egui::Button::new("Look through its camera").selected(is_looking)).clicked() {
        out.push(Action::ChooseArea(index));
        out.push(Action::SetWalking(!is_looking));
    }
    let remarks = [
        (editor.falls_back(area), "Its slot has no sound group, so it gets group 0."),
        (!area.is_walkable(), "No player can walk into it. A room script may call it."),
        (area.is_wound_backwards(), "Its corners are in reverse order, so it never matches."),
        (area.has_axis_edge(), "The game overlooks its edges along X or Z, so it misfires."),
        (area.link_disagrees, "Its link's trigger type differs from its attributes, which count."),
    ];
    remarks.into_iter().filter(|(applies, _)| *applies).for_each(|(_, text)| warn(ui, text));

    if editor.falls_back(area) && ui.button("Give it a group of its own").clicked() {
        out.push(Action::Edit(Edit::Fill { slot: area.slot(), from: 0 }));
    }

    let characters: Vec<_> = area.characters.members().map(|who| who.to_string()).collect();
    let camera = area.camera.as_ref().map(|it| format!("{}, number {}", it.kind, it.number));
    text_row(ui, "Light group", editor.room().slot_in_force(area.slot()))
        .on_hover_text("The area's number is the slot of its group.");
    text_row(ui, "Camera", camera.as_deref().unwrap_or("none"));
    text_row(ui, "Search order", index)
        .on_hover_text("Of overlapping areas, the first is tried first.");
    text_row(ui, "Attributes", area.attributes.words().join(", "));
    text_row(ui, "Characters", characters.join(", "));
    text_row(ui, "Height", format!("{} to {} mm", area.base, area.top()));
    text_row(ui, "Outline", words::count(area.corners.len(), "corner"));
}

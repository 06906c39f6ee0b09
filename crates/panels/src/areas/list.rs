//! The tab that lists the camera areas in search order, and the edits that it offers.

use egui::{Button, RichText, ScrollArea, Ui};
use litview_camera::{Area, LAST_AREA_NUMBER};
use litview_editor::{Action, AreaEdit, Editor, Selected};

use crate::{Requests, commands, theme, widgets};

pub(crate) fn show_list(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    if let Some(unreadable) = editor.room().unreadable_cam() {
        theme::warn(
            ui,
            format!("{} could not be read: {}", unreadable.name, unreadable.error.cause),
        );
        return;
    }
    ui.horizontal_wrapped(|ui| {
        commands::DRAW_AREA.iter().for_each(|command| command.button(ui, editor, out));
    });
    let areas = &editor.room().cam().areas;
    if areas.is_empty() {
        ui.weak("The room has no camera areas, so the player gets group 0 everywhere.");
        return;
    }
    let selected = editor.selected_area().map(|(index, _)| index);
    ui.horizontal_wrapped(|ui| show_edits(ui, editor, selected, out));
    ui.weak("In the order in which the game searches them:");
    ScrollArea::vertical().id_salt("area list").auto_shrink(false).show(ui, |ui| {
        for (index, area) in areas.iter().enumerate() {
            let group = editor.room().slot_in_force(area.slot());
            let name = RichText::new(format!("Area {} → group {group}", area.label()));
            let name = if area.is_walkable() { name } else { name.italics() };
            let attributes = RichText::new(area.attributes.words().join(", ")).weak();
            let line = Button::selectable(selected == Some(index), name).right_text(attributes);
            let response = ui.add(line.truncate().min_size([ui.available_width(), 0.0].into()));
            if response.clicked() {
                out.push(Action::ChooseGroup(area.slot()));
                out.push(Action::Select(Some(Selected::Area(index))));
            }
            response.context_menu(|ui| show_edits(ui, editor, Some(index), out));
        }
    });
}

/// The buttons that edit the area with this index. Without one, they are greyed out.
pub(super) fn show_edits(ui: &mut Ui, editor: &Editor, index: Option<usize>, out: &mut Requests) {
    let areas = &editor.room().cam().areas;
    let earlier = index.and_then(|index| index.checked_sub(1));
    let later = index.map(|index| index + 1).filter(|&later| later < areas.len());
    let mut chosen = None;
    let edits = [
        ("Earlier", "Search it sooner", earlier.map(AreaEdit::Reorder)),
        ("Later", "Search it later", later.map(AreaEdit::Reorder)),
        ("Duplicate", "Add an area of the same number", index.map(|_| AreaEdit::Duplicate)),
        ("Delete", "Its light group stays", index.map(|_| AreaEdit::Delete)),
    ];
    for (name, tip, edit) in edits {
        if ui.add_enabled(edit.is_some(), Button::new(name)).on_hover_text(tip).clicked() {
            chosen = edit;
        }
    }
    match index.and_then(|index| areas.get(index)) {
        Some(area) => {
            let current = NumberChoice { number: area.number, remark: "" };
            let menu = ui.menu_button("Renumber", |ui| {
                widgets::choice_list(ui, current, &number_choices(editor, area.number))
            });
            chosen = chosen.or(menu.inner.flatten().map(|it| AreaEdit::Renumber(it.number)));
        }
        None => drop(ui.add_enabled(false, Button::new("Renumber"))),
    }
    if let Some(edit) = chosen {
        out.push(Action::Select(index.map(Selected::Area)));
        out.push(edit);
    }
}

/// A drop-down list that renumbers `area`, which is the selected one.
pub(crate) fn number_choice(ui: &mut Ui, editor: &Editor, area: &Area, out: &mut Requests) {
    let current = NumberChoice { number: area.number, remark: "" };
    let choices = number_choices(editor, area.number);
    out.extend(widgets::drop_down(ui, current, &choices).map(|it| AreaEdit::Renumber(it.number)));
}

/// An area number, with what has it already.
#[derive(Clone, Copy, PartialEq, derive_more::Display)]
#[display("{number}{remark}")]
struct NumberChoice {
    number: i8,
    remark: &'static str,
}

fn number_choices(editor: &Editor, own: i8) -> Vec<NumberChoice> {
    let room = editor.room();
    let choice = |number: i8| {
        let slot = usize::from(number.unsigned_abs());
        let remark = if number == own {
            ""
        } else if room.cam().first_numbered(slot).is_some() {
            " (shared with another area)"
        } else if room.lit().group(slot).is_some() {
            " (has a group)"
        } else {
            ""
        };
        NumberChoice { number, remark }
    };
    (0..=LAST_AREA_NUMBER).map(choice).collect()
}

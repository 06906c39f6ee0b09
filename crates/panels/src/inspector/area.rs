//! A camera area, with every field that the game reads.

use egui::{Button, Ui};
use glam::Vec2;
use litview_camera::{Area, AreaField, Attributes, CORNER_COUNTS, Character};
use litview_editor::{Action, AreaEdit, Edit, Editor};

use super::{row, section, text_row, warn};
use crate::areas::number_choice;
use crate::widgets::{self, Number};
use crate::{Requests, words};

/// Each attribute with its name and what it does.
const ATTRIBUTES: [(Attributes, &str, &str); 8] = [
    (Attributes::CALM, "calm", "Applies while no enemy is fighting. 0x01, NORMAL"),
    (Attributes::BATTLE, "battle", "Applies during a fight. 0x02, BATTLE"),
    (Attributes::EVENT, "event", "Only a script can call it. 0x04, EVENT"),
    (Attributes::DOOR, "door", "For arriving in the room, and then switched off. 0x08, DOOR"),
    (Attributes::ONCE, "once", "Switched off once the player goes on to another area. 0x10, ONCE"),
    (
        Attributes::AHEAD,
        "ahead",
        "Searched before the others, in either mode. An area inside another needs it. 0x20, AHEAD",
    ),
    (
        Attributes::DIRECTION,
        "direction",
        "Only for a player who faces within 135° of its direction. 0x40, DIRECTION",
    ),
    (Attributes::KEEP_LIGHTS, "keep lights", "Walking in leaves the lights. 0x80, DIS LIGHT"),
];

pub(super) fn show(ui: &mut Ui, editor: &Editor, index: usize, out: &mut Requests) {
    let Some(area) = editor.room().cam().areas.get(index) else { return };
    let is_looking = editor.choices().walking && editor.area().is_some_and(|(at, _)| at == index);
    if ui.add(Button::new("Look through its camera").selected(is_looking)).clicked() {
        out.push(Action::ChooseArea(index));
        out.push(Action::SetWalking(!is_looking));
    }
    // The scope keeps the ids of the fields below, and so a drag, when a remark comes or goes.
    ui.scope(|ui| show_remarks(ui, editor, area, out));
    show_identity(ui, editor, index, area, out);
    section(ui, "When it applies", |ui| show_conditions(ui, editor, index, area, out));
    section(ui, "Shape", |ui| {
        show_heights(ui, area, out);
        for corner in 0..area.corners.len() {
            show_corner(ui, area, corner, out);
        }
    });
}

fn show_remarks(ui: &mut Ui, editor: &Editor, area: &Area, out: &mut Requests) {
    let remarks = [
        (editor.falls_back(area), "Its slot has no sound group, so it gets group 0."),
        (!area.is_walkable(), "No player can walk into it. A room script may call it."),
        (area.is_wound_backwards(), "Its corners are in reverse order, so it never matches."),
        (area.has_axis_edge(), "The game overlooks its edges along X or Z, so it misfires."),
        (area.link_disagrees, "Its link's trigger type differs from its attributes, which count."),
    ];
    remarks.into_iter().filter(|(applies, _)| *applies).for_each(|(_, text)| warn(ui, text));

    if editor.falls_back(area) && ui.button("Give it a group of its own").clicked() {
        out.push(Edit::Fill { slot: area.slot(), from: 0 });
    }
    let is_misread = area.is_wound_backwards() || area.has_axis_edge();
    if is_misread && ui.button("Mend its outline").clicked() {
        out.push(AreaEdit::MendOutline);
    }
}

fn show_identity(ui: &mut Ui, editor: &Editor, index: usize, area: &Area, out: &mut Requests) {
    row(ui, "Number", |ui| number_choice(ui, editor, area, out))
        .on_hover_text("The slot of its light group.");
    let suffix = row(ui, "Suffix", |ui| {
        let mut suffix = area.suffix;
        if ui.add(Number::new(&mut suffix).range(0..=i8::MAX).speed(0.05)).changed() {
            set_field(out, AreaField::Suffix(suffix));
        }
    });
    suffix.on_hover_text("Tells apart the areas of one number, which share a group and a camera.");
    let order = row(ui, "Search order", |ui| {
        let last = editor.room().cam().areas.len() - 1;
        let mut place = index;
        if ui.add(Number::new(&mut place).range(0..=last).speed(0.05)).changed() {
            out.push(AreaEdit::Reorder(place));
        }
    });
    order.on_hover_text("Of overlapping areas, the first is tried first.");
    let camera = area.camera.as_ref().map(|it| format!("{}, number {}", it.kind, it.number));
    text_row(ui, "Light group", editor.room().slot_in_force(area.slot()));
    text_row(ui, "Camera", camera.as_deref().unwrap_or("none"));
}

fn show_conditions(ui: &mut Ui, editor: &Editor, index: usize, area: &Area, out: &mut Requests) {
    // `area` lacks the address mask, and has the attribute that the game adds to a door.
    let mut file = editor.room().cam_file();
    file.upgrade();
    let Some(stored) = file.areas.get(index).map(|linked| &linked.area) else { return };

    let enabled = row(ui, "Enabled", |ui| {
        let mut is_enabled = area.enabled;
        if ui.checkbox(&mut is_enabled, "").changed() {
            set_field(out, AreaField::Enabled(is_enabled));
        }
    });
    enabled.on_hover_text("A room script can switch it on or off.");
    row(ui, "Attributes", |ui| {
        show_attributes(ui, Attributes::from_bits_retain(stored.attributes), out);
    });
    row(ui, "Characters", |ui| show_characters(ui, area, out))
        .on_hover_text("The area does not exist for the others.");
    let direction = row(ui, "Direction", |ui| {
        out.extend(
            widgets::angle(ui, area.direction).map(AreaField::Direction).map(AreaEdit::Field),
        );
    });
    direction.on_hover_text("For the attribute \"direction\". 0° faces +Z and 90° faces +X.");
    let address = row(ui, "Address mask", |ui| {
        let mut mask = stored.address;
        if ui.add(Number::new(&mut mask)).changed() {
            set_field(out, AreaField::Address(mask));
        }
    });
    address.on_hover_text("Normally 255. Its purpose is unknown, and the search does not read it.");
}

fn show_attributes(ui: &mut Ui, attributes: Attributes, out: &mut Requests) {
    check_list(ui, &words::listed_or_none(attributes.words()), |ui| {
        for (bit, name, tip) in ATTRIBUTES {
            let mut is_on = attributes.contains(bit);
            if ui.checkbox(&mut is_on, name).on_hover_text(tip).changed() {
                set_field(out, AreaField::Attributes(attributes ^ bit));
            }
        }
    });
}

fn show_characters(ui: &mut Ui, area: &Area, out: &mut Requests) {
    let members: Vec<Character> = area.characters.members().collect();
    let text =
        if members == Character::ALL { "everyone".into() } else { words::listed_or_none(&members) };
    check_list(ui, &text, |ui| {
        for character in Character::ALL {
            let mut is_on = members.contains(&character);
            if ui.checkbox(&mut is_on, character.to_string()).changed() {
                set_field(out, AreaField::Characters(area.characters ^ character.bit()));
            }
        }
    });
}

/// A button that opens a list of checkboxes, which stays open while they are clicked.
fn check_list(ui: &mut Ui, summary: &str, checkboxes: impl FnOnce(&mut Ui)) {
    let button = ui.add(Button::new(summary).wrap());
    widgets::lasting_popup(&button).show(checkboxes);
}

fn show_heights(ui: &mut Ui, area: &Area, out: &mut Requests) {
    row(ui, "Top", |ui| out.extend(length(ui, area.top(), "").map(AreaEdit::SetTop)));
    row(ui, "Base", |ui| out.extend(length(ui, area.base, "").map(AreaEdit::SetBase)))
        .on_hover_text("The game tests a point 100 mm above the player's feet.");
    let set_height = |height| AreaEdit::SetTop(area.base + height);
    row(ui, "Height", |ui| out.extend(length(ui, area.height, "").map(set_height)))
        .on_hover_text("From the base to the top.");
}

fn show_corner(ui: &mut Ui, area: &Area, index: usize, out: &mut Requests) {
    let count = area.corners.len();
    let corner = area.corners[index];
    row(ui, format!("Corner {index}"), |ui| {
        out.extend(length(ui, corner.x, "x ").map(|x| AreaEdit::SetCornerX(index, x)));
        out.extend(length(ui, corner.y, "z ").map(|z| AreaEdit::SetCornerZ(index, z)));
        let add = ui.add_enabled(count < *CORNER_COUNTS.end(), Button::new("+").small());
        let tip = format!("Add a corner after it. It has {}.", words::count(count, "corner"));
        if add.on_hover_text(tip).clicked() {
            let next: Vec2 = area.corners[(index + 1) % count];
            out.push(AreaEdit::InsertCorner { after: index, at: corner.midpoint(next) });
        }
        let remove = ui.add_enabled(count > *CORNER_COUNTS.start(), Button::new("−").small());
        out.on_click(remove.on_hover_text("Remove the corner"), AreaEdit::RemoveCorner(index));
    });
}

/// A field for millimetres. Gives the new value when it changes.
fn length(ui: &mut Ui, mut value: f32, prefix: &'static str) -> Option<f32> {
    let field = Number::new(&mut value).speed(10.0).range(-1e9..=1e9).unit("mm").prefix(prefix);
    ui.add(field).changed().then_some(value)
}

fn set_field(out: &mut Requests, field: AreaField) {
    out.push(AreaEdit::Field(field));
}

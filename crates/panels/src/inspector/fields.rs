//! The fields of a group or light, under their headings.

use egui::{CollapsingHeader, Id, RichText, Shape, Ui, UiBuilder};
use litview_editor::{Edit, Editor, record_fields};
use litview_lit::{Field, Value};

use super::mixed::{self, Mixed};
use super::{row, value, warn};
use crate::{Requests, theme};

const LEAST_VALUE_WIDTH: f32 = 130.0;

/// Shows the fields of a light of the group in force, or of the group itself.
pub(super) fn show(ui: &mut Ui, editor: &Editor, light: Option<usize>, out: &mut Requests) {
    let room = editor.room();
    let slot = editor.slot();
    let on_disk = editor.on_disk();
    let [stored, loaded] =
        [on_disk.stored(), on_disk.lit()].map(|lit| record_fields(lit, slot, light));
    // A file with no group 0 gets one with the first edit.
    let fields = match light {
        Some(_) => record_fields(room.lit(), slot, light),
        None => editor.group().fields(room.lit().layout),
    };
    let replaced = |field: &Field| {
        let is_same = |other: &&Field| other.info.key == field.info.key;
        let is_unedited = loaded.iter().find(is_same).is_some_and(|it| it.value == field.value);
        stored.iter().find(is_same).filter(|old| is_unedited && old.value != field.value)
    };
    if fields.iter().any(|field| replaced(field).is_some()) {
        let version = on_disk.stored().version;
        let text =
            format!("The game replaces some values when it loads this version {version} file");
        warn(ui, text + ": stored → in game.");
    }
    let others = light.map(|leader| mixed::fields_of_others(editor, leader)).unwrap_or_default();
    for section in fields.chunk_by(|a, b| a.info.section == b.info.section) {
        let matters = section.iter().any(|field| !field.info.no_effect);
        let title = section[0].info.section;
        let heading = if matters {
            RichText::new(title).strong()
        } else {
            RichText::new(format!("{title} (no known effect)")).weak()
        };
        let header = CollapsingHeader::new(heading).id_salt(title).default_open(matters);
        header.show_unindented(ui, |ui| {
            let has_parent = section.iter().any(|field| field.info.key == "parent.type");
            if let Some(light) = light.filter(|_| has_parent) {
                super::parent::show(ui, editor, light, out);
            }
            for field in section {
                let key = field.info.key;
                let background = ui.painter().add(Shape::Noop);
                let line = row(ui, field.info.name, |ui| {
                    if let Some(old) = replaced(field) {
                        show_replaced(ui, &old.value);
                    }
                    // Remarks come and go during an edit. With egui's own ids, which count the widgets
                    // above, the edit would jump to another field.
                    ui.scope_builder(UiBuilder::new().id(Id::new((slot, light, key))), |ui| {
                        let mixed = Mixed::new(field, &others);
                        out.extend(show_field(ui, field, &mixed, light.is_some()));
                        if matters && field.info.no_effect {
                            ui.label(RichText::new("no\u{A0}effect").weak().italics());
                        }
                    });
                });
                if let Some((changes, strength)) = editor.highlight()
                    && changes.in_field(slot, light, key)
                {
                    let glow =
                        Shape::rect_filled(line.rect.expand(1.0), 2.0, theme::changed(strength));
                    ui.painter().set(background, glow);
                }
                line.on_hover_ui(|ui| explain(ui, field));
            }
        });
    }
}

/// Shows a field's widgets, its unit and whether it is mixed. Gives the edit that the user has made.
fn show_field(ui: &mut Ui, field: &Field, mixed: &Mixed, is_of_a_light: bool) -> Option<Edit> {
    let key = field.info.key;
    let new_value = value::edit(ui, field, mixed);
    if let Some(unit) = field.info.unit {
        ui.weak(unit);
    }
    if mixed.at_all() && mixed::show_mark(ui, "lights").clicked() {
        return Some(Edit::SameLightField(key, field.value.clone()));
    }
    let edit = if is_of_a_light { Edit::LightField } else { Edit::GroupField };
    new_value.map(|value| edit(key, value))
}

/// The stored value, and an arrow towards the one that the game puts in its place.
fn show_replaced(ui: &mut Ui, value: &Value) {
    if let Value::Color(color) = value {
        theme::swatch(ui, theme::rgb(color.rgb()));
    }
    ui.label(value.to_string());
    ui.colored_label(theme::WARNING, "→");
    if ui.available_size_before_wrap().x < LEAST_VALUE_WIDTH {
        ui.end_row();
    }
}

fn explain(ui: &mut Ui, field: &Field) {
    ui.strong(field.info.name);
    ui.label(field.info.help);
    if let Some(offset) = field.offset {
        ui.weak(format!("Byte 0x{offset:02X} of the record"));
    }
    if let Some(alias) = field.info.alias {
        ui.weak(format!("In other tools: {alias}"));
    }
}

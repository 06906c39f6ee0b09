//! A widget for each kind of value.

use egui::{Button, Checkbox, Response, Ui};
use glam::Vec3;
use litview_lit::{Domain, Field, Rgba, Value};

use super::mixed::{Mixed, underline};
use super::sun;
use crate::widgets::{self, Number, refusal};

/// As [`edit`], for a value that belongs to no selection.
pub(crate) fn edit_value(ui: &mut Ui, field: &Field) -> Option<Value> {
    edit(ui, field, &Mixed::new(field, &[]))
}

/// Shows a field's value, and gives the new one if the user has set it.
pub(super) fn edit(ui: &mut Ui, field: &Field, mixed: &Mixed) -> Option<Value> {
    let mut value = field.value.clone();
    let unit = field.info.unit;
    ui.spacing_mut().interact_size.x = 24.0;
    ui.spacing_mut().button_padding.x = 3.0;
    ui.spacing_mut().item_spacing.x = 3.0;
    match (&mut value, &field.domain) {
        (Value::Bool(on), _) => drop(ui.add(Checkbox::new(on, "").indeterminate(mixed.at_all()))),
        (Value::Int(number), Domain::Int(storable)) => {
            let usual = field.info.usual.map(|(least, most)| least.into()..=most.into());
            let range = usual.unwrap_or(storable.clone());
            let speed = ((range.end() - range.start()) as f64 / 600.0).clamp(0.05, 10.0);
            ui.add(Number::new(number).range(range).speed(speed).unit(unit));
        }
        (Value::Float(number), _) => drop(float(ui, number, unit)),
        (Value::Vector(vector), _) if field.info.key == "direction" => direction(ui, vector, mixed),
        (Value::Vector(vector), _) => {
            if field.info.key == "vector" {
                sun::edit_angles(ui, vector, mixed);
            }
            for (index, axis) in vector.as_mut().iter_mut().enumerate() {
                let number = float(ui, axis, unit);
                underline(ui, &number, mixed.in_component(index));
            }
        }
        (Value::Color(color), _) => self::color(ui, color, field.info.key, mixed),
        (Value::Choice(word), Domain::Choice(words)) => {
            // Choosing the same word again counts, since other selected lights may differ.
            let clicked = widgets::drop_down(ui, word.as_str(), words);
            return clicked.map(|word| Value::Choice(word.to_owned()));
        }
        (Value::Flags(set), Domain::Flags(words)) => {
            flags(ui, field.value.to_string(), set, words, mixed)
        }
        (Value::Bytes(_), Domain::Bytes(most)) => {
            let id = ui.id().with(field.info.key);
            let parse = |text: &str| widgets::parse_bytes(text, *most);
            let (_, typed) = widgets::typed_value(ui, id, &field.value.to_string(), parse);
            return typed.map(Value::Bytes);
        }
        _ => drop(ui.label(field.value.to_string())),
    }
    (value != field.value).then_some(value)
}

fn float(ui: &mut Ui, number: &mut f32, unit: Option<&'static str>) -> Response {
    let speed = match unit {
        Some("mm") => (number.abs() / 1000.0).max(10.0),
        Some("°") => 0.25,
        // The terms of a custom light are tiny.
        _ if number.is_normal() && number.abs() < 0.01 => number.abs() / 50.0,
        _ => 0.01,
    };
    let speed = if speed.is_finite() { speed } else { 1.0 };
    ui.add(Number::new(number).speed(speed).unit(unit))
}

/// The editor scales a direction to length 1 after every change, which would alter each part while
/// the next is being typed. So the parts stay as the user set them until the user leaves all three.
fn direction(ui: &mut Ui, direction: &mut Vec3, mixed: &Mixed) {
    let id = ui.id().with("unscaled");
    let unscaled: Option<Vec3> = ui.data_mut(|data| data.remove_temp(id));
    let mut parts = unscaled.unwrap_or(*direction);
    let fields = parts.as_mut().each_mut().map(|part| ui.add(Number::new(part).speed(0.01)));
    for (index, field) in fields.iter().enumerate() {
        underline(ui, field, mixed.in_component(index));
    }

    let is_changed = fields.iter().any(Response::changed);
    let has_length = parts.try_normalize().is_some();
    if is_changed && has_length {
        *direction = parts;
    }
    if !is_changed && unscaled.is_none() {
        return;
    }
    let is_in_use = |field: &Response| {
        ui.memory(|memory| memory.has_focus(field.id)) || field.is_pointer_button_down_on()
    };
    if fields.iter().any(is_in_use) {
        ui.data_mut(|data| data.insert_temp(id, parts));
    } else if !has_length {
        refusal::report(&fields[0], "0, 0, 0 was not taken: it points nowhere.".into());
    }
}

fn color(ui: &mut Ui, color: &mut Rgba, key: &str, mixed: &Mixed) {
    let mut rgb = color.rgb();
    widgets::color_button(ui, &mut rgb);
    for (index, number) in widgets::channels(ui, &mut rgb).iter().enumerate() {
        underline(ui, number, mixed.in_component(index));
    }
    [color.r, color.g, color.b] = rgb;
    let (name, meaning) = fourth_byte(key);
    let number = ui.add(Number::new(&mut color.a).speed(0.5).prefix(name)).on_hover_text(meaning);
    underline(ui, &number, mixed.in_component(3));
}

/// The label of the fourth byte of the colour with this key, and what that byte does.
fn fourth_byte(key: &str) -> (&'static str, &'static str) {
    match key {
        "color" => ("Gain ", "Multiplies the colour: 128 is ×1 and 255 about ×2."),
        _ => ("A ", "Alpha. The fourth byte of this colour has no known effect on the lighting."),
    }
}

fn flags(ui: &mut Ui, summary: String, set: &mut Vec<String>, words: &[&str], mixed: &Mixed) {
    let button = ui.add(Button::new(summary).wrap());
    // Bits without a name keep their line while the list is open, even once they are cleared.
    let id = button.id.with("lines");
    if button.clicked() {
        let unnamed = set.iter().filter(|word| !words.contains(&word.as_str())).cloned();
        let lines: Vec<_> = words.iter().map(|word| (*word).to_owned()).chain(unnamed).collect();
        ui.data_mut(|data| data.insert_temp(id, lines));
    }
    widgets::lasting_popup(&button).show(|ui| {
        let lines: Vec<String> = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        for word in lines {
            let mut on = set.contains(&word);
            let checkbox = Checkbox::new(&mut on, &word).indeterminate(mixed.in_flag(&word));
            if ui.add(checkbox).changed() {
                set.retain(|other| *other != word);
                set.extend(on.then_some(word));
            }
        }
    });
}

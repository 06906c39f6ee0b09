//! A widget for each kind of value.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::emath::Numeric;
use egui::{Button, ComboBox, DragValue, PopupCloseBehavior, TextEdit, Ui};
use litview_lit::{Domain, Field, Rgba, Value};

/// When a typed number takes effect.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Typing {
    Live,
    OnEnter,
}

impl Typing {
    fn drag(self, number: &mut impl Numeric) -> DragValue<'_> {
        DragValue::new(number)
            .clamp_existing_to_range(false)
            .update_while_editing(self == Self::Live)
    }
}

/// Shows a field's value, and gives the new one if the user has changed it.
pub(super) fn edit(ui: &mut Ui, field: &Field, typing: Typing) -> Option<Value> {
    let mut value = field.value.clone();
    ui.spacing_mut().interact_size.x = 24.0;
    ui.spacing_mut().button_padding.x = 3.0;
    ui.spacing_mut().item_spacing.x = 3.0;
    match (&mut value, &field.domain) {
        (Value::Bool(on), _) => drop(ui.checkbox(on, "")),
        (Value::Int(number), Domain::Int(storable)) => {
            let usual = field.info.usual.map(|(least, most)| least.into()..=most.into());
            let range = usual.unwrap_or(storable.clone());
            let speed = ((range.end() - range.start()) as f64 / 600.0).clamp(0.05, 10.0);
            ui.add(typing.drag(number).range(range).speed(speed));
        }
        (Value::Float(number), _) => float(ui, number, field.info.unit, typing),
        (Value::Vector(vector), _) => {
            vector.as_mut().iter_mut().for_each(|axis| float(ui, axis, field.info.unit, typing));
        }
        (Value::Color(color), _) => self::color(ui, color, typing),
        (Value::Choice(word), Domain::Choice(words)) => {
            ComboBox::from_id_salt(field.info.key)
                .selected_text(word.clone())
                .height(400.0)
                .show_ui(ui, |ui| {
                    for choice in *words {
                        ui.selectable_value(word, (*choice).to_owned(), *choice);
                    }
                });
        }
        (Value::Flags(set), Domain::Flags(words)) => flags(ui, field.value.to_string(), set, words),
        (Value::Bytes(bytes), _) => hex(ui, field, bytes),
        _ => drop(ui.label(field.value.to_string())),
    }
    (value != field.value).then_some(value)
}

fn float(ui: &mut Ui, number: &mut f32, unit: Option<&str>, typing: Typing) {
    let speed = match unit {
        Some("mm") => (number.abs() / 1000.0).max(10.0),
        Some("°") => 0.25,
        // The terms of a custom light are tiny.
        _ if number.is_normal() && number.abs() < 0.01 => number.abs() / 50.0,
        _ => 0.01,
    };
    let speed = if speed.is_finite() { speed } else { 1.0 };
    let drag = typing.drag(number).speed(speed);
    let (context, id) = (ui.ctx().clone(), ui.next_auto_id());
    let show = move |number: f64, _| {
        // Text to be typed in has every digit, or leaving it would round the value. That starts with
        // the click, which selects as many letters as it sees.
        let is_typed_in = context.memory(|memory| memory.has_focus(id))
            || context.read_response(id).is_some_and(|it| it.clicked());
        let exact = number as f32;
        Value::Float(if is_typed_in { exact } else { shortened(exact) }).to_string()
    };
    let read =
        |text: &str| text.trim().parse().ok().filter(|it: &f32| it.is_finite()).map(f64::from);
    ui.add(drag.custom_formatter(show).custom_parser(read));
}

/// Four significant digits, or all of those before the point, so that a vector fits on a line.
fn shortened(number: f32) -> f32 {
    if number.abs() >= 1000.0 {
        number.round()
    } else {
        format!("{number:.3e}").parse().unwrap_or(number)
    }
}

fn color(ui: &mut Ui, color: &mut Rgba, typing: Typing) {
    let mut rgb = color.rgb();
    if ui.color_edit_button_srgb(&mut rgb).changed() {
        [color.r, color.g, color.b] = rgb;
    }
    for channel in [&mut color.r, &mut color.g, &mut color.b, &mut color.a] {
        ui.add(typing.drag(channel).speed(0.5));
    }
}

fn flags(ui: &mut Ui, summary: String, set: &mut Vec<String>, words: &[&str]) {
    let unnamed = set.iter().filter(|word| !words.contains(&word.as_str())).cloned();
    let all: Vec<_> = words.iter().map(|word| (*word).to_owned()).chain(unnamed).collect();
    let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    MenuButton::from_button(Button::new(summary).wrap()).config(stays_open).ui(ui, |ui| {
        let before = std::mem::take(set);
        for word in all {
            let mut on = before.contains(&word);
            ui.checkbox(&mut on, &word);
            set.extend(on.then_some(word));
        }
    });
}

/// Takes effect when the user leaves the text, if all of it is pairs of hex digits.
fn hex(ui: &mut Ui, field: &Field, bytes: &mut Vec<u8>) {
    let id = ui.id().with(field.info.key);
    let typed = ui.data_mut(|data| data.remove_temp::<String>(id));
    let mut text = typed.unwrap_or_else(|| field.value.to_string());
    let response = ui.add(TextEdit::singleline(&mut text).id(id));
    if response.lost_focus() {
        let parsed = text.split_whitespace().map(|pair| u8::from_str_radix(pair, 16).ok());
        *bytes = parsed.collect::<Option<_>>().unwrap_or_else(|| bytes.clone());
    } else if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text));
    }
}

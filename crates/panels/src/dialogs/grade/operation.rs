//! The widgets for the numbers or words of one operation.

use egui::Ui;
use litview_edit::Factors;
use litview_lit::{Domain, Field};
use litview_recipe::{Key, Operand, Operation, Verb};

use crate::inspector;
use crate::widgets::{self, Number};

const WHITE: [u8; 3] = [255; 3];

pub(super) fn edit_operand(ui: &mut Ui, operation: &mut Operation) {
    let Operation { key, verb, operand, by } = operation;
    ui.spacing_mut().item_spacing.x = 4.0;
    match operand {
        Operand::Value(value) => {
            let domain = key.domain.clone();
            let field = Field { info: key.info, offset: None, value: value.clone(), domain };
            if let Some(new) = inspector::edit_value(ui, &field) {
                *value = new;
            }
        }
        Operand::Numbers(numbers) => edit_numbers(ui, key, *verb, numbers),
    }
    if *verb == Verb::Blend {
        ui.label("by");
        if key.domain != Domain::Vector {
            ui.spacing_mut().slider_width = 80.0;
            widgets::slider(ui, by, 0.0..=1.0);
        }
        ui.add(Number::new(by).range(0.0..=1.0).speed(0.005));
    }
}

fn edit_numbers(ui: &mut Ui, key: &Key, verb: Verb, numbers: &mut Vec<f32>) {
    let is_color = key.domain == Domain::Color || key.name() == Key::BRIGHTNESS;
    let is_absolute = matches!(verb, Verb::Set | Verb::Blend);
    if is_color && verb == Verb::Multiply && numbers.len() <= 3 {
        return edit_tint(ui, numbers);
    }
    if is_color && verb == Verb::Add && numbers.len() == 1 {
        numbers.resize(3, numbers[0]);
    }
    let mut first_shown = 0;
    if is_color && is_absolute {
        let mut rgb = [0, 1, 2].map(|channel| numbers[channel] as u8);
        widgets::color_button(ui, &mut rgb);
        numbers[..3].copy_from_slice(&rgb.map(f32::from));
        if verb == Verb::Blend {
            // The picker has the channels too, and the row needs the room.
            first_shown = 3;
        }
    }
    for number in &mut numbers[first_shown..] {
        match (&key.domain, verb) {
            (Domain::Color, Verb::Multiply) => {
                ui.add(Number::new(number).range(0.0..=Factors::LARGEST).speed(0.01));
            }
            (_, Verb::Multiply) => drop(ui.add(Number::new(number).speed(0.01))),
            (Domain::Color, Verb::Add) => edit_whole(ui, number, -255, 255),
            (Domain::Color, _) => edit_whole(ui, number, 0, 255),
            (Domain::Int(range), Verb::Add) => {
                let span = range.end() - range.start();
                edit_whole(ui, number, -span, span);
            }
            (Domain::Int(range), _) => edit_whole(ui, number, *range.start(), *range.end()),
            _ => {
                let speed = if key.info.unit == Some("mm") { 50.0 } else { 0.01 };
                ui.add(Number::new(number).speed(speed).unit(key.info.unit));
            }
        }
    }
    if let Some(unit) = key.info.unit.filter(|_| verb != Verb::Multiply) {
        ui.weak(unit);
    }
}

fn edit_whole(ui: &mut Ui, number: &mut f32, least: i64, most: i64) {
    let mut whole = *number as i64;
    if ui.add(Number::new(&mut whole).range(least..=most).speed(0.3)).changed() {
        *number = whole as f32;
    }
}

/// Factors for red, green and blue, as a colour and a level that people can choose by eye.
#[derive(Clone, Copy, PartialEq)]
struct Tint {
    color: [u8; 3],
    level: f32,
}

impl Tint {
    fn of(factors: &[f32]) -> Self {
        let level = factors.iter().copied().fold(0.0, f32::max);
        let channel = |factor: f32| (factor / level * 255.0).round() as u8;
        match *factors {
            [red, green, blue] if level > 0.0 => {
                Self { color: [red, green, blue].map(channel), level }
            }
            _ => Self { color: WHITE, level },
        }
    }

    fn factors(self) -> Vec<f32> {
        if self.color == WHITE {
            return vec![self.level];
        }
        let factor = |channel| (f32::from(channel) / 255.0 * self.level * 1000.0).round() / 1000.0;
        self.color.map(factor).to_vec()
    }
}

fn edit_tint(ui: &mut Ui, factors: &mut Vec<f32>) {
    // Many tints give the same factors, so the one that the user chose is kept between frames.
    let id = ui.id().with("tint");
    let remembered: Option<Tint> = ui.data(|data| data.get_temp(id));
    let before = remembered.filter(|tint| tint.factors() == *factors).unwrap_or(Tint::of(factors));

    let mut tint = before;
    widgets::color_button(ui, &mut tint.color);
    ui.spacing_mut().slider_width = 150.0;
    widgets::slider(ui, &mut tint.level, 0.0..=2.0);
    ui.add(Number::new(&mut tint.level).range(0.0..=Factors::LARGEST).speed(0.01));
    if tint != before {
        *factors = tint.factors();
        ui.data_mut(|data| data.insert_temp(id, tint));
    }
}

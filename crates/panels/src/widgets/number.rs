//! The field for every number in the window. It is dragged, or clicked and typed into.

use std::ops::RangeInclusive;

use egui::emath::{Numeric, round_to_decimals};
use egui::{DragValue, Id, Key, Modifiers, Response, Ui, Widget, WidgetInfo};
use litview_lit::Value;

use super::parse::NumberFormat;
use super::{restore_if_cancelled, typing};

/// A number field. Dragging stops at the ends of its range, and typing beyond them is refused.
pub(crate) struct Number<'a, N> {
    value: &'a mut N,
    format: NumberFormat,
    speed: f64,
    prefix: &'static str,
}

impl<'a, N: Numeric> Number<'a, N> {
    /// A field that takes whatever its type can hold.
    pub fn new(value: &'a mut N) -> Self {
        let range = N::MIN.to_f64()..=N::MAX.to_f64();
        let format = NumberFormat { is_whole: N::INTEGRAL, range, unit: None };
        Self { value, format, speed: 0.25, prefix: "" }
    }

    pub fn range(mut self, range: RangeInclusive<N>) -> Self {
        self.format.range = range.start().to_f64()..=range.end().to_f64();
        self
    }

    /// The unit of the value, which may be typed after it. It is not shown.
    pub fn unit(mut self, unit: impl Into<Option<&'static str>>) -> Self {
        self.format.unit = unit.into();
        self
    }

    /// The change for each point that the pointer is dragged.
    pub fn speed(mut self, speed: impl Into<f64>) -> Self {
        self.speed = speed.into();
        self
    }

    /// Text to show before the value.
    pub fn prefix(mut self, prefix: &'static str) -> Self {
        self.prefix = prefix;
        self
    }

    fn show_draggable(&mut self, ui: &mut Ui) -> Response {
        let before = *self.value;
        let mut dragged = before;
        let drag = DragValue::new(&mut dragged)
            .range(self.format.range.clone())
            .clamp_existing_to_range(false)
            .speed(self.speed)
            .prefix(self.prefix)
            .custom_formatter(|number, _| short_text::<N>(number));
        let response = ui.add(drag);
        *self.value = restore_if_cancelled(&response, before.to_f64()).map_or(dragged, N::from_f64);
        response
    }

    fn show_text_box(&mut self, ui: &mut Ui, id: Id) -> Response {
        if ui.memory(|memory| memory.has_focus(id)) {
            self.step_with_arrows(ui, id);
        }
        let current = exact_text::<N>(self.value.to_f64());
        let (response, typed) =
            typing::typed_value(ui, id, &current, |text| self.format.parse(text));
        if let Some(number) = typed {
            *self.value = N::from_f64(number);
        }
        response.widget_info(|| WidgetInfo::drag_value(true, self.value.to_f64()));
        response
    }

    /// Up and Down change the value at once, starting from the typed text if that is a number.
    fn step_with_arrows(&mut self, ui: &Ui, id: Id) {
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let steps = presses(Key::ArrowUp) as f64 - presses(Key::ArrowDown) as f64;
        if steps == 0.0 {
            return;
        }
        let typed = typing::take_typed(ui, id).and_then(|text| self.format.parse(&text).ok());
        let start = typed.unwrap_or(self.value.to_f64());
        let step = if N::INTEGRAL { 1.0 } else { self.speed };
        let decimals = (2.0 - step.log10()).clamp(0.0, 15.0) as usize;
        let stepped = round_to_decimals(start + steps * step, decimals);
        let (least, most) = self.format.range.clone().into_inner();
        *self.value = N::from_f64(stepped.clamp(least, most));
    }
}

impl<N: Numeric> Widget for Number<'_, N> {
    fn ui(mut self, ui: &mut Ui) -> Response {
        let before = self.value.to_f64();
        // `DragValue` takes this id. It must never see the focus, or it would read the text itself.
        let id = ui.next_auto_id();
        if ui.is_enabled() {
            ui.memory_mut(|memory| memory.interested_in_focus(id, ui.layer_id()));
        }
        let mut response = if typing::is_typed_in(ui, id) {
            self.show_text_box(ui, id)
        } else {
            self.show_draggable(ui)
        };
        if self.value.to_f64().to_bits() != before.to_bits() {
            response.mark_changed();
        }
        response
    }
}

/// A field that shows an angle in degrees. Gives the new angle, in radians, when it changes.
pub(crate) fn angle(ui: &mut Ui, radians: f32) -> Option<f32> {
    let mut degrees = radians.to_degrees();
    let field = ui.add(Number::new(&mut degrees).speed(1.0).unit("°"));
    ui.weak("°");
    field.changed().then(|| degrees.to_radians())
}

/// Every digit, for typing into.
fn exact_text<N: Numeric>(number: f64) -> String {
    if N::INTEGRAL { number.to_string() } else { Value::Float(number as f32).to_string() }
}

/// Four significant digits, or all of those before the point, so that a vector fits on a line.
fn short_text<N: Numeric>(number: f64) -> String {
    let shortened = if number.abs() >= 1000.0 {
        number.round()
    } else {
        format!("{number:.3e}").parse().unwrap_or(number)
    };
    exact_text::<N>(shortened)
}

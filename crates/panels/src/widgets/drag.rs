//! Cancelling a drag with Escape.
//!
//! egui ends the drag, and starts no other until the button is pressed again. What the drag has
//! changed so far is for us to put back.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Context, Key, Response, Slider, SliderClamping, Ui};

/// Whether Escape was pressed in this frame while a mouse button is held.
pub fn is_drag_cancelled(context: &Context) -> bool {
    context.input(|input| input.key_pressed(Key::Escape) && input.pointer.any_down())
}

/// The value that a widget had when its drag began, in the frame in which Escape cancels that drag.
/// Call it in every frame, with the value from before that frame's change.
pub(crate) fn restore_if_cancelled<T>(widget: &Response, value: T) -> Option<T>
where
    T: Clone + Send + Sync + 'static,
{
    let id = widget.id.with("before the drag");
    let context = &widget.ctx;
    if widget.is_pointer_button_down_on() && context.input(|input| input.pointer.any_pressed()) {
        context.data_mut(|data| data.insert_temp(id, value));
    }
    let is_cancelled = widget.drag_stopped() && is_drag_cancelled(context);
    context.data(|data| data.get_temp(id)).filter(|_| is_cancelled)
}

/// A slider without a number. Put a [`Number`](super::Number) beside it for that.
pub(crate) fn slider<N: Numeric>(ui: &mut Ui, value: &mut N, range: RangeInclusive<N>) -> Response {
    let before = value.to_f64();
    let slider = Slider::new(&mut *value, range).show_value(false).clamping(SliderClamping::Edits);
    let response = ui.add(slider);
    if let Some(start) = restore_if_cancelled(&response, before) {
        *value = N::from_f64(start);
    }
    response
}

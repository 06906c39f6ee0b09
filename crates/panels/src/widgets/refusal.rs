//! The message under a field whose typed text was not taken.
//!
//! It is drawn apart from the field, because the click that ends the typing may also put the field
//! out of sight.

use egui::{Area, Context, Event, Frame, Id, Order, Pos2, Response, vec2};

use crate::theme;

const WIDTH: f32 = 240.0;

#[derive(Clone)]
struct Refusal {
    field: Id,
    place: Pos2,
    message: String,
}

fn id() -> Id {
    Id::new("refusal")
}

fn current(context: &Context) -> Option<Refusal> {
    context.data(|data| data.get_temp(id()))
}

fn clear(context: &Context) {
    context.data_mut(|data| data.remove::<Refusal>(id()));
}

/// Shows `message` under `field`, from the next frame on.
pub(crate) fn report(field: &Response, message: String) {
    let place = field.rect.left_bottom() + vec2(0.0, 4.0);
    let refusal = Refusal { field: field.id, place, message };
    field.ctx.data_mut(|data| data.insert_temp(id(), refusal));
    field.ctx.request_repaint();
}

/// Takes the message away if it is about `field`.
pub(super) fn withdraw(field: &Response) {
    if current(&field.ctx).is_some_and(|refusal| refusal.field == field.id) {
        clear(&field.ctx);
    }
}

pub(crate) fn is_shown(context: &Context) -> bool {
    current(context).is_some()
}

/// Draws the message, until the next click or the next plain key outside a field. Call it in
/// every frame, before any field.
pub(crate) fn show(context: &Context) {
    let is_typing = context.egui_wants_keyboard_input();
    let dismisses = |event: &Event| match event {
        Event::PointerButton { pressed, .. } => *pressed,
        Event::Key { pressed, modifiers, .. } => *pressed && !modifiers.command && !is_typing,
        _ => false,
    };
    if context.input(|input| input.events.iter().any(dismisses)) {
        clear(context);
    }
    let Some(refusal) = current(context) else { return };
    let area = Area::new(id()).order(Order::Tooltip).interactable(false).fixed_pos(refusal.place);
    area.show(context, |ui| {
        Frame::popup(ui.style()).stroke((1.0, theme::WARNING)).show(ui, |ui| {
            ui.set_width(WIDTH);
            theme::warn(ui, refusal.message);
        });
    });
}

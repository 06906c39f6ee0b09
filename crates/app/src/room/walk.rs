//! The keys and the mouse while walking.

use bevy_egui::egui::{Key, Response};
use litview_editor::{Action, Editor, Steering};

const RADIANS_PER_POINT: f32 = 0.005;

pub(super) fn steer(viewport: &Response, editor: &Editor) -> impl Iterator<Item = Action> {
    let is_typing = viewport.ctx.egui_wants_keyboard_input();
    let steering = viewport.ctx.input(|input| {
        let is_steering = input.focused && !is_typing && !input.modifiers.command;
        // On a slow machine, a short press can begin and end within one frame.
        let held = |key| f32::from(is_steering && (input.key_down(key) || input.key_pressed(key)));
        Steering {
            ahead: held(Key::W) - held(Key::S),
            step_left: held(Key::Q) - held(Key::E),
            turn_left: held(Key::A) - held(Key::D),
            runs: input.modifiers.shift,
        }
    });
    let drag = viewport.drag_delta() * -RADIANS_PER_POINT;
    let steer = (steering != editor.steering()).then_some(Action::Steer(steering));
    let look = (drag.length() > 0.0).then_some(Action::Look { left: drag.x, up: drag.y });
    steer.into_iter().chain(look)
}

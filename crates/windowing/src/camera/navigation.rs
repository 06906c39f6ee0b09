//! The mouse and keys that move the camera.

use bevy::prelude::*;
use bevy_egui::egui::{Key, PointerButton, Response};

use super::OrbitCamera;
use crate::viewport::picture_point;

const RADIANS_PER_POINT: f32 = 0.005;
const ZOOM_PER_POINT: f32 = 0.004;
const SPRINT: f32 = 4.0;

const FLY_KEYS: [(Key, Vec3); 6] = [
    (Key::W, Vec3::NEG_Z),
    (Key::S, Vec3::Z),
    (Key::A, Vec3::NEG_X),
    (Key::D, Vec3::X),
    (Key::Q, Vec3::NEG_Y),
    (Key::E, Vec3::Y),
];

/// The camera after this frame's input to the `viewport` widget.
///
/// The left button orbits, the middle button or Shift pans, the wheel zooms towards the pointer,
/// and the right button looks around while W, A, S, D, Q and E fly.
pub fn navigate(mut camera: OrbitCamera, viewport: &Response) -> OrbitCamera {
    let drag = Vec2::new(viewport.drag_delta().x, -viewport.drag_delta().y);
    let shift = viewport.ctx.input(|input| input.modifiers.shift);
    let orbiting = viewport.dragged_by(PointerButton::Primary);
    if viewport.dragged_by(PointerButton::Middle) || (orbiting && shift) {
        camera.pan(drag * 2.0 / viewport.rect.height());
    } else if orbiting {
        camera.orbit(drag * RADIANS_PER_POINT);
    } else if viewport.dragged_by(PointerButton::Secondary) {
        camera.look(drag * RADIANS_PER_POINT * 0.6);
    }

    let held = viewport.is_pointer_button_down_on();
    let step = viewport.ctx.input(|input| {
        let pressed = FLY_KEYS
            .iter()
            .filter(|(key, _)| held && input.pointer.secondary_down() && input.key_down(*key));
        pressed.map(|(_, axis)| *axis).sum::<Vec3>() * input.stable_dt.min(0.1)
    });
    if step != Vec3::ZERO {
        camera.fly(step * if shift { SPRINT } else { 1.0 });
        viewport.ctx.request_repaint();
    }

    if let Some(pointer) = viewport.hover_pos() {
        let factor = viewport.ctx.input(|input| {
            (-input.smooth_scroll_delta.y * ZOOM_PER_POINT).exp() / input.zoom_delta()
        });
        if factor != 1.0 {
            camera.zoom(factor, picture_point(viewport, pointer));
        }
    }
    camera
}

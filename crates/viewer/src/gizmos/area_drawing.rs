//! The outline of the camera area that is being drawn.

use std::f32::consts::FRAC_PI_4;

use litview_editor::area_tools::{Drawing, DrawnShape};
use litview_editor::palette;

use super::handles::{WHITE, draw_knob};
use super::pen::{Pen, ink};

pub(super) fn draw(drawing: &Drawing, pen: &mut Pen) {
    let outline = drawing.live_outline();
    let white = ink(WHITE, 1.0);
    pen.bordered_path(&outline, white);
    if let [first, _, .., last] = outline[..] {
        match drawing.shape {
            DrawnShape::Box => pen.bordered_path(&[last, first], white),
            DrawnShape::Corners => pen.with_shadow(|pen| pen.dashed_line(last, first, white)),
        }
    }
    for &corner in &drawing.corners {
        draw_knob(pen, corner, 4, FRAC_PI_4, WHITE);
    }
    if let Some(pointer) = drawing.pointer {
        draw_knob(pen, pointer, 4, FRAC_PI_4, palette::AREA);
    }
}

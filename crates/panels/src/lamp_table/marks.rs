//! The marks in the cells of the table, and their legend. Each has its own shape.

use egui::{Color32, Painter, Rect, Sense, Shape, Stroke, Ui, vec2};
use litview_lighting::Pressure;

use crate::theme;

const PLAIN: Color32 = Color32::from_gray(205);
const DIFFERENT: Color32 = Color32::from_rgb(86, 180, 233);

/// One thing that a cell says about a copy. The last two go on top of the others.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    Present,
    Off,
    Different,
    Masked,
    Dropped,
}

impl Mark {
    pub fn paint(self, painter: &Painter, cell: Rect) {
        let middle = cell.center();
        let polygon = |corners: &[(f32, f32)], color| {
            let points = corners.iter().map(|&(x, y)| middle + vec2(x, y)).collect();
            Shape::convex_polygon(points, color, Stroke::NONE)
        };
        painter.add(match self {
            Self::Present => Shape::circle_filled(middle, 4.0, PLAIN),
            Self::Off => Shape::circle_stroke(middle, 4.0, (1.2, Color32::from_gray(150))),
            Self::Different => {
                polygon(&[(0.0, -6.0), (6.0, 0.0), (0.0, 6.0), (-6.0, 0.0)], DIFFERENT)
            }
            Self::Masked => {
                let ends = [middle + vec2(-8.0, -3.0), middle + vec2(-3.0, -8.0)];
                Shape::line_segment(ends, (2.0, theme::pressure(Pressure::At)))
            }
            Self::Dropped => {
                polygon(&[(8.0, 0.0), (8.0, 8.0), (0.0, 8.0)], theme::pressure(Pressure::Over))
            }
        });
    }
}

pub(super) fn show_legend(ui: &mut Ui) {
    let entries = [
        (Mark::Present, "present", "The group has the lamp, with its most common values."),
        (Mark::Different, "differs", "This copy has other values than the most common one."),
        (Mark::Off, "off", "The group has the lamp, but it is switched off."),
        (Mark::Masked, "masked out", "The SMX mask of a piece in its reach shuts it out."),
        (Mark::Dropped, "dropped", "Somewhere it does not fit under the cap."),
    ];
    for (mark, name, meaning) in entries {
        let (rect, _) = ui.allocate_exact_size(vec2(16.0, 18.0), Sense::hover());
        mark.paint(ui.painter(), rect);
        ui.add_space(-4.0);
        ui.label(name).on_hover_text(meaning);
    }
}

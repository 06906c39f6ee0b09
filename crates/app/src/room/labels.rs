//! The viewport's labels, drawn by egui because names may be in any script.

use bevy::math::{Rect, Vec2};
use bevy_egui::egui::{self, Color32, FontId, Response, Ui};
use litview_editor::Editor;
use litview_viewer::gizmos::{Labels, Screen};
use litview_windowing::position_of;

const FONT: FontId = FontId::proportional(12.0);
/// From the text to the edge of its backing, in points.
const PADDING: egui::Vec2 = egui::vec2(3.0, 0.5);
const BACKING: Color32 = Color32::from_black_alpha(190);

pub(super) fn show(ui: &Ui, viewport: &Response, screen: &Screen, editor: &Editor) {
    let painter = ui.painter_at(viewport.rect);
    let in_pixels = |size: egui::Vec2| Vec2::new(size.x, size.y) * ui.pixels_per_point();
    let galley_of = |text: &str| painter.layout_no_wrap(text.into(), FONT, Color32::PLACEHOLDER);
    let measure = |text: &str| in_pixels(galley_of(text).size() + 2.0 * PADDING);
    let picture = Rect::from_center_size(Vec2::ZERO, in_pixels(viewport.rect.size()));
    let labels = Labels::of_room(editor, screen, |_| true);
    for (label, place) in labels.lay_out(picture, measure) {
        let corners = [place.min, place.max].map(|pixel| position_of(viewport, pixel));
        let backing = egui::Rect::from_points(&corners);
        let [red, green, blue] = label.color;
        let color = Color32::from_rgb(red, green, blue);
        painter.rect_filled(backing, 3.0, BACKING);
        painter.galley(backing.min + PADDING, galley_of(&label.text), color);
    }
}

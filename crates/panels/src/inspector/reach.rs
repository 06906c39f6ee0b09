//! What a light shines on, and how it falls off.

use egui::{Align2, Color32, FontId, Rect, Sense, Stroke, Ui, pos2, remap, vec2};
use litview_editor::{Action, Editor, Selected, palette};
use litview_lighting::{LiveLight, falloff};
use litview_room::Geometry;

use super::section;
use crate::{Requests, theme, words};

const SAMPLES: usize = 96;
const MOST_LISTED: usize = 120;

pub(super) fn show(ui: &mut Ui, editor: &Editor, light: &LiveLight, out: &mut Requests) {
    let curve = falloff(light, SAMPLES);
    if !curve.is_empty() {
        section(ui, "Falloff", |ui| plot(ui, light, &curve));
    }
    if editor.room().geometry() != Geometry::TiledFloor {
        section(ui, "Pieces that it lights", |ui| list_pieces(ui, editor, light.index, out));
    }
    if editor.room().scenery().props().next().is_some() {
        section(ui, "Props that it lights", |ui| list_props(ui, editor, light.index, out));
    }
}

fn list_pieces(ui: &mut Ui, editor: &Editor, light: usize, out: &mut Requests) {
    let own_pieces = editor.room().scenery().own_pieces().len();
    let pieces: Vec<_> = editor.pieces_lit_by(light).filter(|&index| index < own_pieces).collect();
    ui.horizontal_wrapped(|ui| {
        ui.weak(format!("{} of {own_pieces}:", pieces.len()));
        for &piece in pieces.iter().take(MOST_LISTED) {
            out.on_click(ui.link(piece.to_string()), Action::Select(Some(Selected::Piece(piece))));
        }
        if pieces.len() > MOST_LISTED {
            ui.weak("…");
        }
    });
}

fn list_props(ui: &mut Ui, editor: &Editor, light: usize, out: &mut Requests) {
    let scenery = editor.room().scenery();
    let lit = editor.pieces_lit_by(light);
    let props: Vec<_> = lit.filter_map(|index| Some((index, scenery.prop(index)?))).collect();
    ui.horizontal_wrapped(|ui| {
        ui.weak(format!("{} of {}:", props.len(), scenery.props().count()));
        for (index, prop) in props {
            let link = ui.link(prop.record.to_string()).on_hover_text(prop.to_string());
            out.on_click(link, Action::Select(Some(Selected::Piece(index))));
        }
    });
}

/// The factor on the light's colour, by distance along its axis.
fn plot(ui: &mut Ui, light: &LiveLight, curve: &[(f32, f32)]) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 84.0), Sense::hover());
    let frame = Rect::from_min_max(rect.min + vec2(4.0, 16.0), rect.max - vec2(4.0, 16.0));
    let farthest = curve.last().map_or(0.0, |(distance, _)| *distance).max(1.0);
    let brightest = curve.iter().map(|(_, factor)| *factor).fold(1.0, f32::max);
    let place = |distance: f32, factor: f32| {
        pos2(
            remap(distance, 0.0..=farthest, frame.x_range()),
            remap(factor.max(0.0), 0.0..=brightest, frame.bottom()..=frame.top()),
        )
    };
    let painter = ui.painter_at(rect);
    let weak = ui.visuals().weak_text_color();
    let write =
        |at, align, text: String| painter.text(at, align, text, FontId::proportional(11.0), weak);
    painter.rect_filled(rect, 3.0, ui.visuals().extreme_bg_color);
    painter.hline(frame.x_range(), frame.bottom(), Stroke::new(1.0, Color32::from_gray(70)));
    write(frame.left_top(), Align2::LEFT_BOTTOM, format!("× {brightest:.2}"));
    write(frame.right_bottom(), Align2::RIGHT_TOP, words::metres(farthest));
    if light.radius > 0.0 && light.radius <= farthest {
        let foot = place(light.radius, 0.0);
        painter.vline(foot.x, frame.y_range(), Stroke::new(1.0, Color32::from_gray(70)));
        write(pos2(foot.x, frame.top()), Align2::RIGHT_BOTTOM, "radius".into());
    }
    let points = curve.iter().map(|&(distance, factor)| place(distance, factor)).collect();
    painter.line(points, Stroke::new(1.5, theme::rgb(palette::light(light.color.rgb()))));

    if let Some(pointer) = response.hover_pos() {
        let sample = remap(pointer.x, frame.x_range(), 0.0..=curve.len() as f32) as usize;
        let (distance, factor) = curve[sample.min(curve.len() - 1)];
        response.on_hover_text_at_pointer(format!("× {factor:.2} at {}", words::metres(distance)));
    }
}

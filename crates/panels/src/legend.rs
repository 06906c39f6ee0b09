//! The legend of the cap overlay.

use egui::{Align2, Area, Color32, Frame, Grid, Id, Painter, Rect, Sense, Stroke, Ui, vec2};
use litview_editor::{Action, Editor, ViewMode};
use litview_lighting::{Class, Pressure};

use crate::{Requests, theme, widgets};

pub(crate) fn show(ui: &Ui, viewport: Rect, editor: &Editor, out: &mut Requests) {
    if editor.choices().view != ViewMode::Cap {
        return;
    }
    let corner = viewport.right_bottom() - vec2(8.0, 8.0);
    Area::new(Id::new("legend"))
        .pivot(Align2::RIGHT_BOTTOM)
        .fixed_pos(corner)
        .constrain_to(viewport)
        .show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).show(ui, |ui| {
                Grid::new("legend").min_col_width(0.0).show(ui, |ui| rows(ui, editor, out));
            });
        });
}

fn rows(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let cap = editor.lighting().rules.cap;
    let other = editor.lighting().rules.other().set;
    let scale = [
        (Pressure::Under, format!("under the cap of {cap}")),
        (Pressure::At, "at it: one flash from trouble".into()),
        (Pressure::Over, "over it: lights are dropped".into()),
    ];
    for (level, meaning) in scale {
        sample(ui, theme::pressure(level), |_, _| ());
        ui.label(meaning);
        ui.end_row();
    }

    sample(ui, Color32::from_gray(40), |painter, rect| {
        for x in [-8.0, 0.0, 8.0, 16.0] {
            let foot = rect.left_bottom() + vec2(x, 0.0);
            painter.line_segment(
                [foot, foot + vec2(14.0, -14.0)],
                Stroke::new(2.5, theme::pressure(Pressure::At)),
            );
        }
    });
    ui.horizontal(|ui| {
        let tip = "Solid colour is a piece's own count. Stripes are what a character standing \
                   there gets.";
        ui.label("stripes: for the").on_hover_text(tip);
        class_choice(ui, editor, out);
    });
    ui.end_row();

    sample(ui, Color32::from_gray(40), |painter, rect| {
        for x in [-6.0, 0.0, 6.0] {
            painter.circle_filled(rect.center() + vec2(x, 0.0), 1.5, Color32::WHITE);
        }
    });
    ui.label(format!("dots: {other} rules differ"))
        .on_hover_text("The other rule set would use other lights here.");
    ui.end_row();

    sample(ui, Color32::from_gray(40), |painter, rect| {
        painter.circle(
            rect.center(),
            5.0,
            Color32::TRANSPARENT,
            Stroke::new(2.0, theme::pressure(Pressure::Over)),
        );
    });
    ui.label("ring: a dropped light");
    ui.end_row();
}

/// The class of the figure, which the overlay and the report follow.
pub(crate) fn class_choice(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let mut class = editor.choices().figure.class;
    widgets::choice(ui, &mut class, &Class::ALL);
    if class != editor.choices().figure.class {
        out.push(Action::SetClass(class));
    }
}

fn sample(ui: &mut Ui, fill: Color32, pattern: impl FnOnce(&Painter, Rect)) {
    let (rect, _) = ui.allocate_exact_size(vec2(22.0, 14.0), Sense::hover());
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 2.0, fill);
    pattern(&painter, rect);
}

//! The legends of the cap overlay and of the floor's colours in the top view.

use egui::{Align2, Area, Color32, Grid, Id, Painter, Rect, Sense, Stroke, Ui, vec2};
use litview_editor::{Action, Editor, ViewMode, palette};
use litview_lighting::{Class, Pressure};

use crate::{Requests, theme, widgets};

pub(crate) fn show(ui: &Ui, viewport: Rect, editor: &Editor, out: &mut Requests) {
    if editor.colours_floor_by_group() {
        show_floor_colours(ui, viewport, editor);
    }
    if editor.choices().view != ViewMode::Cap {
        return;
    }
    let corner = viewport.right_bottom() - vec2(8.0, 8.0);
    let place = Area::new(Id::new("legend")).pivot(Align2::RIGHT_BOTTOM);
    theme::card(ui.ctx(), place.fixed_pos(corner).constrain_to(viewport), |ui| {
        Grid::new("legend").min_col_width(0.0).show(ui, |ui| rows(ui, editor, out));
    });
}

/// The labels of the areas have the colours of their groups, so this explains only the patterns.
fn show_floor_colours(ui: &Ui, viewport: Rect, editor: &Editor) {
    let figure = editor.choices().figure;
    let corner = viewport.left_bottom() + vec2(8.0, -8.0);
    let place = Area::new(Id::new("floor legend")).pivot(Align2::LEFT_BOTTOM).interactable(false);
    theme::card(ui.ctx(), place.fixed_pos(corner).constrain_to(viewport), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().interact_size.y = 14.0;
        ui.label(format!("Groups for {}, {} (Z hides)", figure.character, figure.mode));
        ui.horizontal(|ui| {
            sample(ui, Color32::from_gray(20), |painter, rect| {
                let line = Stroke::new(1.0, theme::rgb(palette::GAP));
                painter.hline(rect.x_range(), rect.center().y, line);
                painter.vline(rect.center().x - 4.0, rect.y_range(), line);
                painter.vline(rect.center().x + 4.0, rect.y_range(), line);
            });
            ui.label("no area: group 0");
        });
        ui.horizontal(|ui| {
            sample(ui, theme::rgb(palette::group(1)), |painter, rect| {
                stripes(painter, rect, theme::rgb(palette::group(2)));
            });
            ui.label("depends on the way in");
        });
    });
}

fn stripes(painter: &Painter, rect: Rect, color: Color32) {
    for x in [-8.0, 0.0, 8.0, 16.0] {
        let foot = rect.left_bottom() + vec2(x, 0.0);
        painter.line_segment([foot, foot + vec2(14.0, -14.0)], Stroke::new(2.5, color));
    }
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
        stripes(painter, rect, theme::pressure(Pressure::At));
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
        painter.circle_stroke(rect.center(), 5.0, (2.0, theme::pressure(Pressure::Over)));
    });
    ui.label("ring: a dropped light");
    ui.end_row();
}

/// The class of the figure, which the overlay and the report follow.
pub(crate) fn class_choice(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let class = editor.choices().figure.class;
    let other = widgets::drop_down(ui, class, &Class::ALL).filter(|&chosen| chosen != class);
    out.extend(other.map(Action::SetClass));
}

fn sample(ui: &mut Ui, fill: Color32, pattern: impl FnOnce(&Painter, Rect)) {
    let (rect, _) = ui.allocate_exact_size(vec2(22.0, 14.0), Sense::hover());
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 2.0, fill);
    pattern(&painter, rect);
}

//! Colours and small shared widgets.

use std::time::Duration;

use egui::{
    Align2, Area, Color32, Context, FontDefinitions, FontFamily, FontId, Frame, Label, Painter,
    Pos2, ProgressBar, Response, RichText, Sense, Shape, Stroke, StrokeKind, SurrenderFocusOn,
    Theme, Ui, vec2,
};
use litview_editor::palette;
use litview_lighting::Pressure;

pub(crate) const ERROR: Color32 = Color32::from_rgb(255, 120, 110);
/// The background of the banner for a problem.
pub(crate) const PROBLEM: Color32 = Color32::from_rgb(104, 32, 28);
pub(crate) const SUCCESS: Color32 = Color32::from_rgb(130, 210, 140);
/// What to do about a finding or a verdict.
pub(crate) const ADVICE: Color32 = Color32::from_rgb(165, 205, 235);
/// A value in which the selected lights differ.
pub(crate) const MIXED: Color32 = Color32::from_rgb(205, 170, 255);
pub(crate) const WARNING: Color32 = Color32::from_rgb(240, 190, 90);

/// Gives `context` litview's look and feel. Call it once.
pub fn install_theme(context: &Context) {
    // The monospace font has the arrows and shapes that the proportional one lacks.
    let mut fonts = FontDefinitions::default();
    let monospace =
        fonts.families.get(&FontFamily::Monospace).and_then(|family| family.first()).cloned();
    fonts.families.entry(FontFamily::Proportional).or_default().extend(monospace);
    context.set_fonts(fonts);

    context.options_mut(|options| {
        // A typed value takes effect before the click or the drag that leaves its field.
        options.input_options.surrender_focus_on = SurrenderFocusOn::Presses;
        // A slow frame between the press and the release must not turn a click into a drag.
        options.input_options.max_click_duration = f64::INFINITY;
    });

    context.set_theme(Theme::Dark);
    context.global_style_mut(|style| {
        style.visuals.panel_fill = Color32::from_rgb(29, 31, 35);
        style.visuals.window_fill = Color32::from_rgb(33, 35, 40);
        style.visuals.faint_bg_color = Color32::from_rgb(35, 37, 42);
        style.visuals.selection.bg_fill = Color32::from_rgb(46, 82, 126);
        style.visuals.selection.stroke.color = Color32::WHITE;
        style.visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(200);
        style.visuals.widgets.inactive.fg_stroke.color = Color32::from_gray(205);
        style.visuals.weak_text_color = Some(Color32::from_gray(165));
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.3;
        style.spacing.tooltip_width = 340.0;
    });
}

pub(crate) fn rgb([r, g, b]: [u8; 3]) -> Color32 {
    Color32::from_rgb(r, g, b)
}

pub(crate) fn pressure(pressure: Pressure) -> Color32 {
    rgb(palette::pressure(pressure))
}

/// The colour of text about the cap. The scale's blue is too dark to read, and needs no attention.
pub(crate) fn pressure_text(ui: &Ui, level: Pressure) -> Color32 {
    match level {
        Pressure::Under => ui.visuals().text_color(),
        Pressure::At => pressure(level),
        Pressure::Over => pressure(level).lerp_to_gamma(Color32::WHITE, 0.25),
    }
}

/// The background of something that a reload has changed.
pub(crate) fn changed(strength: f32) -> Color32 {
    rgb(palette::CHANGED).gamma_multiply(0.4 * strength)
}

/// A small square of colour.
pub(crate) fn swatch(ui: &mut Ui, color: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(12.0, 12.0), Sense::hover());
    let outline = Stroke::new(1.0, Color32::from_gray(90));
    ui.painter().rect(rect, 2.0, color, outline, StrokeKind::Outside);
    response
}

/// A line of text on a dark backing, so that it can be read over any picture.
pub(crate) fn caption(painter: &Painter, place: Pos2, align: Align2, text: &str, color: Color32) {
    let backing = painter.add(Shape::Noop);
    let rect = painter.text(place, align, text, FontId::proportional(13.0), color).expand(4.0);
    painter.set(backing, Shape::rect_filled(rect, 3.0, Color32::from_black_alpha(190)));
}

/// Widgets on a backing of their own, which floats over the viewport.
pub(crate) fn card(context: &Context, place: Area, contents: impl FnOnce(&mut Ui)) {
    place.show(context, |ui| Frame::popup(ui.style()).show(ui, contents));
}

/// A sentence that the user should not overlook.
pub(crate) fn warn(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).color(WARNING)).wrap());
}

/// The bar of work that runs in the background, which cannot wake the window for every step.
pub(crate) fn progress(ui: &mut Ui, share_done: f32, text: &str) {
    ui.add(ProgressBar::new(share_done).text(text));
    ui.ctx().request_repaint_after(Duration::from_millis(100));
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of WCAG 2.
    fn contrast(text: Color32, background: Color32) -> f32 {
        let luminance = |color: Color32| {
            let linear = egui::Rgba::from(color);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
        };
        (luminance(background.blend(text)) + 0.05) / (luminance(background) + 0.05)
    }

    #[test]
    fn all_text_has_more_contrast_than_wcag_asks_for() {
        let context = Context::default();
        install_theme(&context);
        let visuals = &context.global_style().visuals;
        let plain = [visuals.text_color(), visuals.weak_text_color(), visuals.hyperlink_color];
        for text in plain.into_iter().chain([ERROR, WARNING, SUCCESS, ADVICE, MIXED]) {
            for background in [visuals.panel_fill, visuals.window_fill, visuals.faint_bg_color] {
                assert!(contrast(text, background) >= 5.5, "{text:?} on {background:?}");
            }
        }
    }
}

//! The status bar, and the banner for a file that could not be read.

use std::mem::discriminant;

use egui::{
    Align, Align2, Color32, Frame, Label, Layout, Margin, Panel, ProgressBar, Rect, RichText,
    Sense, Ui, vec2,
};
use litview_check::GroupReport;
use litview_editor::{Action, AxisView, Editor, Reload, Tool, ViewMode};
use litview_lighting::Pressure;
use litview_room::Destination;

use crate::{Request, Requests, Tab, WindowState, notices, theme, words};

pub(crate) fn show(ui: &mut Ui, editor: &Editor, window: WindowState, out: &mut Requests) {
    // The bar is always one line high, so that the viewport keeps its size.
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(notice) = editor.notice() {
                notices::show(ui, notice, out);
            }
            let rest = ui.available_rect_before_wrap();
            let layout = Layout::left_to_right(Align::Center);
            let mut left = ui.new_child(egui::UiBuilder::new().max_rect(rest).layout(layout));
            left.shrink_clip_rect(rest);
            show_items(&mut left, editor, window, out);
        });
    });
}

/// The most important come first, since a narrow window cuts off the last.
fn show_items(ui: &mut Ui, editor: &Editor, window: WindowState, out: &mut Requests) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    let room = editor.room();
    let rules = editor.lighting().rules;
    let name = ui.label(room.name());
    if let Some(path) = room.path() {
        name.on_hover_text(path.display().to_string());
    }
    if let Some(archive) = room.read_only_archive() {
        let text = RichText::new("read only: use Save As").color(theme::WARNING);
        item(ui, text).on_hover_text(archive.advice());
    }
    if editor.has_unsaved_edits() {
        let text = RichText::new("unsaved edits").color(theme::WARNING);
        let label = item(ui, text).on_hover_text("Click, or press Ctrl+S, to save");
        out.on_click(label, Action::Save(Destination::Home));
    }
    if let Some(progress) = window.loading {
        ui.add(ProgressBar::new(progress.fraction()).desired_width(240.0).text(progress.label()));
    } else if let Some(reload) = editor.last_reload() {
        let label = item(ui, reloaded(reload));
        if !reload.parts.is_empty() {
            label.on_hover_ui(|ui| {
                let report = reload.parts.to_string();
                egui::ScrollArea::vertical().show(ui, |ui| ui.label(report.trim_end()));
            });
        }
    }
    show_cap(ui, editor, out);
    if let Some(note) = editor.fallback_note() {
        item(ui, RichText::new(note).color(theme::WARNING));
    }
    let setback = editor.fog_setback(window.camera.eye);
    if setback > 0.0 {
        let text =
            RichText::new(format!("fog set back {}", words::metres(setback))).color(theme::WARNING);
        let why = "From this far out the fog would hide the room. Move closer, or click \
                       here, for the game's own fog.";
        out.on_click(item(ui, text).on_hover_text(why), Action::SetOverview(None));
    }
    if editor.notice().is_none() {
        let on_disk = editor.on_disk();
        let stored = on_disk.stored();
        let format = format!("{} format, version {}", stored.layout, stored.version);
        match room.release() {
            Some(release) => item(ui, release.to_string())
                .on_hover_text(format!("The release that this room is for. Its lights: {format}.")),
            None => item(ui, format),
        };
        item(ui, format!("{} rules, cap {}", rules.set, rules.cap));
    }
}

/// What is over the cap in this group, and in how many of the room's groups anything is.
fn show_cap(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let Some(report) = editor.trouble(editor.slot()) else { return };
    let mut counts = vec![(format!("this group: {}", trouble(report)), report.has_trouble())];
    let groups = editor.room().groups().count();
    if groups > 1 {
        let is_over = |slot| editor.trouble(slot).is_some_and(GroupReport::has_trouble);
        let over = editor.room().groups().filter(|(slot, _)| is_over(*slot)).count();
        counts.push((format!("room: {over} of {groups} groups over"), over > 0));
    }
    for (text, is_over) in counts {
        let level = if is_over { Pressure::Over } else { Pressure::Under };
        let text = RichText::new(text).color(theme::pressure_text(ui, level));
        if item(ui, text).on_hover_text("Click for the cap overlay and the list of spots").clicked()
        {
            out.push(Action::SetView(ViewMode::Cap));
            out.push(Request::ShowTab(Tab::Cap));
        }
    }
}

/// The banner above the status bar, while there is a problem.
pub(crate) fn show_problem(ui: &mut Ui, problem: Option<&str>, out: &mut Requests) {
    let Some(problem) = problem else { return };
    let text = Label::new(RichText::new(problem).color(Color32::WHITE)).wrap().selectable(true);
    let frame = Frame::new().fill(theme::PROBLEM).inner_margin(Margin::symmetric(8, 5));
    Panel::bottom("problem").frame(frame).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            out.on_click(ui.small_button("Dismiss"), Action::SetProblem(None));
            ui.with_layout(Layout::top_down(Align::Min), |ui| ui.add(text));
        });
    });
}

/// Says what a click will do, or why the viewport is black when that is what the game would show.
pub(crate) fn show_hint(ui: &Ui, viewport: Rect, editor: &Editor) {
    let choices = editor.choices();
    let text = match &choices.tool {
        Tool::Place(_) => "Click a surface to put a light in front of it. Esc cancels.",
        Tool::Draw(_) if matches!(choices.axis_view, Some(AxisView::Front | AxisView::Side)) => {
            "Press 7 or 5 for a view that shows the floor."
        }
        Tool::Draw(drawing) => drawing.hint(),
        Tool::PickParent => {
            "Click the prop or the piece that the light is to ride on. Esc cancels."
        }
        Tool::BoxSelect => "Drag a box around lights. Shift adds them, and Esc cancels.",
        Tool::Select if choices.view.has_effects() && editor.is_scenery_black() => {
            "The scenery is black: it has no ambient, and no light shines on it."
        }
        Tool::Select => return,
    };
    let place = viewport.center_top() + vec2(0.0, 14.0);
    theme::caption(&ui.painter_at(viewport), place, Align2::CENTER_TOP, text, theme::WARNING);
}

/// How much of a group is over the cap.
pub(crate) fn trouble(report: &GroupReport) -> String {
    let kinds = report.over.chunk_by(|a, b| discriminant(&a.place) == discriminant(&b.place));
    let parts: Vec<_> =
        kinds.map(|spots| words::count(spots.len(), &spots[0].place.to_string())).collect();
    format!("{} over the cap", if parts.is_empty() { "nothing".into() } else { parts.join(", ") })
}

fn item(ui: &mut Ui, text: impl Into<RichText>) -> egui::Response {
    ui.weak("·");
    ui.add(Label::new(text.into()).sense(Sense::CLICK))
}

fn reloaded(reload: &Reload) -> String {
    let when = match reload.at.elapsed().as_secs() {
        0..60 => "just now".into(),
        seconds @ 60..7200 => format!("{} min ago", seconds / 60),
        seconds => format!("{} h ago", seconds / 3600),
    };
    match reload.summary() {
        Some(what) => format!("reloaded {when}: {what} changed"),
        None => format!("reloaded {when}"),
    }
}

//! The lists of cap spots and of findings. A click goes to the culprit.

use egui::{Button, Color32, RichText, ScrollArea, Ui, WidgetText, text::LayoutJob};
use litview_check::{CapSpot, Finding, Place, Severity};
use litview_editor::{Action, Editor, ViewMode};
use litview_fix::can_fix;
use litview_lighting::Pressure;

use crate::{Request, Requests, fixing, theme, words};

/// More findings than this would only slow the window. `litview check` lists them all.
const MOST_FINDINGS: usize = 200;
const SPOT_HEIGHT: f32 = 36.0;

pub(crate) fn show_spots(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let Some(report) = editor.report() else { return drop(ui.weak("Searching…")) };
    let spots = report.cap.spots();
    if spots.is_empty() {
        ui.weak("Nothing is at or over the cap, in any group.");
    }
    let list = ScrollArea::vertical().id_salt("spots").auto_shrink(false);
    list.show_rows(ui, SPOT_HEIGHT, spots.len(), |ui, rows| {
        for spot in &spots[rows] {
            let button =
                Button::new(describe_spot(ui, editor, spot)).wrap_mode(egui::TextWrapMode::Extend);
            if entry(ui, button).clicked() {
                out.push(Action::GoTo(spot.into()));
                out.push(Action::SetView(ViewMode::Cap));
                out.push(Request::FrameSelection);
            }
        }
    });
}

fn describe_spot(ui: &Ui, editor: &Editor, spot: &CapSpot) -> WidgetText {
    let model = match spot.place {
        Place::Piece(index) | Place::Prop(index) => editor.room().scenery().name_of(index),
        Place::Character(_) => editor.choices().figure.class.to_string(),
        Place::EnemyStart(index) => {
            let start = editor.room().enemy_starts().get(index);
            format!("enemy {}", start.map(|start| start.name()).unwrap_or_default())
        }
    };
    let title =
        format!("{} · group {} · {model}", words::count(spot.lights.len(), "light"), spot.slot);
    let mut detail = match spot.pressure {
        Pressure::Over => format!("drops {}", words::listed_or_none(&spot.dropped)),
        _ => "at the cap".into(),
    };
    if let Place::Character(feet) = spot.place {
        detail += &format!(" at {}", words::position(feet));
    }
    let color = theme::pressure_text(ui, spot.pressure);
    lines(ui, [(title, color), (detail, ui.visuals().text_color())])
}

pub(crate) fn show_findings(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let Some(report) = editor.report() else { return drop(ui.weak("Checking…")) };
    fixing::show(ui, editor, &report.findings, out);
    let offer_fix = |ui: &mut Ui, finding: &Finding| {
        let button = Button::new("Fix it").small();
        if can_fix(finding) && ui.add_enabled(!editor.is_fixing(), button).clicked() {
            out.push(Action::Fix(Some(Box::new(finding.clone()))));
        }
    };
    if let Some(finding) = list_findings(ui, &report.findings, offer_fix) {
        out.push(Action::GoTo(finding.into()));
        out.push(Request::FrameSelection);
    }
}

/// Lists the findings of any kind of document, and gives the one that was clicked.
/// `show_below` may add something under each.
pub(crate) fn list_findings<'a>(
    ui: &mut Ui,
    findings: &'a [Finding],
    mut show_below: impl FnMut(&mut Ui, &Finding),
) -> Option<&'a Finding> {
    if findings.is_empty() {
        ui.weak("No mistakes found.");
    }
    let mut clicked = None;
    ScrollArea::vertical().id_salt("findings").auto_shrink(false).show(ui, |ui| {
        for finding in findings.iter().take(MOST_FINDINGS) {
            let color = match finding.severity {
                Severity::Error => theme::ERROR,
                Severity::Warning => theme::WARNING,
                Severity::Note => ui.visuals().text_color(),
            };
            let group = finding.group.map(|slot| format!(" · group {slot}"));
            let file = finding.file.file_name().unwrap_or_default().display();
            let place = group.or(finding.line.map(|line| format!(" · {file}, line {line}")));
            let title =
                format!("{} {}{}", finding.severity, finding.code, place.unwrap_or_default());
            let message = (finding.message.clone(), ui.visuals().text_color());
            let remedy = (format!("→ {}", finding.remedy), theme::ADVICE);
            let text = lines(ui, [(title, color), message, remedy]);
            if entry(ui, Button::new(text).wrap()).clicked() {
                clicked = Some(finding);
            }
            show_below(ui, finding);
        }
        if findings.len() > MOST_FINDINGS {
            let more = findings.len() - MOST_FINDINGS;
            ui.weak(format!("and {more} more; litview check lists them"));
        }
    });
    clicked
}

fn entry(ui: &mut Ui, button: Button) -> egui::Response {
    let size = egui::vec2(ui.available_width(), SPOT_HEIGHT);
    ui.add(button.frame_when_inactive(false).min_size(size))
}

/// Lines of text, each in its own colour.
fn lines(ui: &Ui, lines: impl IntoIterator<Item = (String, Color32)>) -> WidgetText {
    let mut job = LayoutJob::default();
    for (text, color) in lines {
        let line_break = if job.is_empty() { "" } else { "\n" };
        let line = RichText::new(format!("{line_break}{text}")).color(color);
        line.append_to(&mut job, ui.style(), Default::default(), egui::Align::Min);
    }
    job.into()
}

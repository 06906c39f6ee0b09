//! "Fix all", and the list of what the latest fix has changed and left.

use egui::{Button, CollapsingHeader, Label, RichText, ScrollArea, Ui, vec2};
use litview_check::Finding;
use litview_editor::{Action, Culprit, Editor};
use litview_fix::{Change, Fix, Repair, can_fix};

use crate::{Request, Requests, theme, words};

/// More rows than this would only slow the window. `litview fix --dry-run` lists them all.
const MOST_ROWS: usize = 200;
const LIST_HEIGHT: f32 = 240.0;
const COST_WIDTH: f32 = 34.0;

/// The top of the Check tab. It is empty unless there is something to fix, or a fix to show.
pub(crate) fn show(ui: &mut Ui, editor: &Editor, findings: &[Finding], out: &mut Requests) {
    let fixable = findings.iter().filter(|finding| can_fix(finding)).count();
    if fixable > 0 {
        ui.horizontal(|ui| {
            let button = ui.add_enabled(!editor.is_fixing(), Button::new("Fix all"));
            let tip = "Brings everything under the cap with the least change to the picture, \
                       and repairs plain mistakes. It is one step of undo.";
            out.on_click(button.on_hover_text(tip), Action::Fix(None));
            if editor.is_fixing() {
                ui.weak("Fixing…");
            } else {
                ui.weak(format!("{} can be fixed", words::count(fixable, "finding")));
            }
        });
        ui.separator();
    }
    if let Some(fix) = editor.last_fix() {
        show_result(ui, editor, fix, out);
        ui.separator();
    }
}

fn show_result(ui: &mut Ui, editor: &Editor, fix: &Fix, out: &mut Requests) {
    ui.horizontal(|ui| {
        let title = format!("The fix made {}", words::count(fix.changes.len(), "change"));
        ui.colored_label(theme::SUCCESS, title);
        let done = ui.small_button("Done").on_hover_text("Closes this list and the wipe");
        out.on_click(done, Action::DismissFix);
    });
    if fix.changes.iter().any(|change| change.cost.is_some()) {
        ui.weak("Levels lost by the worst-hit model:");
    }
    let list = ScrollArea::vertical().id_salt("fix").max_height(LIST_HEIGHT);
    list.auto_shrink([false, true]).show(ui, |ui| {
        for change in fix.changes.iter().take(MOST_ROWS) {
            show_change(ui, editor, change, out);
        }
        if fix.changes.len() > MOST_ROWS {
            ui.weak(format!("and {} that cost less", fix.changes.len() - MOST_ROWS));
        }
    });
    if !fix.unfixed.is_empty() {
        let title = format!("It left {}", words::count(fix.unfixed.len(), "finding"));
        let header = CollapsingHeader::new(RichText::new(title).color(theme::WARNING));
        header.id_salt("unfixed").show(ui, |ui| {
            ScrollArea::vertical().max_height(LIST_HEIGHT).show(ui, |ui| {
                for unfixed in fix.unfixed.iter().take(MOST_ROWS) {
                    ui.label(words::capitalised(unfixed));
                }
            });
        });
    }
}

fn show_change(ui: &mut Ui, editor: &Editor, change: &Change, out: &mut Requests) {
    ui.horizontal_top(|ui| {
        let cost = change.cost.map(|levels| format!("{levels:.1}")).unwrap_or_default();
        let size = vec2(COST_WIDTH, ui.spacing().interact_size.y);
        ui.add_sized(size, Label::new(RichText::new(cost).color(theme::ADVICE)));
        let row = Button::new(change.to_string()).wrap().frame_when_inactive(false);
        if ui.add(row).clicked() {
            out.push(Action::GoTo(culprit_of(change, editor.slot())));
            out.push(Request::FrameSelection);
        }
    });
}

/// What a change is about, in the group that is `shown` if that is one of its groups.
fn culprit_of(change: &Change, shown: usize) -> Culprit {
    let first_group = change.groups.first().copied();
    let slot = first_group.filter(|_| !change.groups.contains(&shown)).unwrap_or(shown);
    match change.repair {
        Repair::Light { light, .. } => Culprit::light(slot, light),
        Repair::Mask { ref pieces, .. } if let [piece, ..] = pieces[..] => {
            Culprit::piece(slot, piece)
        }
        Repair::MendOutline { area, .. } => Culprit::area(area),
        Repair::Mask { .. } | Repair::SwapFog => Culprit::group(slot),
    }
}

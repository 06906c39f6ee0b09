//! The Compare menu, and the wipe over the viewport.

use egui::{
    Align2, Area, Button, Color32, CursorIcon, Frame, Id, Rect, ScrollArea, Sense, Stroke, Ui, vec2,
};
use litview_editor::{Action, Comparison, Editor, Other};

use crate::{Request, Requests, Wanted, commands, menu, widgets};

pub(crate) fn show_menu(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let compare = |other| Action::Compare(Some(Comparison::with(other)));
    ui.menu_button("With another group", |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            for (slot, _) in editor.room().groups() {
                let button = Button::new(format!("Group {slot}"));
                if ui.add_enabled(slot != editor.slot(), button).clicked() {
                    out.push(compare(Other::Group(slot)));
                }
            }
        });
    });
    let before = Button::new("With before the last reload");
    if ui.add_enabled(editor.last_reload().is_some(), before).clicked() {
        out.push(compare(Other::BeforeReload));
    }
    if ui.add_enabled(editor.has_unsaved_edits(), Button::new("With the saved file")).clicked() {
        out.push(compare(Other::Saved));
    }
    let is_on_disk = editor.room().path().is_some();
    if ui.add_enabled(is_on_disk, Button::new("With the original (.bak)")).clicked() {
        out.push(Request::CompareWithOriginal);
    }
    if ui.button("With another file or a screenshot…").clicked() {
        out.push(Request::Choose(Wanted::Comparison));
    }
    ui.separator();
    menu::show_items(ui, &[commands::COMPARE], editor.into(), out);
}

pub(crate) fn show_wipe(ui: &Ui, viewport: Rect, editor: &Editor, out: &mut Requests) {
    let Some(comparison) = editor.choices().comparison else { return };
    let x = viewport.left() + viewport.width() * comparison.split;
    let line = Rect::from_x_y_ranges(x..=x, viewport.y_range());
    let handle = ui.interact(line.expand2(vec2(8.0, 0.0)), Id::new("wipe"), Sense::DRAG);
    let painter = ui.painter_at(viewport);
    painter.vline(x, viewport.y_range(), Stroke::new(1.5, Color32::WHITE));
    painter.circle_filled(line.center(), 7.0, Color32::WHITE);
    if let Some(start) = widgets::restore_if_cancelled(&handle, comparison) {
        out.push(Action::Compare(Some(start)));
    } else if let Some(pointer) =
        handle.on_hover_cursor(CursorIcon::ResizeHorizontal).interact_pointer_pos()
    {
        let split = ((pointer.x - viewport.left()) / viewport.width()).clamp(0.0, 1.0);
        out.push(Action::Compare(Some(Comparison { split, ..comparison })));
    }

    let (left, right) = match comparison.other {
        Other::Group(slot) => (format!("group {slot}"), format!("group {}", editor.slot())),
        Other::BeforeFix => ("before the fix".into(), "now".into()),
        Other::BeforeReload => ("before".into(), "now".into()),
        Other::Saved => ("saved".into(), "edited".into()),
        Other::File => {
            let name = editor.compared_file().map(|file| file.name.clone());
            (name.unwrap_or_default(), "this room".into())
        }
    };
    let place = Area::new(Id::new("compared")).pivot(Align2::RIGHT_TOP);
    place.fixed_pos(viewport.right_top() + vec2(-8.0, 8.0)).show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).show(ui, |ui| {
            ui.horizontal(|ui| {
                for (name, split) in [(format!("⏴ {left}"), 1.0), (format!("{right} ⏵"), 0.0)] {
                    let button = ui.selectable_label(comparison.split == split, name);
                    if button.on_hover_text("Show only this one. X flips.").clicked() {
                        out.push(Action::Compare(Some(Comparison { split, ..comparison })));
                    }
                }
                if ui.button("Close").clicked() {
                    out.push(Action::Compare(None));
                }
            });
        });
    });
}

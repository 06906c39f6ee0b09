//! The Compare menu, and the wipe over the viewport.

use egui::{
    Align2, Area, Button, Color32, CursorIcon, Id, Rect, ScrollArea, Sense, Stroke, Ui, vec2,
};
use litview_editor::{Action, Comparison, Editor, Other};

use crate::{Request, Requests, Wanted, commands, menu, theme, widgets};

pub(crate) fn show_menu(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let compare = |other| Request::from(Action::Compare(Some(Comparison::with(other))));
    ui.menu_button("With another group", |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            for (slot, _) in editor.room().groups() {
                let button = Button::new(format!("Group {slot}"));
                let button = ui.add_enabled(slot != editor.slot(), button);
                out.on_click(button, compare(Other::Group(slot)));
            }
        });
    });
    let was_reloaded = editor.last_reload().is_some();
    let is_on_disk = editor.room().path().is_some();
    let items = [
        ("With before the last reload", was_reloaded, compare(Other::BeforeReload)),
        ("With the saved file", editor.has_unsaved_edits(), compare(Other::Saved)),
        ("With the original (.bak)", is_on_disk, Request::CompareWithOriginal),
        ("With another file or a screenshot…", true, Request::Choose(Wanted::Comparison)),
    ];
    for (name, is_enabled, request) in items {
        out.on_click(ui.add_enabled(is_enabled, Button::new(name)), request);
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
    theme::card(ui.ctx(), place.fixed_pos(viewport.right_top() + vec2(-8.0, 8.0)), |ui| {
        ui.horizontal(|ui| {
            for (name, split) in [(format!("⏴ {left}"), 1.0), (format!("{right} ⏵"), 0.0)] {
                let button = ui.selectable_label(comparison.split == split, name);
                let button = button.on_hover_text("Show only this one. X flips.");
                out.on_click(button, Action::Compare(Some(Comparison { split, ..comparison })));
            }
            out.on_click(ui.button("Close"), Action::Compare(None));
        });
    });
}

//! The line that says what the last edit or save did, and the details that it opens to.

use egui::{
    Align, Color32, Label, Layout, Popup, PopupCloseBehavior, RectAlign, RichText, ScrollArea, Ui,
};
use litview_editor::{Action, Detail, Notice, NoticeKind};

use crate::{Request, Requests, theme};

/// A longer line is cut short, and its tooltip has the whole of it.
const WIDEST_SHARE: f32 = 0.65;
const DETAILS_WIDTH: f32 = 420.0;
const DETAILS_HEIGHT: f32 = 260.0;

/// Shows a notice at the end of a row that is laid out from the right. It never needs a second line, so nothing moves.
pub(crate) fn show(ui: &mut Ui, notice: &Notice, out: &mut Requests) {
    let (sign, color) = look(ui, notice.kind);
    let size = egui::vec2(ui.available_width() * WIDEST_SHARE, ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        out.on_click(ui.small_button("Dismiss"), Action::ClearNotices);
        if !notice.details.is_empty() {
            let button = ui.small_button("Details");
            let popup = Popup::from_toggle_button_response(&button)
                .align(RectAlign::TOP_END)
                .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
            popup.show(|ui| show_details(ui, &notice.details, out));
        }
        let line = RichText::new(format!("{sign} {}", notice.line)).color(color);
        ui.add(Label::new(line).truncate());
    });
}

/// The sign tells the kinds apart for those who do not see the colours.
fn look(ui: &Ui, kind: NoticeKind) -> (&'static str, Color32) {
    match kind {
        NoticeKind::Success => ("✔", theme::SUCCESS),
        NoticeKind::Information => ("ℹ", ui.visuals().text_color()),
        NoticeKind::Warning => ("⚠", theme::WARNING),
    }
}

fn show_details(ui: &mut Ui, details: &[Detail], out: &mut Requests) {
    ui.set_width(DETAILS_WIDTH);
    ScrollArea::vertical().max_height(DETAILS_HEIGHT).show(ui, |ui| {
        for detail in details {
            ui.horizontal_wrapped(|ui| {
                ui.label(&detail.text);
                for link in &detail.links {
                    if ui.link(link.text.replace(' ', "\u{A0}")).clicked() {
                        out.push(Action::GoTo(link.target));
                        out.push(Request::FrameSelection);
                    }
                }
            });
        }
    });
}

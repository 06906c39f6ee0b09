//! Remarks that stay until they are dismissed.

use egui::{Align, Align2, Area, Frame, Id, Layout, Panel, Rect, ScrollArea, Ui, vec2};
use litview_editor::Action;

use crate::{Request, Requests, Tab, theme};

/// The Files tab has the rest.
const MOST_SHOWN: usize = 2;

#[derive(Debug, Default)]
pub(crate) struct Notes {
    dismissed: Vec<String>,
}

impl Notes {
    pub fn show(&mut self, ui: &mut Ui, notes: &[String], out: &mut Requests) {
        let fresh: Vec<_> = notes.iter().filter(|note| !self.dismissed.contains(note)).collect();
        if fresh.is_empty() {
            return;
        }
        Panel::bottom("notes").show(ui, |ui| {
            ui.add_space(2.0);
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                if ui.small_button("Dismiss").clicked() {
                    self.dismissed = notes.to_vec();
                }
                if ui.small_button("Show files").clicked() {
                    out.push(Request::ShowTab(Tab::Files));
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    fresh.iter().take(MOST_SHOWN).for_each(|note| theme::warn(ui, *note));
                });
            });
        });
    }
}

/// What the last edit or save had to say. It lies over the viewport, since a strip would make the
/// picture jump in the middle of the work.
pub(crate) fn show_notices(ui: &Ui, viewport: Rect, notices: &[String], out: &mut Requests) {
    if notices.is_empty() {
        return;
    }
    let place = Area::new(Id::new("notices")).pivot(Align2::LEFT_BOTTOM);
    place.fixed_pos(viewport.left_bottom() + vec2(8.0, -8.0)).show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_width((viewport.width() - 32.0).min(380.0));
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                if ui.small_button("Dismiss").clicked() {
                    out.push(Action::ClearNotices);
                }
                let lines = ScrollArea::vertical().max_height(160.0).min_scrolled_height(160.0);
                lines.show(ui, |ui| {
                    ui.vertical(|ui| notices.iter().for_each(|notice| theme::warn(ui, notice)));
                });
            });
        });
    });
}

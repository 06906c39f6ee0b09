//! Remarks that stay until they are dismissed.

use egui::{Align, Layout, Panel, Ui};
use litview_room::{ReadOnlyArchive, Room};

use crate::{Request, Requests, Tab, theme};

/// The Files tab has the rest.
const MOST_SHOWN: usize = 2;

#[derive(Debug, Default)]
pub(crate) struct Notes {
    dismissed: Vec<String>,
}

impl Notes {
    pub fn show(&mut self, ui: &mut Ui, room: &Room, out: &mut Requests) {
        let read_only = room.read_only_archive().map(ReadOnlyArchive::advice);
        let notes: Vec<_> = read_only.into_iter().chain(room.notes().iter().cloned()).collect();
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
                out.on_click(ui.small_button("Show files"), Request::ShowTab(Tab::Files));
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    fresh.iter().take(MOST_SHOWN).for_each(|note| theme::warn(ui, *note));
                });
            });
        });
    }
}

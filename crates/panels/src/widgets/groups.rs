//! Choosing light groups.

use std::collections::BTreeSet;

use egui::{ScrollArea, Ui, vec2};
use litview_editor::{Editor, LampId};

use crate::Requests;

/// Lets the user change which slots are `chosen`, among all that have a group but `except`.
/// `lamps` are the lamps that the choice is about, and may be empty.
pub(crate) fn choose_groups(
    ui: &mut Ui,
    editor: &Editor,
    chosen: &mut BTreeSet<usize>,
    except: Option<usize>,
    _lamps: &BTreeSet<LampId>,
    _out: &mut Requests,
) {
    let all: BTreeSet<_> =
        editor.room().groups().map(|(slot, _)| slot).filter(|&it| Some(it) != except).collect();
    let mut has_all = *chosen == all;
    if ui.checkbox(&mut has_all, "All groups").changed() {
        *chosen = if has_all { all.clone() } else { BTreeSet::new() };
    }
    ScrollArea::vertical().max_height(240.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            for slot in all {
                let button = egui::Button::new(slot.to_string()).min_size(vec2(28.0, 20.0));
                if ui.add(button.selected(chosen.contains(&slot))).clicked()
                    && !chosen.remove(&slot)
                {
                    chosen.insert(slot);
                }
            }
        });
    });
}

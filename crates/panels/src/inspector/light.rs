//! A light: what is amiss with it, then its fields.

use egui::Ui;
use litview_editor::Editor;
use litview_lighting::broken_in_game;

use super::{fields, text_row, warn};
use crate::words;

pub(super) fn show(ui: &mut Ui, editor: &Editor, index: usize) {
    let (Some(light), Some(live)) =
        (editor.group().lights.get(index), editor.lighting().lights.get(index))
    else {
        return;
    };
    if !light.is_on() {
        warn(ui, "Switched off. It keeps its number, and a room script may switch it on.");
    } else if light.targets.is_empty() && live.parent.is_none() {
        warn(ui, "It has no targets, so it lights nothing.");
    }
    if editor.dropped_lights().contains(&index) {
        warn(ui, "Dropped by the cap in some places. The cap overlay shows where.");
    }
    if let Some(fault) = broken_in_game(&light.behaviour) {
        warn(ui, format!("Shown as intended, but {fault}."));
    }
    if live.path_missing {
        warn(
            ui,
            "Shown steady: its brightness curve is in the game's core archive, which was not found.",
        );
    }
    match live.position {
        None => warn(
            ui,
            format!(
                "Unplaced: it rides on {} {}, which is not here.",
                light.parent.kind, light.parent.id
            ),
        ),
        Some(position) if live.parent.is_some() => {
            drop(text_row(ui, "In the room", words::position(position)))
        }
        Some(_) => {}
    }
    fields::show(ui, editor, Some(index));
}

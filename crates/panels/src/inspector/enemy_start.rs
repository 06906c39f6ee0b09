//! What a list says of one enemy.

use egui::Ui;
use litview_editor::Editor;

use super::text_row;
use crate::words;

pub(super) fn show(ui: &mut Ui, editor: &Editor, index: usize) {
    let Some(start) = editor.room().enemy_starts().get(index) else { return };
    text_row(ui, "List", format!("{}, record {}", start.list, start.record));
    let ganado = if start.is_ganado() { " (Ganado)" } else { "" };
    text_row(ui, "Species", format!("0x{:02X}{ganado}, variant {}", start.species, start.variant));
    text_row(ui, "Feet", words::position(start.feet));
    let when = if start.needs_script { "only if a script calls it" } else { "with the room" };
    text_row(ui, "Appears", when);
    if !start.is_ganado() {
        ui.weak("Its size is unknown, so it is lit as a Ganado. It may get more lights than this.");
    }
    ui.weak(format!("This is its lighting while the player has group {}.", editor.slot()));
    ui.separator();
}

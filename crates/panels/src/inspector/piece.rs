//! The selected pieces: their settings and select masks, and the ids and box of the leading one.

use egui::{Button, CollapsingHeader, RichText, Ui};
use litview_editor::{Edit, Editor, PieceEdit, piece_facts};
use litview_room::Geometry;
use litview_scenery::SmxRecord;

use super::{mixed, piece_settings, section, text_row};
use crate::{Requests, words};

/// A longer list of pieces is cut short.
const MOST_PIECES_NAMED: usize = 12;

pub(super) fn show(ui: &mut Ui, editor: &Editor, index: usize, out: &mut Requests) {
    let piece = &editor.scenery().pieces[index];
    let show_facts = |ui: &mut Ui| {
        for (name, value) in piece_facts(piece) {
            text_row(ui, name, value);
        }
    };
    match editor.room().geometry() {
        _ if piece.prop.is_some() => section(ui, "Ids and capsule", show_facts),
        Geometry::TiledFloor => {
            drop(ui.weak("This is a tile of the stand-in floor, lit as scenery."))
        }
        Geometry::Collision => {
            drop(ui.weak("This is a part of the collision mesh, lit as scenery."))
        }
        Geometry::Scenery | Geometry::SceneFile => {
            // A mask does nothing to a piece that takes no lights anyway.
            if piece.mesh.baked().is_none() {
                section(ui, "Select mask", |ui| show_records(ui, editor, out, edit_mask));
            }
            section(ui, "Ids and box", show_facts);
        }
    }
}

/// The section that edits the records. It goes above the explanation of the lighting, which grows
/// and shrinks with each edit and would move it away from under the pointer.
pub(super) fn show_settings(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    if !editor.room().has_game_pieces() || editor.selected_prop().is_some() {
        return;
    }
    CollapsingHeader::new(RichText::new("Colour and drawing").strong()).show_unindented(ui, |ui| {
        show_records(ui, editor, out, |ui, records| piece_settings::edit(ui, editor, records));
    });
}

/// Says which pieces an edit would change and shows `widgets`, or else says why there can be none.
fn show_records(
    ui: &mut Ui,
    editor: &Editor,
    out: &mut Requests,
    widgets: impl FnOnce(&mut Ui, &[SmxRecord]) -> Option<PieceEdit>,
) {
    match editor.selected_records() {
        Ok(records) => {
            ui.weak(describe_reach(editor, records.len()));
            out.extend(widgets(ui, &records).map(Edit::Piece));
        }
        Err(cause) => drop(ui.weak(format!("It cannot be edited: {cause}."))),
    }
}

/// Which pieces an edit changes besides the selected ones, and how many of those it cannot change.
fn describe_reach(editor: &Editor, editable: usize) -> String {
    let sharing = editor.pieces_sharing_ids();
    let mut text = match sharing[..] {
        [] => "No other piece has the same id.".to_owned(),
        [only] => format!("Piece {only} has the same id, and changes too."),
        _ => {
            let list = words::first_few(&sharing, MOST_PIECES_NAMED);
            format!("Pieces {list} have the same id, and change too.")
        }
    };
    let without_id = editor.selected_pieces().len() - editable;
    if without_id > 0 {
        let pieces = words::count(without_id, "selected piece");
        text += &format!(" {pieces} with no SMX id will not change.");
    }
    text
}

fn edit_mask(ui: &mut Ui, records: &[SmxRecord]) -> Option<PieceEdit> {
    let shown = records.first()?.select_mask;
    let mut edit = None;
    ui.weak("The lights let in, in every group.");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [2.0, 2.0].into();
        for slot in 0..u32::BITS {
            let bit = 1 << slot;
            let is_let_in = shown & bit != 0;
            let button = Button::new(slot.to_string()).min_size([24.0, 18.0].into());
            let button = ui.add(button.selected(is_let_in));
            let is_mixed = records.iter().any(|record| record.select_mask & bit != shown & bit);
            mixed::underline(ui, &button, is_mixed);
            if button.clicked() {
                edit =
                    Some(if is_let_in { PieceEdit::ShutOut(bit) } else { PieceEdit::LetIn(bit) });
            }
        }
    });
    edit
}

//! A piece's ids, box and select mask.

use egui::{Button, Ui};
use litview_editor::{Action, Edit, Editor, piece_facts};
use litview_room::Geometry;

use super::{section, text_row};
use crate::{Requests, words};

pub(super) fn show(ui: &mut Ui, editor: &Editor, index: usize, out: &mut Requests) {
    let piece = &editor.room().scenery().pieces[index];
    match editor.room().geometry() {
        Geometry::Stage => drop(ui.weak("This is a tile of the stand-in floor, lit as scenery.")),
        Geometry::Collision => {
            drop(ui.weak("This is a part of the collision mesh, lit as scenery."))
        }
        Geometry::Scenery | Geometry::SceneFile => {
            section(ui, "Select mask", |ui| show_mask(ui, editor, index, out));
            section(ui, "Ids and box", |ui| {
                for (name, value) in piece_facts(piece) {
                    text_row(ui, name, value);
                }
            });
        }
    }
}

fn show_mask(ui: &mut Ui, editor: &Editor, index: usize, out: &mut Requests) {
    let pieces = &editor.room().scenery().pieces;
    let id = pieces[index].identity.id;
    let mask = pieces[index].settings.select_mask;
    if let Err(cause) = editor.room().with_select_mask(id, mask) {
        ui.weak(format!("It cannot be edited: {cause}."));
        return;
    }
    let sharing =
        words::count(pieces.iter().filter(|piece| piece.identity.id == id).count(), "piece");
    ui.weak(format!("The lights let in, in every group. {sharing} with this id."));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [2.0, 2.0].into();
        for slot in 0..32 {
            let bit = Button::new(slot.to_string()).min_size([24.0, 18.0].into());
            if ui.add(bit.selected(mask >> slot & 1 == 1)).clicked() {
                out.push(Action::Edit(Edit::SelectMask { piece: index, mask: mask ^ 1 << slot }));
            }
        }
    });
}

//! The field for the name of a lamp.

use egui::{Context, Id, Ui};
use litview_editor::{Edit, Editor, LampId};

use crate::{Requests, widgets};

fn field_id(lamp: LampId) -> Id {
    Id::new(("name of the lamp", lamp))
}

/// Gives the field the keyboard, with all of its text selected.
pub(crate) fn start_renaming(context: &Context, lamp: LampId) {
    widgets::select_all(context, field_id(lamp));
    context.memory_mut(|memory| memory.request_focus(field_id(lamp)));
}

/// The text becomes the name only once the field is left, since a name that another lamp has would
/// join the two.
pub(super) fn show(ui: &mut Ui, editor: &Editor, index: usize, out: &mut Requests) {
    let Some(lamp) = editor.lamp_of(index) else { return };
    let name = editor.room().lamps().name(lamp).unwrap_or_default();
    let hint = litview_edit::describe(&editor.group().lights[index]);
    super::row(ui, "Name", |ui| {
        let (field, typed) = widgets::typed_text(ui, field_id(lamp), name, |field| {
            field.hint_text(hint).desired_width(f32::INFINITY)
        });
        field.on_hover_text("The name of this lamp in all groups. The game never gets it. Key: F2");
        out.extend(typed.map(|text| Edit::Rename(lamp, text)));
    });
}

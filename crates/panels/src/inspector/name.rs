//! The field for the name of a lamp.

use egui::{Context, Id, Key, TextEdit, Ui};
use litview_edit::{LampId, LightAt};
use litview_editor::{Edit, Editor};

use crate::{Requests, widgets};

/// What has been typed so far. It becomes the name only once the field is left, since a name that
/// another lamp has would join the two.
#[derive(Clone)]
struct Draft {
    lamp: LampId,
    text: String,
}

fn field_id() -> Id {
    Id::new("name of the lamp")
}

/// Gives the field the keyboard, with all of its text selected.
pub(crate) fn start_renaming(context: &Context) {
    widgets::select_all(context, field_id());
    context.memory_mut(|memory| memory.request_focus(field_id()));
}

pub(super) fn show(ui: &mut Ui, editor: &Editor, index: usize, out: &mut Requests) {
    let room = editor.room();
    let Some(lamp) = room.lamps().of(LightAt { slot: editor.slot(), index }) else { return };
    let id = field_id();
    let draft = ui.data(|data| data.get_temp::<Draft>(id)).filter(|draft| draft.lamp == lamp);
    let mut is_edited = draft.is_some();
    let name = room.lamps().name(lamp).unwrap_or_default();
    let mut text = draft.map_or_else(|| name.to_owned(), |draft| draft.text);

    super::row(ui, "Name", |ui| {
        let field = TextEdit::singleline(&mut text)
            .id(id)
            .hint_text(litview_edit::describe(&editor.group().lights[index]))
            .desired_width(f32::INFINITY);
        let tip = "The name of this lamp in all groups. The game never gets it. Key: F2";
        is_edited |= ui.add(field).on_hover_text(tip).changed();
    });

    ui.data_mut(|data| data.remove::<Draft>(id));
    if !is_edited || ui.input(|input| input.key_pressed(Key::Escape)) {
        return;
    }
    if ui.memory(|memory| memory.has_focus(id)) {
        ui.data_mut(|data| data.insert_temp(id, Draft { lamp, text }));
    } else {
        out.push(Edit::Rename(lamp, text));
    }
}

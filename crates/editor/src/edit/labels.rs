//! The names of the steps of undo, such as "Move light 3".

use super::Edit;
use crate::{Editor, clipboard, record_fields, words};

impl Editor {
    /// What a step that begins with `edit` is called. Ask before the edit is made.
    pub(super) fn label(&self, edit: &Edit) -> String {
        let lights = self.name_selected_lights();
        let slot = self.slot();
        match edit {
            Edit::LightField("position", _) => format!("Move {lights}"),
            Edit::LightField("direction" | "vector", _) => format!("Aim {lights}"),
            Edit::LightField(key, _) => format!("Set {} of {lights}", self.light_field_name(key)),
            Edit::SameLightField(key, _) => {
                format!("Match {} of {lights}", self.light_field_name(key))
            }
            Edit::Parent(Some(index)) => {
                format!("Put {lights} on {}", self.room().scenery().name_of(*index))
            }
            Edit::Parent(None) => format!("Detach {lights}"),
            Edit::GroupField(key, _) => format!("Set {} of group {slot}", key_in_words(key)),
            Edit::Add(_) => format!("Add a light to group {slot}"),
            Edit::Paste(clipping) => format!("Paste {}", clipboard::describe(clipping)),
            Edit::AddPreset(clipping) => {
                format!("Add {} to group {slot}", clipboard::describe(clipping))
            }
            Edit::Rename(..) => format!("Rename {lights}"),
            Edit::Duplicate => format!("Duplicate {lights}"),
            Edit::Lamp(edit) => self.lamp_edit_label(edit),
            Edit::DeleteGroup(slot) => format!("Delete group {slot}"),
            Edit::Delete => format!("Delete {lights}"),
            Edit::Copy(slots) => format!("Copy {lights} to {}", words::count(slots.len(), "group")),
            Edit::Area(edit) => edit.label(self.selected_area().map(|(_, area)| area)),
            Edit::CapTest => "Put in the cap test".into(),
            Edit::Grade(_) => "Grade".into(),
            Edit::Fill { slot, from } => format!("Make group {slot} from group {from}"),
            Edit::Remedy(remedy) => self.remedy_label(remedy),
            Edit::Piece(edit) => self.piece_edit_label(*edit),
        }
    }

    /// What a sentence calls a light of the group in force: its lamp's name, or else "light 3".
    pub fn name_in_sentence(&self, index: usize) -> String {
        let name = self.light_name(index);
        name.map_or_else(|| format!("light {index}"), |name| name.replace(char::is_control, " "))
    }

    fn name_selected_lights(&self) -> String {
        let selected = Vec::from_iter(self.choices.selected_lights());
        match selected[..] {
            [only] => self.name_in_sentence(only),
            _ => words::count(selected.len(), "light"),
        }
    }

    /// The name that the inspector gives a field of the selected light.
    fn light_field_name(&self, key: &str) -> String {
        let fields = record_fields(self.room().lit(), self.slot(), self.choices.selected_light());
        match fields.iter().find(|field| field.info.key == key) {
            Some(field) => field.info.name.to_lowercase(),
            None => key_in_words(key),
        }
    }
}

/// `fog.start` as "fog start". A group's fields have names that need their heading, such as "Start".
fn key_in_words(key: &str) -> String {
    key.replace(['.', '_'], " ").replace("color", "colour")
}

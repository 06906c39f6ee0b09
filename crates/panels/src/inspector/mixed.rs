//! Marks for the values in which the selected lights differ.

use egui::{Button, Response, RichText, Stroke, Ui};
use litview_editor::Editor;
use litview_lit::{Field, Value};

use crate::theme;

/// The fields of the selected lights other than the one that the inspector shows.
pub(super) fn fields_of_others(editor: &Editor, leader: usize) -> Vec<Field> {
    let layout = editor.room().lit().layout;
    let others = editor.choices().selected_lights().into_iter().filter(|&index| index != leader);
    let lights = others.filter_map(|index| editor.group().lights.get(index));
    lights.flat_map(|light| light.fields(layout)).collect()
}

/// One field across the selection.
pub(super) struct Mixed<'a> {
    shown: &'a Value,
    others: Vec<&'a Value>,
}

impl<'a> Mixed<'a> {
    /// Lights that lack the field do not count, since an edit leaves them alone.
    pub fn new(field: &'a Field, fields_of_others: &'a [Field]) -> Self {
        let same_key = fields_of_others.iter().filter(|other| other.info.key == field.info.key);
        Self { shown: &field.value, others: same_key.map(|other| &other.value).collect() }
    }

    /// Whether the lights differ in the field at all.
    pub fn at_all(&self) -> bool {
        self.others.iter().any(|other| *other != self.shown)
    }

    /// Whether they differ in one axis of a vector, or one byte of a colour.
    pub fn in_component(&self, index: usize) -> bool {
        self.differs_in(|value| match value {
            Value::Vector(vector) => Some(vector[index]),
            Value::Color(color) => Some([color.r, color.g, color.b, color.a][index].into()),
            _ => None,
        })
    }

    /// Whether some have this flag and some do not.
    pub fn in_flag(&self, word: &String) -> bool {
        self.differs_in(|value| matches!(value, Value::Flags(set) if set.contains(word)))
    }

    /// Whether they differ in something that is worked out from the field.
    pub fn differs_in<T: PartialEq>(&self, part: impl Fn(&Value) -> T) -> bool {
        self.others.iter().any(|other| part(other) != part(self.shown))
    }
}

/// Underlines a widget whose value is only that of the leading light.
pub(super) fn underline(ui: &Ui, widget: &Response, is_mixed: bool) {
    if is_mixed {
        let rect = widget.rect;
        ui.painter().hline(rect.x_range(), rect.bottom(), Stroke::new(2.0, theme::MIXED));
    }
}

/// The word beside a field in which the selected `things` differ. A click makes them the same.
pub(super) fn show_mark(ui: &mut Ui, things: &str) -> Response {
    let text = RichText::new("mixed").italics().color(theme::MIXED);
    ui.add(Button::new(text).frame(false).wrap_mode(egui::TextWrapMode::Extend)).on_hover_text(
        format!("The selected {things} differ in this. Click to give them all the value shown."),
    )
}

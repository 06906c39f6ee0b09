//! A text box whose text becomes a value only when the user leaves it.

use std::path::Path;

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Id, Key, Response, TextEdit, Ui};

use super::parse::ParseError;
use super::refusal;

/// The text of a box that has the keyboard.
#[derive(Clone)]
struct Draft {
    /// `None` until the user changes the text.
    typed: Option<String>,
    /// The last pass in which the box was shown.
    pass: u64,
}

fn draft(ui: &Ui, id: Id) -> Option<Draft> {
    // A box that went out of sight meanwhile, as in a reload, may now stand for something else.
    let is_fresh = |draft: &Draft| draft.pass + 1 >= ui.ctx().cumulative_pass_nr();
    ui.data(|data| data.get_temp(id)).filter(is_fresh)
}

/// Whether the box has the keyboard, or has lost it and has not yet given its value.
pub(super) fn is_typed_in(ui: &Ui, id: Id) -> bool {
    ui.memory(|memory| memory.has_focus(id)) || draft(ui, id).is_some()
}

/// Removes what has been typed into the box, so that it shows its value again, and returns it.
pub(super) fn take_typed(ui: &Ui, id: Id) -> Option<String> {
    let typed = draft(ui, id)?.typed;
    ui.data_mut(|data| data.remove::<Draft>(id));
    typed
}

/// Shows a box with the text `current`, which `style` may adjust. Gives the typed text when the
/// user leaves it, unless that is by Escape or the text is the same.
pub(crate) fn typed_text(
    ui: &mut Ui,
    id: Id,
    current: &str,
    style: impl FnOnce(TextEdit) -> TextEdit,
) -> (Response, Option<String>) {
    let mut typed = draft(ui, id).and_then(|draft| draft.typed);
    let mut text = typed.clone().unwrap_or_else(|| current.to_owned());
    let response = ui.add(style(TextEdit::singleline(&mut text).id(id)));
    if response.changed() {
        typed = Some(text);
    }

    if ui.memory(|memory| memory.has_focus(id)) {
        let draft = Draft { typed, pass: ui.ctx().cumulative_pass_nr() };
        ui.data_mut(|data| data.insert_temp(id, draft));
        return (response, None);
    }
    ui.data_mut(|data| data.remove::<Draft>(id));
    let is_cancelled = ui.input(|input| input.key_pressed(Key::Escape));
    (response, typed.filter(|text| !is_cancelled && text != current))
}

/// The same for a value, in a box that grows with its text. A failure of `parse` drops the typed
/// text, and its reason is shown under the box.
pub(crate) fn typed_value<T>(
    ui: &mut Ui,
    id: Id,
    current: &str,
    parse: impl FnOnce(&str) -> Result<T, ParseError>,
) -> (Response, Option<T>) {
    if draft(ui, id).is_none() && ui.memory(|memory| memory.has_focus(id)) {
        select_all(ui.ctx(), id);
    }
    let padding = ui.spacing().button_padding;
    let size = ui.spacing().interact_size;
    let width = size.x - 2.0 * padding.x;
    let (response, typed) = typed_text(ui, id, current, |text_box| {
        text_box.clip_text(false).margin(padding).min_size(size).desired_width(width)
    });
    let Some(text) = typed else { return (response, None) };
    let value = parse(&text);
    match &value {
        Ok(_) => refusal::withdraw(&response),
        Err(cause) => {
            let message = format!("“{text}” was not taken: {cause}. The value stays {current}.");
            refusal::report(&response, message);
        }
    }
    (response, value.ok())
}

pub(crate) fn select_all(context: &Context, id: Id) {
    let mut state = TextEdit::load_state(context, id).unwrap_or_default();
    let everything = CCursorRange::two(CCursor::new(0), CCursor::new(usize::MAX));
    state.cursor.set_char_range(Some(everything));
    state.store(context, id);
}

/// Whether the user has left a text box by pressing Enter.
pub(crate) fn is_entered(text_box: &Response) -> bool {
    text_box.lost_focus() && text_box.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// The path that a text stands for. File managers copy a path with quotes around it.
pub(crate) fn typed_path(text: &str) -> &Path {
    Path::new(text.trim().trim_matches('"'))
}

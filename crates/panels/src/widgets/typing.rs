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

/// Shows a box with the text `current`, and gives the typed value when the user leaves it.
///
/// Escape drops the typed text. So does a failure of `parse`, whose reason is shown under the box.
pub(crate) fn typed_value<T>(
    ui: &mut Ui,
    id: Id,
    current: &str,
    parse: impl FnOnce(&str) -> Result<T, ParseError>,
) -> (Response, Option<T>) {
    let draft = draft(ui, id);
    if draft.is_none() && ui.memory(|memory| memory.has_focus(id)) {
        select_all(ui.ctx(), id);
    }
    let mut typed = draft.and_then(|draft| draft.typed);
    let mut text = typed.clone().unwrap_or_else(|| current.to_owned());
    let padding = ui.spacing().button_padding;
    let text_box = TextEdit::singleline(&mut text)
        .id(id)
        .clip_text(false)
        .margin(padding)
        .min_size(ui.spacing().interact_size)
        .desired_width(ui.spacing().interact_size.x - 2.0 * padding.x);
    let response = ui.add(text_box);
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
    let Some(text) = typed.filter(|text| !is_cancelled && text != current) else {
        return (response, None);
    };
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

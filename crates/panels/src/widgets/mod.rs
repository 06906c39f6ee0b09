//! The widgets that change a value.
//!
//! They stand in for egui's own, which take half-typed text as a value, clamp what is out of range,
//! keep the result of a cancelled drag, and move their popups along with their buttons.

mod buttons;
mod color;
mod drag;
mod groups;
mod kelvin;
mod number;
mod parse;
mod popup;
pub(crate) mod refusal;
mod typing;

pub(crate) use buttons::button_row;
pub(crate) use color::{channels, color_button};
pub use drag::is_drag_cancelled;
pub(crate) use drag::{restore_if_cancelled, slider};
pub(crate) use groups::{GroupMarks, choose_groups, how_seen};
pub(crate) use number::{Number, angle};
pub(crate) use parse::parse_bytes;
pub(crate) use popup::{choice, choice_list, drop_down, lasting_popup, pinned_popup};
pub(crate) use typing::{is_entered, select_all, typed_path, typed_text, typed_value};

//! The offer of the unsaved edits that an earlier window left.

use std::time::SystemTime;

use egui::{Context, Id, Key, Modal};

use crate::{widgets, words};

pub(crate) const DIALOG_ID: &str = "recovery";

/// The user's answer to [`offer_recovery`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecoveryAnswer {
    /// Open the room with those edits.
    Recover,
    /// Delete them.
    Discard,
    /// Offer them again at the next start. Escape gives this too.
    Later,
}

/// Offers the edits to the room with this name, the last of which was made at `time`.
pub fn offer_recovery(context: &Context, name: &str, time: SystemTime) -> Option<RecoveryAnswer> {
    let modal = Modal::new(Id::new(DIALOG_ID)).show(context, |ui| {
        ui.set_width(440.0);
        let ago = words::time_ago(time);
        ui.label(format!(
            "litview ended without saving your edits to {name}. The last was made {ago}."
        ));
        ui.add_space(6.0);
        let buttons = [
            (RecoveryAnswer::Recover, "Recover them", true),
            (RecoveryAnswer::Discard, "Discard them", true),
            (RecoveryAnswer::Later, "Ask me next time", true),
        ];
        widgets::button_row(ui, buttons)
    });
    let is_escaped = context.input(|input| input.key_pressed(Key::Escape));
    modal.inner.or(is_escaped.then_some(RecoveryAnswer::Later))
}

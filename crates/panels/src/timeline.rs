//! Play, pause, step and scrub. Any document with frames can use it.

use egui::{Button, Ui};
use litview_editor::Editor;

use crate::widgets::{self, Number};
use crate::{Request, Requests};

/// The slider shows this many frames at a time.
const PAGE: u32 = 300;

/// Where a document is in time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playback {
    /// Frames since the start, at 30 a second.
    pub frame: u32,
    /// Whether time is passing.
    pub playing: bool,
}

impl Playback {
    pub(crate) fn of(editor: &Editor) -> Self {
        Self { frame: editor.choices().frame, playing: editor.choices().playing }
    }

    /// Paused, this many frames on or back.
    pub(crate) fn stepped(self, frames: i32) -> Self {
        Self { frame: self.frame.saturating_add_signed(frames), playing: false }
    }

    /// Shows the controls.
    pub(crate) fn show(self, ui: &mut Ui, out: &mut Requests) {
        let mut asked = self;
        ui.spacing_mut().item_spacing.x = 4.0;
        let mut button = |icon, tip| {
            ui.add(Button::new(icon).min_size([24.0, 20.0].into())).on_hover_text(tip).clicked()
        };
        if button("⏪", "One frame back (,)") {
            asked = self.stepped(-1);
        }
        asked.playing ^= button(if self.playing { "⏸" } else { "▶" }, "Play or pause (Space)");
        if button("⏩", "One frame on (.)") {
            asked = self.stepped(1);
        }

        let mut frame = self.frame;
        let page = self.frame / PAGE * PAGE;
        ui.spacing_mut().slider_width = 110.0;
        let slider = widgets::slider(ui, &mut frame, page..=page.saturating_add(PAGE - 1));
        let number = ui
            .add_sized([84.0, 20.0], Number::new(&mut frame).prefix("frame ").unit("frames"))
            .on_hover_text("Frames since the start, at 30 a second");
        if frame != self.frame {
            asked = Self { frame, playing: false };
        }
        // Dragging pauses, so cancelling the drag has to play again.
        for dragged in [slider, number] {
            asked = widgets::restore_if_cancelled(&dragged, self).unwrap_or(asked);
        }
        out.extend((asked != self).then_some(Request::Play(asked)));
    }
}

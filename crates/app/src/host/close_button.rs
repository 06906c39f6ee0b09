//! The window's X, which does what File > Quit does.
//!
//! A field gives its typed value only when it loses the keyboard. So the field loses it before the
//! panels are shown, and the request to quit follows the edit that they then ask for.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::EguiContexts;
use litview_editor::{Action, AfterClose};
use litview_windowing::Waker;

use super::Asked;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, finish_typing.run_if(is_clicked))
        .add_systems(Last, ask_to_quit.run_if(is_clicked));
}

/// Unlike `WindowCloseRequested`, a `WindowEvent` waits for the keys that were pressed before it.
fn is_clicked(mut events: MessageReader<WindowEvent>) -> bool {
    events.read().filter(|event| matches!(event, WindowEvent::WindowCloseRequested(_))).count() > 0
}

fn finish_typing(mut contexts: EguiContexts) {
    if let Ok(context) = contexts.ctx_mut() {
        context.memory_mut(|memory| memory.stop_text_input());
    }
}

fn ask_to_quit(mut asked: MessageWriter<Asked>, waker: Res<Waker>) {
    asked.write(Asked(Action::Close(AfterClose::Quit).into()));
    waker.wake();
}

//! Input that waits for a frame of its own.
//!
//! egui treats the input of one frame as simultaneous, and what a frame asks for takes effect in
//! the next. So if a click on a field, "45", Tab and Ctrl+S all arrive during one slow frame, the
//! digits find no field and the S has lost its Ctrl. The queue gives them out in order instead,
//! over as many frames as a fast machine would have drawn.

use std::collections::VecDeque;
use std::mem;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowEvent;

#[derive(Resource, Default)]
pub(super) struct InputQueue {
    waiting: VecDeque<Arrival>,
    /// Whether the last frame had a command. Its result, such as a dialog, needs a frame to appear.
    had_command: bool,
    time: f64,
}

struct Arrival {
    event: WindowEvent,
    /// In seconds since the start.
    time: f64,
}

/// What an event may share a frame with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A key press or the end of a click. It has a frame to itself.
    Command,
    /// A mouse button going down. It has a frame to itself, and needs none after that.
    ButtonPress,
    /// A letter for the text box that has the keyboard. Several may share a frame.
    Text,
    /// Shift, Ctrl and the like. bevy_egui applies their last state to the whole frame.
    Modifier,
    /// Any other key going up. It may join any frame.
    KeyRelease,
    /// Movement, the wheel, a key that repeats, and whatever is not input.
    Continuous,
}

impl Kind {
    fn of(event: &WindowEvent, is_typing: bool) -> Self {
        match event {
            WindowEvent::KeyboardInput(key) => match key.logical_key {
                Key::Shift | Key::Control | Key::Alt | Key::Super | Key::Meta => Self::Modifier,
                _ if !key.state.is_pressed() => Self::KeyRelease,
                _ if key.repeat => Self::Continuous,
                Key::Character(_) | Key::Space if is_typing => Self::Text,
                _ => Self::Command,
            },
            WindowEvent::Ime(Ime::Commit { .. }) => Self::Text,
            WindowEvent::MouseButtonInput(button) if button.state.is_pressed() => Self::ButtonPress,
            WindowEvent::MouseButtonInput(_) | WindowEvent::KeyboardFocusLost(_) => Self::Command,
            WindowEvent::WindowCloseRequested(_) => Self::Command,
            _ => Self::Continuous,
        }
    }
}

impl InputQueue {
    /// Adds an event that arrived at `time`.
    pub fn push(&mut self, event: WindowEvent, time: f64) {
        // A held key repeats faster than slow frames are drawn, and would run on after its release.
        if is_repeat(&event) && self.waiting.iter().any(|arrival| arrival.event == event) {
            return;
        }
        self.waiting.push_back(Arrival { event, time });
    }

    /// Takes out the events for the frame at `now`. `is_typing` says that letters go to a text box.
    pub fn take_due(&mut self, now: f64, is_typing: bool) -> Vec<WindowEvent> {
        self.time = self.waiting.front().map_or(now, |arrival| arrival.time);
        let must_wait = mem::take(&mut self.had_command);
        let kinds = self.waiting.iter().map(|arrival| Kind::of(&arrival.event, is_typing));
        let count = match kinds.clone().next() {
            None => 0,
            Some(Kind::Command | Kind::ButtonPress | Kind::Text) if must_wait => 0,
            Some(Kind::Command) => {
                self.had_command = true;
                1
            }
            Some(Kind::ButtonPress) => 1,
            Some(first) => {
                kinds.take_while(|&kind| kind == first || kind == Kind::KeyRelease).count()
            }
        };
        self.waiting.drain(..count).map(|arrival| arrival.event).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// When this frame's events arrived. By this clock, a double click stays one however long it
    /// has waited.
    pub fn time(&self) -> f64 {
        self.time
    }
}

fn is_repeat(event: &WindowEvent) -> bool {
    matches!(event, WindowEvent::KeyboardInput(key) if key.repeat)
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState::{self, Pressed, Released};
    use bevy::input::keyboard::KeyboardInput;

    use super::*;

    fn key(logical_key: Key, state: ButtonState, repeat: bool) -> WindowEvent {
        let window = Entity::PLACEHOLDER;
        let key_code = KeyCode::KeyA;
        KeyboardInput { key_code, logical_key, state, text: None, repeat, window }.into()
    }

    fn tap(logical_key: Key) -> [WindowEvent; 2] {
        [Pressed, Released].map(|state| key(logical_key.clone(), state, false))
    }

    /// How many of `events` each frame gets, when all of them arrive at once.
    fn frames(events: Vec<WindowEvent>, is_typing: bool) -> Vec<usize> {
        let mut queue = InputQueue::default();
        for event in events {
            queue.push(event, 0.0);
        }
        let mut counts = Vec::new();
        while !queue.is_empty() {
            counts.push(queue.take_due(9.0, is_typing).len());
            assert_eq!(queue.time(), 0.0);
        }
        counts
    }

    #[test]
    fn letters_share_a_frame_only_in_a_text_box() {
        let keys = [Key::Character("4".into()), Key::Character("5".into()), Key::Enter];
        let events = keys.map(tap).concat();
        assert_eq!(frames(events.clone(), true), [4, 1, 1]);
        assert_eq!(frames(events, false), [1; 6]);
    }

    #[test]
    fn a_held_key_builds_up_no_backlog() {
        assert_eq!(frames(vec![key(Key::ArrowDown, Pressed, true); 30], false), [1]);
    }
}

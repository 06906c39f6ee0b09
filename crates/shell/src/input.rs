//! Corrections to the input that bevy_egui gives egui.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::input::{ModifierKeysState, write_modifiers_keys_state_system};
use bevy_egui::{EguiInput, EguiInputSet, EguiPreUpdateSet, egui};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            keep_quick_chords
                .in_set(EguiInputSet::InitReading)
                .after(write_modifiers_keys_state_system),
            let_egui_sleep
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        ),
    );
}

/// bevy_egui gives every event of a frame the modifiers that are held at its end. In a slow frame,
/// that makes a plain S of a quick Ctrl+S.
fn keep_quick_chords(
    mut events: MessageReader<WindowEvent>,
    mut state: ResMut<ModifierKeysState>,
    mut held: Local<[bool; 4]>,
) {
    const MODIFIERS: [Key; 4] = [Key::Shift, Key::Control, Key::Alt, Key::Super];
    let mut at_last_press = None;
    for event in events.read() {
        match event {
            WindowEvent::KeyboardFocusLost(_) => *held = default(),
            WindowEvent::KeyboardInput(key) => {
                match MODIFIERS.iter().position(|it| *it == key.logical_key) {
                    Some(modifier) => held[modifier] = key.state.is_pressed(),
                    None if key.state.is_pressed() => at_last_press = Some(*held),
                    None => {}
                }
            }
            WindowEvent::MouseButtonInput(_) => at_last_press = Some(*held),
            _ => {}
        }
    }
    [state.shift, state.ctrl, state.alt, state.win] = at_last_press.unwrap_or(*held);
}

/// bevy_egui reports the modifier keys as changed in every frame, which makes egui ask for the
/// next one, and gives it a clock that stops while the window sleeps.
fn let_egui_sleep(
    mut input: Single<&mut EguiInput>,
    time: Res<Time<Real>>,
    mut held: Local<egui::Modifiers>,
) {
    input.time = Some(time.elapsed_secs_f64());
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(modifiers) => {
            std::mem::replace(&mut *held, modifiers) != modifiers
        }
        _ => true,
    });
}

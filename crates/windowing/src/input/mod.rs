//! Corrections to the input that bevy_egui gives egui.

mod queue;

use bevy::ecs::message::MessageCursor;
use bevy::input::InputSystems;
use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::input::mouse::MouseWheel;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::input::ModifierKeysState;
use bevy_egui::{EguiContext, EguiInput, EguiInputSet, EguiPreUpdateSet, egui};

use crate::Waker;
use queue::InputQueue;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>().add_systems(
        PreUpdate,
        (
            pace_input.before(InputSystems).before(EguiInputSet::InitReading),
            let_egui_sleep
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        ),
    );
}

/// Moves the input that has arrived into the [`InputQueue`], and puts what is due in its place.
fn pace_input(world: &mut World, mut cursor: Local<MessageCursor<WindowEvent>>) {
    let now = world.resource::<Time<Real>>().elapsed_secs_f64();
    let arrived: Vec<_> = cursor.read(world.resource::<Messages<WindowEvent>>()).cloned().collect();
    let mut contexts = world.query::<&mut EguiContext>();
    let in_text_box = contexts.iter_mut(world).any(|mut egui| egui.get_mut().text_edit_focused());
    let is_typing = in_text_box && world.resource::<ModifierKeysState>().text_input_is_allowed();

    let mut queue = world.resource_mut::<InputQueue>();
    for event in arrived {
        queue.push(event, now);
    }
    let due = queue.take_due(now, is_typing);
    if !queue.is_empty() {
        world.resource::<Waker>().wake();
    }

    // bevy_egui reads the pointer from the window's events, and the rest from messages of their own.
    world.resource_mut::<Messages<WindowEvent>>().clear();
    world.resource_mut::<Messages<KeyboardInput>>().clear();
    world.resource_mut::<Messages<KeyboardFocusLost>>().clear();
    world.resource_mut::<Messages<MouseWheel>>().clear();
    world.resource_mut::<Messages<Ime>>().clear();
    for event in due {
        match event.clone() {
            WindowEvent::KeyboardInput(key) => _ = world.write_message(key),
            WindowEvent::KeyboardFocusLost(loss) => _ = world.write_message(loss),
            WindowEvent::MouseWheel(wheel) => _ = world.write_message(wheel),
            WindowEvent::Ime(text) => _ = world.write_message(text),
            _ => {}
        }
        world.write_message(event);
    }
    cursor.clear(world.resource::<Messages<WindowEvent>>());
}

/// bevy_egui reports the modifier keys as changed in every frame, which makes egui ask for the
/// next one, and gives it a clock that stops while the window sleeps.
fn let_egui_sleep(
    mut input: Single<&mut EguiInput>,
    queue: Res<InputQueue>,
    mut held: Local<egui::Modifiers>,
) {
    input.time = Some(queue.time());
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(modifiers) => {
            std::mem::replace(&mut *held, modifiers) != modifiers
        }
        _ => true,
    });
}

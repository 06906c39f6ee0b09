//! Drawing on demand.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

/// How long an untouched window sleeps. Texts such as "reloaded 20 s ago" age at this pace.
const IDLE_WAIT: Duration = Duration::from_secs(10);

/// Lets the window sleep until there is input or a [`Waker`] is used, focused or not.
pub struct RedrawPlugin;

impl Plugin for RedrawPlugin {
    fn build(&self, app: &mut App) {
        let idle = UpdateMode::reactive_low_power(IDLE_WAIT);
        app.insert_resource(WinitSettings { focused_mode: idle, unfocused_mode: idle })
            .init_resource::<Waker>();
        let waker = app.world().resource::<Waker>().clone();
        if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
            render_app
                .insert_resource(waker)
                .add_systems(Render, wake_for_pipelines.in_set(RenderSystems::Cleanup));
        }
    }
}

/// Asks for another frame, from any thread. It does nothing in an app without a window.
#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn wake(&self) {
        (self.0)();
    }
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let event_loop =
            world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        Self(Arc::new(move || {
            if let Some(event_loop) = &event_loop {
                // It fails only once the window has closed.
                event_loop.send_event(WinitUserEvent::WakeUp).ok();
            }
        }))
    }
}

/// Shaders load in the background, and whatever needs them is missing from the frame until then.
fn wake_for_pipelines(
    pipelines: Res<PipelineCache>,
    waker: Res<Waker>,
    mut was_waiting: Local<bool>,
) {
    let waiting = pipelines.waiting_pipelines().next().is_some();
    if waiting || *was_waiting {
        waker.wake();
    }
    *was_waiting = waiting;
}

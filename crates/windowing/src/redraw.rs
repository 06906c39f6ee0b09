//! Drawing on demand.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::WindowOccluded;
use bevy::winit::{
    EventLoopProxyWrapper, UpdateMode, WINIT_WINDOWS, WinitSettings, WinitUserEvent,
};

/// How long an untouched window sleeps. Texts such as "reloaded 20 s ago" age at this pace.
const IDLE_WAIT: Duration = Duration::from_secs(10);

/// Lets the window sleep until there is input or a [`Waker`] is used, focused or not.
pub(crate) fn plugin(app: &mut App) {
    let idle = UpdateMode::reactive_low_power(IDLE_WAIT);
    app.insert_resource(WinitSettings { focused_mode: idle, unfocused_mode: idle })
        .init_resource::<Waker>()
        .init_resource::<ShadersLoading>()
        .add_systems(First, notice_hiding);
    let loading = app.world().resource::<ShadersLoading>().clone();
    let waker = app.world().resource::<Waker>().clone();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(waker)
            .insert_resource(loading)
            .add_systems(Render, wake_for_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// Asks for another frame, from any thread. It does nothing in an app without a window.
#[derive(Resource, Clone)]
pub struct Waker {
    wake: Arc<dyn Fn() + Send + Sync>,
    alarms: Sender<Instant>,
    is_hidden: Arc<AtomicBool>,
}

impl Waker {
    /// Whether the window is minimised or covered, so that nothing is worth animating.
    pub fn is_hidden(&self) -> bool {
        self.is_hidden.load(Ordering::Relaxed)
    }

    /// Asks for a frame now.
    pub fn wake(&self) {
        (self.wake)();
    }

    /// Asks for a frame no later than `delay` from now. Only the earliest such request is kept, so
    /// ask again in every frame.
    pub fn wake_within(&self, delay: Duration) {
        self.alarms.send(Instant::now() + delay).ok();
    }
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let event_loop =
            world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        let wake = Arc::new(move || {
            if let Some(event_loop) = &event_loop {
                // It fails only once the window has closed.
                event_loop.send_event(WinitUserEvent::WakeUp).ok();
            }
        });
        let (alarms, requests) = mpsc::channel();
        let ring = wake.clone();
        thread::spawn(move || {
            while let Ok(mut alarm) = Receiver::<Instant>::recv(&requests) {
                while let Ok(other) = requests.recv_timeout(alarm - Instant::now()) {
                    alarm = other.min(alarm);
                }
                ring();
            }
        });
        Self { wake, alarms, is_hidden: default() }
    }
}

/// Neither Windows nor X11 reports a minimised window as occluded.
fn notice_hiding(
    mut occlusions: MessageReader<WindowOccluded>,
    waker: Res<Waker>,
    mut is_covered: Local<bool>,
    _main_thread: NonSendMarker,
) {
    *is_covered = occlusions.read().last().map_or(*is_covered, |event| event.occluded);
    let is_minimised = WINIT_WINDOWS
        .with_borrow(|all| all.windows.values().any(|window| window.is_minimized() == Some(true)));
    waker.is_hidden.store(*is_covered || is_minimised, Ordering::Relaxed);
}

/// Whether the last frame lacked a shader. Both worlds share it.
#[derive(Resource, Clone, Default)]
pub(crate) struct ShadersLoading(Arc<AtomicBool>);

impl ShadersLoading {
    pub fn get(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Shaders load in the background, and whatever needs them is missing from the frame until then.
fn wake_for_pipelines(
    pipelines: Res<PipelineCache>,
    loading: Res<ShadersLoading>,
    waker: Res<Waker>,
) {
    let waiting = pipelines.waiting_pipelines().next().is_some();
    if loading.0.swap(waiting, Ordering::Relaxed) || waiting {
        waker.wake();
    }
}

//! The Bevy app that every previewer starts from.

use std::io::{IsTerminal, stderr};

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::tracing::dispatcher;
use bevy::log::tracing_subscriber::fmt::Layer;
use bevy::log::{BoxedFmtLayer, Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::window::WindowResizeConstraints;

use crate::graphics::{self, GraphicsError};
use crate::memory::{self, Memory};
use crate::{camera, redraw, viewport};

const FIRST_SIZE: UVec2 = UVec2::new(1280, 720);
const SMALLEST_SIZE: UVec2 = UVec2::new(800, 480);
const LARGEST_SIZE: UVec2 = UVec2::splat(4096);

/// An app with all of this crate's plugins and one window, of `size` or else as large as last time.
///
/// The window does not close by itself, since there may be something to save first.
///
/// # Errors
///
/// When there is no display or no graphics adapter, either of which would make Bevy panic.
pub fn window_app(size: Option<UVec2>) -> Result<App, GraphicsError> {
    graphics::check_display()?;
    graphics::check_adapter()?;
    let memory = Memory::load();
    let remembered =
        memory.window_size.map(|size| UVec2::from(size).clamp(SMALLEST_SIZE, LARGEST_SIZE));
    let window = Window {
        resolution: size.or(remembered).unwrap_or(FIRST_SIZE).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_SIZE.x as f32,
            min_height: SMALLEST_SIZE.y as f32,
            ..default()
        },
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(bevy_plugins().set(WindowPlugin {
        primary_window: Some(window),
        close_when_requested: false,
        ..default()
    }))
    .add_plugins((graphics::plugin, redraw::plugin, camera::plugin, viewport::plugin))
    .insert_resource(memory)
    .add_systems(Last, memory::remember);
    Ok(app)
}

/// Sends errors to standard error, with whatever else `RUST_LOG` asks for. An app does that by
/// itself, so this is for work that comes before one or needs none.
pub fn start_logging() {
    App::empty().add_plugins(log_plugin());
}

fn log_plugin() -> LogPlugin {
    // Bevy's own layer writes colour codes, even to a file.
    let fmt_layer = |_: &mut App| -> Option<BoxedFmtLayer> {
        let plain = Layer::default().with_writer(stderr).with_ansi(false);
        if stderr().is_terminal() { None } else { Some(Box::new(plain)) }
    };
    LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), fmt_layer, ..default() }
}

/// Bevy's own plugins, set up for a tool that draws on demand.
pub(crate) fn bevy_plugins() -> PluginGroupBuilder {
    let plugins = DefaultPlugins
        .set(log_plugin())
        .set(RenderPlugin {
            render_creation: WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() }
                .into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        // It would show each change one frame late, and the next frame may be minutes away.
        .disable::<PipelinedRenderingPlugin>()
        .add(OneThreadPlugin);
    // A process has one logger, however many apps it makes.
    if dispatcher::has_been_set() { plugins.disable::<LogPlugin>() } else { plugins }
}

/// The systems are many and tiny, so handing them to other threads costs more than running them.
struct OneThreadPlugin;

impl Plugin for OneThreadPlugin {
    fn build(&self, _: &mut App) {}

    fn cleanup(&self, app: &mut App) {
        for part in app.sub_apps_mut().iter_mut() {
            for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}

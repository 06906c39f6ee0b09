//! The Bevy app that every previewer starts from.

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::WindowResizeConstraints;

use crate::graphics::{self, GraphicsError};
use crate::{FileWatcherPlugin, OrbitCameraPlugin, RedrawPlugin, ViewportPlugin};

/// An app with one window of `size` pixels and all of the shell's plugins.
///
/// The window does not close by itself, since there may be something to save first.
///
/// # Errors
///
/// When there is no display or no graphics adapter, either of which would make Bevy panic.
pub fn window_app(size: UVec2) -> Result<App, GraphicsError> {
    graphics::check_display()?;
    graphics::check_adapter()?;
    let window = Window {
        resolution: size.into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 400.0,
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
    .add_plugins((
        graphics::plugin,
        RedrawPlugin,
        OrbitCameraPlugin,
        ViewportPlugin,
        FileWatcherPlugin,
    ));
    Ok(app)
}

/// Bevy's own plugins, set up for a tool that draws on demand.
pub(crate) fn bevy_plugins() -> PluginGroupBuilder {
    DefaultPlugins
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // Only gizmos use the PBR pipeline, and they need none of its compute shaders.
        .set(PbrPlugin {
            use_gpu_instance_buffer_builder: false,
            add_default_deferred_lighting_plugin: false,
            ..default()
        })
        // It would show each change one frame late, and the next frame may be minutes away.
        .disable::<PipelinedRenderingPlugin>()
}

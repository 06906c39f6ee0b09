//! Turns what would be Bevy's panics and exits into sentences.

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::settings::WgpuSettings;
use bevy::tasks::block_on;

/// Why nothing can be drawn.
#[derive(Debug, thiserror::Error)]
pub enum GraphicsError {
    /// The display server cannot be reached, for this reason.
    #[error("cannot open a window, because no display was found ({0})")]
    NoDisplay(String),
    /// No driver offers an adapter.
    #[error(
        "no usable graphics adapter was found: install or update a Vulkan, DirectX 12 or Metal driver"
    )]
    NoAdapter,
    /// The picture is larger than the adapter can draw.
    #[error("a picture of {size} pixels a side is more than this graphics adapter's {limit}")]
    TooLarge {
        /// The longer side of the picture, in pixels.
        size: u32,
        /// The longest that the adapter allows.
        limit: u32,
    },
    /// The adapter reported this error.
    #[error("the graphics adapter failed: {0}")]
    Failed(String),
    /// The adapter did not finish a picture.
    #[error("the graphics adapter failed: it stopped answering")]
    Stuck,
}

/// The last error that the graphics adapter reported, for the app to show.
#[derive(Resource, Debug, Default)]
pub struct GraphicsFault(pub Option<String>);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<GraphicsFault>().insert_resource(RenderErrorHandler(|error, world, _| {
        let cause = error.description.lines().next().unwrap_or("out of memory");
        world.insert_resource(GraphicsFault(Some(cause.to_owned())));
        if error.ty == ErrorType::DeviceLost {
            world.write_message(AppExit::error());
            RenderErrorPolicy::StopRendering
        } else {
            RenderErrorPolicy::Ignore
        }
    }));
}

pub(crate) fn check_adapter() -> Result<(), GraphicsError> {
    let backends = WgpuSettings::default().backends.ok_or(GraphicsError::NoAdapter)?;
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    block_on(instance.request_adapter(&default())).map(drop).map_err(|_| GraphicsError::NoAdapter)
}

/// Windows and macOS always have a display.
pub(crate) fn check_display() -> Result<(), GraphicsError> {
    #[cfg(target_os = "linux")]
    x11rb::connect(None).map_err(|error| GraphicsError::NoDisplay(error.to_string()))?;
    Ok(())
}

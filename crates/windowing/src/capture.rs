//! Pictures with no window and no display server.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache, PollType};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use image::RgbImage;

use crate::graphics::{self, GraphicsError, GraphicsFault};
use crate::{app, camera, viewport};

/// How long the adapter may take over one picture before it counts as stuck.
const PATIENCE: Duration = Duration::from_secs(300);

/// One update with no shader missing is too few, since the next may still ask for another.
const SETTLING_UPDATES: u32 = 2;

/// An app that draws to an image, one update at a time.
pub struct Headless {
    app: App,
    image: Handle<Image>,
}

impl Headless {
    /// An app with Bevy's plugins, the camera's, and whatever `build` adds. `build` is given the
    /// target for its camera.
    ///
    /// # Errors
    ///
    /// When there is no graphics adapter, or `size` is more than it can draw.
    pub fn new(
        size: UVec2,
        build: impl FnOnce(&mut App, RenderTarget),
    ) -> Result<Self, GraphicsError> {
        graphics::check_adapter()?;
        let no_window = WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
        let mut app = App::new();
        app.add_plugins(app::bevy_plugins().set(no_window).disable::<WinitPlugin>())
            .add_plugins((graphics::plugin, camera::plugin));
        let image =
            app.world_mut().resource_mut::<Assets<Image>>().add(viewport::target_image(size));
        build(&mut app, image.clone().into());
        app.finish();
        app.cleanup();

        let limit = app.world().resource::<RenderDevice>().limits().max_texture_dimension_2d;
        if size.max_element() > limit {
            return Err(GraphicsError::TooLarge { size: size.max_element(), limit });
        }
        Ok(Self { app, image })
    }

    /// The world, to change what the next picture shows.
    pub fn world_mut(&mut self) -> &mut World {
        self.app.world_mut()
    }

    /// Draws the world as it now is, for pictures that depend on those before them.
    ///
    /// # Errors
    ///
    /// When the graphics adapter reports an error or stops answering.
    pub fn draw(&mut self) -> Result<(), GraphicsError> {
        self.update_until(|app| is_ready(app).then_some(()))
    }

    /// Draws the world as it now is and reads the pixels back.
    ///
    /// # Errors
    ///
    /// When the graphics adapter reports an error or stops answering.
    pub fn capture(&mut self) -> Result<RgbImage, GraphicsError> {
        self.settle()?;
        let (sender, receiver) = mpsc::channel();
        self.app.world_mut().spawn(Screenshot::image(self.image.clone())).observe(
            move |captured: On<ScreenshotCaptured>| {
                sender.send(captured.image.clone()).ok();
            },
        );
        self.update()?;
        // The pixels arrive some updates later, and drawing again meanwhile would be wasted.
        self.set_cameras_active(false);
        let image = self.update_until(|_| receiver.try_recv().ok());
        self.set_cameras_active(true);
        let image =
            image?.try_into_dynamic().map_err(|error| GraphicsError::Failed(error.to_string()))?;
        Ok(image.into_rgb8())
    }

    /// Updates until every shader that the picture needs is ready.
    fn settle(&mut self) -> Result<(), GraphicsError> {
        let mut settled = 0;
        self.update_until(|app| {
            settled = if is_ready(app) { settled + 1 } else { 0 };
            (settled >= SETTLING_UPDATES).then_some(())
        })?;
        // Bevy only logs a shader that does not compile, and leaves out what it would have drawn.
        for pipeline in pipeline_cache(&self.app).pipelines() {
            if let CachedPipelineState::Err(error) = &pipeline.state {
                return Err(GraphicsError::Failed(error.to_string()));
            }
        }
        Ok(())
    }

    fn update_until<T>(
        &mut self,
        mut done: impl FnMut(&App) -> Option<T>,
    ) -> Result<T, GraphicsError> {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            self.update()?;
            if let Some(result) = done(&self.app) {
                return Ok(result);
            }
        }
        Err(GraphicsError::Stuck)
    }

    fn update(&mut self) -> Result<(), GraphicsError> {
        self.app.update();
        let world = self.app.world_mut();
        let finished = world.resource::<RenderDevice>().poll(PollType::wait_indefinitely());
        if let Some(cause) = world.resource_mut::<GraphicsFault>().0.take() {
            return Err(GraphicsError::Failed(cause));
        }
        finished.map(drop).map_err(|error| GraphicsError::Failed(error.to_string()))
    }

    fn set_cameras_active(&mut self, active: bool) {
        let world = self.app.world_mut();
        for mut camera in world.query::<&mut Camera>().iter_mut(world) {
            camera.is_active = active;
        }
    }
}

/// Whether the last update had every shader that it asked for.
fn is_ready(app: &App) -> bool {
    pipeline_cache(app).waiting_pipelines().next().is_none()
}

fn pipeline_cache(app: &App) -> &PipelineCache {
    app.sub_app(RenderApp).world().resource()
}

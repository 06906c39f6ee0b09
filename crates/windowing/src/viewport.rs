//! A camera's picture as an egui widget.

use std::collections::HashMap;

use bevy::asset::AssetEventSystems;
use bevy::camera::{CameraUpdateSystems, RenderTarget};
use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy_egui::{
    EguiContexts, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiTextureHandle,
    EguiUserTextures, PrimaryEguiContext, egui,
};

use crate::redraw::ShadersLoading;
use crate::{OrbitCamera, Waker, input};

/// A whole room squeezed into a few pixels can take a software renderer minutes to filter.
const FIRST_SIZE: UVec2 = UVec2::splat(512);

/// A new size reaches the renderer only after a frame or two.
const SETTLING_FRAMES: u8 = 3;

/// Sets up egui, and a [`Viewport`] whose image follows the space that egui gives it.
///
/// egui has a camera of its own, so the viewport's camera is free to choose its colour space.
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), input::plugin))
        .init_resource::<Viewport>()
        .add_systems(Update, resize_image)
        .add_systems(
            PostUpdate,
            rest_cameras.before(EguiPostUpdateSet::EndPass).before(CameraUpdateSystems),
        )
        .add_systems(PostUpdate, settle_overlays.after(EguiPostUpdateSet::EndPass))
        // What egui draws over the picture must be placed by the camera of the same frame.
        .configure_sets(
            PostUpdate,
            EguiPostUpdateSet::EndPass
                .after(TransformSystems::Propagate)
                .after(CameraUpdateSystems),
        )
        // Otherwise new letters reach the renderer a frame late, and that frame may never come.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    let world = app.world_mut();
    world.resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    world.spawn((PrimaryEguiContext, Camera2d, Camera { order: 1, ..default() }, Msaa::Off));
}

/// Marks a camera whose picture is not wanted for now.
#[derive(Component)]
pub struct Dormant;

/// The image that the 3D camera draws to, and a second one to compare it with.
#[derive(Resource)]
pub struct Viewport {
    images: [(Handle<Image>, egui::TextureId); 2],
    /// `None` until it has been shown.
    size: Option<UVec2>,
    /// For how many more frames the picture has to be drawn.
    stale_frames: u8,
    waker: Waker,
}

impl Viewport {
    /// The target to spawn the camera with.
    pub fn target(&self) -> RenderTarget {
        self.images[0].0.clone().into()
    }

    /// The target of a camera whose picture is [wiped over](Self::wipe) the first.
    pub fn second_target(&self) -> RenderTarget {
        self.images[1].0.clone().into()
    }

    /// Covers this share of `rect`, from the left, with the second picture.
    pub fn wipe(&self, ui: &egui::Ui, rect: egui::Rect, share: f32) {
        let whole = egui::Rect::from_x_y_ranges(0.0..=1.0, 0.0..=1.0);
        let (covered, _) = rect.split_left_right_at_fraction(share);
        ui.painter_at(covered).image(self.images[1].1, rect, whole, egui::Color32::WHITE);
    }

    /// Has the picture drawn again. It otherwise is only when the camera or the size changes, so
    /// that working in the panels costs no 3D drawing.
    pub fn invalidate(&mut self) {
        self.stale_frames = SETTLING_FRAMES;
    }

    /// Width over height, once the viewport has been shown.
    pub fn aspect(&self) -> Option<f32> {
        self.size.map(|size| size.x as f32 / size.y as f32)
    }

    /// Fills the rest of `ui` with the picture.
    pub fn show(&mut self, ui: &mut egui::Ui) -> egui::Response {
        let (rect, response) =
            ui.allocate_exact_size(ui.available_size(), egui::Sense::CLICK | egui::Sense::DRAG);
        let pixels = (rect.size() * ui.pixels_per_point()).round();
        let size = UVec2::new(pixels.x as u32, pixels.y as u32).max(UVec2::ONE);
        if self.size.replace(size) != Some(size) {
            self.invalidate();
            self.waker.wake();
        }
        egui::Image::new((self.images[0].1, rect.size())).paint_at(ui, rect);
        response
    }
}

impl FromWorld for Viewport {
    fn from_world(world: &mut World) -> Self {
        let images = [(); 2].map(|()| {
            let image = world.resource_mut::<Assets<Image>>().add(target_image(FIRST_SIZE));
            let handle = EguiTextureHandle::Strong(image.clone());
            (image, world.resource_mut::<EguiUserTextures>().add_image(handle))
        });
        Self {
            images,
            size: None,
            stale_frames: SETTLING_FRAMES,
            waker: world.resource::<Waker>().clone(),
        }
    }
}

pub(crate) fn target_image(size: UVec2) -> Image {
    let mut image = Image::new_target_texture(1, 1, TextureFormat::Rgba8UnormSrgb, None);
    image.data = None;
    image.copy_on_resize = false;
    image.resize(size.to_extents());
    image
}

fn rest_cameras(
    mut viewport: ResMut<Viewport>,
    shaders: Res<ShadersLoading>,
    mut cameras: Query<(&mut Camera, Ref<OrbitCamera>, Has<Dormant>)>,
) {
    if shaders.get() || cameras.iter().any(|(_, orbit, _)| orbit.is_changed()) {
        viewport.invalidate();
    }
    for (mut camera, _, is_dormant) in &mut cameras {
        camera.is_active = viewport.stale_frames > 0 && !is_dormant;
    }
    viewport.stale_frames = viewport.stale_frames.saturating_sub(1);
}

/// egui places a popup or an overlay by its size in the frame before, and asks for no further frame
/// when that size has changed.
fn settle_overlays(
    mut contexts: EguiContexts,
    waker: Res<Waker>,
    mut last: Local<HashMap<egui::LayerId, Option<egui::Rect>>>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let places = context.memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter();
        layers.map(|layer| (layer, memory.area_rect(layer.id))).collect()
    });
    if *last != places {
        *last = places;
        waker.wake();
    }
}

fn resize_image(viewport: Res<Viewport>, mut images: ResMut<Assets<Image>>) {
    let Some(size) = viewport.size else { return };
    for (handle, _) in &viewport.images {
        let outgrown = images.get(handle).is_some_and(|image| image.size() != size);
        if outgrown && let Some(mut image) = images.get_mut(handle) {
            image.resize(size.to_extents());
            viewport.waker.wake();
        }
    }
}

/// A position in the `viewport` widget, as a point of an [`OrbitCamera`]'s picture.
pub(crate) fn picture_point(viewport: &egui::Response, position: egui::Pos2) -> Vec2 {
    let offset = (position - viewport.rect.center()) * 2.0 / viewport.rect.height().max(1.0);
    Vec2::new(offset.x, -offset.y)
}

/// A position in the `viewport` widget, in pixels from its middle, with Y up.
pub fn pixel_of(viewport: &egui::Response, position: egui::Pos2) -> Vec2 {
    let offset = (position - viewport.rect.center()) * viewport.ctx.pixels_per_point();
    Vec2::new(offset.x, -offset.y)
}

/// The position in the `viewport` widget of such a pixel.
pub fn position_of(viewport: &egui::Response, pixel: Vec2) -> egui::Pos2 {
    viewport.rect.center() + egui::vec2(pixel.x, -pixel.y) / viewport.ctx.pixels_per_point()
}

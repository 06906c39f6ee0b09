//! Reading a file to compare with, off the main thread, and drawing it if it is a screenshot.

use std::path::Path;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use image::{ImageError, ImageReader};
use litview_base::has_extension;
use litview_editor::{Action, ComparedFile};
use litview_panels::Request;
use litview_room::name::name_of;
use litview_room::{Error, Room};
use litview_viewer::Preview;
use litview_windowing::{Job, Waker};

use crate::{Asked, Document};

/// The extensions of the pictures that can be compared with.
pub(crate) const SCREENSHOT_FILES: &[&str] = &["png", "jpg", "jpeg", "bmp"];

/// A larger screenshot is scaled down to this many pixels a side, which any adapter can hold.
const LONGEST_SIDE: u32 = 4096;

/// The file that is being read, and the last screenshot.
#[derive(Resource, Default)]
pub(super) struct Compared {
    job: Job<Result<Loaded, CompareError>>,
    screenshot: Option<Screenshot>,
}

struct Screenshot {
    image: Handle<Image>,
    texture: egui::TextureId,
    size: egui::Vec2,
}

struct Loaded {
    file: ComparedFile,
    pixels: Option<Image>,
}

#[derive(Debug, thiserror::Error)]
enum CompareError {
    #[error("Cannot compare with {0}")]
    File(Error),
    #[error("Cannot compare with the original of {0}")]
    Original(Error),
}

/// Whether a file is named as a picture is.
pub(super) fn is_screenshot(path: &Path) -> bool {
    SCREENSHOT_FILES.iter().any(|known| has_extension(path, known))
}

pub(super) fn start_reading(
    mut asked: MessageReader<Asked>,
    mut compared: ResMut<Compared>,
    preview: Res<Preview>,
    waker: Res<Waker>,
) {
    for Asked(request) in asked.read() {
        match request {
            Request::Drop(path) | Request::CompareWith(path) if is_screenshot(path) => {
                let path = path.clone();
                compared.job.start(&waker, move || read_screenshot(&path));
            }
            Request::CompareWith(path) => {
                let path = path.clone();
                let room = preview.room().clone();
                compared.job.start(&waker, move || {
                    let lit = room.with_lights_from(&path).map_err(CompareError::File)?;
                    Ok(Loaded::lights(name_of(&path), lit))
                });
            }
            Request::CompareWithOriginal => {
                let room = preview.room().clone();
                compared.job.start(&waker, move || {
                    let original = room.with_original_lights().map_err(CompareError::Original)?;
                    Ok(Loaded::lights("original".into(), original))
                });
            }
            // What is still being read was meant for another room, or another comparison.
            Request::Arrive | Request::Edit(Action::Compare(None)) => compared.job = default(),
            _ => {}
        }
    }
}

pub(super) fn finish_reading(
    mut compared: ResMut<Compared>,
    mut preview: ResMut<Preview>,
    mut images: ResMut<Assets<Image>>,
    mut textures: ResMut<EguiUserTextures>,
    waker: Res<Waker>,
) {
    let Some(ended) = compared.job.take() else { return };
    waker.wake();
    let Loaded { file, pixels } = match ended {
        Ok(Ok(loaded)) => loaded,
        Ok(Err(error)) => return preview.set_problem(Some(error.to_string())),
        Err(panic) => return preview.set_problem(Some(panic.to_string())),
    };
    if let Some(old) = compared.screenshot.take() {
        textures.remove_image(&old.image);
    }
    compared.screenshot = pixels.map(|pixels| {
        let size = egui::vec2(pixels.width() as f32, pixels.height() as f32);
        let image = images.add(pixels);
        let texture = textures.add_image(EguiTextureHandle::Strong(image.clone()));
        Screenshot { image, texture, size }
    });
    preview.apply(Action::CompareWithFile(file));
}

impl Compared {
    /// Covers this share of the viewport, from the left, with the screenshot. It is as large as
    /// fits with its own shape, on black.
    pub fn wipe_screenshot(&self, ui: &egui::Ui, viewport: egui::Rect, share: f32) {
        let Some(Screenshot { texture, size, .. }) = self.screenshot else { return };
        let (covered, _) = viewport.split_left_right_at_fraction(share);
        let scale = (viewport.size() / size).min_elem();
        let place = egui::Rect::from_center_size(viewport.center(), size * scale);
        let whole = egui::Rect::from_x_y_ranges(0.0..=1.0, 0.0..=1.0);
        let painter = ui.painter_at(covered);
        painter.rect_filled(viewport, 0.0, egui::Color32::BLACK);
        painter.image(texture, place, whole, egui::Color32::WHITE);
    }
}

impl Loaded {
    fn lights(name: String, room: Room) -> Self {
        Self { file: ComparedFile { name, room: Some(room) }, pixels: None }
    }
}

fn read_screenshot(path: &Path) -> Result<Loaded, CompareError> {
    let pixels = decode(path).map_err(|error| CompareError::File(Error::new(path, error)))?;
    Ok(Loaded { file: ComparedFile { name: name_of(path), room: None }, pixels: Some(pixels) })
}

fn decode(path: &Path) -> Result<Image, ImageError> {
    let mut picture = ImageReader::open(path)?.with_guessed_format()?.decode()?;
    if picture.width().max(picture.height()) > LONGEST_SIDE {
        picture = picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    // A capture of a game may keep whatever its frame buffer had for alpha.
    Ok(Image::from_dynamic(picture.into_rgb8().into(), true, RenderAssetUsages::default()))
}

//! As much of a glTF material as the game's scenery can show.

use std::{collections::HashMap, io::Cursor, path::Path};

use gltf::{Document, Primitive, material::AlphaMode};
use image::ImageReader;

use super::buffers::{Buffers, Target};
use super::error::GltfError;
use crate::{
    Culling, DraftPiece, DrawClass, ImageRef, PartImages, Piece,
    scene_file::{
        budget::Allowance,
        images::{file_has_alpha, has_alpha, pixel},
        links,
        sources::Sources,
    },
};

/// Gives pieces their images and settings. Each image is looked up once.
pub(super) struct Materials<'a> {
    document: &'a Document,
    buffers: &'a Buffers<'a>,
    folder: &'a Path,
    images: HashMap<usize, ImageRef>,
    has_alpha: HashMap<usize, bool>,
    /// Many images can name the same bytes of a buffer.
    copied: Allowance,
}

impl<'a> Materials<'a> {
    pub fn new(document: &'a Document, buffers: &'a Buffers<'a>, folder: &'a Path) -> Self {
        let copied = Allowance::new(1 << 30, "bytes (1 GiB) of embedded images");
        Self {
            document,
            buffers,
            folder,
            images: HashMap::new(),
            has_alpha: HashMap::new(),
            copied,
        }
    }

    /// `primitives` are the parts of the piece's mesh.
    pub fn apply(
        &mut self,
        mut piece: Piece,
        primitives: &[Primitive],
        sources: &mut Sources,
    ) -> DraftPiece {
        let colors: Vec<_> = primitives.iter().map(base_color).collect();
        let common = colors.first().filter(|first| colors.iter().all(|color| color == *first));
        piece.settings.color = common.copied().unwrap_or([255; 3]);

        let mut images = Vec::new();
        for ((primitive, &color), part) in primitives.iter().zip(&colors).zip(&mut piece.materials)
        {
            let material = primitive.material();
            let texture = material.pbr_metallic_roughness().base_color_texture();
            let index = texture.map(|texture| texture.texture().source().index());
            let mut diffuse = index.map(|index| self.image(index, sources));
            let is_piece_color = color == piece.settings.color;
            if diffuse.is_none() {
                // A part with no image at all would be drawn grey.
                diffuse = Some(swatch(if is_piece_color { [255; 3] } else { color }));
            } else if !is_piece_color {
                sources.warn(format!(
                    "material {}: its base colour is left out, because a piece has one colour \
                     for all its textured materials",
                    material.index().unwrap_or_default()
                ));
            }

            if material.double_sided() {
                piece.settings.culling = Culling::ShowBoth;
            }
            match material.alpha_mode() {
                AlphaMode::Opaque => {}
                AlphaMode::Blend => piece.settings.draw_class = DrawClass::TRANSLUCENT,
                // glTF keeps a pixel at the cutoff; the game keeps only those above its threshold.
                AlphaMode::Mask => {
                    let cutoff = material.alpha_cutoff().unwrap_or(0.5);
                    part.alpha_threshold = ((cutoff * 255.0).ceil() - 1.0) as u8;
                }
            }
            let opacity = index.filter(|_| material.alpha_mode() != AlphaMode::Opaque);
            let opacity = opacity.and_then(|index| self.opacity(index, sources));
            images.push(PartImages { diffuse, opacity, sphere_map: None });
        }
        DraftPiece { piece, images }
    }

    fn image(&mut self, index: usize, sources: &mut Sources) -> ImageRef {
        if let Some(image) = self.images.get(&index) {
            return image.clone();
        }
        let image = self.find(index).unwrap_or_else(|cause| {
            let description = format!("image {index}: {cause}");
            sources.warn(description.clone());
            ImageRef::Absent(description)
        });
        self.images.insert(index, image.clone());
        image
    }

    /// This reads the JSON itself: the crate's `Image::source` panics on an incomplete image.
    fn find(&mut self, index: usize) -> Result<ImageRef, GltfError> {
        let json = self.document.as_json().images.get(index).ok_or(GltfError::NoSuchImage)?;
        let view = json.buffer_view.and_then(|view| self.document.views().nth(view.value()));
        let bytes = match (view, &json.uri) {
            (Some(view), _) => {
                let bytes = self.buffers.view(&view)?;
                self.copied.spend(bytes.len())?;
                bytes.into()
            }
            (None, Some(uri)) => match Target::of(uri, self.folder)? {
                Target::Data(bytes) => bytes.into(),
                Target::File(path) => return Ok(links::image(path)),
            },
            (None, None) => return Err(GltfError::ImageWithoutData),
        };
        let name = match &json.name {
            Some(name) => format!("{index} ({name:.64})"),
            None => index.to_string(),
        };
        Ok(ImageRef::Embedded { name, bytes, is_generated: false })
    }

    /// The image, unless it is known to have no alpha channel. In glTF such an image is opaque,
    /// while as an opacity map it would count by its brightness.
    fn opacity(&mut self, index: usize, sources: &mut Sources) -> Option<ImageRef> {
        let image = self.image(index, sources);
        let has_alpha = self.has_alpha.entry(index).or_insert_with(|| {
            let known = match &image {
                ImageRef::Embedded { bytes, .. } => has_alpha(ImageReader::new(Cursor::new(bytes))),
                ImageRef::File { path, .. } => file_has_alpha(path, sources),
                _ => Some(false),
            };
            known.unwrap_or(true)
        });
        has_alpha.then_some(image)
    }
}

fn base_color(primitive: &Primitive) -> [u8; 3] {
    let [r, g, b, _] = primitive.material().pbr_metallic_roughness().base_color_factor();
    [r, g, b].map(stored_byte)
}

/// An image of one pixel, for a material that has none.
fn swatch(color: [u8; 3]) -> ImageRef {
    let [r, g, b] = color;
    pixel(format!("of colour {r},{g},{b}"), color)
}

/// A linear colour channel as the sRGB byte that the game would store.
pub(super) fn stored_byte(linear: f32) -> u8 {
    let encoded =
        if linear <= 0.003_130_8 { linear * 12.92 } else { 1.055 * linear.powf(1.0 / 2.4) - 0.055 };
    (encoded * 255.0).round() as u8
}

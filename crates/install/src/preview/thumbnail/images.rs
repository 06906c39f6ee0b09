//! Textures, reduced to the little detail that a thumbnail can show.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use glam::{UVec2, Vec2};
use image::{RgbaImage, imageops};
use litview_scenery::Texture;

/// In texels.
const LONGEST_SIDE: u32 = 64;

/// The reduced copy of each texture that has been asked for, by the texture's address.
#[derive(Default)]
pub(super) struct SmallImages(HashMap<*const Texture, Option<Rc<SmallImage>>>);

pub(super) struct SmallImage(Texture);

impl SmallImages {
    pub fn of(&mut self, texture: &Arc<Texture>) -> Option<Rc<SmallImage>> {
        let entry = self.0.entry(Arc::as_ptr(texture));
        entry.or_insert_with(|| SmallImage::of(texture).map(Rc::new)).clone()
    }
}

impl SmallImage {
    fn of(texture: &Texture) -> Option<Self> {
        let level = small_level(texture)?.decompressed();
        let texels = RgbaImage::from_raw(level.width, level.height, level.data)?;
        let width = level.width.min(LONGEST_SIDE);
        let height = level.height.min(LONGEST_SIDE);
        let data = imageops::thumbnail(&texels, width, height).into_raw();
        Some(Self(Texture { width, height, data, ..level }))
    }

    pub fn color(&self, uv: Vec2) -> [u8; 3] {
        self.0.texel(uv).unwrap_or_default()
    }

    /// From 0 to 1.
    pub fn alpha(&self, uv: Vec2) -> f32 {
        f32::from(self.0.rgba(uv).unwrap_or_default()[3]) / 255.0
    }

    /// As an opacity map, from 0 to 1.
    pub fn opacity(&self, uv: Vec2) -> f32 {
        let [red, green, blue, alpha] = self.0.rgba(uv).unwrap_or_default().map(f32::from);
        let level = if self.0.has_alpha { alpha } else { (red + green + blue) / 3.0 };
        level / 255.0
    }
}

/// The first mip level that is small enough, or else the last. Only that one has to be unpacked.
fn small_level(texture: &Texture) -> Option<Texture> {
    let mut size = UVec2::new(texture.width, texture.height);
    let mut start = 0;
    for _ in 1..texture.levels {
        if size.max_element() <= LONGEST_SIDE {
            break;
        }
        start += texture.format.level_size(size.x, size.y);
        size = (size / 2).max(UVec2::ONE);
    }
    let data = texture.data.get(start..start + texture.format.level_size(size.x, size.y))?.to_vec();
    Some(Texture { width: size.x, height: size.y, levels: 1, data, ..*texture })
}

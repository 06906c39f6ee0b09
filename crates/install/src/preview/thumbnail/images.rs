//! Textures, reduced to the little detail that a thumbnail can show.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use glam::{UVec2, Vec2};
use image::{RgbaImage, imageops};
use litview_scenery::{TexelFormat, Texture};

/// In texels.
const LONGEST_SIDE: u32 = 64;

/// The reduced copy of each texture that has been asked for, by the texture's address.
#[derive(Default)]
pub(super) struct SmallImages(HashMap<*const Texture, Option<Rc<SmallImage>>>);

pub(super) struct SmallImage {
    texels: RgbaImage,
    has_alpha: bool,
}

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
        let texels = imageops::thumbnail(&texels, width, height);
        Some(Self { texels, has_alpha: texture.has_alpha })
    }

    pub fn color(&self, uv: Vec2) -> [u8; 3] {
        let [red, green, blue, _] = self.texel(uv);
        [red, green, blue]
    }

    /// From 0 to 1.
    pub fn alpha(&self, uv: Vec2) -> f32 {
        f32::from(self.texel(uv)[3]) / 255.0
    }

    /// As an opacity map, from 0 to 1.
    pub fn opacity(&self, uv: Vec2) -> f32 {
        let [red, green, blue, alpha] = self.texel(uv).map(f32::from);
        let level = if self.has_alpha { alpha } else { (red + green + blue) / 3.0 };
        level / 255.0
    }

    fn texel(&self, uv: Vec2) -> [u8; 4] {
        let size = UVec2::from(self.texels.dimensions());
        let at = (uv.fract_gl() * size.as_vec2()).as_uvec2().min(size - 1);
        self.texels.get_pixel(at.x, at.y).0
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
        start += byte_count(size, texture.format);
        size = (size / 2).max(UVec2::ONE);
    }
    let data = texture.data.get(start..start + byte_count(size, texture.format))?.to_vec();
    Some(Texture { width: size.x, height: size.y, levels: 1, data, ..*texture })
}

fn byte_count(size: UVec2, format: TexelFormat) -> usize {
    let blocks = size.x.div_ceil(4) * size.y.div_ceil(4);
    let bytes = match format {
        TexelFormat::Rgba8 => size.x * size.y * 4,
        TexelFormat::Dxt1 => blocks * 8,
        TexelFormat::Dxt3 | TexelFormat::Dxt5 => blocks * 16,
    };
    bytes as usize
}

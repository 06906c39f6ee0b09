//! Decodes a room's images on all cores.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use litview_scenery::Texture;
use rayon::prelude::*;

use super::cache::Cache;
use super::shape::Shape;
use crate::digest::{Digest, Stamp};
use crate::find::Image;
use crate::inventory::Log;
use crate::{Item, ItemKind, Progress};

/// The most bytes that the textures of a room take. Each counts as its file or its pixels, whichever
/// is larger, since every slot of a pack may name the same huge and useless file.
const LIMIT: u64 = 8 << 30;

#[derive(Default)]
pub(super) struct TextureReader {
    cache: Cache<Result<Arc<Texture>, String>>,
}

impl TextureReader {
    /// `found` and the result have an item for each of the shape's images.
    pub fn read(
        &self,
        shape: &Shape,
        found: &[Option<Image>],
        progress: &Progress,
        log: &mut Log,
    ) -> Vec<Option<(Digest, Arc<Texture>)>> {
        let spent = AtomicU64::new(0);
        let decoded = found.par_iter().enumerate().map(|(number, image)| {
            let embedded = Stamp::from(shape.digest).part(number);
            let texture = image.as_ref().map(|image| self.decode(image, embedded, &spent));
            progress.step();
            texture
        });
        let decoded: Vec<_> = decoded.collect();
        let rows = decoded.into_iter().zip(found).zip(&shape.images);
        let textures = rows.map(|((texture, image), wanted)| {
            let item = |problem| Item {
                found: image.as_ref().and_then(Image::path).map(Into::into),
                problem: Some(problem),
                ..Item::missing(ItemKind::Texture, wanted)
            };
            texture?.map_err(|problem| log.items.push(item(problem))).ok()
        });
        textures.collect()
    }

    /// Drops what has not been asked for since the last call.
    pub fn sweep(&self) {
        self.cache.sweep();
    }

    fn decode(
        &self,
        image: &Image,
        embedded: Stamp,
        spent: &AtomicU64,
    ) -> Result<(Digest, Arc<Texture>), String> {
        if spent.load(Ordering::Relaxed) >= LIMIT {
            return Err(format!("the room's textures pass the limit of {} GiB", LIMIT >> 30));
        }
        let stamp = match image {
            Image::File(path) => Stamp::of_file(path),
            Image::Packed { stamp, index, .. } => stamp.map(|pack| pack.part(index)),
            Image::Embedded(_) => Some(embedded),
        };
        let mut file_size = 0;
        let read = || {
            let bytes = image.read().map_err(|cause| cause.to_string())?;
            file_size = bytes.len();
            Ok::<_, String>(bytes)
        };
        let parse =
            |bytes: &[u8]| Texture::decode(bytes).map(Arc::new).map_err(|cause| cause.to_string());
        let (digest, texture) = self.cache.get(stamp, (), read, parse)?;
        let size = texture.as_ref().map_or(0, |texture| texture.data.len());
        spent.fetch_add(size.max(file_size) as u64, Ordering::Relaxed);
        Ok((digest, texture?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_decoded_once_the_limit_is_reached() {
        let pixel_tga = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 1, 2, 3];
        let (image, stamp) = (Image::Embedded(pixel_tga.into()), Digest::of(()).into());
        let reader = TextureReader::default();
        let spent = AtomicU64::new(LIMIT - 4);
        assert!(reader.decode(&image, stamp, &spent).is_ok());
        assert!(reader.decode(&image, stamp, &spent).unwrap_err().contains("limit of 8 GiB"));
    }

    #[test]
    fn a_file_that_is_no_image_counts_too() {
        let (image, stamp) = (Image::Embedded([0; 100].into()), Digest::of(()).into());
        let spent = AtomicU64::new(0);
        assert!(TextureReader::default().decode(&image, stamp, &spent).is_err());
        assert_eq!(spent.into_inner(), 100);
    }
}

//! Decodes a room's images, or only checks them, on all cores.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use litview_scenery::{ImageRef, StoredImage, Texture};
use rayon::prelude::*;

use super::cache::Cache;
use super::shape::Shape;
use crate::digest::{Digest, Stamp};
use crate::find::{Image, ImageFile};
use crate::inventory::LoadLog;
use crate::{Item, ItemKind, Progress};

/// The most bytes that the textures of a room take. Each counts as its file or its pixels, whichever
/// is larger, since every slot of a pack may name the same huge and useless file.
const LIMIT: u64 = 8 << 30;

/// The most broken images that get a note each. The inventory lists them all.
const MOST_NOTES: usize = 3;

/// Why an image that exists cannot be used.
#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error(transparent)]
    File(#[from] litview_archive::Error),
    #[error(transparent)]
    Content(#[from] Arc<litview_scenery::Error>),
    #[error("the room's textures pass the limit of {} GiB", LIMIT >> 30)]
    OverLimit,
}

/// A decoded image, and the digest of its bytes.
pub(super) type Decoded = (Digest, Arc<Texture>);

#[derive(Default)]
pub(super) struct TextureReader {
    cache: Cache<Result<Arc<Texture>, Arc<litview_scenery::Error>>>,
}

impl TextureReader {
    /// `found` and the result have an item for each of the `wanted` images. `source` stands for
    /// the bytes of those that are embedded.
    pub fn read(
        &self,
        source: Digest,
        wanted: &[ImageRef],
        found: &[Option<Image>],
        progress: &Progress,
        log: &mut LoadLog,
    ) -> Vec<Option<Decoded>> {
        let spent = AtomicU64::new(0);
        let decoded = found.par_iter().enumerate().map(|(number, image)| {
            let embedded = Stamp::from(source).part(number);
            let texture = image.as_ref().map(|image| self.decode(image, embedded, &spent));
            progress.step();
            texture
        });
        log_problems(decoded.collect(), wanted, found, log)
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
    ) -> Result<Decoded, Problem> {
        if spent.load(Ordering::Relaxed) >= LIMIT {
            return Err(Problem::OverLimit);
        }
        match image {
            Image::File(file) => self.decode_file(file, embedded, spent),
            Image::Stored(stored) => self.decode_stored(stored, spent),
        }
    }

    fn decode_stored(&self, image: &StoredImage, spent: &AtomicU64) -> Result<Decoded, Problem> {
        // There is no file to read, so the content alone is the key.
        let read = || Ok::<_, Infallible>(Vec::new());
        let parse = |_: &[u8]| Ok(Arc::new(image.decode()));
        let Ok((digest, texture)) = self.cache.get(None, image.content(), read, parse);
        let texture = texture?;
        spent.fetch_add(texture.data.len() as u64, Ordering::Relaxed);
        Ok((digest, texture))
    }

    fn decode_file(
        &self,
        image: &ImageFile,
        embedded: Stamp,
        spent: &AtomicU64,
    ) -> Result<Decoded, Problem> {
        let stamp = match image {
            ImageFile::File(path) => Stamp::of_file(path),
            ImageFile::Packed { pack, index } => pack.stamp.map(|pack| pack.part(index)),
            ImageFile::Embedded(_) => Some(embedded),
        };
        let mut file_size = 0;
        let read = || {
            let bytes = image.read()?;
            file_size = bytes.len();
            Ok::<_, Problem>(bytes)
        };
        let parse = |bytes: &[u8]| Texture::decode(bytes).map(Arc::new).map_err(Arc::new);
        let (digest, texture) = self.cache.get(stamp, (), read, parse)?;
        let size = texture.as_ref().map_or(0, |texture| texture.data.len());
        spent.fetch_add(size.max(file_size) as u64, Ordering::Relaxed);
        Ok((digest, texture?))
    }
}

/// Looks an image up in what [`TextureReader::read`] gave for `wanted`, which is sorted.
pub(super) fn texture_of(
    image: &ImageRef,
    wanted: &[ImageRef],
    textures: &[Option<Decoded>],
) -> Option<Arc<Texture>> {
    let (_, texture) = textures.get(wanted.binary_search(image).ok()?)?.as_ref()?;
    Some(texture.clone())
}

/// Counts the images that can be read, and logs the others, without keeping any pixels.
pub(super) fn count_sound(shape: &Shape, found: &[Option<Image>], log: &mut LoadLog) -> usize {
    let spent = AtomicU64::new(0);
    let checked = found.par_iter().map(|image| image.as_ref().map(|image| check(image, &spent)));
    log_problems(checked.collect(), &shape.images, found, log).into_iter().flatten().count()
}

fn check(image: &Image, spent: &AtomicU64) -> Result<(), Problem> {
    // An image inside a TPL was checked when the TPL was read.
    let Image::File(image) = image else { return Ok(()) };
    let file = image.open()?;
    if spent.fetch_add(file.size(), Ordering::Relaxed) >= LIMIT {
        return Err(Problem::OverLimit);
    }
    let verdict = match Texture::check_header(&file.head(Texture::HEADER_SIZE)?, file.size()) {
        Some(verdict) => verdict,
        None => Texture::check(&file.read(file.size())?),
    };
    Ok(verdict.map_err(Arc::new)?)
}

/// Names each broken image with its cause, and leaves `None` in its place.
fn log_problems<T>(
    results: Vec<Option<Result<T, Problem>>>,
    wanted: &[ImageRef],
    found: &[Option<Image>],
    log: &mut LoadLog,
) -> Vec<Option<T>> {
    let rows = results.iter().zip(found).zip(wanted);
    let broken = rows.filter_map(|((result, image), wanted)| {
        let problem = result.as_ref()?.as_ref().err()?;
        Some(Item {
            found: image.as_ref().and_then(Image::path).map(Into::into),
            problem: Some(problem.to_string()),
            ..Item::missing(ItemKind::Texture, wanted)
        })
    });
    for (number, item) in broken.enumerate() {
        if number < MOST_NOTES {
            log.list(item);
        } else {
            log.items.push(item);
        }
    }
    results.into_iter().map(|result| result?.ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_decoded_once_the_limit_is_reached() {
        let pixel_tga = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 1, 2, 3];
        let image = Image::File(ImageFile::Embedded(pixel_tga.into()));
        let stamp = Digest::of(()).into();
        let reader = TextureReader::default();
        let spent = AtomicU64::new(LIMIT - 4);
        assert!(reader.decode(&image, stamp, &spent).is_ok());
        let problem = reader.decode(&image, stamp, &spent).unwrap_err();
        assert!(problem.to_string().contains("limit of 8 GiB"));
    }

    #[test]
    fn a_file_that_is_no_image_counts_too() {
        let image = Image::File(ImageFile::Embedded([0; 100].into()));
        let stamp = Digest::of(()).into();
        let spent = AtomicU64::new(0);
        assert!(TextureReader::default().decode(&image, stamp, &spent).is_err());
        assert_eq!(spent.into_inner(), 100);
    }
}

//! What the materials of several formats need of images.

use std::{
    io::{BufRead, BufReader, Seek},
    path::Path,
};

use image::{ImageDecoder, ImageFormat, ImageReader};

use super::sources::Sources;
use crate::ImageRef;

/// A TGA of one pixel.
pub(crate) fn pixel(name: String, [r, g, b]: [u8; 3]) -> ImageRef {
    const HEADER: [u8; 18] = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0];
    ImageRef::Embedded {
        name,
        bytes: HEADER.into_iter().chain([b, g, r]).collect(),
        is_generated: true,
    }
}

/// What an image's header says, if it can be read.
pub(crate) fn has_alpha(reader: ImageReader<impl BufRead + Seek>) -> Option<bool> {
    Some(reader.with_guessed_format().ok()?.into_decoder().ok()?.color_type().has_alpha())
}

pub(crate) fn file_has_alpha(path: &Path, sources: &mut Sources) -> Option<bool> {
    let file = sources.look_for(path).and_then(|_| litview_base::open(path)).ok()?;
    let mut reader = ImageReader::new(BufReader::new(file));
    // A TGA is known only by its name.
    ImageFormat::from_path(path).into_iter().for_each(|format| reader.set_format(format));
    has_alpha(reader)
}

//! The images that lights project. One that cannot be used costs only itself.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use litview_base::Finding;
use litview_scenery::Texture;

use crate::parse::WantedCookie;
use crate::{Cookie, Light, findings};

const MOST_BYTES: u64 = 128 << 20;
const LONGEST_SIDE: u32 = 4096;

/// Why an image cannot be a cookie. Lights that name the same image share it.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum CookieError {
    #[error(transparent)]
    File(#[from] Arc<std::io::Error>),
    #[error(transparent)]
    Image(#[from] Arc<litview_scenery::Error>),
    #[error("it is {width} x {height}, and the limit is {LONGEST_SIDE} a side")]
    TooLarge { width: u32, height: u32 },
    #[error("it is {width} x {height}, but a cube is a cross of 4 x 3 squares")]
    NotACross { width: u32, height: u32 },
}

/// Gives the lights their cookies. An image that a light of `before` has keeps its `Arc`.
pub(crate) fn attach(
    lights: &mut [Light],
    wanted: &[WantedCookie],
    folder: &Path,
    before: &[Light],
) -> Vec<Finding> {
    let mut images = HashMap::new();
    let mut found = Vec::new();
    for cookie @ WantedCookie { light, file, is_cube, .. } in wanted {
        let image = images.entry(file).or_insert_with(|| {
            let image = read(&folder.join(file))?;
            let old = before.iter().flat_map(|light| &light.cookie).find(|old| old.file == *file);
            let kept = old.map(|old| old.image.clone()).filter(|old| **old == image);
            Ok(kept.unwrap_or_else(|| Arc::new(image)))
        });
        let light = &mut lights[*light];
        match image.clone().and_then(|image| if *is_cube { cross(image) } else { Ok(image) }) {
            Ok(image) => {
                light.cookie = Some(Cookie { file: file.clone(), image, is_cube: *is_cube });
            }
            Err(cause) => found.push(findings::bad_cookie(light, cookie, &cause)),
        }
    }
    found
}

fn read(path: &Path) -> Result<Texture, CookieError> {
    let bytes = litview_base::read(path, MOST_BYTES).map_err(Arc::new)?;
    let image @ Texture { width, height, .. } = Texture::decode(&bytes).map_err(Arc::new)?;
    if width.max(height) > LONGEST_SIDE {
        return Err(CookieError::TooLarge { width, height });
    }
    let mut image = Texture { levels: 1, ..image }.decompressed();
    image.data.truncate((width * height * 4) as usize);
    Ok(image)
}

fn cross(image: Arc<Texture>) -> Result<Arc<Texture>, CookieError> {
    let Texture { width, height, .. } = *image;
    if width * 3 == height * 4 {
        return Ok(image);
    }
    Err(CookieError::NotACross { width, height })
}

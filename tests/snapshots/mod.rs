//! Pictures of the demo room, which guard against any change in what the user sees.
//!
//! After a change that is meant, `scripts/snapshots` renews them. Look at each one that it changed.

mod views;
#[cfg(target_os = "linux")]
mod window;

use std::path::{Path, PathBuf};

use image::RgbImage;

/// Other versions of the software renderer shade a little differently, and move a few edges.
const CHANNEL_TOLERANCE: u8 = 16;
const SHARE_OF_PIXELS_ALLOWED: f64 = 0.001;
const MEAN_TOLERANCE: f64 = 0.5;

/// One picture under `tests/snapshots/pictures`.
struct Snapshot {
    name: &'static str,
    /// `None` if there is none yet.
    expected: Option<RgbImage>,
}

impl Snapshot {
    fn named(name: &'static str) -> Self {
        let expected = image::open(path_of(name)).ok().map(|picture| picture.into_rgb8());
        Self { name, expected }
    }

    fn matches(&self, picture: &RgbImage) -> bool {
        self.expected.as_ref().is_some_and(|expected| are_alike(expected, picture))
    }

    /// Fails unless the picture matches. When renewing, it replaces a snapshot that does not.
    fn check(&self, picture: &RgbImage) {
        if self.matches(picture) {
            return;
        }
        if is_renewing() {
            return picture.save(path_of(self.name)).unwrap();
        }
        let seen = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{}.png", self.name));
        picture.save(&seen).unwrap();
        panic!("{} differs from {}", seen.display(), path_of(self.name).display());
    }
}

fn is_renewing() -> bool {
    std::env::var_os("LITVIEW_RENEW_SNAPSHOTS").is_some()
}

fn path_of(name: &str) -> PathBuf {
    format!("tests/snapshots/pictures/{name}.png").into()
}

fn are_alike(a: &RgbImage, b: &RgbImage) -> bool {
    let difference = |(a, b): (&image::Rgb<u8>, &image::Rgb<u8>)| {
        (0..3).map(|channel| a[channel].abs_diff(b[channel])).max().unwrap_or(0)
    };
    let differences: Vec<u8> = a.pixels().zip(b.pixels()).map(difference).collect();
    let pixels = differences.len() as f64;
    let far_off = differences.iter().filter(|&&it| it > CHANNEL_TOLERANCE).count() as f64;
    let mean = differences.iter().map(|&it| f64::from(it)).sum::<f64>() / pixels;
    a.dimensions() == b.dimensions()
        && far_off <= SHARE_OF_PIXELS_ALLOWED * pixels
        && mean <= MEAN_TOLERANCE
}

#[test]
fn the_tolerance_passes_noise_but_not_a_missing_line_or_a_tint() {
    let grey = RgbImage::from_pixel(400, 300, [90; 3].into());
    let changed = |change: fn(u32, u32) -> u8| {
        RgbImage::from_fn(400, 300, |x, y| [90 + change(x, y), 90, 90].into())
    };
    assert!(are_alike(&grey, &changed(|x, y| u8::from((x + y) % 4 == 0))));
    assert!(!are_alike(&grey, &changed(|x, y| if x < 130 && y == 9 { 100 } else { 0 })));
    assert!(!are_alike(&grey, &changed(|_, _| 2)));
}

//! The flash that a strike puts over the screen.

use glam::{Vec2, Vec3};

use super::discharge::Discharge;
use super::shape::Shape;
use super::{Camera, FRAMES_PER_SECOND, MILLIMETRES};

/// How many frames back strikes count. The brightest flash fades in 40.
pub(super) const MEMORY: u64 = 90;
const FADE_PER_SECOND: f32 = 0.75;

/// What is added to red, green and blue. Earlier strikes are judged from where the camera is now.
pub(super) fn at(frame: u64, discharges: &[Discharge], camera: &Camera) -> u8 {
    let mut rises = Vec::new();
    for discharge in discharges.iter().filter(|discharge| discharge.gone() + MEMORY > frame) {
        let strikes = discharge.strikes().take_while(|&(first, _)| first <= frame);
        for (first, shape) in strikes.filter(|&(first, _)| first + MEMORY > frame) {
            let seconds_ago = (frame - first) as f32 / FRAMES_PER_SECOND as f32;
            let offset = offset_on_screen(&shape, camera);
            rises.extend(offset.map(|offset| (seconds_ago, rise(discharge.bolt.bright, offset))));
        }
    }
    rises.sort_by(|a, b| b.0.total_cmp(&a.0));
    added(&rises)
}

fn rise(bright: f32, offset: f32) -> f32 {
    bright * (1.0 - offset).max(0.0)
}

/// `rises` holds how many seconds ago the level rose, and by how much, oldest first.
fn added(rises: &[(f32, f32)]) -> u8 {
    let mut level = 0.0_f32;
    let mut before = 0.0_f32;
    for &(ago, rise) in rises.iter().chain(&[(0.0, 0.0)]) {
        let faded = (level - (before - ago).max(0.0) * FADE_PER_SECOND).max(0.0);
        level = (faded + rise).clamp(0.0, 1.0);
        before = ago;
    }
    (128.0 * level) as u8
}

/// How far the mean of the points on screen is from its centre, in half widths. `None` if the shape
/// is off screen.
pub(super) fn offset_on_screen(shape: &Shape, camera: &Camera) -> Option<f32> {
    let half_height = (camera.fov_degrees.to_radians() / 2.0).tan();
    let half_size = Vec2::new(half_height * camera.aspect, half_height);
    let unturn = camera.rotation.inverse();
    let project = |point: Vec3| {
        let seen = unturn * (point - camera.eye / MILLIMETRES);
        let spot = seen.truncate() / -seen.z;
        (seen.z < 0.0 && spot.abs().cmple(half_size).all()).then_some(spot)
    };
    let spots = shape.points().filter_map(project);
    let (sum, count) =
        spots.fold((Vec2::ZERO, 0.0), |(sum, count), spot| (sum + spot, count + 1.0));
    (count > 0.0).then(|| (sum / count).length() / half_size.x)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flash_rises_with_nearness_to_the_centre_and_fades() {
        let at_pixel = |r: f32| rise(0.3, r / 960.0);
        assert_eq!([0.0, 480.0, 960.0].map(|r| added(&[(0.0, at_pixel(r))])), [38, 19, 0]);
        assert_eq!([0.18, 0.2].map(|ago| added(&[(ago, at_pixel(480.0))])), [1, 0]);
        assert_eq!(added(&[(0.14, 0.3), (0.0, 0.3)]), 63);
        assert_eq!(added(&[(0.0, 0.9), (0.0, 0.9)]), 128);
    }
}

//! The tools for camera areas in the viewport. They work in the world's coordinates, and the
//! window turns the pointer's pixels into those.

mod drawing;
mod handles;
mod heights;

use glam::{Vec2, Vec3};

pub use drawing::{DrawStep, Drawing, DrawnShape};
pub use handles::{AreaHandle, outline_level};

/// The point of the world over an (x, z).
pub fn at_height(point: Vec2, height: f32) -> Vec3 {
    Vec3::new(point.x, height, point.y)
}

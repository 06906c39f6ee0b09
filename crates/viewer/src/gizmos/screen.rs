//! Between the world and a camera's pixels.

use bevy::prelude::*;
use litview_scenery::Ray;

/// Marks nearer to the eye than this would be cut by the near plane.
const NEAREST: f32 = 110.0;

/// A perspective camera, measured in logical pixels from the middle of its picture, Y up.
#[derive(Clone, Copy)]
pub struct Screen {
    /// Where the camera is.
    pub eye: Vec3,
    /// Takes camera space, which looks along −Z, to the world.
    pub rotation: Quat,
    /// The size of a pixel at a depth of 1.
    pixel: f32,
}

impl Screen {
    /// `None` until the camera knows the size of its picture.
    pub fn of(camera: &Camera, transform: &GlobalTransform) -> Option<Self> {
        let pixel = 2.0 / (camera.clip_from_view().y_axis.y * camera.logical_viewport_size()?.y);
        Some(Self { eye: transform.translation(), rotation: transform.rotation(), pixel })
    }

    fn in_view(&self, point: Vec3) -> Vec3 {
        self.rotation.inverse() * (point - self.eye)
    }

    /// How far `point` lies ahead of the camera.
    pub fn depth(&self, point: Vec3) -> f32 {
        -self.in_view(point).z
    }

    /// The millimetres that one pixel covers at `point`.
    pub fn pixel_at(&self, point: Vec3) -> f32 {
        self.depth(point).max(NEAREST) * self.pixel
    }

    /// Where `point` appears, unless it is behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        (self.depth(point) > NEAREST)
            .then(|| self.in_view(point).xy() / self.pixel_at(point))
            .filter(|pixel| pixel.is_finite())
    }

    /// The point that appears `pixels` away from `point`, at the same depth.
    pub fn beside(&self, point: Vec3, pixels: Vec2) -> Vec3 {
        point + self.rotation * (pixels * self.pixel_at(point)).extend(0.0)
    }

    /// The ray from the eye through a pixel.
    pub fn ray_through(&self, pixel: Vec2) -> Ray {
        Ray {
            origin: self.eye,
            direction: (self.rotation * (pixel * self.pixel).extend(-1.0)).normalize(),
        }
    }
}

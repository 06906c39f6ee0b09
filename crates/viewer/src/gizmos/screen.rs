//! Between the world and a camera's pixels.

use bevy::prelude::*;
use litview_scenery::Ray;

/// Marks nearer to the eye than this would be cut by the near plane.
const NEAREST: f32 = 110.0;

/// A perspective or orthographic camera, measured in logical pixels from the middle of its picture, Y up.
#[derive(Clone, Copy)]
pub struct Screen {
    /// Where the camera is.
    pub eye: Vec3,
    /// Takes camera space, which looks along −Z, to the world.
    pub rotation: Quat,
    /// The size of a pixel at a depth of 1, or at any depth if it is orthographic.
    pixel: f32,
    is_orthographic: bool,
}

impl Screen {
    /// `None` until the camera knows the size of its picture.
    pub fn of(camera: &Camera, transform: &GlobalTransform) -> Option<Self> {
        Some(Self::new(transform, camera.clip_from_view(), camera.logical_viewport_size()?.y))
    }

    /// A camera with this projection matrix, whose picture is `height` pixels high.
    pub fn new(transform: &GlobalTransform, clip_from_view: Mat4, height: f32) -> Self {
        Self {
            eye: transform.translation(),
            rotation: transform.rotation(),
            pixel: 2.0 / (clip_from_view.y_axis.y * height),
            is_orthographic: clip_from_view.w_axis.w == 1.0,
        }
    }

    /// Whether its lines of sight are parallel.
    pub fn is_orthographic(&self) -> bool {
        self.is_orthographic
    }

    /// Where the line of sight through `point` starts. In perspective that is always the eye.
    pub fn eye_for(&self, point: Vec3) -> Vec3 {
        if self.is_orthographic {
            point + self.rotation * Vec3::Z * self.depth(point)
        } else {
            self.eye
        }
    }

    /// The unit direction from `point` back along its line of sight.
    pub fn towards_eye(&self, point: Vec3) -> Vec3 {
        let backwards = self.rotation * Vec3::Z;
        if self.is_orthographic { backwards } else { (self.eye - point).normalize_or(backwards) }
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
        if self.is_orthographic { self.pixel } else { self.depth(point).max(NEAREST) * self.pixel }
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

    /// The point of a line that appears nearest to `pixel`, if that is within `reach` pixels.
    pub fn point_on_line(&self, [from, to]: [Vec3; 2], pixel: Vec2, reach: f32) -> Option<Vec3> {
        let ray = self.ray_through(pixel);
        // Seen along the ray, the ray is a point and the line is still a line.
        let along = (to - from).reject_from(ray.direction);
        let to_ray = (ray.origin - from).reject_from(ray.direction);
        let share = to_ray.dot(along) / along.length_squared().max(f32::EPSILON);
        let nearest = from.lerp(to, share.clamp(0.0, 1.0));
        (self.project(nearest)?.distance(pixel) <= reach).then_some(nearest)
    }

    /// The ray from the camera through a pixel.
    pub fn ray_through(&self, pixel: Vec2) -> Ray {
        if self.is_orthographic {
            let origin = self.beside(self.eye, pixel);
            return Ray { origin, direction: self.rotation * Vec3::NEG_Z };
        }
        Ray {
            origin: self.eye,
            direction: (self.rotation * (pixel * self.pixel).extend(-1.0)).normalize(),
        }
    }
}

//! What a light adds to a point. The renderer's shader is a copy of this file.

use glam::{Mat4, Vec2, Vec3};
use litview_scenery::Texture;

use crate::{Falloff, Kind, Light};

/// The exponent of the Blinn highlight.
pub const SHININESS: f32 = 48.0;

/// A point of a surface, in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// In millimetres.
    pub position: Vec3,
    /// Of unit length.
    pub normal: Vec3,
    /// The surface's own colour.
    pub albedo: Vec3,
    /// Of unit length.
    pub to_eye: Vec3,
}

impl Light {
    /// What the light adds. `visibility` is 0 in full shadow and 1 outside it.
    pub fn shade(&self, point: Point, visibility: f32) -> Vec3 {
        let matt = point.albedo * self.diffuse;
        if self.kind == Kind::Ambient {
            return self.intensity * matt;
        }
        let distance = self.position.distance(point.position);
        if distance >= self.reach() {
            return Vec3::ZERO;
        }
        let to_light = match self.kind {
            Kind::Directional => -self.direction,
            _ => (self.position - point.position).normalize_or_zero(),
        };
        let cone = self.cone(-to_light.dot(self.direction));
        let facing = self.facing(point.normal.dot(to_light));
        let k = self.falloff_at(distance) * cone * facing * visibility;

        let halfway = (to_light + point.to_eye).normalize_or_zero();
        let highlight = point.normal.dot(halfway).max(0.0).powf(SHININESS);
        let gloss = if self.highlights { highlight * self.specular } else { Vec3::ZERO };
        let color = self.intensity * (matt * self.cookie_at(point.position) + gloss);
        color * (k + (1.0 - k) * cone * self.shadow_color)
    }

    /// The share of the light that is left at this distance.
    pub(crate) fn falloff_at(&self, distance: f32) -> f32 {
        let end = self.reach();
        match self.falloff {
            Falloff::None => f32::from(distance < end),
            Falloff::Linear => saturate(1.0 - distance / end),
            Falloff::Bicubic => 1.0 - ramp(0.0, end, distance),
            Falloff::Complex => {
                ramp(self.near_start, self.near_end, distance)
                    * (1.0 - ramp(self.far_start, end, distance))
            }
        }
    }

    /// The share that a spot's cone leaves, by the cosine of the angle off its axis.
    pub fn cone(&self, cosine: f32) -> f32 {
        let [inner, outer] =
            [self.spot_inner, self.spot_outer].map(|angle| (angle / 2.0).to_radians().cos());
        if self.kind != Kind::Spot || cosine >= inner {
            return 1.0;
        }
        let x = cosine - outer;
        if x <= 0.0 {
            return 0.0;
        }
        let t = x / (inner - outer);
        1.0 - (1.0 - t.powi(4)).powi(2) / (1.0 + x * x)
    }

    /// The share that a surface takes, by the cosine between its normal and the way to the light.
    pub fn facing(&self, cosine: f32) -> f32 {
        saturate(self.cosine_bias + (1.0 - self.cosine_bias) * cosine)
    }

    /// The cookie's colour where it falls on `position`, or white without one.
    pub fn cookie_at(&self, position: Vec3) -> Vec3 {
        let Some(cookie) = &self.cookie else { return Vec3::ONE };
        let uv = if cookie.is_cube {
            cube_uv(position - self.position, cookie.image.width as f32 / 4.0)
        } else {
            flat_uv(self.projection, position)
        };
        bilinear(&cookie.image, uv)
    }
}

/// Where a position falls in a flat cookie or a shadow map. (0, 0) is the top left.
pub fn flat_uv(clip_from_world: Mat4, position: Vec3) -> Vec2 {
    let clip = clip_from_world * position.extend(1.0);
    Vec2::new(clip.x, -clip.y) / clip.w.max(1e-6) * 0.5 + 0.5
}

/// Where a direction of the world falls in a cube's cross, whose faces are `side` texels wide:
///
/// ```text
///      +Y
///  −X  +Z  +X  −Z
///      −Y
/// ```
///
/// It keeps half a texel inside the face, so that the blank corners never bleed in.
pub fn cube_uv(direction: Vec3, side: f32) -> Vec2 {
    let Vec3 { x, y, z } = direction;
    let size = direction.abs();
    let (cell, across) = if size.x >= size.y && size.x >= size.z {
        if x > 0.0 { ([2.0, 1.0], [-z, -y]) } else { ([0.0, 1.0], [z, -y]) }
    } else if size.y >= size.z {
        if y > 0.0 { ([1.0, 0.0], [x, z]) } else { ([1.0, 2.0], [x, -z]) }
    } else if z > 0.0 {
        ([1.0, 1.0], [x, -y])
    } else {
        ([3.0, 1.0], [-x, -y])
    };
    let within = Vec2::from(across) / size.max_element().max(1e-6) * 0.5 + 0.5;
    let inset = Vec2::splat(0.5 / side);
    (Vec2::from(cell) + within.max(inset).min(1.0 - inset)) / Vec2::new(4.0, 3.0)
}

/// As a linear sampler that clamps to the edge.
fn bilinear(image: &Texture, uv: Vec2) -> Vec3 {
    let size = Vec2::new(image.width as f32, image.height as f32);
    let at = (uv * size - 0.5).max(Vec2::ZERO).min(size - 1.0);
    let texel = |x: f32, y: f32| {
        let centre = (at.floor() + Vec2::new(x, y)).min(size - 1.0) + 0.5;
        Vec3::from(image.texel(centre / size).unwrap_or_default().map(f32::from)) / 255.0
    };
    let row = |y| texel(0.0, y).lerp(texel(1.0, y), at.x.fract());
    row(0.0).lerp(row(1.0), at.y.fract())
}

/// A smooth step from 0 at `start` to 1 at `end`. One of no width is a plain step.
fn ramp(start: f32, end: f32, at: f32) -> f32 {
    if end <= start {
        return f32::from(at >= end);
    }
    let x = saturate((at - start) / (end - start));
    x * x * (3.0 - 2.0 * x)
}

fn saturate(x: f32) -> f32 {
    x.clamp(0.0, 1.0)
}

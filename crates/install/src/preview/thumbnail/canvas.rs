//! Turns lit triangles into pixels: clipping, projection, the depth test and blending.

use std::rc::Rc;

use glam::{Quat, U8Vec3, UVec2, Vec2, Vec3, Vec4};
use image::{Rgb, RgbImage};
use litview_camera::View;
use litview_lighting::{Atmosphere, Illumination};
use litview_scenery::{Blend, Culling};

use super::images::SmallImage;

/// The game's near plane, in millimetres.
const NEAR: f32 = 100.0;
/// The colour of a surface that has no image.
const PLAIN_TEXEL: [u8; 3] = [128; 3];
/// A decal lies in the plane of its wall, and must pass the depth test in spite of rounding.
const DEPTH_TOLERANCE: f32 = 1.0001;

/// A picture in the making, and its camera.
pub(super) struct Canvas {
    image: RgbImage,
    /// Of each pixel, along the view axis.
    depths: Vec<f32>,
    eye: Vec3,
    view_from_world: Quat,
    /// In pixels.
    focal_length: f32,
    atmosphere: Atmosphere,
}

/// A lit vertex.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    /// In the camera's space, which looks along −Z.
    pub position: Vec3,
    /// With alpha, from 0 to 255.
    pub color: Vec4,
    pub uv: Vec2,
}

/// How the triangles of one part of a mesh are drawn.
pub(super) struct Surface<'a> {
    pub diffuse: Option<Rc<SmallImage>>,
    pub opacity: Option<Rc<SmallImage>>,
    pub alpha_threshold: u8,
    pub alpha_from_diffuse: bool,
    pub illumination: &'a Illumination,
    pub culling: Culling,
    pub blend: Blend,
}

impl Corner {
    fn depth(&self) -> f32 {
        -self.position.z
    }

    /// Where the edge to `other` crosses the near plane.
    fn at_near_plane(&self, other: &Self) -> Self {
        let share = (NEAR - self.depth()) / (other.depth() - self.depth());
        Self {
            position: self.position.lerp(other.position, share),
            color: self.color.lerp(other.color, share),
            uv: self.uv.lerp(other.uv, share),
        }
    }
}

impl Canvas {
    pub fn new(width: u32, height: u32, view: &View, atmosphere: Atmosphere) -> Self {
        let half_angle = view.vertical_fov(width as f32 / height as f32).to_radians() / 2.0;
        Self {
            image: RgbImage::from_pixel(width, height, Rgb(atmosphere.background())),
            depths: vec![f32::INFINITY; (width * height) as usize],
            eye: view.eye,
            view_from_world: view.rotation().inverse(),
            focal_length: height as f32 / 2.0 / half_angle.tan(),
            atmosphere,
        }
    }

    pub fn into_image(self) -> RgbImage {
        self.image
    }

    /// A point of the world in the camera's space.
    pub fn to_view(&self, point: Vec3) -> Vec3 {
        self.view_from_world * (point - self.eye)
    }

    /// False if all of a sphere in the world is behind the camera or to one side of the picture.
    pub fn may_show(&self, centre: Vec3, radius: f32) -> bool {
        let centre = self.to_view(centre);
        let outwards = Vec2::new(self.focal_length, self.size().x / 2.0).normalize();
        centre.z < radius && Vec2::new(centre.x.abs(), centre.z).dot(outwards) < radius
    }

    /// Draws the part of a triangle that is beyond the near plane.
    pub fn draw(&mut self, triangle: [Corner; 3], surface: &Surface) {
        let [a, b, c] = triangle.map(|corner| corner.position);
        let shows_front = (b - a).cross(c - a).dot(a) < 0.0;
        let is_shown = match surface.culling {
            Culling::ShowFront => shows_front,
            Culling::ShowBack => !shows_front,
            Culling::ShowBoth => true,
        };
        if !is_shown {
            return;
        }
        let mut outline = Vec::with_capacity(4);
        for (index, corner) in triangle.iter().enumerate() {
            let next = &triangle[(index + 1) % 3];
            if corner.depth() >= NEAR {
                outline.push(*corner);
            }
            if (corner.depth() >= NEAR) != (next.depth() >= NEAR) {
                outline.push(corner.at_near_plane(next));
            }
        }
        for last in 2..outline.len() {
            self.fill([outline[0], outline[last - 1], outline[last]], surface);
        }
    }

    fn size(&self) -> Vec2 {
        UVec2::from(self.image.dimensions()).as_vec2()
    }

    fn project(&self, corner: Corner) -> Vec2 {
        let right_and_down = Vec2::new(corner.position.x, -corner.position.y);
        self.size() / 2.0 + right_and_down * self.focal_length / corner.depth()
    }

    fn fill(&mut self, corners: [Corner; 3], surface: &Surface) {
        let [a, b, c] = corners.map(|corner| self.project(corner));
        let area = (b - a).perp_dot(c - a);
        if !area.is_normal() {
            return;
        }
        let inverse_depths = Vec3::from(corners.map(|corner| corner.depth())).recip();
        let start = a.min(b).min(c).round().as_uvec2();
        let end = a.max(b).max(c).round().min(self.size()).as_uvec2();
        for y in start.y..end.y {
            for x in start.x..end.x {
                let point = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
                let opposite_areas = Vec3::new(
                    (b - point).perp_dot(c - point),
                    (c - point).perp_dot(a - point),
                    (a - point).perp_dot(b - point),
                );
                let screen_weights = opposite_areas / area;
                if screen_weights.min_element() >= 0.0 {
                    let depth = screen_weights.dot(inverse_depths).recip();
                    let weights = screen_weights * inverse_depths * depth;
                    self.shade(UVec2::new(x, y), depth, &corners, weights, surface);
                }
            }
        }
    }

    fn shade(
        &mut self,
        at: UVec2,
        depth: f32,
        corners: &[Corner; 3],
        weights: Vec3,
        surface: &Surface,
    ) {
        let index = (at.y * self.image.width() + at.x) as usize;
        if depth > self.depths[index] * DEPTH_TOLERANCE {
            return;
        }
        let [a, b, c] = corners;
        let uv = a.uv * weights.x + b.uv * weights.y + c.uv * weights.z;
        let lit = a.color * weights.x + b.color * weights.y + c.color * weights.z;
        let mut alpha = lit.w;
        if let Some(image) = surface.diffuse.as_ref().filter(|_| surface.alpha_from_diffuse) {
            alpha *= image.alpha(uv);
        }
        let drops_clear_pixels = surface.alpha_from_diffuse || surface.illumination.baked.is_some();
        if drops_clear_pixels && alpha < 0.5 {
            return;
        }
        if let Some(map) = &surface.opacity {
            alpha *= map.opacity(uv);
            if alpha.round() <= f32::from(surface.alpha_threshold) {
                return;
            }
        }
        let texel = surface.diffuse.as_ref().map_or(PLAIN_TEXEL, |image| image.color(uv));
        let clear = surface.illumination.pixel(to_bytes(lit.truncate()), texel);
        let fogged = self.atmosphere.apply(clear, depth);
        let behind = self.image.get_pixel_mut(at.x, at.y);
        behind.0 = blend(surface.blend, fogged, alpha.min(255.0) / 255.0, behind.0);
        self.depths[index] = depth;
    }
}

fn blend(mode: Blend, color: [u8; 3], alpha: f32, behind: [u8; 3]) -> [u8; 3] {
    let color = U8Vec3::from(color).as_vec3();
    let behind = U8Vec3::from(behind).as_vec3();
    to_bytes(match mode {
        Blend::Alpha => behind.lerp(color, alpha),
        Blend::AddByAlpha => behind + color * alpha,
        Blend::Add => behind + color,
        Blend::Brighten => behind + color * behind / 255.0,
        Blend::Replace => color,
    })
}

fn to_bytes(color: Vec3) -> [u8; 3] {
    color.round().as_u8vec3().into()
}

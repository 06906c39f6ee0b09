//! How far and which way each light shines, at true size.

use bevy::prelude::*;
use litview_editor::{Editor, palette};
use litview_lighting::{LiveLight, shadow_direction, shadow_fov};
use litview_lit::{Light, Shape};

use super::marker::is_singled_out;
use super::pen::{Pen, ink, ring};

/// The length of a cone whose light has no radius: where a spot has its intensity left.
const OPEN_CONE_LENGTH: f32 = 5000.0;
/// A faint outline of more pixels across than this would only be a stray line.
const LARGEST_FAINT_PIXELS: f32 = 900.0;
const MOST_FAINT_SHAPES: usize = 200;

pub(super) fn draw(editor: &Editor, faint: &mut Pen, strong: &mut Pen) {
    let shown =
        editor.lighting().lights.iter().filter(|light| editor.choices().shows_light(light.index));
    let (singled_out, others): (Vec<&LiveLight>, Vec<&LiveLight>) =
        shown.partition(|light| is_singled_out(editor, light));
    let shining: Vec<_> = others
        .into_iter()
        .filter(|light| light.on && light.kind_on)
        .take(MOST_FAINT_SHAPES)
        .collect();
    // The more shapes, the fainter each.
    let opacity = (1.0 / (shining.len() as f32).sqrt()).clamp(0.12, 0.32);
    for reach in shining.into_iter().filter_map(|light| Reach::of(editor, light)) {
        reach.draw_faint(faint, opacity);
    }
    for reach in singled_out.into_iter().filter_map(|light| Reach::of(editor, light)) {
        reach.draw_sphere(faint);
        reach.draw_smooth_edge(faint);
        strong.with_shadow(|pen| reach.draw_strong(pen));
        let floor = editor.room().floor_under(reach.position);
        let below = reach.position.with_y(floor.unwrap_or(editor.room().floor_height()));
        strong.dashed_line(reach.position, below, ink([255; 3], 0.5));
    }
}

struct Reach<'a> {
    light: &'a LiveLight,
    stored: &'a Light,
    position: Vec3,
    color: [u8; 3],
}

impl<'a> Reach<'a> {
    fn of(editor: &'a Editor, light: &'a LiveLight) -> Option<Self> {
        let position =
            light.position.filter(|position| position.is_finite() && light.radius.is_finite())?;
        let stored = editor.group().lights.get(light.index)?;
        Some(Self { light, stored, position, color: palette::light(light.color.rgb()) })
    }

    /// A spot shows its cone and any other lamp its outline. A sun has its arrow already.
    fn draw_faint(&self, pen: &mut Pen, opacity: f32) {
        let ink = ink(self.color, opacity);
        let fits =
            2.0 * self.light.radius / pen.screen.pixel_at(self.position) < LARGEST_FAINT_PIXELS;
        if fits
            && !self.draw_cone(pen, 4, ink)
            && !matches!(self.light.shape, Shape::Parallel { .. })
        {
            self.draw_outline(pen, ink);
        }
    }

    /// The room hides these circles, which shows where the sphere meets it.
    fn draw_sphere(&self, pen: &mut Pen) {
        for axis in [Vec3::X, Vec3::Y, Vec3::Z].into_iter().filter(|_| self.light.radius > 0.0) {
            pen.circle(self.position, axis, self.light.radius, ink(self.color, 0.5));
        }
    }

    fn draw_strong(&self, strong: &mut Pen) {
        let full = ink(self.color, 1.0);
        let has_cone = self.draw_cone(strong, 8, full);
        self.draw_outline(strong, ink(self.color, if has_cone { 0.45 } else { 1.0 }));
        if let (Shape::Parallel { .. }, Some(direction)) =
            (self.light.shape, self.light.direction(strong.screen.rotation))
        {
            let pixel = strong.screen.pixel_at(self.position);
            for tip in ring(self.position, direction, 30.0 * pixel, 6).skip(1) {
                strong.arrow(tip - direction * 60.0 * pixel, tip + direction * 30.0 * pixel, full);
            }
        }
    }

    /// The edge of the sphere as the camera sees it. From inside there is none.
    fn draw_outline(&self, pen: &mut Pen, ink: Color) {
        let eye = pen.screen.eye_for(self.position);
        if let Some((centre, radius)) = horizon(self.position, self.light.radius, eye) {
            let radius = if pen.screen.is_orthographic() { self.light.radius } else { radius };
            pen.circle(centre, eye - centre, radius, ink);
        }
    }

    /// The band inside the radius over which a character loses the light.
    fn draw_smooth_edge(&self, pen: &mut Pen) {
        let Some(edge) =
            self.light.shape.edge().filter(|edge| *edge > 0.0 && self.light.radius > 0.0)
        else {
            return;
        };
        let outer = self.light.radius;
        let ink = ink(self.color, 0.6);
        let inner = (outer - edge).max(0.0);
        pen.circle(self.position, Vec3::Y, inner, ink);
        pen.circle(self.position, Vec3::Y, outer, ink);
        for (from, to) in ring(self.position, Vec3::Y, inner, 48)
            .zip(ring(self.position, Vec3::Y, outer, 48))
            .skip(1)
        {
            pen.line(from, to, ink);
        }
    }

    /// Draws the cone at its true angle, a shadow's frustum, or an axis. False if it has none.
    fn draw_cone(&self, pen: &mut Pen, ribs: u16, ink: Color) -> bool {
        let direction = self.light.direction(pen.screen.rotation).or(shadow_direction(self.stored));
        let Some(direction) = direction else { return false };
        let length = cone_length(self.light);
        match self.light.shape {
            Shape::Spot { cone, .. } | Shape::SpotQuad { cone, .. }
                if cone > 0.0 && cone <= 90.0 =>
            {
                pen.cone(self.position, direction * length, cone, ribs, ink);
                if ribs > 4 || cone > 70.0 {
                    pen.arrow(self.position, self.position + direction * length, ink);
                }
                true
            }
            Shape::Shadow(_) if let Some(fov) = shadow_fov(self.stored) => {
                let (sin, cos) = (fov.min(179.0) / 2.0).to_radians().sin_cos();
                let side = direction.cross(Vec3::Y).normalize_or(Vec3::X);
                let up = side.cross(direction);
                let corners = [side + up, side - up, -side - up, up - side, side + up]
                    .map(|corner| self.position + (direction * cos + corner * sin) * length);
                pen.path(corners, ink);
                corners[1..].iter().for_each(|&corner| pen.line(self.position, corner, ink));
                true
            }
            Shape::Custom { .. } | Shape::Shadow(_) => {
                pen.arrow(self.position, self.position + direction * length, ink);
                true
            }
            _ => false,
        }
    }
}

pub(super) fn cone_length(light: &LiveLight) -> f32 {
    if light.radius > 0.0 { light.radius } else { OPEN_CONE_LENGTH }
}

/// The centre and radius of the circle where lines from `eye` touch a sphere.
fn horizon(centre: Vec3, radius: f32, eye: Vec3) -> Option<(Vec3, f32)> {
    let closeness = (radius / centre.distance(eye)).powi(2);
    (radius > 0.0 && closeness < 1.0)
        .then(|| (centre.lerp(eye, closeness), radius * (1.0 - closeness).sqrt()))
}

//! The shapes that gizmos are made of.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Screen;
use crate::lines::{Lines, Segment};

const SEGMENTS: u16 = 64;
const DASH_PIXELS: f32 = 6.0;
const TEXT_PIXELS: f32 = 10.0;

impl Lines {
    /// A faint pen, whose thin lines the room hides, and a strong one, which draws over everything.
    pub fn pens(&mut self, screen: Screen) -> (Pen<'_>, Pen<'_>) {
        let faint = Pen { screen, segments: &mut self.faint, in_shade: false };
        let strong = Pen { screen, segments: &mut self.strong, in_shade: false };
        (faint, strong)
    }
}

/// A colour that reaches the picture as these very bytes.
pub fn ink(color: [u8; 3], opacity: f32) -> Color {
    let [red, green, blue] = color.map(|channel| f32::from(channel) / 255.0);
    Color::linear_rgba(red, green, blue, opacity)
}

/// What keeps a mark readable against bright fog.
pub fn shade() -> Color {
    ink([0; 3], 0.75)
}

/// Draws lines in order, later ones over earlier ones.
pub struct Pen<'a> {
    /// The camera that the lines are drawn for.
    pub screen: Screen,
    segments: &'a mut Vec<Segment>,
    /// Whether lines come out as their own shadows.
    in_shade: bool,
}

impl Pen<'_> {
    /// A line through these points of the world. It has a gap at a point that is not finite.
    pub fn path(&mut self, points: impl IntoIterator<Item = Vec3>, ink: Color) {
        let ink = if self.in_shade { shade().with_alpha(0.55 * ink.alpha()) } else { ink };
        let shift = if self.in_shade { Vec2::new(1.0, -1.0) } else { Vec2::ZERO };
        let color = ink.to_linear().to_f32_array();
        let mut previous = None;
        for point in points {
            let to = self.screen.beside(point, shift);
            if let Some(from) = previous.replace(to)
                && from.is_finite()
                && to.is_finite()
                && from != to
            {
                self.segments.push(Segment { from, to, color });
            }
        }
    }

    /// Draws lines over their shadows, so that they show on a surface of their own colour.
    pub fn with_shadow(&mut self, draw: impl Fn(&mut Self)) {
        for in_shade in [true, false] {
            self.in_shade = in_shade;
            draw(self);
        }
    }

    /// A line with a dark border on both sides, which shows even on a floor of its own colour.
    pub fn bordered_path(&mut self, points: &[Vec3], ink: Color) {
        let screen = self.screen;
        for (spread, ink) in [(1.5, shade()), (0.5, ink)] {
            for shift in polygon(4, spread).skip(1) {
                self.path(points.iter().map(|&point| screen.beside(point, shift)), ink);
            }
        }
    }

    /// A straight line.
    pub fn line(&mut self, from: Vec3, to: Vec3, ink: Color) {
        self.path([from, to], ink);
    }

    /// A straight line whose dashes keep their size on screen.
    pub fn dashed_line(&mut self, from: Vec3, to: Vec3, ink: Color) {
        let dashes =
            (from.distance(to) / self.screen.pixel_at(from.midpoint(to)) / (2.0 * DASH_PIXELS))
                .clamp(1.0, 60.0)
                .round();
        for dash in 0..dashes as u16 {
            let [start, end] =
                [0.0, 0.55].map(|part| from.lerp(to, (f32::from(dash) + part) / dashes));
            self.line(start, end, ink);
        }
    }

    /// A line with a head at `to`.
    pub fn arrow(&mut self, from: Vec3, to: Vec3, ink: Color) {
        let size = 7.0 * self.screen.pixel_at(to);
        let along = (to - from).normalize_or_zero() * size;
        let across = along.cross(-self.screen.towards_eye(to)).normalize_or_zero() * size * 0.5;
        self.line(from, to, ink);
        self.path([to - along + across, to, to - along - across], ink);
    }

    /// A circle around `axis`.
    pub fn circle(&mut self, centre: Vec3, axis: Vec3, radius: f32, ink: Color) {
        self.path(ring(centre, axis, radius, SEGMENTS), ink);
    }

    /// A cone with its tip at `apex`, and sides as long as `axis`. `half_angle` is in degrees.
    pub fn cone(&mut self, apex: Vec3, axis: Vec3, half_angle: f32, ribs: u16, ink: Color) {
        let (sin, cos) = half_angle.to_radians().sin_cos();
        let middle = apex + axis * cos;
        let radius = axis.length() * sin;
        self.circle(middle, axis, radius, ink);
        for rim in ring(middle, axis, radius, ribs).skip(1) {
            self.line(apex, rim, ink);
        }
    }

    /// The edges of a box whose corners are in the order of `Bounds::corners`.
    pub fn cuboid(&mut self, corners: [Vec3; 8], ink: Color) {
        for (corner, axis) in (0..8).flat_map(|corner| [1, 2, 4].map(|axis| (corner, axis))) {
            if corner & axis == 0 {
                self.line(corners[corner], corners[corner | axis], ink);
            }
        }
    }

    /// A line through points given in pixels from `anchor`.
    pub fn flat_path(&mut self, anchor: Vec3, pixels: impl IntoIterator<Item = Vec2>, ink: Color) {
        let screen = self.screen;
        self.path(pixels.into_iter().map(|pixel| screen.beside(anchor, pixel)), ink);
    }

    /// Text that starts `pixels` away from `anchor`.
    pub fn label(&mut self, anchor: Vec3, pixels: Vec2, text: &str, ink: Color) {
        // Bevy's stroke font gives one list of points, with a NaN after each stroke.
        let mut letters = GizmoAsset::new();
        letters.text(Isometry3d::IDENTITY, text, TEXT_PIXELS, Vec2::new(-0.5, 0.0), ink);
        let outline = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|shift| (shift, shade()));
        for (shift, ink) in outline.into_iter().chain([(Vec2::ZERO, ink)]) {
            let points = letters.strip_positions.iter().map(|point| point.xy() + pixels + shift);
            self.flat_path(anchor, points, ink);
        }
    }
}

/// Evenly spaced points around a circle, the first one again at the end.
pub fn ring(centre: Vec3, axis: Vec3, radius: f32, segments: u16) -> impl Iterator<Item = Vec3> {
    let (x, y) = axis.normalize_or(Vec3::Y).any_orthonormal_pair();
    polygon(segments, radius).map(move |point| centre + x * point.x + y * point.y)
}

/// The corners of a regular polygon with one at the top, the first one again at the end.
pub fn polygon(sides: u16, radius: f32) -> impl Iterator<Item = Vec2> {
    (0..=sides).map(move |corner| {
        Vec2::from_angle(TAU * f32::from(corner) / f32::from(sides)).perp() * radius
    })
}

//! The shapes that gizmos are made of.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::gizmos::config::GizmoLineConfig;
use bevy::prelude::*;

use super::Screen;

const SEGMENTS: u16 = 64;
const DASH_PIXELS: f32 = 6.0;
const TEXT_PIXELS: f32 = 10.0;
/// Gizmos write depth, so of two lines in one place the first would win. Each new colour of the
/// strong pen is therefore drawn this much nearer to the eye, which does not move it on screen.
const LAYER: f32 = 0.9993;

/// Thin lines that the room hides.
#[derive(Default, Reflect, GizmoConfigGroup)]
pub struct Faint;

/// Bolder lines, on top of everything.
#[derive(Default, Reflect, GizmoConfigGroup)]
pub struct Strong;

pub(super) fn plugin(app: &mut App) {
    let config = |width, depth_bias| GizmoConfig {
        line: GizmoLineConfig { width, ..default() },
        depth_bias,
        ..default()
    };
    app.insert_gizmo_config(Faint, config(1.0, -0.0005))
        .insert_gizmo_config(Strong, config(1.6, -0.99));
}

/// What a system asks for to draw with [`Pen`]s.
#[derive(SystemParam)]
pub struct Pens<'w, 's> {
    faint: Gizmos<'w, 's, Faint>,
    strong: Gizmos<'w, 's, Strong>,
}

impl Pens<'_, '_> {
    /// The faint pen and the strong one.
    pub fn split(&mut self, screen: Screen) -> (Pen<'_>, Pen<'_>) {
        (Pen::new(screen, &mut self.faint, 1.0), Pen::new(screen, &mut self.strong, LAYER))
    }
}

/// Lets one [`Pen`] type serve both groups of gizmos.
trait Sink {
    fn strip(&mut self, points: &mut dyn Iterator<Item = Vec3>, ink: Color);
    fn write(&mut self, place: Isometry3d, text: &str, size: f32, ink: Color);
}

impl<Group: GizmoConfigGroup> Sink for Gizmos<'_, '_, Group> {
    fn strip(&mut self, points: &mut dyn Iterator<Item = Vec3>, ink: Color) {
        self.linestrip(points, ink);
    }

    fn write(&mut self, place: Isometry3d, text: &str, size: f32, ink: Color) {
        self.text(place, text, size, Vec2::new(-0.5, 0.0), ink);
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
    sink: &'a mut dyn Sink,
    ink: Color,
    /// What distances from the eye are multiplied by, and what that is by at each change of ink.
    nearness: f32,
    layer: f32,
    /// Whether lines come out as their own shadows.
    in_shade: bool,
}

impl<'a> Pen<'a> {
    fn new(screen: Screen, sink: &'a mut dyn Sink, layer: f32) -> Self {
        Self { screen, sink, ink: Color::NONE, nearness: 1.0, layer, in_shade: false }
    }

    /// Changes to `ink`, and gives the way to bring points onto its layer.
    fn switch_ink(&mut self, ink: Color) -> impl Fn(Vec3) -> Vec3 + use<> {
        if std::mem::replace(&mut self.ink, ink) != ink {
            self.nearness *= self.layer;
        }
        let screen = self.screen;
        let nearness = self.nearness;
        move |point| screen.eye_for(point).lerp(point, nearness)
    }

    /// A line through these points of the world.
    pub fn path(&mut self, points: impl IntoIterator<Item = Vec3>, ink: Color) {
        let (ink, shift) = if self.in_shade {
            (shade().with_alpha(0.55 * ink.alpha()), Vec2::new(1.0, -1.0))
        } else {
            (ink, Vec2::ZERO)
        };
        let lift = self.switch_ink(ink);
        let screen = self.screen;
        self.sink
            .strip(&mut points.into_iter().map(|point| lift(screen.beside(point, shift))), ink);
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
        let outline = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|shift| (shift, shade()));
        for (shift, ink) in outline.into_iter().chain([(Vec2::ZERO, ink)]) {
            let anchor = self.switch_ink(ink)(anchor);
            let size = TEXT_PIXELS * self.screen.pixel_at(anchor);
            self.sink.write(
                Isometry3d::new(self.screen.beside(anchor, pixels + shift), self.screen.rotation),
                text,
                size,
                ink,
            );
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

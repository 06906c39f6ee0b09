//! Ruined masonry with pointed openings. A wall stands along X, centred on the XY plane.

use std::f32::consts::FRAC_PI_3;

use glam::{FloatExt, Vec2, Vec3, vec2, vec3};
use litview_maker::Vertex;

use crate::noise::jitter;
use crate::plan::{CELL, WALL};
use crate::{shapes::Shape, textures::Texture};

/// The height of a row of stones in the masonry image. Walls break off along the rows.
const COURSE: f32 = 300.0;
/// Walls are built of upright slices this wide. Openings start and end between slices.
const SLICE: f32 = 375.0;
const ARC_STEPS: usize = 6;

/// A window or door under an equilateral arch.
#[derive(Clone, Copy)]
pub struct Opening {
    pub centre: f32,
    pub width: f32,
    pub sill: f32,
    /// The height at which the arch begins.
    pub spring: f32,
}

impl Opening {
    pub fn apex(&self) -> f32 {
        self.head(self.centre)
    }

    fn head(&self, x: f32) -> f32 {
        let reach = (x - self.centre).abs() + self.width / 2.0;
        self.spring + (self.width.powi(2) - reach.powi(2)).max(0.0).sqrt()
    }

    /// Up the left side, over the arch and down the right.
    pub fn outline(&self) -> Vec<Vec2> {
        let half = self.width / 2.0;
        let height = self.spring - self.sill;
        let steps = (height / CELL).ceil() as usize;
        let jamb =
            (0..steps).map(|step| vec2(half, self.sill + height * step as f32 / steps as f32));
        let arc = (0..=ARC_STEPS).map(|step| {
            let angle = FRAC_PI_3 * step as f32 / ARC_STEPS as f32;
            vec2(-half, self.spring) + Vec2::from_angle(angle) * self.width
        });
        let right: Vec<_> = jamb.chain(arc).collect();
        let left = right.iter().map(|point| vec2(self.centre - point.x, point.y));
        left.chain(right.iter().rev().skip(1).map(|point| *point + Vec2::X * self.centre)).collect()
    }
}

pub struct Wall<'a> {
    /// The line of its broken top, by rising x.
    pub skyline: &'a [(f32, f32)],
    pub openings: &'a [Opening],
}

impl Wall<'_> {
    /// The stretch between two places along it.
    pub fn stretch(&self, from: f32, to: f32) -> Vec<Shape> {
        let slices = (from / SLICE).round() as i32..(to / SLICE).round() as i32;
        let mut shapes: Vec<_> = slices.flat_map(|slice| self.slice(slice)).collect();
        for opening in self.openings.iter().filter(|opening| (from..to).contains(&opening.centre)) {
            shapes.extend(self.frame(opening));
        }
        shapes
    }

    fn top(&self, slice: i32) -> f32 {
        let x = (slice as f32 + 0.5) * SLICE;
        let Some(pair) = self.skyline.windows(2).find(|pair| (pair[0].0..pair[1].0).contains(&x))
        else {
            return 0.0;
        };
        let height = x.remap(pair[0].0, pair[1].0, pair[0].1, pair[1].1);
        (height / COURSE + jitter(slice, pair[0].1 as i32) * 0.6).round().max(0.0) * COURSE
    }

    /// The solid parts of a slice: the heights of the lower corners, and of the top.
    fn spans(&self, slice: i32) -> Vec<([f32; 2], f32)> {
        let top = self.top(slice);
        let sides = sides(slice);
        let pierces = |opening: &&Opening| {
            (sides[0].midpoint(sides[1]) - opening.centre).abs() < opening.width / 2.0
        };
        let mut spans = match self.openings.iter().find(pierces) {
            Some(hole) => vec![([0.0; 2], hole.sill.min(top)), (sides.map(|x| hole.head(x)), top)],
            None => vec![([0.0; 2], top)],
        };
        spans.retain(|&([left, right], top)| left.max(right) < top);
        spans
    }

    fn slice(&self, slice: i32) -> Vec<Shape> {
        let [left, right] = sides(slice);
        let spans = self.spans(slice);
        let across = Vec3::Z * WALL;
        let mut shapes = Vec::new();
        for &([left_foot, right_foot], top) in &spans {
            let feet = [vec2(left, left_foot), vec2(right, right_foot)];
            let faces = vec![face(feet, top, 1.0), face([feet[1], feet[0]], top, -1.0)];
            shapes.push(Shape::new(Texture::Masonry, faces));
            let corner = vec3(left, top, -WALL / 2.0);
            shapes.push(Shape::face(Texture::Masonry, corner, Vec3::X * SLICE, across));
        }
        let Some(&(feet, top)) = spans.last() else { return shapes };
        let ends = [(slice - 1, left, feet[0], across), (slice + 1, right, feet[1], -across)];
        for (neighbour, x, foot, across) in ends {
            let covered = self.spans(neighbour).last().map_or(0.0, |span| span.1).max(foot);
            if covered < top {
                let corner = vec3(x, top, 0.0) - across / 2.0;
                let down = Vec3::Y * (covered - top);
                shapes.push(Shape::face(Texture::Masonry, corner, across, down));
            }
        }
        shapes
    }

    /// The dressed stones around an opening, as far as the wall still carries them.
    fn frame(&self, opening: &Opening) -> Vec<Shape> {
        let has_fallen =
            |point: &Vec2| point.y > self.top((point.x / SLICE).floor() as i32) + COURSE;
        let outline = opening.outline();
        let standing = outline.split(has_fallen).filter(|run| run.len() > 1);
        standing.map(|run| Shape::band(run, 260.0, WALL + 140.0)).collect()
    }
}

fn sides(slice: i32) -> [f32; 2] {
    [slice, slice + 1].map(|edge| edge as f32 * SLICE)
}

/// One face of a slice. Its rows lie at the same heights as its neighbours', so light runs on.
fn face(feet: [Vec2; 2], top: f32, side: f32) -> Vec<Vertex> {
    let rows = (feet[0].y.min(feet[1].y) / CELL) as i32..=(top / CELL).ceil() as i32;
    let vertex = |foot: Vec2, row: i32| {
        let point = foot.with_y((row as f32 * CELL).clamp(foot.y, top));
        let uv = vec2(point.x, -point.y) / Texture::Masonry.span();
        let position = point.extend(side * WALL / 2.0);
        Vertex { position, normal: Vec3::Z * side, uv, color: [255; 4] }
    };
    rows.flat_map(|row| feet.map(|foot| vertex(foot, row))).collect()
}

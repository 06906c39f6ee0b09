//! The images. They are painted around mid grey, which the groups' ×2 scale shows as it is.

use glam::{Vec2, Vec3, Vec4, ivec2, vec2, vec3};
use image::{Rgba, RgbaImage};

use crate::glass;
use crate::noise::{chance, clouds, jitter, ramp, ripple};

const MOSS: Vec3 = vec3(74.0, 92.0, 58.0);

/// In the order of the pack and of the texture list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Texture {
    Masonry,
    Flagstones,
    Grass,
    Stone,
    Wood,
    Iron,
    Cloth,
    Glass,
    White,
    Railings,
    Halo,
    Planks,
}

impl Texture {
    pub const ALL: [Self; 12] = [
        Self::Masonry,
        Self::Flagstones,
        Self::Grass,
        Self::Stone,
        Self::Wood,
        Self::Iron,
        Self::Cloth,
        Self::Glass,
        Self::White,
        Self::Railings,
        Self::Halo,
        Self::Planks,
    ];

    pub fn is_opacity_map(self) -> bool {
        matches!(self, Self::Railings | Self::Halo)
    }

    /// The length after which it repeats.
    pub fn span(self) -> f32 {
        match self {
            Self::Masonry | Self::Flagstones => 3000.0,
            Self::Grass => 4500.0,
            Self::Stone => 1500.0,
            _ => 700.0,
        }
    }

    pub fn paint(self) -> RgbaImage {
        match self {
            Self::Masonry => opaque(384, 384, masonry),
            Self::Flagstones => opaque(256, 256, flagstones),
            Self::Grass => opaque(256, 256, grass),
            Self::Stone => opaque(128, 128, stone),
            Self::Wood => opaque(64, 64, wood),
            Self::Planks => opaque(64, 64, planks),
            Self::Iron => opaque(16, 16, |at| vec3(62.0, 58.0, 58.0) * (1.0 + clouds(at, 2) * 0.4)),
            Self::Cloth => opaque(64, 64, cloth),
            Self::Glass => opaque(256, 256, glass::color),
            Self::White => opaque(4, 4, |_| Vec3::splat(255.0)),
            Self::Railings => opacity(64, 128, railings),
            Self::Halo => opacity(32, 32, |at| (1.0 - (at - 0.5).length() * 2.1).max(0.0).powi(3)),
        }
    }
}

fn opaque(width: u32, height: u32, color: fn(Vec2) -> Vec3) -> RgbaImage {
    paint(width, height, |at| color(at).extend(255.0))
}

fn opacity(width: u32, height: u32, cover: fn(Vec2) -> f32) -> RgbaImage {
    paint(width, height, |at| Vec3::ONE.extend(cover(at)) * 255.0)
}

fn paint(width: u32, height: u32, color: impl Fn(Vec2) -> Vec4) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        let at = (vec2(x as f32, y as f32) + 0.5) / vec2(width as f32, height as f32);
        Rgba(color(at).to_array().map(|channel| channel as u8))
    })
}

/// Rows of stones of uneven length, each with its own shade and a worn edge.
fn courses(at: Vec2, rows: i32, columns: i32, base: Vec3, joint: Vec3) -> Vec3 {
    let worn = at + vec2(clouds(at, 12), clouds(at + 0.37, 12)) * 0.005;
    let down = worn.y * rows as f32;
    let row = (down.floor() as i32).rem_euclid(rows);
    let along = worn.x * columns as f32 + row as f32 * 0.5 + chance(row, 1) * 0.3;
    let start = |column: i32| column as f32 + jitter(column.rem_euclid(columns), row) * 0.24;
    let nearest = along.round() as i32;
    let column = if along < start(nearest) { nearest - 1 } else { nearest };
    let inside = vec2(along - start(column), down - down.floor());
    let rest = vec2(start(column + 1) - along, 1.0 - inside.y);
    let margin = inside.min(rest) / vec2(columns as f32, rows as f32);
    let edge = 0.012 - (0.012 - margin).max(Vec2::ZERO).length();

    let own = |seed| jitter(column.rem_euclid(columns) + seed, row + rows);
    let tint = Vec3::ONE + own(50) * 0.17 + own(90) * vec3(0.04, 0.0, -0.05);
    let grain = 1.0 + clouds(at + own(20), 8) * 0.22 + clouds(at, 48) * 0.13;
    let relief = 1.08 - inside.y * 0.16;
    joint.lerp(base * tint * grain * relief, ramp(-0.001, 0.0065, edge))
}

fn masonry(at: Vec2) -> Vec3 {
    let wall = courses(at, 10, 5, vec3(140.0, 134.0, 124.0), vec3(62.0, 60.0, 56.0));
    let streaks = 1.0 + ripple(at, ivec2(22, 2)) * 0.07;
    (wall * streaks).lerp(MOSS, ramp(0.15, 0.8, clouds(at + 0.5, 3)) * 0.5)
}

fn flagstones(at: Vec2) -> Vec3 {
    let floor = courses(at, 5, 4, vec3(138.0, 134.0, 128.0), vec3(46.0, 52.0, 42.0));
    floor.lerp(MOSS, ramp(0.3, 0.8, clouds(at + 0.2, 4)) * 0.45)
}

fn grass(at: Vec2) -> Vec3 {
    let turf =
        vec3(88.0, 104.0, 84.0).lerp(vec3(110.0, 102.0, 88.0), ramp(-0.2, 0.6, clouds(at, 4)));
    turf * (1.0 + clouds(at, 24) * 0.3 + ripple(at, ivec2(150, 110)) * 0.2)
}

fn stone(at: Vec2) -> Vec3 {
    let face = vec3(158.0, 153.0, 142.0) * (1.0 + clouds(at, 4) * 0.2 + clouds(at, 24) * 0.12);
    let joint = ramp(0.46, 0.5, ((at.y * 3.0).fract() - 0.5).abs());
    face.lerp(MOSS, ramp(0.2, 0.8, clouds(at + 0.4, 3)) * 0.5) * (1.0 - joint * 0.35)
}

fn wood(at: Vec2) -> Vec3 {
    vec3(146.0, 108.0, 76.0) * (1.0 + ripple(at, ivec2(2, 24)) * 0.2 + clouds(at, 3) * 0.15)
}

/// Dark, because crates and barrels add much to their ambient.
fn planks(at: Vec2) -> Vec3 {
    let gap = ramp(0.4, 0.5, ((at.y * 4.0).fract() - 0.5).abs());
    wood(at) * 0.42 * (1.0 - gap * 0.55)
}

/// Crimson, with a gold band down each side.
fn cloth(at: Vec2) -> Vec3 {
    let band = ramp(0.03, 0.015, ((at.x - 0.5).abs() - 0.42).abs());
    vec3(142.0, 38.0, 42.0).lerp(vec3(190.0, 150.0, 74.0), band) * (1.0 + clouds(at, 4) * 0.25)
}

/// Two spear-headed bars with rails and a ring between them.
fn railings(at: Vec2) -> f32 {
    let bar = ((at.x * 2.0).fract() - 0.5).abs();
    let spear = at.y < 0.12 && bar < (at.y * 2.4).min((0.14 - at.y) * 3.5);
    let rail = [0.2, 0.35, 0.88].iter().any(|height| (at.y - height).abs() < 0.013);
    let ring = (vec2((0.5 - bar) * 0.14, at.y - 0.275).length() - 0.054).abs() < 0.009;
    f32::from(spear || rail || ring || (at.y > 0.1 && bar < 0.085))
}

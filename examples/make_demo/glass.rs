//! The stained glass: a rose over three lancets.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};

use crate::noise::{chance, clouds, ramp};
use crate::wall::Opening;

pub const WINDOW: Opening = Opening { centre: 0.0, width: 3000.0, sill: 2100.0, spring: 4500.0 };

const LEAD: Vec3 = vec3(14.0, 14.0, 20.0);
const BLUE: Vec3 = vec3(44.0, 84.0, 220.0);
const SKY: Vec3 = vec3(96.0, 176.0, 240.0);
const VIOLET: Vec3 = vec3(124.0, 64.0, 200.0);
const RUBY: Vec3 = vec3(220.0, 44.0, 62.0);
const GOLD: Vec3 = vec3(255.0, 200.0, 88.0);
const ROSE: Vec2 = vec2(0.0, 5400.0);
const ROSE_RADIUS: f32 = 1000.0;
const LANCET: f32 = 900.0;

/// The colour at a place in the rectangle around the window.
pub fn color(at: Vec2) -> Vec3 {
    let height = WINDOW.apex() - WINDOW.sill;
    let point = vec2((at.x - 0.5) * WINDOW.width, WINDOW.apex() - at.y * height);
    let (pane, to_lead) = if point.distance(ROSE) < ROSE_RADIUS {
        rose(point - ROSE)
    } else if point.y < WINDOW.spring {
        lancets(point)
    } else {
        let (pane, to_lead) = diamonds(point, [BLUE, VIOLET]);
        (pane * 0.8, to_lead.min(point.distance(ROSE) - ROSE_RADIUS - 50.0))
    };
    LEAD.lerp(pane * (0.92 + clouds(at, 10) * 0.25), ramp(4.0, 22.0, to_lead))
}

fn rose(point: Vec2) -> (Vec3, f32) {
    let radius = point.length();
    let turn = point.to_angle() / TAU * 12.0;
    let aside = (turn - turn.round()).abs() * radius * TAU / 12.0;
    let petal = 190.0 - vec2(aside * 1.3, (radius - 560.0) * 0.66).length();
    let to_ring = (radius - 230.0).abs().min((radius - 880.0).abs());
    let pane = match radius {
        ..230.0 => GOLD,
        880.0.. => GOLD * 0.9,
        _ if petal < 0.0 => BLUE,
        _ if turn.round() as i32 % 2 == 0 => RUBY,
        _ => SKY,
    };
    (pane, to_ring.min(petal.abs()))
}

fn lancets(point: Vec2) -> (Vec3, f32) {
    let aside = (point.x - (point.x / LANCET).round() * LANCET).abs();
    let inside = LANCET - 70.0 - vec2(aside + LANCET / 2.0, (point.y - 3700.0).max(0.0)).length();
    let medallion = 220.0 - vec2(aside, (point.y - 2450.0).rem_euclid(720.0) - 360.0).length();
    let (pane, to_lead) = if inside < 70.0 {
        (GOLD * 0.85, 70.0 - inside)
    } else if medallion > 0.0 {
        (if medallion > 120.0 { GOLD } else { RUBY }, (medallion - 120.0).abs().min(medallion))
    } else {
        let (pane, to_lead) = diamonds(point, [BLUE, SKY]);
        (pane, to_lead.min(-medallion))
    };
    (pane, to_lead.min(inside))
}

fn diamonds(point: Vec2, [one, other]: [Vec3; 2]) -> (Vec3, f32) {
    let lattice = vec2(point.y * 0.7 + point.x, point.y * 0.7 - point.x) / 260.0;
    let cell = lattice.floor().as_ivec2();
    let to_lead = (lattice - lattice.round()).abs().min_element() * 220.0 + 6.0;
    (one.lerp(other, chance(cell.x, cell.y).powi(2)), to_lead)
}

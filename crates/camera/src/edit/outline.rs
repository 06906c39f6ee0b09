//! Outlines that the game's two polygon tests read as they are drawn.

use glam::{DVec2, Vec2};

use super::{AreaError, CORNER_COUNTS};
use crate::outline::{MOST_CONVEX_CORNERS, signed_size};

/// How far a corner moves to take an edge off an axis, in millimetres.
const NUDGE: f32 = 1.0;

/// As [`mended`], for new corners, whose count must be within the limit.
pub(super) fn sound(corners: &[Vec2]) -> Result<Vec<Vec2>, AreaError> {
    if !CORNER_COUNTS.contains(&corners.len()) {
        return Err(AreaError::CornerCount(corners.len()));
    }
    mended(corners)
}

/// The same outline in a form that the game reads correctly. A sound one comes back as it is.
pub(super) fn mended(corners: &[Vec2]) -> Result<Vec<Vec2>, AreaError> {
    if corners.len() < *CORNER_COUNTS.start() {
        return Err(AreaError::CornerCount(corners.len()));
    }
    if !corners.iter().all(|corner| corner.is_finite()) {
        return Err(AreaError::NotFinite);
    }
    let mut corners = corners.to_vec();
    let turns_left = turns(&corners).any(|turn| turn > 0.0);
    let turns_right = turns(&corners).any(|turn| turn < 0.0);
    if !turns_left && !turns_right {
        return Err(AreaError::NoGround);
    }
    if corners.len() <= MOST_CONVEX_CORNERS {
        if turns_left && turns_right {
            // Only the test for five or more corners can do a concave outline.
            corners.push(corners[0].midpoint(corners[corners.len() - 1]));
        } else if turns_left {
            corners[1..].reverse();
        }
    }
    if corners.len() > MOST_CONVEX_CORNERS {
        take_edges_off_axes(&mut corners);
    }
    Ok(corners)
}

/// The corners before and after the one with this index.
fn around(corners: &[Vec2], index: usize) -> (DVec2, DVec2) {
    let before = corners[(index + corners.len() - 1) % corners.len()];
    let after = corners[(index + 1) % corners.len()];
    (before.as_dvec2(), after.as_dvec2())
}

/// Which way the outline turns at each corner. In the game's winding, none is positive.
fn turns(corners: &[Vec2]) -> impl Iterator<Item = f64> {
    (0..corners.len()).map(|index| {
        let (before, after) = around(corners, index);
        let corner = corners[index].as_dvec2();
        (corner - before).perp_dot(after - corner)
    })
}

/// Moves corners outwards, so that no gap opens between this area and one that it touches.
fn take_edges_off_axes(corners: &mut [Vec2]) {
    let winding = signed_size(corners).signum();
    let drawn = corners.to_vec();
    for index in 0..corners.len() {
        let (drawn_before, _) = around(&drawn, index);
        let outwards = (drawn_before - drawn[index].as_dvec2()).perp() * winding;
        let (before, after) = around(corners, index);
        for axis in 0..2 {
            let value = &mut corners[index][axis];
            if f64::from(*value) != before[axis] {
                continue;
            }
            // Far from the origin, a millimetre would be lost in rounding.
            let step = NUDGE.max(value.abs() * f32::EPSILON).copysign(outwards[axis] as f32);
            *value += step;
            if f64::from(*value) == after[axis] {
                *value += step;
            }
        }
    }
}

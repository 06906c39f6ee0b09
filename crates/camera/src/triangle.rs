//! Questions put to single triangles and edges.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec3Swizzles};

/// The floor is looked for from this far above the feet, so lower walls are stepped over.
pub(crate) const STEP_UP: f32 = 600.0;
/// Lets a point on an edge count for the triangles on both sides, despite rounding.
const SLACK: f32 = 1e-5;

/// Whether the triangle's box overlaps the one from `min` to `max`.
pub(crate) fn touches_box(&[a, b, c]: &[Vec3; 3], min: Vec3, max: Vec3) -> bool {
    // Spelt out so that most triangles leave after a few comparisons.
    !((a.x < min.x && b.x < min.x && c.x < min.x)
        || (a.x > max.x && b.x > max.x && c.x > max.x)
        || (a.z < min.z && b.z < min.z && c.z < min.z)
        || (a.z > max.z && b.z > max.z && c.z > max.z)
        || (a.y < min.y && b.y < min.y && c.y < min.y)
        || (a.y > max.y && b.y > max.y && c.y > max.y))
}

/// The heights at which the upright line through (x, z) meets triangles that face up.
pub(crate) fn heights_at(floor: &[[Vec3; 3]], point: Vec2) -> impl Iterator<Item = f32> {
    let at = move |y| Vec3::new(point.x, y, point.y);
    let min = at(f32::MIN) - 1.0;
    let max = at(f32::MAX) + 1.0;
    floor.iter().filter(move |t| touches_box(t, min, max)).filter_map(move |&[a, b, c]| {
        let ab = (b - a).xz();
        let ac = (c - a).xz();
        let from_a = point - a.xz();
        let upward = ac.perp_dot(ab);
        let u = ac.perp_dot(from_a) / upward;
        let v = from_a.perp_dot(ab) / upward;
        (upward > 0.0 && is_within(u, v)).then_some(a.y + u * (b.y - a.y) + v * (c.y - a.y))
    })
}

/// The feet on the lowest floor at (x, z) that lies within `heights`. Ground that runs on
/// under a dais does not count, since feet would snap up from it.
pub(crate) fn lowest_within(
    floor: &[[Vec3; 3]],
    point: Vec2,
    heights: &Range<f32>,
) -> Option<Vec3> {
    let mut levels: Vec<_> = heights_at(floor, point).filter(|y| heights.contains(y)).collect();
    levels.sort_by(f32::total_cmp);
    let y = levels.into_iter().reduce(|y, next| if next <= y + STEP_UP { next } else { y })?;
    Some(Vec3::new(point.x, y, point.y))
}

/// The first point of a triangle, from either side, on the way from `from` to `to`.
pub(crate) fn first_hit(triangles: &[[Vec3; 3]], from: Vec3, to: Vec3) -> Option<Vec3> {
    let way = to - from;
    let min = from.min(to);
    let max = from.max(to);
    let hits = triangles.iter().filter(|t| touches_box(t, min, max)).filter_map(|&[a, b, c]| {
        let ab = b - a;
        let ac = c - a;
        let from_a = from - a;
        let across = way.cross(ac);
        let along = from_a.cross(ab);
        let [u, v, share] =
            [from_a.dot(across), way.dot(along), ac.dot(along)].map(|x| x / ab.dot(across));
        (is_within(u, v) && (0.0..=1.0).contains(&share)).then_some(share)
    });
    hits.reduce(f32::min).map(|share| from + way * share)
}

/// The point of an edge that is nearest to `point`.
pub(crate) fn nearest_on_edge((a, b): (Vec2, Vec2), point: Vec2) -> Vec2 {
    let share = (point - a).dot(b - a) / a.distance_squared(b);
    if share > 0.0 { a.lerp(b, share.min(1.0)) } else { a }
}

/// Whether these weights of the second and third corner give a point of the triangle.
fn is_within(u: f32, v: f32) -> bool {
    u >= -SLACK && v >= -SLACK && u + v <= 1.0 + SLACK
}

/// Those that may reach into a box.
pub(crate) fn near(all: &[[Vec3; 3]], min: Vec3, max: Vec3) -> Vec<[Vec3; 3]> {
    all.iter().filter(|triangle| touches_box(triangle, min, max)).copied().collect()
}

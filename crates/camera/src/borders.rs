//! Where the player can walk from one area straight into another.

use glam::{Vec2, Vec3};

use crate::standing::on_base;
use crate::triangle::lowest_within;
use crate::{Area, Cam};

/// How far to each side of an edge the two areas are looked for. It bridges a careless gap.
const REACH: f32 = 50.0;

/// Two areas that meet or overlap side by side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Border {
    /// Their indices, ascending.
    pub areas: [usize; 2],
    /// Feet on the edge of one, where the other takes over.
    pub point: Vec3,
}

impl Cam {
    /// Every pair of neighbours that one character can walk between. The point is in the middle of
    /// their longest common stretch: on `floor` if it is there, else on the higher base.
    pub fn borders(&self, floor: &[[Vec3; 3]]) -> Vec<Border> {
        let count = self.areas.len();
        let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
        let border = |areas: [usize; 2]| {
            let [a, b] = areas.map(|index| &self.areas[index]);
            Some(Border { areas, point: meeting_point(a, b, floor)? })
        };
        pairs.filter_map(border).collect()
    }
}

fn meeting_point(a: &Area, b: &Area, floor: &[[Vec3; 3]]) -> Option<Vec3> {
    let (of_a, of_b) = (a.feet_heights(), b.feet_heights());
    let heights = of_a.start.max(of_b.start)..of_a.end.min(of_b.end);
    let walkable = a.is_walkable() && b.is_walkable() && a.characters.intersects(b.characters);
    if !walkable || heights.is_empty() || !a.is_near(b) {
        return None;
    }
    let ways_out = [way_out(a, b), way_out(b, a)].into_iter().flatten();
    let point = ways_out.max_by(|x, y| x.length.total_cmp(&y.length))?.middle;
    let base = a.base.max(b.base);
    Some(lowest_within(floor, point, &heights).unwrap_or_else(|| on_base(point, base, &heights)))
}

/// A part of an edge along which the other area is either there or not.
struct Stretch {
    middle: Vec2,
    length: f32,
    /// From the edge to where the other area is looked for.
    outward: Vec2,
}

/// The longest stretch of the outline of `from` that has `to` just outside it.
fn way_out(from: &Area, to: &Area) -> Option<Stretch> {
    let mut stretches = Vec::new();
    for (start, end) in from.edges() {
        let way = end - start;
        for outward in [REACH, -REACH].map(|side| way.perp().normalize_or_zero() * side) {
            let crossings = to.edges().filter_map(|edge| crossing(start + outward, way, edge));
            let mut cuts: Vec<_> = crossings.chain([0.0, 1.0]).collect();
            cuts.sort_by(f32::total_cmp);
            stretches.extend(cuts.windows(2).map(|cut| Stretch {
                middle: start + way * cut[0].midpoint(cut[1]),
                length: way.length() * (cut[1] - cut[0]),
                outward,
            }));
        }
    }
    // Areas that touch only at a corner are no neighbours.
    stretches.retain(|stretch| stretch.length > REACH);
    stretches.sort_by(|a, b| b.length.total_cmp(&a.length));
    stretches.into_iter().find(|&Stretch { middle, outward, .. }| {
        to.covers(middle + outward)
            && from.covers(middle - outward)
            && !from.covers(middle + outward)
    })
}

/// The share of `way` after which it crosses an edge.
fn crossing(start: Vec2, way: Vec2, (a, b): (Vec2, Vec2)) -> Option<f32> {
    let shares = [b - a, way].map(|other| (a - start).perp_dot(other) / way.perp_dot(b - a));
    shares.iter().all(|share| (0.0..=1.0).contains(share)).then_some(shares[0])
}

//! Where the player can walk from one area straight into another.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::standing::on_base;
use crate::triangle::{lowest_within, near};
use crate::walk::{FIGURE_RADIUS, has_room};
use crate::{Area, Cam};

/// How far to each side of an edge the two areas are looked for. It bridges a careless gap.
const REACH: f32 = 50.0;
/// The distance between the points that are tried, unless a border has more steps to each side.
const STEP: f32 = 200.0;
const MOST_STEPS: i16 = 64;

/// Two areas that meet or overlap side by side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Border {
    /// Their indices, ascending.
    pub areas: [usize; 2],
    /// Feet on the edge of one, where the other takes over.
    pub point: Vec3,
}

impl Cam {
    /// Every pair of neighbours that one character can walk between. The point is the one nearest to
    /// the middle of their longest common stretch that `walls` leave free: on `floor` if that is
    /// anywhere along it, else on the higher base.
    pub fn borders(&self, floor: &[[Vec3; 3]], walls: &[[Vec3; 3]]) -> Vec<Border> {
        let count = self.areas.len();
        let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
        let border = |areas: [usize; 2]| {
            let [a, b] = areas.map(|index| &self.areas[index]);
            Some(Border { areas, point: meeting_point(a, b, floor, walls)? })
        };
        pairs.filter_map(border).collect()
    }
}

fn meeting_point(a: &Area, b: &Area, floor: &[[Vec3; 3]], walls: &[[Vec3; 3]]) -> Option<Vec3> {
    let of_a = a.feet_heights();
    let of_b = b.feet_heights();
    let heights = of_a.start.max(of_b.start)..of_a.end.min(of_b.end);
    let walkable = a.is_walkable() && b.is_walkable() && a.characters.intersects(b.characters);
    if !walkable || heights.is_empty() || !a.is_near(b) {
        return None;
    }
    let mut ways_out: Vec<_> = ways_out(a, b).chain(ways_out(b, a)).collect();
    ways_out.sort_by(|x, y| y.way.length().total_cmp(&x.way.length()));
    let points = || ways_out.iter().flat_map(Stretch::points);
    let reach = Vec3::splat(FIGURE_RADIUS).with_y(f32::INFINITY);
    let min = Vec3::ZERO.with_xz(points().reduce(Vec2::min)?) - reach;
    let max = Vec3::ZERO.with_xz(points().reduce(Vec2::max)?) + reach;
    let floor = near(floor, min, max);
    let walls = near(walls, min, max);
    let mut on_floor =
        points().filter_map(|point| lowest_within(&floor, point, &heights)).peekable();
    let is_free = |feet: &Vec3| has_room(*feet, &walls);
    if on_floor.peek().is_some() {
        return on_floor.find(is_free);
    }
    points().map(|point| on_base(point, a.base.max(b.base), &heights)).find(is_free)
}

/// A part of an edge along which the other area is either there or not.
struct Stretch {
    middle: Vec2,
    /// From one end to the other.
    way: Vec2,
    /// From the edge to where the other area is looked for.
    outward: Vec2,
}

impl Stretch {
    /// From the middle outwards, close enough together to find a doorway.
    fn points(&self) -> impl Iterator<Item = Vec2> {
        let steps = ((self.way.length() / 2.0 / STEP) as i16).min(MOST_STEPS);
        let step = self.way / f32::from(2 * steps + 1);
        let sides = (1..=steps).flat_map(|nth| [nth, -nth]);
        [0].into_iter().chain(sides).map(move |nth| self.middle + step * f32::from(nth))
    }
}

/// The stretches of the outline of `from` that have `to` just outside them.
fn ways_out(from: &Area, to: &Area) -> impl Iterator<Item = Stretch> {
    let mut stretches = Vec::new();
    for (start, end) in from.edges() {
        let way = end - start;
        for outward in [REACH, -REACH].map(|side| way.perp().normalize_or_zero() * side) {
            let crossings = to.edges().filter_map(|edge| crossing(start + outward, way, edge));
            let mut cuts: Vec<_> = crossings.chain([0.0, 1.0]).collect();
            cuts.sort_by(f32::total_cmp);
            stretches.extend(cuts.windows(2).map(|cut| Stretch {
                middle: start + way * cut[0].midpoint(cut[1]),
                way: way * (cut[1] - cut[0]),
                outward,
            }));
        }
    }
    // Areas that touch only at a corner are no neighbours.
    stretches.retain(|stretch| stretch.way.length() > REACH);
    stretches.into_iter().filter(|&Stretch { middle, outward, .. }| {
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

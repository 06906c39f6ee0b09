//! Moving a figure over the floor and along walls.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::convex::HalfSpace;
use crate::triangle::{STEP_UP, heights_at, near, nearest_on_edge};

/// How far a walking figure keeps from walls.
pub const FIGURE_RADIUS: f32 = 300.0;

const DEEPEST_FLOOR: f32 = 100_000.0;
/// Feet snap to a floor that is nearer than this.
const SNAP: f32 = 1000.0;
/// The figure passes under whatever is higher than this.
const HEADROOM: f32 = 1500.0;
/// Short enough that no move jumps a wall.
const LONGEST_MOVE: f32 = FIGURE_RADIUS / 2.0;
const LONGEST_STEP: f32 = 10_000.0;
/// At the floor's edge a move is turned by these angles in degrees, until one stays on it.
const TURNS: [f32; 9] = [0.0, 20.0, -20.0, 40.0, -40.0, 60.0, -60.0, 80.0, -80.0];

/// The height of the floor by the engine's rule: the highest that faces up, from 600 mm above the
/// feet down.
pub fn floor_height(feet: Vec3, floor: &[[Vec3; 3]]) -> Option<f32> {
    let reach = feet.y - DEEPEST_FLOOR..=feet.y + STEP_UP;
    heights_at(floor, feet.xz()).filter(|y| reach.contains(y)).reduce(f32::max)
}

/// Where feet end up after a level step of at most 10 m. They follow the floor, and slide along
/// walls and along the floor's edge. Feet that start off the floor keep their height until they
/// reach it.
pub fn walk(feet: Vec3, step: Vec3, floor: &[[Vec3; 3]], walls: &[[Vec3; 3]]) -> Vec3 {
    if !(feet.is_finite() && step.length().is_finite()) {
        return feet;
    }
    let step = step.xz().clamp_length_max(LONGEST_STEP);
    let reach = Vec3::splat(step.length() + 3.0 * FIGURE_RADIUS).with_y(f32::INFINITY);
    let floor = near(floor, feet - reach, feet + reach);
    let walls = near(walls, feet - reach, feet + reach);
    let moves = (step.length() / LONGEST_MOVE).ceil().max(1.0);
    (0..moves as u32).fold(feet, |feet, _| advance(feet, step / moves, &floor, &walls))
}

/// Whether a figure that stands here touches no wall.
pub(crate) fn has_room(feet: Vec3, walls: &[[Vec3; 3]]) -> bool {
    let reach = Vec3::splat(FIGURE_RADIUS).with_y(HEADROOM);
    Barriers::around(feet, &near(walls, feet - reach, feet + reach)).touching(feet.xz()).is_none()
}

fn advance(feet: Vec3, way: Vec2, floor: &[[Vec3; 3]], walls: &[[Vec3; 3]]) -> Vec3 {
    let barriers = Barriers::around(feet, walls);
    let on_floor = |feet: Vec3| {
        floor_height(feet, floor).filter(|y| (y - feet.y).abs() < SNAP).map(|y| feet.with_y(y))
    };
    let is_adrift = on_floor(feet).is_none();
    let attempt = |turn: f32| {
        let turn = Vec2::from_angle(turn.to_radians());
        let point = barriers.slide(feet.xz(), turn.rotate(way) * turn.x)?;
        let moved = feet.with_xz(point);
        on_floor(moved).or(is_adrift.then_some(moved))
    };
    TURNS.into_iter().find_map(attempt).unwrap_or(feet)
}

/// The outlines, from above, of the walls at the height of the figure's body.
struct Barriers(Vec<(Vec2, Vec2)>);

impl Barriers {
    fn around(feet: Vec3, walls: &[[Vec3; 3]]) -> Self {
        let knee = HalfSpace::above(feet.y + STEP_UP);
        let head = HalfSpace::below(feet.y + HEADROOM);
        let mut edges = Vec::new();
        for wall in walls {
            let slice = head.clip(&knee.clip(&wall.map(Vec3::as_dvec3)));
            let corners = slice.iter().map(|corner| corner.xz().as_vec2());
            edges.extend(corners.clone().zip(corners.cycle().skip(1)));
        }
        Self(edges)
    }

    /// The end of a move once the walls have pushed it away, or `None` if there is no room there.
    fn slide(&self, from: Vec2, way: Vec2) -> Option<Vec2> {
        let mut point = from + way;
        // A corner takes a push from each of its walls, and a sharp one takes several.
        for _ in 0..4 {
            let Some(wall) = self.touching(point) else { break };
            point = wall + (point - wall).normalize_or_zero() * FIGURE_RADIUS;
        }
        // A figure that was put too near a wall may move as long as it gets no nearer.
        let room = |point| self.touching(point).map_or(FIGURE_RADIUS, |wall| wall.distance(point));
        (room(point) >= room(from).min(FIGURE_RADIUS - 1.0)).then_some(point)
    }

    /// The nearest point of a wall, if it is within the figure.
    fn touching(&self, point: Vec2) -> Option<Vec2> {
        let nearest = self.0.iter().map(|&edge| nearest_on_edge(edge, point));
        let within = nearest.filter(|wall| wall.distance(point) < FIGURE_RADIUS);
        within.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
    }
}

//! Branch and bound over a floor or over space, for the places where the most lights meet.
//!
//! The ground is halved again and again. A patch is given up once too few lights touch it, or a
//! known knot has them all and is as bad as they could be. So only the corners where something new
//! could hide are searched down to millimetres.

use std::collections::VecDeque;

use glam::{Vec3, Vec3A};
use litview_camera::Territory;

use super::Triangle;
use super::floor::{Branch, Floor, bounds};
use super::light_set::LightSet;
use crate::{LiveLight, Model};

/// A spot lies this far inside each of its lights, so rounding it to millimetres loses none.
const MARGIN: f32 = 1.0;
/// A patch with no side longer than this, in millimetres, is not divided.
const FINEST_PATCH: f32 = 2.0;
/// Farther from the origin than this, an `f32` no longer tells millimetres apart.
const SPACE_LIMIT: f32 = 8e6;
/// The most patches that one search looks at. It bounds the queue's memory too.
const BUDGET: usize = 400_000;

/// Where a character's feet can be for one light to reach it: a ball about the light, and another
/// one the character's height below.
pub(super) struct Reach {
    pub light: usize,
    centres: [Vec3A; 2],
    radius: f32,
}

impl Reach {
    /// `None` if it reaches nowhere.
    pub fn of(light: &LiveLight) -> Option<Self> {
        let centre = light.position?;
        let radius = light.radius + Model::CHARACTER_SIZE - MARGIN;
        let centres = [centre, centre - Vec3::Y * (2.0 * Model::CHARACTER_SIZE)].map(Into::into);
        (centre.is_finite() && radius > 0.0).then_some(Self { light: light.index, centres, radius })
    }

    /// Whether a ball holds the nearest point of a box. With `lo` and `hi` swapped, the farthest.
    fn touches(&self, lo: Vec3A, hi: Vec3A) -> bool {
        let gap = |centre: Vec3A| (lo - centre).max(centre - hi);
        let gap = gap(self.centres[0]).min(gap(self.centres[1]));
        gap.max(Vec3A::ZERO).length_squared() < self.radius * self.radius
    }

    /// The centres that can be the nearer one for some point between these heights, lowest first.
    fn centres_for(&self, lo: f32, hi: f32) -> [Vec3A; 2] {
        let middle = self.centres[0].y - Model::CHARACTER_SIZE;
        [self.centres[usize::from(lo < middle)], self.centres[usize::from(hi < middle)]]
    }

    fn corners(&self) -> [Vec3; 2] {
        [self.centres[0] + self.radius, self.centres[1] - self.radius].map(Into::into)
    }
}

/// Overlaps that belong together. The members of `lights` are indices into the reaches.
pub(super) struct Knot {
    /// Where the most of its lights meet.
    pub feet: Vec3,
    /// How many meet there.
    depth: usize,
    pub lights: LightSet,
}

enum Patch<'a> {
    Space(Vec3, Vec3),
    Floor(Branch<'a>),
    /// It lies inside the territory.
    Triangle(Triangle),
}

impl Patch<'_> {
    /// All of space in which `needed` lights could meet.
    fn space(reaches: &[Reach], needed: usize) -> Self {
        let limit = Vec3::splat(SPACE_LIMIT);
        let (lo, hi) = match needed {
            0 => (-limit, limit),
            _ => bounds(reaches.iter().flat_map(Reach::corners)),
        };
        Self::Space(lo.clamp(-limit, limit), hi.clamp(-limit, limit))
    }

    /// The part of a box that lies nearest to the centres of the lights that cross it. For every
    /// other point of the box it has one that is no farther from any of them.
    fn nearest_part(lo: Vec3, hi: Vec3, crossing: LightSet, reaches: &[Reach]) -> Self {
        let mut least = Vec3A::from(hi);
        let mut most = Vec3A::from(lo);
        crossing.for_each(|light| {
            let [lower, upper] = reaches[light].centres_for(lo.y, hi.y);
            least = least.min(lower);
            most = most.max(upper);
        });
        Self::Space(least.max(lo.into()).into(), most.min(hi.into()).into())
    }

    fn bounds(&self) -> (Vec3, Vec3) {
        match *self {
            Self::Space(lo, hi) => (lo, hi),
            Self::Floor(branch) => branch.bounds(),
            Self::Triangle(triangle) => bounds(triangle),
        }
    }

    fn sample(&self) -> Vec3 {
        let middle = |triangle: &Triangle| triangle.iter().map(|corner| corner / 3.0).sum();
        match self {
            Self::Space(lo, hi) => lo.midpoint(*hi),
            Self::Floor(Branch { triangles, .. }) => middle(&triangles[triangles.len() / 2]),
            Self::Triangle(triangle) => middle(triangle),
        }
    }

    fn divide(self, territory: &Territory, mut each: impl FnMut(Self)) {
        let halves = match self {
            Self::Space(lo, hi) => {
                let axis = (hi - lo).max_position();
                let mut end = hi;
                let mut start = lo;
                end[axis] = lo[axis].midpoint(hi[axis]);
                start[axis] = end[axis];
                [Self::Space(lo, end), Self::Space(start, hi)]
            }
            Self::Floor(branch) => match branch.halves() {
                Some(halves) => halves.map(Self::Floor),
                None => {
                    let inside = territory.clip(branch.triangles);
                    return inside.into_iter().map(Self::Triangle).for_each(each);
                }
            },
            Self::Triangle([a, b, c]) => {
                let side = |[from, to, _]: &Triangle| from.distance_squared(*to);
                let longer = |x, y| if side(&y) > side(&x) { y } else { x };
                let [from, to, apex] = longer(longer([a, b, c], [b, c, a]), [c, a, b]);
                let middle = from.midpoint(to);
                [Self::Triangle([from, middle, apex]), Self::Triangle([middle, to, apex])]
            }
        };
        for half in halves {
            each(half);
        }
    }
}

/// The knots found so far.
struct Knots {
    all: Vec<Knot>,
    needed: usize,
}

impl Knots {
    fn would_gain(&self, lights: &LightSet) -> bool {
        let depth = lights.len();
        depth >= self.needed
            && !self.all.iter().any(|knot| knot.depth >= depth && knot.lights.contains_all(lights))
    }

    fn add(&mut self, feet: Vec3, lights: LightSet) {
        let mut new = Knot { feet, depth: lights.len(), lights };
        while let Some(index) =
            self.all.iter().position(|old| old.lights.shared(&new.lights) >= self.needed)
        {
            let old = self.all.swap_remove(index);
            let lights = old.lights.union(new.lights);
            new = Knot { lights, ..if old.depth >= new.depth { old } else { new } };
        }
        self.all.push(new);
    }
}

/// The knots in which at least `needed` lights meet, on `floor` or else in space.
pub(super) fn knots(
    reaches: &[Reach],
    floor: Option<&Floor>,
    territory: &Territory,
    needed: usize,
) -> Vec<Knot> {
    let root = match floor {
        Some(floor) => floor.root().map(Patch::Floor),
        None => Some(Patch::space(reaches, needed)),
    };
    let mut knots = Knots { all: Vec::new(), needed };
    // With each patch go the lights that cover its parent, and those whose rim crosses that.
    // Coarse patches come first, so a spent budget costs fineness and never a part of the room.
    let mut queue = VecDeque::from_iter(
        root.map(|root| (root, LightSet::default(), LightSet::first(reaches.len()))),
    );
    for _ in 0..BUDGET {
        let Some((patch, covering, crossing)) = queue.pop_front() else { break };
        let (lo, hi) = patch.bounds();
        let is_clipped = matches!(patch, Patch::Triangle(_));
        let near = Vec3A::from(lo);
        let far = Vec3A::from(hi);
        let touching = crossing.filter(|light| reaches[light].touches(near, far));
        let nearby = covering.union(touching);
        if !knots.would_gain(&nearby) || !(is_clipped || territory.touches_box(lo, hi)) {
            continue;
        }
        let feet = patch.sample();
        let at_feet = touching.filter(|light| reaches[light].touches(feet.into(), feet.into()));
        let lights = covering.union(at_feet);
        if knots.would_gain(&lights) && (is_clipped || territory.holds(feet)) {
            knots.add(feet, lights);
        }
        let covering = covering.union(at_feet.filter(|light| reaches[light].touches(far, near)));
        let crossing = touching.without(covering);
        if (hi - lo).max_element() > FINEST_PATCH {
            let patch = match patch {
                Patch::Space(..) if crossing.len() > 0 && territory.is_everywhere() => {
                    Patch::nearest_part(lo, hi, crossing, reaches)
                }
                whole => whole,
            };
            patch.divide(territory, |part| queue.push_back((part, covering, crossing)));
        }
    }
    knots.all
}

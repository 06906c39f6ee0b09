//! Branch and bound over the floor, for the largest sets of lights that meet on it.
//!
//! The floor is halved again and again: first as lists of triangles, then triangle by triangle. A
//! patch is given up once too few lights touch it, or all of those were already seen together. So
//! only the corners where a new overlap could hide are searched down to millimetres.

use std::collections::VecDeque;

use glam::Vec3;

use super::light_set::LightSet;

/// A patch with no side longer than this, in millimetres, is not divided.
const FINEST_PATCH: f32 = 2.0;
/// The work allowed, counted in comparisons of one light or one set.
const BUDGET: usize = 100_000_000;
/// What a patch costs besides its comparisons. It bounds the queue's memory too.
const PATCH_COST: usize = 200;

type Triangle = [Vec3; 3];

/// Where a character's feet can be for one light to reach it: two balls, one per capsule end.
pub(super) struct Reach {
    pub centres: [Vec3; 2],
    pub radius: f32,
}

impl Reach {
    fn touches(&self, lo: Vec3, hi: Vec3) -> bool {
        self.centres.iter().any(|centre| centre.distance(centre.max(lo).min(hi)) < self.radius)
    }
}

/// A set of lights that no point of the floor adds to, and a point that has them all.
pub(super) struct Peak {
    pub feet: Vec3,
    pub lights: LightSet,
}

enum Patch<'a> {
    /// Two triangles or more.
    Many(&'a mut [Triangle]),
    One(Triangle),
}

impl<'a> Patch<'a> {
    fn of(triangles: &'a mut [Triangle]) -> Self {
        match *triangles {
            [only] => Self::One(only),
            _ => Self::Many(triangles),
        }
    }

    fn triangles(&self) -> &[Triangle] {
        match self {
            Self::Many(triangles) => triangles,
            Self::One(triangle) => std::slice::from_ref(triangle),
        }
    }

    fn bounds(&self) -> (Vec3, Vec3) {
        let corners = self.triangles().as_flattened().iter();
        corners.fold((Vec3::MAX, Vec3::MIN), |(lo, hi), &corner| (lo.min(corner), hi.max(corner)))
    }

    fn sample(&self) -> Vec3 {
        let triangles = self.triangles();
        triangles[triangles.len() / 2].iter().map(|corner| corner / 3.0).sum()
    }

    fn halves(self, size: Vec3) -> [Self; 2] {
        match self {
            Self::Many(triangles) => {
                let (axis, middle) = (size.max_position(), triangles.len() / 2);
                let along = |[a, b, c]: &Triangle| a[axis] + b[axis] + c[axis];
                triangles.select_nth_unstable_by(middle, |a, b| along(a).total_cmp(&along(b)));
                let (low, high) = triangles.split_at_mut(middle);
                [Self::of(low), Self::of(high)]
            }
            Self::One([a, b, c]) => {
                let side = |[from, to, _]: &Triangle| from.distance_squared(*to);
                let longer = |x, y| if side(&y) > side(&x) { y } else { x };
                let [from, to, apex] = longer(longer([a, b, c], [b, c, a]), [c, a, b]);
                let middle = from.midpoint(to);
                [Self::One([from, middle, apex]), Self::One([middle, to, apex])]
            }
        }
    }
}

/// The peaks of at least `needed` lights. Members of the sets are indices into `reaches`.
pub(super) fn peaks(reaches: &[Reach], floor: &[Triangle], needed: usize) -> Vec<Peak> {
    let finite = |triangle: &Triangle| triangle.iter().all(|corner| corner.is_finite());
    let mut floor: Vec<_> = floor.iter().copied().filter(finite).collect();
    if floor.is_empty() {
        return Vec::new();
    }
    let mut peaks: Vec<Peak> = Vec::new();
    let mut work = 0;
    // Coarse patches come first, so a spent budget costs fineness and never a part of the room.
    let mut queue = VecDeque::from([(Patch::of(&mut floor), LightSet::first(reaches.len()))]);
    while work < BUDGET
        && let Some((patch, nearby)) = queue.pop_front()
    {
        work += PATCH_COST + nearby.len() + peaks.len();
        let is_news = |lights: &LightSet| {
            lights.len() >= needed && !peaks.iter().any(|peak| peak.lights.contains_all(lights))
        };
        let (lo, hi) = patch.bounds();
        let nearby = nearby.filter(|light| reaches[light].touches(lo, hi));
        if !is_news(&nearby) {
            continue;
        }
        let feet = patch.sample();
        let lights = nearby.filter(|light| reaches[light].touches(feet, feet));
        if is_news(&lights) {
            peaks.retain(|peak| !lights.contains_all(&peak.lights));
            peaks.push(Peak { feet, lights });
        }
        if lights.len() < nearby.len() && (hi - lo).max_element() > FINEST_PATCH {
            queue.extend(patch.halves(hi - lo).map(|half| (half, nearby)));
        }
    }
    peaks
}

//! A floor's triangles in a tree of boxes, so that a search can pass over most of them.

use glam::Vec3;

use super::Triangle;

/// A branch with no more triangles than this is not halved.
const LEAF_SIZE: usize = 4;

#[derive(Debug)]
pub(super) struct Floor {
    /// Ordered so that each branch is a run of them.
    triangles: Vec<Triangle>,
    /// The box of each branch. The halves of branch `n` are `2n` and `2n + 1`, and the root is 1.
    boxes: Vec<(Vec3, Vec3)>,
}

/// Some triangles that lie together. There is at least one.
#[derive(Clone, Copy)]
pub(super) struct Branch<'a> {
    floor: &'a Floor,
    number: usize,
    pub triangles: &'a [Triangle],
}

impl Floor {
    pub fn new(triangles: &[Triangle]) -> Self {
        let finite = |triangle: &Triangle| triangle.iter().all(|corner| corner.is_finite());
        let mut triangles: Vec<_> = triangles.iter().copied().filter(finite).collect();
        let leaves = triangles.len().div_ceil(LEAF_SIZE).next_power_of_two();
        let mut boxes = vec![Default::default(); 2 * leaves];
        arrange(&mut triangles, 1, &mut boxes);
        Self { triangles, boxes }
    }

    pub fn root(&self) -> Option<Branch<'_>> {
        let root = Branch { floor: self, number: 1, triangles: &self.triangles };
        (!self.triangles.is_empty()).then_some(root)
    }
}

impl Branch<'_> {
    pub fn bounds(&self) -> (Vec3, Vec3) {
        self.floor.boxes[self.number]
    }

    /// `None` for a leaf.
    pub fn halves(self) -> Option<[Self; 2]> {
        let (low, high) = self.triangles.split_at(self.triangles.len() / 2);
        let half = |side, triangles| Self { number: 2 * self.number + side, triangles, ..self };
        (self.triangles.len() > LEAF_SIZE).then(|| [half(0, low), half(1, high)])
    }
}

pub(super) fn bounds(points: impl IntoIterator<Item = Vec3>) -> (Vec3, Vec3) {
    points
        .into_iter()
        .fold((Vec3::MAX, Vec3::MIN), |(lo, hi), point| (lo.min(point), hi.max(point)))
}

fn arrange(triangles: &mut [Triangle], number: usize, boxes: &mut [(Vec3, Vec3)]) {
    if triangles.len() <= LEAF_SIZE {
        boxes[number] = bounds(triangles.as_flattened().iter().copied());
        return;
    }
    // A few triangles are enough to tell which way the branch is longest.
    let (lo, hi) = bounds(triangles.iter().step_by(triangles.len() / 16 + 1).map(|it| it[0]));
    let axis = (hi - lo).max_position();
    let middle = triangles.len() / 2;
    triangles.select_nth_unstable_by(middle, |a, b| a[0][axis].total_cmp(&b[0][axis]));
    let (low, high) = triangles.split_at_mut(middle);
    arrange(low, 2 * number, boxes);
    arrange(high, 2 * number + 1, boxes);
    let low = boxes[2 * number];
    let high = boxes[2 * number + 1];
    boxes[number] = (low.0.min(high.0), low.1.max(high.1));
}

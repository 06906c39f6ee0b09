//! The trunk and forks of one bolt, in metres.

use glam::Vec3;

use super::dice::{Dice, Purpose};
use crate::Bolt;

const TRUNK_HALVINGS: u32 = 5;
const FORK_HALVINGS: u32 = 3;
const SHORTEST_SPLIT: f32 = 0.3;
/// How far a midpoint may move on each axis, as a share of the piece that it splits.
const KINK: f32 = 0.15;

#[derive(Clone)]
pub(super) struct Shape {
    pub trunk: Vec<Vec3>,
    pub forks: Vec<Fork>,
    /// From end to end.
    pub length: f32,
    axis: Vec3,
}

#[derive(Clone)]
pub(super) struct Fork {
    /// The point of the trunk that it is tied to.
    pub root: usize,
    pub points: Vec<Vec3>,
}

impl Shape {
    pub fn new(bolt: &Bolt, from: Vec3, to: Vec3, seed: u64) -> Self {
        let to = if from == to { from + Vec3::Z * 150.0 } else { to };
        let axis = (to - from).normalize_or(Vec3::Z);
        let length = from.distance(to);
        let mut dice = Dice::new(Purpose::Shape, seed);
        let trunk = kinked(from, to, TRUNK_HALVINGS, &mut dice);
        let mut forks = Vec::new();
        for (root, point) in trunk.iter().enumerate().take(trunk.len() - 1).skip(1) {
            if dice.0.f32() < bolt.rand {
                let aim = to + dice.in_disc(axis) * length * bolt.scale;
                let tip = point.unmoved.lerp(aim, bolt.shrink);
                let points = moved(&kinked(point.unmoved, tip, FORK_HALVINGS, &mut dice));
                forks.push(Fork { root, points });
            }
        }
        Self { trunk: moved(&trunk), forks, length, axis }
    }

    pub fn points(&self) -> impl Iterator<Item = Vec3> {
        self.trunk.iter().chain(self.forks.iter().flat_map(|fork| &fork.points)).copied()
    }

    pub fn point_count(&self) -> usize {
        self.trunk.len() + self.forks.iter().map(|fork| fork.points.len()).sum::<usize>()
    }

    /// Moves the trunk, as before each strike but the first.
    pub fn shift(&mut self, noise: f32, dice: &mut Dice) {
        for point in &mut self.trunk {
            let radius = dice.0.f32() * self.length * noise;
            *point += dice.in_disc(self.axis) * radius;
        }
    }
}

#[derive(Clone, Copy)]
struct Point {
    /// The middle of the piece that it split.
    unmoved: Vec3,
    moved: Vec3,
}

fn kinked(from: Vec3, to: Vec3, halvings: u32, dice: &mut Dice) -> Vec<Point> {
    let mut points = Vec::with_capacity((1 << halvings) + 1);
    points.push(Point { unmoved: from, moved: from });
    split(from, to, halvings, dice, &mut points);
    points.push(Point { unmoved: to, moved: to });
    points
}

/// Adds the points between `from` and `to`, in order.
fn split(from: Vec3, to: Vec3, halvings: u32, dice: &mut Dice, points: &mut Vec<Point>) {
    let length = from.distance(to);
    if halvings == 0 || length < SHORTEST_SPLIT {
        return;
    }
    let unmoved = from.midpoint(to);
    let moved = unmoved + dice.in_cube() * KINK * length;
    split(from, moved, halvings - 1, dice, points);
    points.push(Point { unmoved, moved });
    split(moved, to, halvings - 1, dice, points);
}

fn moved(points: &[Point]) -> Vec<Vec3> {
    points.iter().map(|point| point.moved).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const END: Vec3 = Vec3::new(0.0, 0.0, 200.0);

    fn shapes(rand: f32) -> impl Iterator<Item = Shape> {
        (0..2000)
            .map(move |seed| Shape::new(&Bolt { rand, ..Bolt::named("b") }, Vec3::ZERO, END, seed))
    }

    #[test]
    fn a_bolt_has_33_points_and_9_for_each_fork() {
        assert!(shapes(0.0).all(|shape| shape.point_count() == 33));
        assert!(shapes(1.0).all(|shape| shape.forks.len() == 31 && shape.point_count() <= 312));
        assert!(shapes(1.0).filter(|shape| shape.point_count() == 312).count() > 1900);
        for (rand, expected) in [(0.24, 7.44), (0.45, 13.95)] {
            let mean = shapes(rand).map(|shape| shape.forks.len()).sum::<usize>() as f32 / 2000.0;
            assert!((mean - expected).abs() < 0.2, "{mean}");
        }
    }

    #[test]
    fn short_pieces_are_not_split_and_a_point_becomes_150_metres() {
        let shape = |to| Shape::new(&Bolt::named("b"), Vec3::ZERO, to, 0);
        assert_eq!(shape(Vec3::X * 0.29).point_count(), 2);
        assert_eq!(shape(Vec3::ZERO).trunk[32], Vec3::Z * 150.0);
    }

    #[test]
    fn the_middle_moves_up_to_30_metres_and_the_ends_stay() {
        assert!(shapes(0.0).all(|shape| shape.trunk[0] == Vec3::ZERO && shape.trunk[32] == END));
        let moves = shapes(0.0).map(|shape| (shape.trunk[16] - END / 2.0).abs());
        let most = moves.fold(Vec3::ZERO, Vec3::max);
        assert!(most.min_element() > 29.0 && most.max_element() <= 30.0, "{most}");
    }

    #[test]
    fn the_middle_fork_goes_three_tenths_of_the_way_to_a_disc_of_100_metres() {
        let forks: Vec<_> = shapes(1.0).map(|shape| shape.forks[15].points.clone()).collect();
        assert!(forks.iter().all(|fork| fork[0] == END / 2.0 && (fork[8].z - 130.0).abs() < 1e-3));
        let radii = || forks.iter().map(|fork| fork[8].truncate().length());
        assert!(radii().all(|radius| radius <= 30.001));
        // An aim 50 m off the axis gives 15 m, and a quarter of the disc lies within that.
        assert!((430..570).contains(&radii().filter(|&radius| radius < 15.0).count()));
    }

    #[test]
    fn noise_shifts_the_trunk_sideways_by_up_to_3_metres() {
        let mut most = 0.0_f32;
        let mut dice = Dice::new(Purpose::Noise, 0);
        for before in shapes(0.3).take(200) {
            let mut after = before.clone();
            after.shift(0.015, &mut dice);
            assert!(before.points().skip(33).eq(after.points().skip(33)));
            for (before, after) in before.trunk.iter().zip(&after.trunk) {
                assert_eq!(before.z, after.z);
                most = most.max(before.distance(*after));
            }
        }
        assert!((2.8..=3.001).contains(&most), "{most}");
    }
}

//! The curve through a camera's keys, along which it follows the player.

use glam::{Vec3, Vec3Swizzles};

use crate::View;

/// At least one key. The parameter t is i at key i.
#[derive(Clone, Copy)]
pub(crate) struct Rail<'a> {
    keys: &'a [View],
}

impl<'a> Rail<'a> {
    pub fn new(keys: &'a [View]) -> Option<Self> {
        (!keys.is_empty()).then_some(Self { keys })
    }

    /// The t at which the line through the target keys is nearest to `aim`, as the engine finds it.
    pub fn nearest(self, aim: Vec3) -> f32 {
        let on_segments = self.keys.windows(2).enumerate().filter_map(|(i, pair)| {
            let start = pair[0].target;
            let way = pair[1].target - pair[0].target;
            let level_length = way.xz().length();
            let along = (aim - start).xz().dot(way.xz()) / level_length;
            // The engine divides a level distance by a sloping length.
            let share = along / way.length();
            (along > 0.0 && along < level_length).then(|| (i as f32 + share, start + way * share))
        });
        let at_keys = self.keys.iter().enumerate().map(|(i, key)| (i as f32, key.target));
        let distance = |&(_, point): &(f32, Vec3)| point.distance(aim);
        let best = on_segments.chain(at_keys).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        best.map_or(0.0, |(t, _)| t)
    }

    pub fn view(self, t: f32) -> View {
        let lens = self.spline(t, |key| Vec3::new(key.roll, key.fov, 0.0));
        let eye = self.spline(t, |key| key.eye);
        let target = self.spline(t, |key| key.target);
        View { eye, target, roll: lens.x, fov: lens.y }
    }

    /// The way that the target moves as t grows.
    pub fn way(self, t: f32) -> Vec3 {
        let target = |t: f32| self.spline(t.clamp(0.0, self.end()), |key| key.target);
        target(t + 0.1) - target(t - 0.1)
    }

    fn end(self) -> f32 {
        (self.keys.len() - 1) as f32
    }

    /// The quadratic B-spline that passes through one value of each key.
    fn spline(self, t: f32, value: impl Fn(&View) -> Vec3) -> Vec3 {
        let mut points: Vec<_> = self.keys.iter().map(value).collect();
        let last = points.len() - 1;
        if last < 2 {
            return points[0].lerp(points[last], t);
        }
        // The ends are control points already. Each inner key depends on three of them, which
        // makes a tridiagonal system, solved in place.
        let mut carry = vec![0.0; last];
        for i in 1..last {
            let [before, own, after] = self.weights(i - 1, i as f32);
            let pivot = own - before * carry[i - 1];
            carry[i] = after / pivot;
            points[i] = (points[i] - points[i - 1] * before) / pivot;
        }
        for i in (1..last).rev() {
            points[i] = points[i] - points[i + 1] * carry[i];
        }
        let span = ((t - 0.5) as usize).min(last - 2);
        self.weights(span, t).iter().zip(&points[span..]).map(|(weight, &p)| p * weight).sum()
    }

    /// The weights at t of control point `span` and the next two.
    fn weights(self, span: usize, t: f32) -> [f32; 3] {
        let knot = |i: usize| match i {
            ..3 => 0.0,
            _ if i >= self.keys.len() => self.end(),
            _ => i as f32 - 1.5,
        };
        let [a, b, c, d] = [1, 2, 3, 4].map(|i| knot(span + i));
        let first = (c - t).powi(2) / ((c - a) * (c - b));
        let third = (t - b).powi(2) / ((d - b) * (c - b));
        [first, 1.0 - first - third, third]
    }
}

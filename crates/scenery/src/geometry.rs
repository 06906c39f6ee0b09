//! Boxes and rays.

use glam::{BVec3, Vec3};

/// A box along the axes of its space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    /// The corner with the least X, Y and Z.
    pub min: Vec3,
    /// The corner with the greatest X, Y and Z.
    pub max: Vec3,
}

impl Bounds {
    /// The smallest box that holds all the finite points, if there are any.
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Option<Self> {
        let boxes = points
            .into_iter()
            .filter(|point| point.is_finite())
            .map(|point| Self { min: point, max: point });
        boxes.reduce(|a, b| Self { min: a.min.min(b.min), max: a.max.max(b.max) })
    }

    /// The point halfway between the corners.
    pub fn centre(&self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    /// Its length along each axis.
    pub fn size(&self) -> Vec3 {
        self.max - self.min
    }

    /// The corners. Bits 0, 1 and 2 of the index choose the greater X, Y and Z.
    pub fn corners(&self) -> [Vec3; 8] {
        std::array::from_fn(|i| {
            Vec3::select(BVec3::new(i & 1 != 0, i & 2 != 0, i & 4 != 0), self.max, self.min)
        })
    }

    /// How far a point is from the box, which is 0 inside it.
    pub fn distance(&self, point: Vec3) -> f32 {
        point.distance(point.max(self.min).min(self.max))
    }
}

/// A half line. Distances along it count in lengths of `direction`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// Where it starts.
    pub origin: Vec3,
    /// It need not be of unit length.
    pub direction: Vec3,
}

impl Ray {
    /// The point at this distance along it.
    pub fn at(&self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    /// Where the ray meets the level plane at `height`.
    pub fn at_height(&self, height: f32) -> Option<Vec3> {
        let distance = (height - self.origin.y) / self.direction.y;
        (distance > 0.0 && distance.is_finite()).then(|| self.at(distance).with_y(height))
    }

    /// Whether the ray passes within `radius` of `centre`.
    pub fn passes(&self, centre: Vec3, radius: f32) -> bool {
        let nearest = (centre - self.origin).dot(self.direction) / self.direction.length_squared();
        self.at(nearest.max(0.0)).distance(centre) <= radius
    }

    /// The distance to a triangle and the weights of its corners there. Edges and both sides count.
    pub fn hit(&self, [a, b, c]: [Vec3; 3]) -> Option<(f32, Vec3)> {
        const SLACK: f32 = 1e-5;
        let ab = b - a;
        let ac = c - a;
        let from_a = self.origin - a;
        let across = self.direction.cross(ac);
        let along = from_a.cross(ab);
        let [u, v, distance] = [from_a.dot(across), self.direction.dot(along), ac.dot(along)]
            .map(|x| x / ab.dot(across));
        let inside = u >= -SLACK && v >= -SLACK && u + v <= 1.0 + SLACK;
        (inside && distance >= 0.0).then(|| (distance, Vec3::new(1.0 - u - v, u, v)))
    }
}

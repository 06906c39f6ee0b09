//! What a character stands on.

use glam::Vec3;
use litview_scenery::{Piece, Ray};

/// A face whose normal has no more Y than this is a wall.
const STEEPEST_SLOPE: f32 = 0.5;

#[derive(Debug)]
pub(crate) struct Floor {
    pub triangles: Vec<[Vec3; 3]>,
    /// The level of most of it.
    pub height: f32,
}

impl Floor {
    /// `None` if there are no triangles.
    pub fn new(triangles: Vec<[Vec3; 3]>) -> Option<Self> {
        let mut levels: Vec<_> = (triangles.iter())
            .map(|&[a, b, c]| ((a.y + b.y + c.y) / 3.0, f64::from(normal([a, b, c]).y.abs())))
            .filter(|(height, area)| height.is_finite() && area.is_finite())
            .collect();
        levels.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let mut to_median = levels.iter().map(|(_, area)| area).sum::<f64>() / 2.0;
        let (height, _) = levels.into_iter().find(|(_, area)| {
            to_median -= area;
            to_median <= 0.0
        })?;
        Some(Self { triangles, height })
    }

    /// The faces of these pieces that look up.
    pub fn of_pieces<'a>(pieces: impl Iterator<Item = &'a Piece>) -> Option<Self> {
        let looks_up = |face: &[Vec3; 3]| normal(*face).normalize_or_zero().y > STEEPEST_SLOPE;
        Self::new(pieces.flat_map(Piece::triangles).filter(looks_up).collect())
    }

    /// The distance to the nearest face that the ray meets from the front.
    pub fn distance(&self, ray: Ray) -> Option<f32> {
        let facing = self.triangles.iter().filter(|&&face| normal(face).dot(ray.direction) < 0.0);
        facing.filter_map(|&face| Some(ray.hit(face)?.0)).min_by(f32::total_cmp)
    }
}

/// Its length is twice the area.
fn normal([a, b, c]: [Vec3; 3]) -> Vec3 {
    (b - a).cross(c - a)
}

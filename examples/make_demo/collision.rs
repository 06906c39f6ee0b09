//! What the player walks on and bumps into.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

#[derive(Default)]
pub struct Collision {
    pub triangles: Vec<[Vec3; 3]>,
}

impl Collision {
    /// A level floor between two corners given as (x, z).
    pub fn floor(&mut self, from: Vec2, to: Vec2, height: f32) {
        self.quad(corners(from, to).map(|corner| vec3(corner.x, height, corner.y)));
    }

    /// Four walls that face out of a rectangle.
    pub fn obstacle(&mut self, from: Vec2, to: Vec2, height: f32) {
        self.walls(corners(from, to), height);
    }

    /// The same around the middle of a thing's foot.
    pub fn block(&mut self, foot: Vec3, size: Vec3) {
        self.obstacle(foot.xz() - size.xz() / 2.0, foot.xz() + size.xz() / 2.0, foot.y + size.y);
    }

    /// Four walls that face into a rectangle.
    pub fn enclosure(&mut self, from: Vec2, to: Vec2, height: f32) {
        let [a, b, c, d] = corners(from, to);
        self.walls([d, c, b, a], height);
    }

    fn walls(&mut self, corners: [Vec2; 4], height: f32) {
        for side in 0..4 {
            let [a, b] = [side, (side + 1) % 4].map(|i| vec3(corners[i].x, 0.0, corners[i].y));
            self.quad([a, b, b.with_y(height), a.with_y(height)]);
        }
    }

    fn quad(&mut self, [a, b, c, d]: [Vec3; 4]) {
        self.triangles.extend([[a, b, c], [a, c, d]]);
    }
}

/// Counter-clockwise from above, which is also the order that a camera area needs.
pub fn corners(from: Vec2, to: Vec2) -> [Vec2; 4] {
    [from, vec2(from.x, to.y), to, vec2(to.x, from.y)]
}

//! Whether an area's camera can show a sphere, such as the reach of a light.

use std::f32::consts::TAU;

use glam::{Quat, Vec3, Vec3Swizzles};

use crate::triangle::{first_hit, near, nearest_on_edge};
use crate::{Area, Cam, Player, View};

/// The ways that the player is turned at each place, and the points tried around the sphere.
const DIRECTIONS: u8 = 8;
/// How far a trial place lies on the way from the middle of an area to one of its corners.
const TOWARDS_CORNER: f32 = 0.85;
/// How far out the trial points lie, as a share of the radius. A light is faint at its very edge.
const TOWARDS_RIM: f32 = 0.75;
/// No wall farther than this from the feet can push the shoulder camera, in millimetres.
const CAMERA_REACH: f32 = 5000.0;

/// Something to look for, and what may hide it.
#[derive(Clone, Copy, Debug)]
pub struct Sight<'a> {
    /// The middle of the sphere.
    pub centre: Vec3,
    /// Its radius.
    pub radius: f32,
    /// The depth beyond which nothing is drawn.
    pub far_plane: f32,
    /// What the player stands on.
    pub floor: &'a [[Vec3; 3]],
    /// What stops the camera, and hides what lies behind.
    pub walls: &'a [[Vec3; 3]],
}

impl Cam {
    /// Whether the sphere reaches into the area with this index, or shows in its camera's picture.
    /// The player is tried in the middle and near each corner, facing eight ways.
    pub fn can_see(&self, index: usize, sight: &Sight) -> bool {
        let Some(area) = self.areas.get(index) else { return false };
        if sight.reaches_into(area) {
            return true;
        }
        let middle = area.standing_place(sight.floor);
        let corners = area.corners.iter().map(|&corner| middle.with_xz(corner));
        let near_corners = corners.map(|corner| middle.lerp(corner, TOWARDS_CORNER));
        [middle].into_iter().chain(near_corners).any(|feet| {
            let walls = near(sight.walls, feet - CAMERA_REACH, feet + CAMERA_REACH);
            yaws().any(|yaw| {
                let player = Player { feet, yaw, ..Player::default() };
                sight.shows_in(&self.view(Some(index), &player, 0.0, &walls))
            })
        })
    }
}

impl Sight<'_> {
    fn reaches_into(&self, area: &Area) -> bool {
        let height = self.centre.y.max(area.base).min(area.top());
        let from_above = self.centre.xz();
        let on_edges = area.edges().map(|edge| nearest_on_edge(edge, from_above));
        let inside = area.covers(from_above).then_some(from_above);
        let mut nearest = on_edges.chain(inside).map(|point| Vec3::new(point.x, height, point.y));
        nearest.any(|point| point.distance(self.centre) <= self.radius)
    }

    fn shows_in(&self, view: &View) -> bool {
        let half_height = (view.fov.to_radians() / 2.0).tan();
        let half_width = half_height * 4.0 / 3.0;
        let to_camera = view.rotation().inverse();
        let outwards = Vec3::Z * self.radius * TOWARDS_RIM;
        let ring = yaws().map(|yaw| self.centre + Quat::from_rotation_y(yaw) * outwards);
        [self.centre].into_iter().chain(ring).any(|point| {
            let seen = to_camera * (point - view.eye);
            let depth = -seen.z;
            depth <= self.far_plane
                && seen.x.abs() <= depth * half_width
                && seen.y.abs() <= depth * half_height
                && first_hit(self.walls, view.eye, point).is_none()
        })
    }
}

fn yaws() -> impl Iterator<Item = f32> {
    (0..DIRECTIONS).map(|step| TAU * f32::from(step) / f32::from(DIRECTIONS))
}

//! Viewpoints that show a room or a part of it.

use glam::{EulerRot, Quat, Vec2, Vec3, Vec3Swizzles};
use litview_room::{Geometry, has_real_position};
use litview_scenery::{Bounds, Piece, Vertex};

use crate::area_tools::at_height;
use crate::{Editor, Figure, Selected};

const YAW: f32 = 0.5;
const PITCH: f32 = -0.62;
/// The share of the picture that what is framed may fill.
pub(crate) const FILL: f32 = 0.94;
/// How much of a lamp's surroundings belongs in the picture.
const NEAREST_MARGIN: f32 = 1500.0;
const WIDEST_MARGIN: f32 = 4000.0;

/// Where a camera stands and what it looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// Where the camera stands.
    pub eye: Vec3,
    /// The point in the middle of its picture.
    pub target: Vec3,
}

/// The shape of the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The vertical angle, in degrees.
    pub fov: f32,
    /// Width over height.
    pub aspect: f32,
}

impl Lens {
    /// The game's usual vertical angle.
    pub const DEFAULT_FOV: f32 = 50.0;

    /// How far right and up a framed point may lie, for each unit of its depth.
    fn slope(self) -> Vec2 {
        Vec2::new(self.aspect, 1.0) * (self.fov.to_radians() / 2.0).tan() * FILL
    }

    /// The outward directions of the four sides of a framing view, in the world.
    fn sides(self) -> [Vec3; 4] {
        let Vec2 { x, y } = self.slope();
        let sides = [[1.0, 0.0, x], [-1.0, 0.0, x], [0.0, 1.0, y], [0.0, -1.0, y]];
        sides.map(|side| framing_rotation() * Vec3::from(side))
    }
}

/// A part of the room, such as one to bring into view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sphere {
    /// In world space.
    pub centre: Vec3,
    /// In millimetres.
    pub radius: f32,
}

impl Viewpoint {
    /// A view from above that just holds all the points.
    pub fn framing(points: impl IntoIterator<Item = Vec3>, lens: Lens) -> Self {
        let rotation = framing_rotation();
        let mut seen: Vec<_> = points.into_iter().map(|point| rotation.inverse() * point).collect();
        seen.resize(seen.len().max(1), Vec3::ZERO);
        let slope = lens.slope();
        // Push each side of the frustum in until it touches a point; the eye is where they meet.
        let reach = |side: f32| {
            seen.iter().map(|point| point.xy() * side + point.z * slope).fold(Vec2::MIN, Vec2::max)
        };
        let high = reach(1.0);
        let low = reach(-1.0);
        let back = ((high + low) / (2.0 * slope)).max_element();
        let middle = Bounds::around(seen).unwrap_or_default().centre();
        let eye = ((high - low) / 2.0).extend(back.max(middle.z + NEAREST_MARGIN));
        Self { eye: rotation * eye, target: rotation * eye.with_z(middle.z) }
    }
}

impl Editor {
    /// A view from above of the whole room.
    pub fn frame_all(&self, lens: Lens) -> Viewpoint {
        Viewpoint::framing(self.landmarks_towards(&lens.sides()), lens)
    }

    /// What to bring into view to show the selection, if it is anywhere.
    pub fn selection_sphere(&self) -> Option<Sphere> {
        let lighting = self.lighting();
        let (centre, radius) = match self.choices().selected? {
            Selected::Light(index) => {
                let light = lighting.lights.get(index)?;
                let is_lamp = light.radius > 0.0 && light.radius < 30_000.0;
                let radius = if is_lamp { light.radius.max(NEAREST_MARGIN) } else { WIDEST_MARGIN };
                (light.position?, radius)
            }
            Selected::Piece(index) => {
                let volume = lighting.pieces.get(index)?.model.volume;
                (volume.centre(), volume.bounding_radius().max(500.0))
            }
            Selected::Area(index) => {
                let area = self.room().cam().areas.get(index)?;
                let (min, max) = area.extent()?;
                let centre = at_height(min.midpoint(max), area.base + area.height.min(2000.0));
                (centre, (min.distance(max) / 2.0).max(NEAREST_MARGIN))
            }
            Selected::StandIn(name) => (self.choices().stand_ins.get(&name)?.origin, WIDEST_MARGIN),
            Selected::Figure | Selected::EnemyStart(_) => {
                (self.selected_model()?.model.origin, Figure::HEIGHT)
            }
        };
        Some(Sphere { centre, radius })
    }

    /// The points that a view of the whole room must hold. There is always at least one.
    pub(crate) fn landmarks(&self) -> Vec<Vec3> {
        self.landmarks_towards(&[])
    }

    /// The same, with the farthest vertex of each piece in each of these directions.
    pub(crate) fn landmarks_towards(&self, directions: &[Vec3]) -> Vec<Vec3> {
        let is_tiled_floor = self.room().geometry() == Geometry::TiledFloor;
        let of_scenery =
            if is_tiled_floor { Vec::new() } else { self.outlines_of_pieces(directions) };
        if of_scenery.is_empty() { self.surroundings_of_lamps() } else { of_scenery }
    }

    /// A sky or a far landscape would shrink the room to a speck, so pieces that reach far beyond
    /// the floor are left out, as long as they are the few.
    fn outlines_of_pieces(&self, directions: &[Vec3]) -> Vec<Vec3> {
        let floor = Bounds::around(self.room().floor().as_flattened().iter().copied());
        let floor = floor.unwrap_or_default();
        let reach = floor.size().max_element() / 2.0 + WIDEST_MARGIN;
        let outlines = self.scenery().pieces.iter().map(|piece| outline(piece, directions));
        let (mut near, far): (Vec<_>, Vec<_>) =
            outlines.partition(|points| points.iter().all(|&point| floor.distance(point) < reach));
        if near.len() < far.len() {
            near.extend(far);
        }
        near.concat()
    }

    fn surroundings_of_lamps(&self) -> Vec<Vec3> {
        let lamps =
            self.group().lights.iter().filter(|light| light.is_on() && has_real_position(light));
        let mut places: Vec<_> = lamps
            .map(|light| (light.position, light.radius.clamp(NEAREST_MARGIN, WIDEST_MARGIN)))
            .collect();
        if places.len() < 2 {
            places.push((self.choices().figure.feet + Vec3::Y * Figure::HEIGHT, WIDEST_MARGIN));
        }
        let around = |(place, margin): (Vec3, f32)| {
            let below = place.with_y(self.room().floor_height());
            [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z]
                .map(|side| below + side * margin)
                .into_iter()
                .chain([place + Vec3::Y * 300.0])
        };
        places.into_iter().flat_map(around).filter(|point| point.is_finite()).collect()
    }
}

fn framing_rotation() -> Quat {
    Quat::from_euler(EulerRot::YXZ, YAW, PITCH, 0.0)
}

/// A sample of a piece's visible vertices, and the farthest one in each of the directions. Its box
/// would claim much empty space.
fn outline(piece: &Piece, directions: &[Vec3]) -> Vec<Vec3> {
    let visible_point = |vertex: &Vertex| {
        let is_shown = piece.mesh.alpha(vertex) >= 0.5;
        let point = piece.placement.point(vertex.position);
        (is_shown && point.is_finite()).then_some(point)
    };
    let vertices = piece.mesh.vertices();
    let sample = vertices.iter().step_by(vertices.len() / 100 + 1).filter_map(visible_point);
    let farthest = directions.iter().filter_map(|direction| {
        let points = vertices.iter().filter_map(visible_point);
        points.max_by(|a, b| direction.dot(*a).total_cmp(&direction.dot(*b)))
    });
    sample.chain(farthest).collect()
}

//! The handles that move, aim and size the selected light.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use bevy::prelude::*;
use litview_editor::{Edit, Editor, Layer, Snapping};
use litview_lighting::LiveLight;
use litview_lit::{Shape, Value};
use litview_scenery::Ray;

use super::Screen;
use super::pen::{Pen, ink, polygon, shade};
use super::reach::cone_length;

/// In pixels.
const ARM: f32 = 52.0;
const SUN_ARM: f32 = 70.0;
pub(super) const WHITE: [u8; 3] = [255; 3];
pub(super) const GRIP: f32 = 9.0;
/// A line whose angle to the line of sight has a smaller sine than this is seen as a point.
const EDGE_ON: f32 = 0.02;
const AXES: [(Vec3, [u8; 3]); 3] =
    [(Vec3::X, [240, 90, 80]), (Vec3::Y, [120, 220, 100]), (Vec3::Z, [90, 150, 255])];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Handle {
    /// The light's own mark, which moves it at its height.
    Mark,
    Axis(Vec3),
    Radius,
    Aim,
    Cone,
}

/// The selected light, as its handles see it.
#[derive(Clone, Copy)]
pub struct Handles {
    light: LiveLight,
    position: Vec3,
}

/// A handle in the user's hand.
#[derive(Clone, Copy)]
pub struct Drag {
    handle: Handle,
    /// The light when the drag began.
    start: Handles,
    /// Where the handle was, and from the pointer to it in pixels.
    from: Vec3,
    grip: Vec2,
}

impl Handles {
    /// The handles of the selected light, if they are shown.
    pub fn of(editor: &Editor) -> Option<Self> {
        let choices = editor.choices();
        let light = *editor.lighting().lights.get(choices.selected_light()?)?;
        let position = light.position.filter(|position| position.is_finite())?;
        (choices.shows(Layer::Gizmos) && !choices.walking).then_some(Self { light, position })
    }

    /// Each handle with its place, those that win a click first.
    fn places(&self, screen: &Screen) -> Vec<(Handle, Vec3)> {
        let Self { light, position } = *self;
        let pixel = screen.pixel_at(self.position);
        let is_seen = |axis: &Vec3| axis.cross(screen.towards_eye(position)).length() > EDGE_ON;
        let axes = AXES.into_iter().map(|(axis, _)| axis).filter(is_seen);
        let arrows = axes.map(|axis| (Handle::Axis(axis), position + axis * ARM * pixel));
        let mut places = vec![(Handle::Mark, position)];
        if let Some(direction) = light.direction(screen.rotation) {
            places.push(match light.shape {
                Shape::Parallel { .. } => (Handle::Aim, position - direction * SUN_ARM * pixel),
                _ => (Handle::Aim, position + direction * cone_length(&light)),
            });
            if let Shape::Spot { cone, .. } | Shape::SpotQuad { cone, .. } = light.shape {
                let side = direction.cross(screen.towards_eye(position));
                let side = if side.length() > EDGE_ON {
                    side.normalize()
                } else {
                    screen.rotation * Vec3::X
                };
                let (sin, cos) = cone.clamp(1.0, 90.0).to_radians().sin_cos();
                places.push((
                    Handle::Cone,
                    position + (direction * cos + side * sin) * cone_length(&light),
                ));
            }
        }
        if light.radius > 0.0 {
            let up_right = screen.rotation * Vec3::new(0.8, 0.6, 0.0);
            places.push((Handle::Radius, position + up_right * light.radius));
        }
        places.extend(arrows);
        places
    }

    /// Takes hold of the handle at a pixel.
    pub fn grab(self, screen: &Screen, pixel: Vec2) -> Option<Drag> {
        let drags = self.places(screen).into_iter().filter_map(|(handle, from)| {
            Some(Drag { handle, start: self, from, grip: screen.project(from)? - pixel })
        });
        drags.filter(|drag| drag.grip.length() <= GRIP).min_by_key(|drag| drag.grip.length() as u32)
    }

    /// Where the handles appear, and the shafts of the arrows.
    pub(super) fn pixels(&self, screen: &Screen) -> Vec<Vec2> {
        let mut points = Vec::new();
        for (handle, place) in self.places(screen) {
            points.push(place);
            if let Handle::Axis(_) = handle {
                points.push(self.position.midpoint(place));
            }
        }
        points.into_iter().filter_map(|point| screen.project(point)).collect()
    }

    pub(super) fn draw(&self, pen: &mut Pen) {
        for (handle, place) in self.places(&pen.screen) {
            if pen.screen.project(place).is_none() {
                continue;
            }
            let (sides, turn, color) = match handle {
                Handle::Mark => continue,
                Handle::Axis(axis) => {
                    let color = AXES[axis.max_position()].1;
                    let start = self.position.lerp(place, 0.25);
                    pen.with_shadow(|pen| pen.line(start, place, ink(color, 1.0)));
                    let way = pen
                        .screen
                        .project(place)
                        .zip(pen.screen.project(start))
                        .map(|(to, from)| to - from);
                    (3, way.unwrap_or(Vec2::Y).to_angle() - FRAC_PI_2, color)
                }
                Handle::Radius => (4, FRAC_PI_4, WHITE),
                Handle::Cone => (4, 0.0, WHITE),
                Handle::Aim => (12, 0.0, WHITE),
            };
            draw_knob(pen, place, sides, turn, color);
        }
    }
}

/// A filled regular polygon to take hold of, turned by `turn` radians from having a corner on top.
pub(super) fn draw_knob(pen: &mut Pen, place: Vec3, sides: u16, turn: f32, color: [u8; 3]) {
    if pen.screen.project(place).is_none() {
        return;
    }
    let outline = |size| polygon(sides, size).map(move |it| Vec2::from_angle(turn).rotate(it));
    pen.flat_path(place, outline(8.5), shade());
    for size in [6.5, 5.0, 3.5, 2.0, 0.7] {
        pen.flat_path(place, outline(size), ink(color, 1.0));
    }
}

impl Drag {
    /// The edit that brings the handle under the pointer.
    pub fn edit(
        &self,
        editor: &Editor,
        screen: &Screen,
        pixel: Vec2,
        snapping: Snapping,
    ) -> Option<Edit> {
        let Handles { light, position } = self.start;
        let ray = screen.ray_through(pixel + self.grip);
        let frame = editor.frame_of_light(light.index)?;
        let unturned = |vector: Vec3| frame.rotation.inverse() * vector / frame.scale;
        let moved = |to: Vec3, free_axes: BVec3| {
            let to = snapping.position(position, to, free_axes);
            ("position", Value::Vector(unturned(to - frame.origin).round() + 0.0))
        };
        let towards_eye = screen.towards_eye(position);
        let facing = |point| on_plane(ray, point, screen.rotation * Vec3::Z);
        let (key, value) = match self.handle {
            // Seen from its own height, the level plane is only a line.
            Handle::Mark if towards_eye.y.abs() < 0.15 => {
                let view_axis = screen.rotation * Vec3::Z;
                moved(facing(position)?, view_axis.abs().cmplt(Vec3::splat(0.9999)))
            }
            Handle::Mark => moved(on_plane(ray, position, Vec3::Y)?, BVec3::new(true, false, true)),
            Handle::Axis(axis) => {
                let on_axis_plane = on_plane(ray, position, towards_eye.reject_from(axis))?;
                let shift = (on_axis_plane - self.from).project_onto(axis);
                moved(position + shift, axis.cmpne(Vec3::ZERO))
            }
            Handle::Radius => {
                let radius = (facing(position)?.distance(position) / 10.0).round().max(1.0) * 10.0;
                ("radius", Value::Float(snapping.radius(radius)))
            }
            Handle::Cone => {
                let axis = light.direction(screen.rotation)?;
                let angle = if axis.cross(towards_eye).length() > EDGE_ON {
                    let side = (self.from - position).reject_from(axis);
                    axis.angle_between(on_plane(ray, position, axis.cross(side))? - position)
                } else {
                    // Seen along its axis, a cone shows only how wide it is.
                    let width = (facing(self.from)? - position).reject_from(axis).length();
                    (width / cone_length(&light)).min(1.0).asin()
                };
                ("cone", Value::Float(snapping.cone(angle.to_degrees().round()).clamp(1.0, 90.0)))
            }
            Handle::Aim => match light.shape {
                Shape::Parallel { vector, camera_relative, .. } => {
                    let way = (facing(self.from)? - position).try_normalize()?;
                    let way = if camera_relative { screen.rotation.inverse() * way } else { way };
                    let way = snapping.direction(way);
                    ("vector", Value::Vector((way * vector.length()).round() + 0.0))
                }
                _ => {
                    let target = editor.hit(ray).map(|hit| hit.position);
                    let way = target.or_else(|| facing(self.from))? - position;
                    let way = snapping.direction(way.try_normalize()?);
                    ("direction", Value::Vector(unturned(way).try_normalize()?))
                }
            },
        };
        let is_usable = !matches!(value, Value::Vector(vector) if !vector.is_finite());
        is_usable.then_some(Edit::LightField(key, value))
    }
}

pub(super) fn on_plane(ray: Ray, point: Vec3, normal: Vec3) -> Option<Vec3> {
    let distance = (point - ray.origin).dot(normal) / ray.direction.dot(normal);
    (distance > 0.0 && distance < 1e7).then(|| ray.at(distance))
}

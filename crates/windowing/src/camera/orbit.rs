//! Where the camera stands, and the moves that it can make.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

const NEAREST: f32 = 200.0;
const FARTHEST: f32 = 5_000_000.0;

/// An orthographic camera sees this far in front of its focus and behind it, whatever its zoom.
pub(super) const ORTHOGRAPHIC_REACH: f32 = 500_000.0;

/// A camera that looks at a focus point from some distance.
///
/// Points of its picture run from −1 at the bottom to 1 at the top, and across at the same scale,
/// with 0 in the middle.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Camera3d)]
pub struct OrbitCamera {
    focus: Vec3,
    distance: f32,
    yaw: f32,
    pitch: f32,
    is_orthographic: bool,
    /// In radians, about the line of sight.
    pub roll: f32,
    /// The vertical angle of the picture, in degrees.
    pub fov: f32,
}

impl OrbitCamera {
    /// A camera at `eye` with `target` in the middle of its picture. Looking straight down, −Z is
    /// at the top.
    pub fn looking(eye: Vec3, target: Vec3, fov: f32) -> Self {
        let back = eye - target;
        let level = back.xz().length();
        let yaw = if level > 0.0 { back.x.atan2(back.z) } else { 0.0 };
        Self {
            focus: target,
            distance: back.length(),
            yaw,
            pitch: -back.y.atan2(level),
            is_orthographic: false,
            roll: 0.0,
            fov,
        }
    }

    /// Turns to look at its focus along `direction`, without perspective. What is at the focus
    /// keeps its size.
    pub fn look_along(&mut self, direction: Vec3) {
        let turned = Self::looking(-direction, Vec3::ZERO, self.fov);
        *self =
            Self { focus: self.focus, distance: self.distance, is_orthographic: true, ..turned };
    }

    /// Goes back to perspective, as turning or flying also does.
    pub fn use_perspective(&mut self) {
        self.is_orthographic = false;
    }

    /// Whether its lines of sight are parallel.
    pub fn is_orthographic(&self) -> bool {
        self.is_orthographic
    }

    /// The place that the picture is drawn from. An orthographic camera stands far back, so that
    /// zooming in cuts nothing away.
    pub fn transform(&self) -> Transform {
        let distance = if self.is_orthographic { ORTHOGRAPHIC_REACH } else { self.distance };
        let position = self.focus + self.rotation() * Vec3::Z * distance;
        Transform::from_translation(position).with_rotation(self.rotation())
    }

    /// The millimetres from the bottom of the picture to its top, at the focus.
    pub(super) fn picture_height(&self) -> f32 {
        2.0 * self.half_height() * self.distance
    }

    /// Where the camera stands in perspective.
    pub fn eye(&self) -> Vec3 {
        self.focus + self.rotation() * Vec3::Z * self.distance
    }

    /// The point that it looks at and circles.
    pub fn focus(&self) -> Vec3 {
        self.focus
    }

    /// How it is turned from looking along −Z.
    pub fn rotation(&self) -> Quat {
        Quat::from_euler(EulerRot::YXZ, self.yaw, self.pitch, self.roll)
    }

    /// The unit direction from the eye through a point of the picture.
    pub fn direction_through(&self, point: Vec2) -> Vec3 {
        (self.rotation() * (point * self.half_height()).extend(-1.0)).normalize()
    }

    /// Circles the focus by these angles, sideways and up.
    pub fn orbit(&mut self, angles: Vec2) {
        self.use_perspective();
        self.yaw -= angles.x;
        self.pitch = (self.pitch + angles.y).clamp(-FRAC_PI_2, FRAC_PI_2);
    }

    /// Turns on the spot by these angles, to the right and up.
    pub fn look(&mut self, angles: Vec2) {
        let eye = self.eye();
        self.orbit(angles);
        self.focus += eye - self.eye();
    }

    /// Slides so that what is at the focus moves by `shift` in the picture.
    pub fn pan(&mut self, shift: Vec2) {
        self.focus -= self.offset_in_picture(shift);
    }

    /// Multiplies the distance by `factor`, keeping the point `towards` of the picture still.
    pub fn zoom(&mut self, factor: f32, towards: Vec2) {
        let before = self.offset_in_picture(towards);
        self.distance = (self.distance * factor).clamp(NEAREST, FARTHEST);
        self.focus += before - self.offset_in_picture(towards);
    }

    /// Moves along the camera's own axes, in units of a pace that suits the zoom.
    pub fn fly(&mut self, step: Vec3) {
        self.use_perspective();
        self.focus += self.rotation() * step * self.distance.clamp(4_000.0, 60_000.0);
    }

    /// Brings a sphere into the middle of the picture, seen from the same side.
    pub fn frame(&mut self, centre: Vec3, radius: f32) {
        if centre.is_finite() && radius.is_finite() {
            self.focus = centre;
            self.distance =
                (1.15 * radius / (self.fov.to_radians() / 2.0).sin()).clamp(NEAREST, FARTHEST);
        }
    }

    /// Brings `centre` into the middle, and makes the picture this many millimetres high there.
    pub fn frame_height(&mut self, centre: Vec3, height: f32) {
        if centre.is_finite() && height.is_finite() {
            self.focus = centre;
            self.distance = (height / 2.0 / self.half_height()).clamp(NEAREST, FARTHEST);
        }
    }

    /// Makes `point` the focus, and goes part of the way there.
    pub fn approach(&mut self, point: Vec3) {
        const SHARE: f32 = 0.4;
        if self.is_orthographic {
            self.frame_height(point, self.picture_height() * (1.0 - SHARE));
        } else {
            *self = Self::looking(self.eye().lerp(point, SHARE), point, self.fov);
        }
    }

    /// Half the picture's height at a depth of 1.
    fn half_height(&self) -> f32 {
        (self.fov.to_radians() / 2.0).tan()
    }

    fn offset_in_picture(&self, point: Vec2) -> Vec3 {
        self.rotation() * (point * self.half_height() * self.distance).extend(0.0)
    }
}

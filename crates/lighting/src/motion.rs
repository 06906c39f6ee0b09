//! Scenery that spins, swings or scrolls its images, in closed form for any frame.
//!
//! Whatever grows with the frame is worked out in `f64` and wrapped before it becomes an `f32`, so
//! that motion is as smooth at the last frame as at the first.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3, Vec2, Vec3};

use crate::Placement;

/// How a piece of scenery moves. The default stands still.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    /// How it turns, if it does.
    pub turning: Option<Turning>,
    /// What is added to U and V in each frame.
    pub scroll: Vec2,
}

/// A way of turning. Each vector has a value for the angles about X, Y and Z, in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turning {
    /// Its angles grow steadily.
    Spin {
        /// For each frame.
        speed: Vec3,
    },
    /// It turns steadily about its own axes, and its light box stays still.
    SpinAboutOwnAxes {
        /// For each frame.
        speed: Vec3,
    },
    /// Each angle follows a sine about its placed value.
    Swing {
        /// Where in the sine it is at time 0.
        phase: Vec3,
        /// How far it goes to either side.
        range: Vec3,
        /// How far the sine advances in each frame.
        speed: Vec3,
        /// The time at frame 0, in frames.
        start: f32,
    },
}

/// Where a file places a piece. Turning needs the angles themselves, which a rotation does not keep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RestPose {
    /// The point that it turns about, in millimetres.
    pub position: Vec3,
    /// About X, then Y, then Z, in radians.
    pub angles: Vec3,
    /// Along each of its own axes.
    pub scale: Vec3,
    /// The offset of its root joint, in its own space.
    pub joint: Vec3,
}

impl Motion {
    /// What is added to every texture coordinate at this frame, from 0 to 2.
    pub fn uv_shift(&self, frame: u32) -> Vec2 {
        let travelled = self.scroll.as_dvec2() * f64::from(frame);
        travelled.rem_euclid(DVec2::splat(2.0)).as_vec2()
    }
}

impl Turning {
    /// Whether its values leave the piece where it is at every frame.
    pub fn is_idle(&self) -> bool {
        match *self {
            Self::Spin { speed } | Self::SpinAboutOwnAxes { speed } => speed == Vec3::ZERO,
            Self::Swing { range, .. } => range == Vec3::ZERO,
        }
    }

    /// The angles at this frame of a piece that was placed with `placed`.
    pub fn angles(&self, placed: Vec3, frame: u32) -> Vec3 {
        let frame = f64::from(frame);
        let added = match *self {
            Self::Spin { speed } => speed.as_dvec3() * frame,
            Self::SpinAboutOwnAxes { .. } => DVec3::ZERO,
            Self::Swing { phase, range, speed, start } => {
                let time = f64::from(start) + frame;
                let progress = speed.as_dvec3() * time + phase.as_dvec3();
                range.as_dvec3() * progress.map(f64::sin)
            }
        };
        within_one_turn(placed.as_dvec3() + added)
    }

    /// Where the piece's light box is at this frame.
    pub fn box_placement(&self, rest: RestPose, frame: u32) -> Placement {
        RestPose { angles: self.angles(rest.angles, frame), ..rest }.placement()
    }

    /// Where the piece's vertices, and the lights that ride on it, are at this frame.
    pub fn placement(&self, rest: RestPose, frame: u32) -> Placement {
        let mut placement = self.box_placement(rest, frame);
        if let Self::SpinAboutOwnAxes { speed } = *self {
            let own_angles = within_one_turn(speed.as_dvec3() * f64::from(frame));
            placement.rotation *=
                Placement::from_angles(Vec3::ZERO, own_angles, Vec3::ONE).rotation;
        }
        placement
    }
}

impl RestPose {
    /// The placement of a piece that does not turn. Its origin is the root joint.
    pub fn placement(&self) -> Placement {
        let placed = Placement::from_angles(self.position, self.angles, self.scale);
        Placement { origin: placed.point(self.joint), ..placed }
    }
}

fn within_one_turn(angles: DVec3) -> Vec3 {
    (angles % TAU).as_vec3()
}

//! Any frame of a bolt or storm, as a pure function of its number. Lengths in here are metres.

mod dice;
mod discharge;
mod flash;
mod look;
mod mesh;
mod shape;
mod storm;

use glam::{Quat, Vec3};
use litview_scenery::Scenery;

use crate::{Bolt, Show, Table};
use discharge::{Discharge, Timing};
pub(crate) use storm::Weather;

/// The rate at which frame numbers count time.
pub const FRAMES_PER_SECOND: u32 = 30;
/// In a metre.
pub(crate) const MILLIMETRES: f32 = 1000.0;
pub(crate) const LONE_BOLT_LENGTH: f32 = 200.0;
/// The frames between two showings of a lone bolt: enough for any flash to fade.
const PAUSE: u64 = 40;

/// A perspective camera that looks along its −Z, with +Y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// In millimetres.
    pub eye: Vec3,
    /// From the camera's axes to the world's.
    pub rotation: Quat,
    /// The vertical angle.
    pub fov_degrees: f32,
    /// Width over height.
    pub aspect: f32,
}

/// What there is to see at one moment, in millimetres.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// To be drawn in order and unlit, as texel × vertex colour × 2, with no depth writes.
    pub scenery: Scenery,
    /// What is added to red, green and blue all over the picture.
    pub flash: u8,
    /// Oldest first, with those that are between two strikes.
    pub bolts: Vec<LiveBolt>,
}

/// A bolt that has begun and not yet ended.
#[derive(Clone, Debug, PartialEq)]
pub struct LiveBolt {
    /// Where it starts, in millimetres.
    pub from: Vec3,
    /// Where it ends, in millimetres.
    pub to: Vec3,
    /// The centre and radius of its EMP, if it has one and its first strike is on screen.
    pub pulse: Option<(Vec3, f32)>,
}

impl Table {
    /// The same arguments give the same frame, and a late frame costs no more than an early one. A
    /// `show` that the table lacks gives an empty sky.
    pub fn frame(&self, show: Show, frame: u32, camera: &Camera) -> Frame {
        let frame = u64::from(frame);
        let discharges = match show {
            Show::Bolt(index) => self.bolts.get(index).map(|bolt| vec![lone(bolt, frame)]),
            Show::Storm(index) => {
                let weather = self.storms.get(index).and_then(|storm| Weather::new(self, storm));
                weather.map(|weather| weather.discharges(frame))
            }
        };
        let discharges = discharges.unwrap_or_default();
        let alive = || discharges.iter().filter(|discharge| frame < discharge.gone());
        let pieces = alive().filter_map(|discharge| {
            let shape = discharge.shape_at(frame)?;
            let eye = camera.eye / MILLIMETRES;
            Some(mesh::pieces(discharge.bolt, &shape, discharge.opacities(frame), eye))
        });
        Frame {
            scenery: Scenery::of(pieces.flatten().collect()),
            flash: flash::at(frame, &discharges, camera),
            bolts: alive().map(|discharge| LiveBolt::new(discharge, camera)).collect(),
        }
    }
}

impl LiveBolt {
    fn new(discharge: &Discharge, camera: &Camera) -> Self {
        let from = discharge.from * MILLIMETRES;
        let to = discharge.to * MILLIMETRES;
        let is_on_screen = flash::offset_on_screen(&discharge.shape, camera).is_some();
        let has_pulse = is_on_screen && discharge.bolt.emp.strength > 0.0;
        Self { from, to, pulse: has_pulse.then(|| (from.midpoint(to), from.distance(to))) }
    }
}

/// The latest showing of a bolt that strikes down through the origin again and again.
fn lone(bolt: &Bolt, frame: u64) -> Discharge<'_> {
    let period = Timing::of(bolt).frames() + PAUSE;
    let showing = frame / period;
    let top = Vec3::Y * LONE_BOLT_LENGTH / 2.0;
    Discharge::new(bolt, [top, -top], showing * period, showing)
}

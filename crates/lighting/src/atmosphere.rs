//! Fog, the background and far culling.

use std::array;

use glam::Vec3;
use litview_lit::{FogKind, Group};

use crate::Model;

/// The projection's far plane, which culls when there is no fog.
const PROJECTION_FAR: f32 = 1_000_000.0;

/// A group's fog, and what follows from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Atmosphere {
    /// The curve. [`Atmosphere::of`] never gives an unknown one.
    pub kind: FogKind,
    /// The depth at which the curve starts.
    pub start: f32,
    /// The depth at which it ends.
    pub end: f32,
    /// What pixels fade to.
    pub color: [u8; 3],
    /// The part of `end`, counted from the far side, in which models are culled.
    pub cull_ratio: f32,
}

impl Atmosphere {
    /// No fog.
    pub const CLEAR: Self =
        Self { kind: FogKind::Off, start: 0.0, end: 0.0, color: [0; 3], cull_ratio: 0.0 };

    /// The atmosphere of a group. It is clear if one of the group's numbers is not finite.
    pub fn of(group: &Group) -> Self {
        let fog = group.fog;
        let cull_ratio = group.far_cull_ratio;
        if !Vec3::new(fog.start, fog.end, cull_ratio).is_finite() {
            return Self::CLEAR;
        }
        // The hardware picks the curve by three bits; emulators take the two spare codes as linear.
        let kind = match FogKind::from_code(fog.kind.code() & 7) {
            FogKind::Unknown(_) => FogKind::Linear,
            known => known,
        };
        Self { kind, start: fog.start, end: fog.end, color: fog.color.rgb(), cull_ratio }
    }

    /// How much of a pixel is fog, from 0 to 1, at a depth along the view axis.
    pub fn density(&self, depth: f32) -> f32 {
        let span = self.end - self.start;
        let t = if span == 0.0 { 0.0 } else { ((depth - self.start) / span).clamp(0.0, 1.0) };
        let decay = |x: f32| (-8.0 * x).exp2();
        match self.kind {
            FogKind::Off => 0.0,
            FogKind::Linear | FogKind::Unknown(_) => t,
            FogKind::Exp => 1.0 - decay(t),
            FogKind::Exp2 => 1.0 - decay(t * t),
            FogKind::ReverseExp => decay(1.0 - t),
            FogKind::ReverseExp2 => decay((1.0 - t).powi(2)),
        }
    }

    /// A pixel as seen through the fog.
    pub fn apply(&self, pixel: [u8; 3], depth: f32) -> [u8; 3] {
        let fog = (256.0 * self.density(depth)).round() as u32;
        array::from_fn(|i| {
            ((u32::from(pixel[i]) * (256 - fog) + u32::from(self.color[i]) * fog) / 256) as u8
        })
    }

    /// The colour where nothing is drawn.
    pub fn background(&self) -> [u8; 3] {
        if self.kind == FogKind::Off { [0; 3] } else { self.color }
    }

    /// The depth beyond which whole models are not drawn. It clips no triangle.
    pub fn far_plane(&self) -> f32 {
        if self.kind == FogKind::Off {
            PROJECTION_FAR
        } else {
            self.end * (1.0 - self.cull_ratio) + 1.0
        }
    }

    /// Whether all of the model's bounding sphere is beyond the far plane. `forward` is the
    /// camera's unit view axis.
    pub fn culls(&self, model: &Model, eye: Vec3, forward: Vec3) -> bool {
        let depth = (model.volume.centre() - eye).dot(forward);
        depth - model.volume.bounding_radius() > self.far_plane()
    }
}

//! A light's type and the parameters in its type block.

use std::fmt;

use binrw::binrw;
use glam::Vec3;

/// The types by their codes, then the shadow projections by theirs.
pub(crate) const TYPES: [&str; 11] = [
    "constant",
    "linear",
    "quadratic",
    "spot",
    "custom",
    "parallel",
    "spot quad",
    "local ambient",
    "fit shadow",
    "parallel shadow",
    "fixed shadow",
];
pub(crate) const FIRST_SHADOW: u8 = 8;

/// How a light spreads. The parameters are stored in this order from offset 2C.
#[binrw]
#[br(import(code: u8, is_shadow: bool), return_unexpected_error)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// The type byte of a light whose behaviour is a shadow.
    #[br(pre_assert(is_shadow))]
    Shadow(
        #[br(calc = ShadowProjection::from_code(code))]
        #[bw(ignore)]
        ShadowProjection,
    ),
    /// A point light with no falloff.
    #[br(pre_assert(code == 0))]
    Constant {
        /// The width of the band over which a model leaving the radius loses the light.
        edge: f32,
    },
    /// Falls to zero at the radius, by the distance to the model's origin.
    #[br(pre_assert(code == 1))]
    Linear,
    /// Falls with the square of the distance, to 0.1 at the radius.
    #[br(pre_assert(code == 2))]
    Quadratic {
        /// The width of the band over which a model leaving the radius loses the light.
        edge: f32,
    },
    /// A cone whose intensity is the brightness left at 5000 mm.
    #[br(pre_assert(code == 3))]
    Spot {
        /// The unit vector along which it shines.
        #[br(map = Vec3::from_array)]
        #[bw(map = Vec3::to_array)]
        direction: Vec3,
        /// The half-angle in degrees.
        cone: f32,
        /// The width of the band over which a model leaving the radius loses the light.
        edge: f32,
    },
    /// The hardware's own formula: a polynomial of the angle over one of the distance.
    #[br(pre_assert(code == 4))]
    Custom {
        /// The unit vector along which it shines.
        #[br(map = Vec3::from_array)]
        #[bw(map = Vec3::to_array)]
        direction: Vec3,
        /// The constant, linear and square terms in the cosine of the angle from the axis.
        angle: [f32; 3],
        /// The constant, linear and square terms in the distance.
        distance: [f32; 3],
    },
    /// A sun.
    #[br(pre_assert(code == 5))]
    Parallel {
        /// Points towards the light, and is usually 1,000,000 long.
        #[br(map = Vec3::from_array)]
        #[bw(map = Vec3::to_array)]
        vector: Vec3,
        /// Whether `vector` is in camera space.
        #[br(map = |flags: u32| flags & 1 != 0)]
        #[bw(map = |&on| u32::from(on))]
        camera_relative: bool,
        /// The width of the band over which a model leaving the radius loses the light.
        edge: f32,
    },
    /// Quadratic inside a cone.
    #[br(pre_assert(code == 6))]
    SpotQuad {
        /// The unit vector along which it shines.
        #[br(map = Vec3::from_array)]
        #[bw(map = Vec3::to_array)]
        direction: Vec3,
        /// The half-angle in degrees.
        cone: f32,
        /// The width of the band over which a model leaving the radius loses the light.
        edge: f32,
    },
    /// Raises the ambient colour of the models it reaches.
    #[br(pre_assert(code == 7))]
    LocalAmbient {
        /// The width of the band over which a model leaving the radius loses the light.
        edge: f32,
    },
    /// A type above 7. The game wipes such a light.
    Unknown(
        #[br(calc = code)]
        #[bw(ignore)]
        u8,
    ),
}

impl Shape {
    /// The length of a parallel light's vector in the game's own files, in millimetres.
    pub const SUN_DISTANCE: f32 = 1_000_000.0;

    /// The type byte.
    pub const fn code(&self) -> u8 {
        match *self {
            Self::Constant { .. } => 0,
            Self::Linear => 1,
            Self::Quadratic { .. } => 2,
            Self::Spot { .. } => 3,
            Self::Custom { .. } => 4,
            Self::Parallel { .. } => 5,
            Self::SpotQuad { .. } => 6,
            Self::LocalAmbient { .. } => 7,
            Self::Shadow(projection) => projection.code(),
            Self::Unknown(code) => code,
        }
    }

    /// The type in plain words. `Display` adds the number of an unknown one.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Unknown(_) => "unknown",
            Self::Shadow(ShadowProjection::Unknown(_)) => "unknown shadow",
            Self::Shadow(projection) => TYPES[(FIRST_SHADOW + projection.code()) as usize],
            _ => TYPES[self.code() as usize],
        }
    }

    /// Whether the light casts shadows instead of shining.
    pub const fn is_shadow(&self) -> bool {
        matches!(self, Self::Shadow(_))
    }

    /// The stored direction of a spot or a custom light.
    pub fn direction(mut self) -> Option<Vec3> {
        self.direction_mut().copied()
    }

    /// The same, for changing it.
    pub fn direction_mut(&mut self) -> Option<&mut Vec3> {
        match self {
            Self::Spot { direction, .. }
            | Self::SpotQuad { direction, .. }
            | Self::Custom { direction, .. } => Some(direction),
            _ => None,
        }
    }

    /// The half-angle of a spot, in degrees.
    pub const fn cone(&self) -> Option<f32> {
        match *self {
            Self::Spot { cone, .. } | Self::SpotQuad { cone, .. } => Some(cone),
            _ => None,
        }
    }

    /// The width of the smooth edge, for the types that have one.
    pub const fn edge(&self) -> Option<f32> {
        match *self {
            Self::Constant { edge }
            | Self::Quadratic { edge }
            | Self::LocalAmbient { edge }
            | Self::Spot { edge, .. }
            | Self::SpotQuad { edge, .. }
            | Self::Parallel { edge, .. } => Some(edge),
            _ => None,
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unknown(code) | Self::Shadow(ShadowProjection::Unknown(code)) => {
                f.pad(&format!("{} ({code})", self.name()))
            }
            _ => f.pad(self.name()),
        }
    }
}

open_enum! {
    /// How a shadow light projects.
    ShadowProjection: u8 {
        /// From the light towards each model.
        Fit = 0 "fit",
        /// Along the shadow's angles.
        Parallel = 1 "parallel",
        /// Through a frustum at the light.
        Fixed = 2 "fixed",
    }
}

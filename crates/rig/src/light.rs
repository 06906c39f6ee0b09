//! One light of a rig. `shading` says what it does.

use std::sync::Arc;

use glam::{Mat4, Vec3};
use litview_scenery::{Bounds, Texture};
use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

/// A perspective cannot be much wider, in degrees.
const WIDEST_PROJECTION: f32 = 170.0;

/// One light. What its [`Kind`] has no use for has the default value.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Light {
    /// What messages and lists call it.
    pub name: String,
    /// The line of the file that it starts on, from 1.
    pub line: usize,
    /// Where its light comes from.
    #[serde(rename = "type")]
    pub kind: Kind,
    /// In millimetres.
    pub position: Vec3,
    /// The unit vector along which it shines.
    pub direction: Vec3,
    /// The factor on both of its colours.
    pub intensity: f32,
    /// The colour of its matt term.
    pub diffuse: Vec3,
    /// The colour of its highlights.
    pub specular: Vec3,
    /// Whether `specular` counts.
    pub highlights: bool,
    /// How it weakens with distance.
    pub falloff: Falloff,
    /// The distance at which [`Falloff::Complex`] starts to fade in.
    pub near_start: f32,
    /// The distance at which that reaches full strength.
    pub near_end: f32,
    /// The distance at which that starts to fade out.
    pub far_start: f32,
    /// Where the light ends. Only with [`Falloff::None`] can it be endless.
    pub far_end: Option<f32>,
    /// The full angle within which a spot has all its strength.
    pub spot_inner: f32,
    /// The full angle at which a spot ends.
    pub spot_outer: f32,
    /// 0 leaves back faces unlit, and 1 lights them fully.
    pub cosine_bias: f32,
    /// The share of the light that back faces and shadows still get.
    pub shadow_color: Vec3,
    /// Only a spot or a directional light has one.
    pub shadow: Option<Shadow>,
    /// Whether its shadow map may be kept from frame to frame.
    #[serde(rename = "static")]
    pub is_static: bool,
    /// The image that it projects.
    pub cookie: Option<Cookie>,
    /// [`Light::clip_from_world`] for the bounds of its rig's scenery.
    #[serde(skip)]
    pub projection: Mat4,
}

/// Where a light comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Kind {
    /// From all sides alike.
    Ambient,
    /// From one direction, as from the sun.
    Directional,
    /// From a position, to all sides.
    Point,
    /// From a position, within a cone.
    Spot,
}

/// How a light weakens with distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Falloff {
    /// It keeps its strength.
    None,
    /// It falls evenly to nothing at `far_end`.
    Linear,
    /// It falls along a curve to nothing at `far_end`.
    Bicubic,
    /// Fades in, holds and fades out, by the four distances.
    Complex,
}

/// A light's shadow map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Shadow {
    /// How soft its edge is.
    pub filter: Filter,
    /// The texels along each side.
    pub size: u32,
    /// How far a surface may lie behind the map and still be lit.
    pub bias: f32,
    /// Nothing nearer to a spot than this casts a shadow.
    pub near: f32,
    /// Whether the map is drawn from back faces.
    pub second_depth: bool,
}

/// How soft a shadow's edge is: 1, 4 or 16 samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Filter {
    /// One sample.
    Low,
    /// Four samples.
    Medium,
    /// Sixteen samples.
    High,
}

/// An image that tints a light's matt term.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cookie {
    /// As the rig names it.
    pub file: String,
    /// Always RGBA8, with one level.
    #[serde(skip)]
    pub image: Arc<Texture>,
    /// Whether it is a cube unfolded as a cross. See [`cube_uv`](crate::cube_uv).
    #[serde(rename = "cube")]
    pub is_cube: bool,
}

impl Default for Shadow {
    fn default() -> Self {
        Self { filter: Filter::Medium, size: 1024, bias: 20.0, near: 100.0, second_depth: false }
    }
}

impl Light {
    /// A white, endless light at the origin that shines straight down.
    pub fn new(kind: Kind) -> Self {
        Self {
            name: String::new(),
            line: 0,
            kind,
            position: Vec3::ZERO,
            direction: Vec3::NEG_Y,
            intensity: 1.0,
            diffuse: Vec3::ONE,
            specular: Vec3::ONE,
            highlights: false,
            falloff: Falloff::None,
            near_start: 0.0,
            near_end: 0.0,
            far_start: 0.0,
            far_end: None,
            spot_inner: 60.0,
            spot_outer: 90.0,
            cosine_bias: 0.0,
            shadow_color: Vec3::ZERO,
            shadow: None,
            is_static: false,
            cookie: None,
            projection: Mat4::IDENTITY,
        }
    }

    /// `far_end`, or a finite distance beyond any scene.
    pub fn reach(&self) -> f32 {
        self.far_end.unwrap_or(1e30)
    }

    /// What the light sees of a scene, for its shadow map and its flat cookie. Depth runs from 0 at
    /// the near plane to 1.
    ///
    /// A spot sees its outer cone. A directional light sees all of the scene, without perspective.
    /// Up is +Y, or −Z for a light that shines straight up or down.
    pub fn clip_from_world(&self, scene: Bounds) -> Mat4 {
        let up = if self.direction.y.abs() < 0.9999 { Vec3::Y } else { Vec3::NEG_Z };
        let eye = if self.kind == Kind::Directional { scene.centre() } else { self.position };
        let view = Mat4::look_to_rh(eye, self.direction, up);
        let corners = scene.corners().map(|corner| view.transform_point3(corner));
        let seen = Bounds::around(corners).unwrap_or_default();
        let margin = seen.size() * 0.01 + 1.0;
        let min = seen.min - margin;
        let max = seen.max + margin;
        if self.kind == Kind::Directional {
            return Mat4::orthographic_rh(min.x, max.x, min.y, max.y, -max.z, -min.z) * view;
        }
        let near = self.shadow.unwrap_or_default().near;
        let far = self.reach().min(-min.z).max(2.0 * near);
        let angle = self.spot_outer.min(WIDEST_PROJECTION).to_radians();
        Mat4::perspective_rh(angle, 1.0, near, far) * view
    }
}

//! The lighting rules of Resident Evil 4 (2005), as `docs/reference/lighting.md` describes them.
//!
//! [`live_lights`] takes a group to a frame, [`select`] chooses one model's lights, and
//! [`illuminate`] turns those into what shades its vertices. [`pixel`] and [`Atmosphere`] finish the
//! picture. Lengths are millimetres, and colours are the stored bytes with no gamma conversion.
//!
//! ```
//! use glam::{Quat, Vec3};
//! use litview_lighting::*;
//! use litview_lit::{Group, Layout, Light, Shape};
//!
//! let shape = Shape::Constant { edge: 0.0 };
//! let light = Light { shape, position: Vec3::Y * 2500.0, ..Default::default() };
//! let group = Group { lights: vec![light], ..Default::default() };
//!
//! let lights = live_lights(&group, Layout::Pc, 0, &Surroundings::default());
//! let player = Model::character(Class::Player, Vec3::ZERO);
//! let selection = select(&lights, &player, Rules::new(RuleSet::Pc));
//! let lit = illuminate(&group, &lights, &player, &selection.used, Quat::IDENTITY);
//! assert_eq!(lit.vertex_color(Vec3::Y * 1800.0, Vec3::Y, None, [255; 3]), [128; 3]);
//! ```

#![warn(missing_docs)]

mod atmosphere;
mod baked;
mod behaviour;
mod cap_test;
mod explain;
mod filters;
mod fog_blend;
mod hardware_light;
mod illumination;
mod light_area;
mod live;
mod model;
mod motion;
mod paths;
mod placement;
mod prop;
mod random;
mod rules;
mod selection;
mod shadow;
mod specular;
mod spots;
mod surroundings;
mod volume;
mod wind;

pub use atmosphere::Atmosphere;
pub use baked::Baked;
pub use behaviour::{FRAMES_PER_SECOND, broken_in_game, is_animated};
pub use cap_test::{CapTestColor, cap_test};
pub use explain::{Corner, Explanation, Fate, Scene, Surface, Term, Verdict, falloff};
pub use filters::{BlurFilter, ContrastFilter, Filters, FocusPass, FocusSide, focus_distance};
pub use fog_blend::FogBlend;
pub use hardware_light::HardwareLight;
pub use illumination::{Illumination, brightness, illuminate, pixel};
pub use light_area::{Dimming, Footprint, LightArea};
pub use live::{LiveLight, live_lights};
pub use model::{Class, Model, ModelId};
pub use motion::{Motion, RestPose, Turning};
pub use paths::{PathError, read_paths};
pub use placement::Placement;
pub use prop::{PropKind, PropRule, RoomSet};
pub use rules::{Pressure, RuleChoice, RuleSet, Rules};
pub use selection::{Rejection, Selection, candidates, qualifies, select};
pub use shadow::{
    FigureShadow, Projection, Silhouette, figure_shadows, shadow_direction, shadow_fov,
};
pub use specular::{Shine, Specular, SpecularMode, sphere_map_uv, tint_player};
pub use spots::{Ground, Spot};
pub use surroundings::{Anchor, Surroundings};
pub use volume::Volume;
pub use wind::{mean_wind, wind_at};

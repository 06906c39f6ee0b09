//! Light areas, which dim one light for a character who stands in them.

use std::fmt;

use glam::{Vec2, Vec3, Vec3Swizzles};
use litview_lit::Shape;

use crate::{Class, LiveLight};

/// Feet count as inside from this far under an area's base, in millimetres.
const BELOW_BASE: f32 = 200.0;
/// And up to this far under its top.
const BELOW_TOP: f32 = 100.0;
/// The share of the way to its goal that the factor has left after a frame.
const EASING: f32 = 0.7;
/// Outside all areas, the game drops a factor that is this near to 1.
const DROPPED_WITHIN: f32 = 0.05;
/// A factor this near to its goal differs from it by less than a level of any colour.
const SETTLED_WITHIN: f32 = 0.001;

/// One record of a room's SAR.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LightArea {
    /// Its shape from above.
    pub footprint: Footprint,
    /// The height of its base, in millimetres.
    pub base: f32,
    /// From its base to its top.
    pub height: f32,
    /// How much of the light's colour is left.
    pub percent: i8,
    /// The index of the light that it dims for the player, if any.
    pub player_light: Option<u8>,
    /// The same for enemies.
    pub enemy_light: Option<u8>,
    /// The same for the partner.
    pub partner_light: Option<u8>,
}

/// The shape of a [`LightArea`], in X and Z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footprint {
    /// Four corners. In the wrong order they enclose nothing.
    Corners([Vec2; 4]),
    /// That of a cylinder.
    Circle {
        /// Its middle.
        centre: Vec2,
        /// In millimetres.
        radius: f32,
    },
    /// A shape that the game does not know, and which contains nobody.
    Unknown,
}

/// What a light area does to one character.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Dimming {
    /// The area's place in the SAR.
    #[serde(rename = "index")]
    pub area: usize,
    /// The light's index in whichever group is active.
    pub light: usize,
    /// The area's percentage.
    pub percent: i8,
    /// What multiplies the light's colour now. At rest it is the percentage.
    #[serde(skip)]
    pub factor: f32,
}

impl Footprint {
    /// Whether a point is inside. The edges between corners count, and a circle's rim does not.
    pub fn covers(&self, point: Vec2) -> bool {
        match *self {
            Self::Corners(corners) => (0..4).all(|index| {
                let from = corners[index];
                let to = corners[(index + 1) % 4];
                (to - from).perp_dot(point - from) >= 0.0
            }),
            Self::Circle { centre, radius } => centre.distance(point) < radius,
            Self::Unknown => false,
        }
    }

    /// Its middle, unless its shape is unknown.
    pub fn centre(&self) -> Option<Vec2> {
        match *self {
            Self::Corners(corners) => Some(corners.iter().sum::<Vec2>() / 4.0),
            Self::Circle { centre, .. } => Some(centre),
            Self::Unknown => None,
        }
    }
}

impl LightArea {
    /// The classes of character that areas can concern.
    pub const CLASSES: [Class; 3] = [Class::Player, Class::Partner, Class::Enemy];

    /// Whether a character with its feet here is inside.
    pub fn holds(&self, feet: Vec3) -> bool {
        let heights = self.base - BELOW_BASE..self.base + self.height - BELOW_TOP;
        heights.contains(&feet.y) && self.footprint.covers(feet.xz())
    }

    /// The index of the light that it dims for this class.
    pub fn light_for(&self, class: Class) -> Option<usize> {
        let light = match class {
            Class::Player => self.player_light,
            Class::Enemy => self.enemy_light,
            Class::Partner => self.partner_light,
            Class::Object | Class::Item | Class::Effect => None,
        };
        light.map(usize::from)
    }
}

impl Dimming {
    /// For a character who stands still. The first area that holds it and concerns its class counts.
    pub fn at_rest(areas: &[LightArea], class: Class, feet: Vec3) -> Option<Self> {
        areas.iter().enumerate().find_map(|(index, area)| {
            let light = area.light_for(class).filter(|_| area.holds(feet))?;
            let factor = f32::from(area.percent) / 100.0;
            Some(Self { area: index, percent: area.percent, light, factor })
        })
    }

    /// One frame of easing, from the frame `before` towards what holds [at rest](Self::at_rest)
    /// where the character is now.
    pub fn eased(before: Option<Self>, at_rest: Option<Self>) -> Option<Self> {
        let old_factor = before.map_or(1.0, |before| before.factor);
        let towards = |goal: f32| goal + (old_factor - goal) * EASING;
        let Some(goal) = at_rest else {
            let factor = towards(1.0);
            let is_dropped = (factor - 1.0).abs() < DROPPED_WITHIN;
            return before.filter(|_| !is_dropped).map(|before| Self { factor, ..before });
        };
        let factor = towards(goal.factor);
        let is_settled = (factor - goal.factor).abs() < SETTLED_WITHIN;
        Some(if is_settled { goal } else { Self { factor, ..goal } })
    }

    /// Whether it scales this light. A local ambient is never scaled.
    pub fn scales(&self, light: &LiveLight) -> bool {
        light.index == self.light && !matches!(light.shape, Shape::LocalAmbient { .. })
    }

    /// Whether it leaves nothing of this light, however bright that is made.
    pub fn blacks_out(&self, light: &LiveLight) -> bool {
        self.scales(light) && self.factor <= 0.0
    }
}

/// Such as `light area 0 dims light 2 to 50 %`.
impl fmt::Display for Dimming {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { area, percent, light, factor } = *self;
        let verb = if percent > 100 { "raises" } else { "dims" };
        write!(f, "light area {area} {verb} light {light} to {percent} %")?;
        let now = (100.0 * factor).round();
        if now != f32::from(percent) {
            write!(f, " (now at {now} %)")?;
        }
        Ok(())
    }
}

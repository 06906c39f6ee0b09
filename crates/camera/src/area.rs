//! One camera area: an upright prism that picks a camera and a light group.

use std::f32::consts::{PI, TAU};
use std::ops::Range;

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::{Camera, Characters, Mode, Player};

/// The height test is made this far above the feet.
const ANKLE: f32 = 100.0;
/// How far the player may face from an area's direction: 135°, and a little for rounding.
const FACING_LIMIT: f32 = 0.75 * PI + 1e-6;

/// A camera area.
#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    /// Room scripts can change it.
    pub enabled: bool,
    /// The slot of its light group.
    pub number: i8,
    /// Tells apart the areas of one number.
    pub suffix: i8,
    /// The modes in which it applies, and how its camera is entered.
    pub attributes: Attributes,
    /// Whether the link's copy of the attributes, which the game never reads, says otherwise.
    pub link_disagrees: bool,
    /// The player characters to whom it applies.
    pub characters: Characters,
    /// A yaw in radians, for [`Attributes::DIRECTION`].
    pub direction: f32,
    /// The Y of its underside.
    pub base: f32,
    /// Its thickness, not the Y of its top.
    pub height: f32,
    /// Its outline from above, as (x, z).
    pub corners: Vec<Vec2>,
    /// Without one the area never matches.
    pub camera: Option<Camera>,
}

bitflags::bitflags! {
    /// When an [`Area`] is chosen, and what happens then.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Attributes: u8 {
        /// Applies while no enemy is fighting. The game's editor calls it NORMAL.
        const CALM = 0x01;
        /// Applies during a fight.
        const BATTLE = 0x02;
        /// Only a script can call it.
        const EVENT = 0x04;
        /// For arriving in the room, and switched off afterwards.
        const DOOR = 0x08;
        /// Switched off when the player goes from it straight into another area.
        const ONCE = 0x10;
        /// Searched before all others, in either mode.
        const AHEAD = 0x20;
        /// Only for a player who faces within 135° of its direction.
        const DIRECTION = 0x40;
        /// Walking in leaves the lights as they are. The game's editor calls it DIS LIGHT.
        const KEEP_LIGHTS = 0x80;
    }
}

impl Attributes {
    /// The set bits in plain words.
    pub fn words(self) -> Vec<String> {
        self.iter_names().map(|(name, _)| name.to_lowercase().replace('_', " ")).collect()
    }
}

impl Area {
    /// Its name for people: "4", or "4-1" when it has a suffix.
    pub fn label(&self) -> String {
        match self.suffix {
            0 => self.number.to_string(),
            suffix => format!("{}-{suffix}", self.number),
        }
    }

    /// The light slot that it asks for. A negative number asks for group 0.
    pub fn slot(&self) -> usize {
        usize::try_from(self.number).unwrap_or(0)
    }

    /// The Y of its top.
    pub fn top(&self) -> f32 {
        self.base + self.height
    }

    /// Whether feet here are inside, by the engine's test with all its quirks.
    pub fn holds(&self, feet: Vec3) -> bool {
        self.feet_heights().contains(&feet.y) && self.covers(feet.xz())
    }

    /// Whether some player can enter it on foot, with no help from a script.
    pub fn is_walkable(&self) -> bool {
        self.enabled
            && self.camera.is_some()
            && self.characters.intersects(Characters::all())
            && !self.attributes.contains(Attributes::EVENT)
            && Mode::ALL.into_iter().any(|mode| self.is_searched_in(mode))
    }

    pub(crate) fn is_searched_in(&self, mode: Mode) -> bool {
        self.attributes.intersects(mode.attribute() | Attributes::AHEAD)
    }

    /// Every test but the mode's.
    pub(crate) fn matches(&self, player: &Player) -> bool {
        let turn = (player.yaw - self.direction + PI).rem_euclid(TAU) - PI;
        self.is_walkable()
            && self.characters.contains(player.character.bit())
            && (!self.attributes.contains(Attributes::DIRECTION) || turn.abs() <= FACING_LIMIT)
            && self.holds(player.feet)
    }

    /// The heights at which feet are inside.
    pub fn feet_heights(&self) -> Range<f32> {
        self.base - ANKLE..self.top() - ANKLE
    }

    /// The engine sees no change between two areas whose cameras have one number.
    pub fn shares_camera_with(&self, other: &Self) -> bool {
        let number = |area: &Self| area.camera.as_ref().map(|camera| camera.number);
        number(self) == number(other)
    }
}

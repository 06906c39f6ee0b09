//! What the area search and the cameras need to know of the player.

use glam::{Quat, Vec3};
use strum::{Display, EnumString};

use crate::Attributes;

/// The player at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Player {
    /// Where the player stands.
    pub feet: Vec3,
    /// In radians: 0 faces +Z and π/2 faces +X.
    pub yaw: f32,
    /// Who is played.
    pub character: Character,
    /// Whether a fight is on.
    pub mode: Mode,
}

impl Player {
    /// The level unit vector that the player faces along.
    pub fn forward(&self) -> Vec3 {
        Quat::from_rotation_y(self.yaw) * Vec3::Z
    }

    /// An offset from the feet, with +Z ahead and +X to the left, as a world position.
    pub fn to_world(&self, offset: Vec3) -> Vec3 {
        self.feet + Quat::from_rotation_y(self.yaw) * offset
    }
}

/// Who is being played.
#[derive(Clone, Copy, Debug, Default, Display, EnumString, PartialEq, Eq, Hash)]
#[strum(ascii_case_insensitive)]
pub enum Character {
    /// Alone, or with Ashley told to wait.
    #[default]
    Leon,
    /// Leon while Ashley follows him.
    #[strum(to_string = "Leon with Ashley", serialize = "leon-with-ashley")]
    LeonWithAshley,
    /// Only in one regional setting; elsewhere she counts as Leon.
    Ashley,
    /// Ada Wong.
    Ada,
    /// Albert Wesker, in The Mercenaries.
    Wesker,
    /// HUNK, in The Mercenaries.
    #[strum(to_string = "HUNK")]
    Hunk,
    /// Jack Krauser, in The Mercenaries.
    Krauser,
}

impl Character {
    /// Every character, in the order of their bits.
    pub const ALL: [Self; 7] = [
        Self::Leon,
        Self::LeonWithAshley,
        Self::Ashley,
        Self::Ada,
        Self::Wesker,
        Self::Hunk,
        Self::Krauser,
    ];

    /// The bit that an area needs to exist for this character.
    pub const fn bit(self) -> Characters {
        Characters::from_bits_retain(1 << self as u8)
    }
}

bitflags::bitflags! {
    /// The characters for whom an area exists.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Characters: u8 {
        /// For [`Character::Leon`].
        const LEON = 0x01;
        /// For [`Character::LeonWithAshley`].
        const LEON_WITH_ASHLEY = 0x02;
        /// For [`Character::Ashley`].
        const ASHLEY = 0x04;
        /// For [`Character::Ada`].
        const ADA = 0x08;
        /// For [`Character::Wesker`].
        const WESKER = 0x10;
        /// For [`Character::Hunk`].
        const HUNK = 0x20;
        /// For [`Character::Krauser`].
        const KRAUSER = 0x40;
    }
}

impl Characters {
    /// The characters whose bit is set.
    pub fn members(self) -> impl Iterator<Item = Character> {
        Character::ALL.into_iter().filter(move |character| self.contains(character.bit()))
    }
}

/// Whether enemies are fighting the player.
#[derive(Clone, Copy, Debug, Default, Display, EnumString, PartialEq, Eq, Hash)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Mode {
    /// No fight is on.
    #[default]
    Calm,
    /// A fight is on.
    Battle,
}

impl Mode {
    /// Both modes.
    pub const ALL: [Self; 2] = [Self::Calm, Self::Battle];

    /// The attribute that an area needs to be chosen in this mode.
    pub const fn attribute(self) -> Attributes {
        match self {
            Self::Calm => Attributes::CALM,
            Self::Battle => Attributes::BATTLE,
        }
    }
}

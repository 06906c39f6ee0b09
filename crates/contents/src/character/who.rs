//! The characters that can be shown, and which slots of their archives make them up.

use litview_lighting::Class;
use strum::{Display, VariantArray};

/// A character in one outfit. As text, it is the word that the command line takes.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Hash, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Who {
    /// Leon in his jacket.
    #[default]
    Leon,
    /// Leon without the jacket.
    LeonNoJacket,
    /// Leon in the tactical vest.
    LeonVest,
    /// Leon in the police uniform.
    LeonPolice,
    /// Ashley as the partner.
    Ashley,
    /// Ashley as the partner, in her other outfit.
    AshleyAlt,
    /// Ashley as the player.
    AshleyPlayed,
    /// Ashley as the player, in her other outfit.
    AshleyPlayedAlt,
    /// Ada.
    Ada,
    /// Ada in her other outfit.
    AdaAlt,
    /// Luis, who is a partner.
    Luis,
    /// HUNK.
    Hunk,
    /// The grey dummy, which needs no file.
    StandIn,
}

/// Where one part of a character is in its archive.
#[derive(Clone, Copy)]
pub(super) struct PartSlots {
    pub bin: usize,
    pub tpl: usize,
    /// Whether it is drawn with the blended pieces.
    pub is_late: bool,
}

const fn part(bin: usize, tpl: usize) -> PartSlots {
    PartSlots { bin, tpl, is_late: false }
}

const fn late(bin: usize, tpl: usize) -> PartSlots {
    PartSlots { bin, tpl, is_late: true }
}

const LEON: [PartSlots; 6] =
    [part(2, 3), part(4, 3), late(5, 3), part(6, 1), part(14, 13), part(17, 13)];
const ASHLEY: [PartSlots; 6] =
    [part(2, 4), part(3, 7), part(5, 1), part(6, 1), part(8, 1), part(11, 1)];
const ASHLEY_PLAYED: [PartSlots; 6] =
    [part(2, 7), part(3, 5), late(4, 1), part(6, 1), part(13, 1), part(16, 1)];
const ADA: [PartSlots; 5] = [part(2, 3), part(4, 3), late(5, 6), part(13, 1), part(14, 1)];
const LUIS: [PartSlots; 5] = [part(2, 3), part(4, 3), part(5, 1), part(6, 1), part(7, 1)];
const HUNK: [PartSlots; 3] = [part(2, 3), part(14, 13), part(17, 13)];

/// The part that has the skeleton. It is in the same slots for everyone.
pub(super) const TRUNK: PartSlots = part(0, 1);

impl Who {
    /// Every character, in the order of the menu.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name of the archive in `Em`, such as `pl00.udas`. The stand-in has none.
    pub fn archive(self) -> Option<&'static str> {
        Some(match self {
            Self::Leon => "pl00.udas",
            Self::LeonNoJacket => "pl08.udas",
            Self::LeonVest => "pl09.udas",
            Self::LeonPolice => "pl10.udas",
            Self::Ashley => "pl11.udas",
            Self::AshleyAlt => "pl15.udas",
            Self::AshleyPlayed => "pl01.udas",
            Self::AshleyPlayedAlt => "pl05.udas",
            Self::Ada => "pl0b.udas",
            Self::AdaAlt => "pl0c.udas",
            Self::Luis => "pl14.udas",
            Self::Hunk => "pl06.udas",
            Self::StandIn => return None,
        })
    }

    /// What the window calls the character.
    pub fn name(self) -> &'static str {
        match self {
            Self::Leon => "Leon",
            Self::LeonNoJacket => "Leon, no jacket",
            Self::LeonVest => "Leon, vest",
            Self::LeonPolice => "Leon, police",
            Self::Ashley => "Ashley",
            Self::AshleyAlt => "Ashley, other outfit",
            Self::AshleyPlayed => "Ashley as player",
            Self::AshleyPlayedAlt => "Ashley as player, other outfit",
            Self::Ada => "Ada",
            Self::AdaAlt => "Ada, other outfit",
            Self::Luis => "Luis",
            Self::Hunk => "HUNK",
            Self::StandIn => "Stand-in",
        }
    }

    /// The class that the character is lit as. The stand-in can be any.
    pub fn class(self) -> Option<Class> {
        match self {
            Self::Ashley | Self::AshleyAlt | Self::Luis => Some(Class::Partner),
            Self::StandIn => None,
            _ => Some(Class::Player),
        }
    }

    /// The number by which a light names the character as its parent.
    pub fn species(self) -> u16 {
        match self {
            Self::Ashley | Self::AshleyAlt => 3,
            Self::Luis => 4,
            _ => 0,
        }
    }

    /// The parts besides the [`TRUNK`].
    pub(super) fn other_parts(self) -> Vec<PartSlots> {
        match self {
            Self::Leon => LEON.into(),
            Self::LeonNoJacket | Self::LeonVest | Self::LeonPolice => {
                LEON.into_iter().chain([part(12, 1)]).collect()
            }
            Self::Ashley | Self::AshleyAlt => ASHLEY.into(),
            Self::AshleyPlayed | Self::AshleyPlayedAlt => ASHLEY_PLAYED.into(),
            Self::Ada | Self::AdaAlt => ADA.into(),
            Self::Luis => LUIS.into(),
            Self::Hunk => HUNK.into(),
            Self::StandIn => Vec::new(),
        }
    }
}

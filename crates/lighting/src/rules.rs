//! How many lights a model may have, and which are kept.

use std::cmp::Reverse;

use litview_lit::Layout;
use strum::{Display, EnumString};

use crate::LiveLight;

/// Whose way of capping lights to follow.
#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq, Eq, Hash)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum RuleSet {
    /// Six lights: higher priority first, then lower index.
    Pc,
    /// Six lights: lower priority first, then lower index. The PC may follow this instead.
    #[strum(serialize = "pc-low")]
    PcLow,
    /// Six lights: lower index first. The PC may follow this instead.
    #[strum(serialize = "pc-index")]
    PcIndex,
    /// Eight lights: lower index first.
    GameCube,
    /// Four lights: lower index first.
    Ps2,
}

impl RuleSet {
    /// Every set.
    pub const ALL: [Self; 5] = [Self::Pc, Self::PcLow, Self::PcIndex, Self::GameCube, Self::Ps2];

    /// Whether fog covers a character's shadow on the floor. On PC the shadow stays dark in fog.
    pub fn fogs_floor_shadows(self) -> bool {
        matches!(self, Self::GameCube | Self::Ps2)
    }
}

/// A rule set and the cap in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Decides which lights are kept.
    pub set: RuleSet,
    /// The most lights that one model uses.
    pub cap: usize,
}

/// What the user has said about the rules. Whatever is left open follows the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RuleChoice {
    /// `None` follows the file's layout.
    pub set: Option<RuleSet>,
    /// The most lights on one model. `None` is the rule set's own cap.
    pub cap: Option<usize>,
    /// What the [cap test](crate::cap_test) has shown in the user's game. It is the default for
    /// the PC's layout.
    pub measured: Option<Rules>,
}

impl RuleChoice {
    /// The rules in force for a file of this layout.
    pub fn for_layout(self, layout: Layout) -> Rules {
        let rules = match (self.set, layout) {
            (Some(set), _) => Rules::new(set),
            (None, Layout::Pc) => self.measured.unwrap_or(Rules::new(RuleSet::Pc)),
            (None, Layout::GameCube) => Rules::new(RuleSet::GameCube),
            (None, Layout::Ps2) => Rules::new(RuleSet::Ps2),
        };
        Rules { cap: self.cap.unwrap_or(rules.cap), ..rules }
    }
}

/// How a model's count of qualified lights compares with the cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pressure {
    /// There is room for another light.
    Under,
    /// One more light, such as a gun flash, would not fit.
    At,
    /// Lights are dropped.
    Over,
}

impl Rules {
    /// The set with its own cap.
    pub const fn new(set: RuleSet) -> Self {
        let cap = match set {
            RuleSet::Pc | RuleSet::PcLow | RuleSet::PcIndex => 6,
            RuleSet::GameCube => 8,
            RuleSet::Ps2 => 4,
        };
        Self { set, cap }
    }

    /// The most lights that a model is sure to keep, whichever rule the game follows. No source
    /// settles the PC's cap or what its priority does, so advice aims at this count.
    pub fn safe_cap(self) -> usize {
        self.cap.min(Self::new(RuleSet::Pc).cap)
    }

    /// The usual set of the platform to compare with, with its own cap.
    pub const fn other(self) -> Self {
        Self::new(match self.set {
            RuleSet::Pc | RuleSet::PcLow | RuleSet::PcIndex => RuleSet::GameCube,
            RuleSet::GameCube | RuleSet::Ps2 => RuleSet::Pc,
        })
    }

    /// The pressure on a model for which that many lights qualify.
    pub fn pressure(self, qualified: usize) -> Pressure {
        match qualified.cmp(&self.cap) {
            std::cmp::Ordering::Less => Pressure::Under,
            std::cmp::Ordering::Equal => Pressure::At,
            std::cmp::Ordering::Greater => Pressure::Over,
        }
    }

    /// A sort key: the lights with the lowest keys are kept.
    pub fn rank(self, light: &LiveLight) -> (Reverse<u8>, usize) {
        let priority = match self.set {
            RuleSet::Pc => light.priority,
            RuleSet::PcLow => u8::MAX - light.priority,
            RuleSet::PcIndex | RuleSet::GameCube | RuleSet::Ps2 => 0,
        };
        (Reverse(priority), light.index)
    }

    /// The fewest qualified lights that give this pressure.
    pub(crate) fn threshold(self, pressure: Pressure) -> usize {
        match pressure {
            Pressure::Under => 0,
            Pressure::At => self.cap,
            Pressure::Over => self.cap.saturating_add(1),
        }
    }
}

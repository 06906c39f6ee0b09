//! What a table defines, in its own units. The defaults are the engine's.

use glam::Vec3;
use serde::Serialize;

/// The look of one discharge. Shares are of the bolt's length.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bolt {
    /// As the table spells it. Names match in any letter case.
    pub name: String,
    /// The radius of the disc that forks aim at, as a share.
    pub scale: f32,
    /// How much of the way to its aim a fork travels.
    pub shrink: f32,
    /// The width, as a share.
    pub poly_pct: f32,
    /// The chance of a fork at each inner point of the trunk.
    pub rand: f32,
    /// The metres by which the glow is moved toward the eye.
    pub add: f32,
    /// How many times it lights up along the same path.
    pub strikes: i32,
    /// The milliseconds of all strikes together.
    pub lifetime: i32,
    /// The greatest shift of the trunk between strikes, as a share.
    pub noise: f32,
    /// The pulse that it sets off.
    pub emp: Emp,
    /// The name of the image on its core.
    pub texture: Option<String>,
    /// The name of the image on its glow.
    pub glow: Option<String>,
    /// The strength of the screen flash.
    pub bright: f32,
}

/// An electromagnetic pulse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Emp {
    /// The intensity, as the table gives it.
    pub strength: f32,
    /// How long its effect lasts.
    pub seconds: f32,
}

/// Which bolts fire, how often and which way.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Storm {
    /// As the table spells it. Names match in any letter case.
    pub name: String,
    /// The names that matched a bolt. A repeated one is picked more often.
    pub bolts: Vec<String>,
    /// The axis that bolts lean toward. A length of 1000 turns them all the way.
    pub flavor: Vec3,
    /// The milliseconds between volleys.
    pub random_freq: Span,
    /// The bolts in a volley.
    pub random_count: Span,
    /// The index of each of `bolts` in the table.
    #[serde(skip)]
    pub(crate) picks: Vec<usize>,
}

/// Whole numbers to draw from, both ends included, as written: they may be the wrong way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Span {
    /// The first number written.
    pub least: i32,
    /// The second number written.
    pub greatest: i32,
}

impl Bolt {
    pub(crate) fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            scale: 0.5,
            shrink: 0.3,
            poly_pct: 0.005,
            rand: 0.3,
            add: 2.0,
            strikes: 3,
            lifetime: 250,
            noise: 0.03,
            emp: Emp::default(),
            texture: None,
            glow: None,
            bright: 0.2,
        }
    }

    /// The milliseconds of one strike, if there are any strikes.
    pub fn strike_length(&self) -> Option<i32> {
        (self.strikes > 0).then(|| self.lifetime / self.strikes)
    }

    /// The mean number of forks, over the trunk's 31 inner points.
    pub fn mean_forks(&self) -> f32 {
        31.0 * self.rand.clamp(0.0, 1.0)
    }
}

impl Storm {
    pub(crate) fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            bolts: Vec::new(),
            flavor: Vec3::ZERO,
            random_freq: Span { least: 600, greatest: 1200 },
            random_count: Span { least: 1, greatest: 3 },
            picks: Vec::new(),
        }
    }

    /// The mean number of bolts that it asks for each second, before any is dropped.
    pub fn bolts_per_second(&self) -> f32 {
        let mean = |(least, greatest): (u32, u32)| (least as f32).midpoint(greatest as f32);
        1000.0 * mean(self.random_count.at_least(0)) / mean(self.waits())
    }

    /// The range of the wait as it is played: no more than one volley fires in a frame.
    pub(crate) fn waits(&self) -> (u32, u32) {
        self.random_freq.at_least(1000_u32.div_ceil(crate::FRAMES_PER_SECOND))
    }

    /// How much of the angle toward the flavor's axis a bolt is turned.
    pub(crate) fn lean(&self) -> f32 {
        self.flavor.length().min(1000.0) / 1000.0
    }
}

impl Span {
    /// The ends in order, raised to `floor`.
    pub(crate) fn at_least(self, floor: u32) -> (u32, u32) {
        let [a, b] = [self.least, self.greatest].map(|end| end.max(0).unsigned_abs().max(floor));
        (a.min(b), a.max(b))
    }
}

//! One bolt that was fired, and the frames in which it strikes.

use glam::Vec3;

use super::FRAMES_PER_SECOND;
use super::dice::{Dice, Purpose};
use super::shape::Shape;
use crate::Bolt;

/// These limits keep the cost of a frame bounded.
const MOST_STRIKES: u64 = 100;
const MOST_FRAMES: u64 = 30 * FRAMES_PER_SECOND as u64;

/// A bolt's life in whole frames.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    strikes: u64,
    /// One strike and the blank frame after it.
    period: u64,
}

impl Timing {
    /// A bolt with no strikes gets one, so that it can still be looked at.
    pub fn of(bolt: &Bolt) -> Self {
        let whole = |value: i32| u64::from(value.max(1).unsigned_abs());
        let strikes = whole(bolt.strikes).min(MOST_STRIKES);
        let frames = frame_at(whole(bolt.strike_length().unwrap_or(bolt.lifetime)));
        Self { strikes, period: (frames + 1).min(MOST_FRAMES / strikes) }
    }

    pub fn frames(self) -> u64 {
        self.strikes * self.period - 1
    }
}

/// The first frame at or after a time.
pub(super) fn frame_at(milliseconds: u64) -> u64 {
    (milliseconds * u64::from(FRAMES_PER_SECOND)).div_ceil(1000)
}

pub(super) struct Discharge<'a> {
    pub bolt: &'a Bolt,
    pub from: Vec3,
    pub to: Vec3,
    /// The frame of its first strike.
    pub born: u64,
    /// At the first strike.
    pub shape: Shape,
    timing: Timing,
    seed: u64,
}

impl<'a> Discharge<'a> {
    pub fn new(bolt: &'a Bolt, [from, to]: [Vec3; 2], born: u64, seed: u64) -> Self {
        let shape = Shape::new(bolt, from, to, seed);
        Self { bolt, from, to, born, shape, timing: Timing::of(bolt), seed }
    }

    /// The first frame after its last strike.
    pub fn gone(&self) -> u64 {
        self.born + self.timing.frames()
    }

    /// The first frame and the shape of each strike.
    pub fn strikes(&self) -> impl Iterator<Item = (u64, Shape)> {
        let mut shape = self.shape.clone();
        let mut dice = Dice::new(Purpose::Noise, self.seed);
        (0..self.timing.strikes).map(move |strike| {
            if strike > 0 {
                shape.shift(self.bolt.noise, &mut dice);
            }
            (self.born + strike * self.timing.period, shape.clone())
        })
    }

    /// `None` between strikes.
    pub fn shape_at(&self, frame: u64) -> Option<Shape> {
        let lasts = self.timing.period - 1;
        self.strikes()
            .find(|&(first, _)| (first..first + lasts).contains(&frame))
            .map(|found| found.1)
    }

    /// Of the core and of the glow. The first frame is at full strength, so that a still shows it.
    pub fn opacities(&self, frame: u64) -> [u8; 2] {
        let mut dice = Dice::new(Purpose::Opacity, self.seed ^ (frame << 32));
        [(); 2].map(|()| if frame == self.born { u8::MAX } else { dice.0.u8(..) })
    }
}

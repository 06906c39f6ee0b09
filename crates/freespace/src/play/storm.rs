//! When and where a storm's bolts fire, found without playing it from the start.
//!
//! Waits come in rounds that all take the same time, so any volley can be found at once. Whether a
//! bolt fits the budget is settled by replaying a few seconds before it.

use std::ops::{Range, RangeInclusive};

use glam::{Quat, Vec3};

use super::dice::{Dice, Purpose};
use super::discharge::{Discharge, Timing, frame_at};
use super::{FRAMES_PER_SECOND, flash};
use crate::{Bolt, Storm, Table};

const QUIET_MILLISECONDS: u64 = 3000;
const VOLLEYS_PER_ROUND: u64 = 16;
/// The radius of the balls that a bolt's ends lie in.
const REACH: f32 = 200.0;
const MOST_BOLTS: usize = 10;
const MOST_POINTS: usize = 500;

pub(crate) struct Weather<'a> {
    storm: &'a Storm,
    bolts: Vec<&'a Bolt>,
}

/// The number of a volley, and its frame.
type Volley = (u64, u64);

impl<'a> Weather<'a> {
    /// `None` if the storm has no bolts.
    pub fn new(table: &'a Table, storm: &'a Storm) -> Option<Self> {
        let bolts: Vec<_> =
            storm.picks.iter().filter_map(|&index| table.bolts.get(index)).collect();
        (!bolts.is_empty()).then_some(Self { storm, bolts })
    }

    /// The bolts that are alive at `frame` or still count toward its flash, oldest first.
    pub(super) fn discharges(&self, frame: u64) -> Vec<Discharge<'a>> {
        let longest = self.bolts.iter().map(|bolt| Timing::of(bolt).frames()).max().unwrap_or(0);
        let epoch = longest + flash::MEMORY;
        let now = frame / epoch * epoch;
        let mut fired = self.replay(now.saturating_sub(epoch)..now, epoch);
        fired.extend(self.replay(now..frame + 1, epoch));
        // The two replays can disagree on what was alive where they meet.
        let mut budget = Budget::default();
        fired.retain(|discharge| budget.admits(discharge));
        fired
    }

    /// The bolts born in `frames`, starting from an empty sky `lead` frames earlier.
    fn replay(&self, frames: Range<u64>, lead: u64) -> Vec<Discharge<'a>> {
        let opening = self.first_volley();
        let mut budget = Budget::default();
        let mut fired = Vec::new();
        for volley @ (number, born) in self.volleys(frames.start.saturating_sub(lead)..frames.end) {
            let (count, mut dice) = self.count(number);
            for place in 0..count.min(MOST_BOLTS as u32) {
                let bolt = self.bolts[dice.0.u32(..self.bolts.len() as u32) as usize];
                let is_first = place == 0 && opening == Some(volley);
                let ends = if is_first { self.ends_ahead(&mut dice) } else { self.ends(&mut dice) };
                let discharge = Discharge::new(bolt, ends, born, dice.0.u64(..));
                if budget.admits(&discharge) && born >= frames.start {
                    fired.push(discharge);
                }
            }
        }
        fired
    }

    /// The first volley that is not empty.
    pub fn first_volley(&self) -> Option<Volley> {
        self.rounds(0..=3).find(|&(number, _)| self.count(number).0 > 0)
    }

    /// The number of bolts in a volley, and the dice for the rest of it.
    fn count(&self, volley: u64) -> (u32, Dice) {
        let mut dice = Dice::new(Purpose::Volley, volley);
        let (least, greatest) = self.storm.random_count.at_least(0);
        (dice.0.u32(least..=greatest), dice)
    }

    fn volleys(&self, frames: Range<u64>) -> impl Iterator<Item = Volley> {
        let round_at = |frame: u64| {
            let time = frame * 1000 / u64::from(FRAMES_PER_SECOND);
            time.saturating_sub(QUIET_MILLISECONDS) / self.round_length()
        };
        // A round's last volley falls on the start of the next.
        let rounds = round_at(frames.start).saturating_sub(1)..=round_at(frames.end);
        self.rounds(rounds).filter(move |(_, frame)| frames.contains(frame))
    }

    /// In milliseconds.
    fn round_length(&self) -> u64 {
        let (least, greatest) = self.storm.waits();
        (u64::from(least) + u64::from(greatest)) * VOLLEYS_PER_ROUND / 2
    }

    /// Each wait is uniform, and has a mirror image somewhere in its round.
    fn rounds(&self, rounds: RangeInclusive<u64>) -> impl Iterator<Item = Volley> {
        let (least, greatest) = self.storm.waits();
        rounds.flat_map(move |round| {
            let mut dice = Dice::new(Purpose::Waits, round);
            let drawn = (0..VOLLEYS_PER_ROUND / 2).map(|_| dice.0.u32(least..=greatest));
            let mut waits: Vec<_> =
                drawn.flat_map(|wait| [wait, greatest - wait + least]).collect();
            dice.0.shuffle(&mut waits);
            let start = QUIET_MILLISECONDS + round * self.round_length();
            let frames = waits.into_iter().scan(start, |time, wait| {
                *time += u64::from(wait);
                Some(frame_at(*time))
            });
            (round * VOLLEYS_PER_ROUND..).zip(frames)
        })
    }

    /// About an observer at the origin.
    fn ends(&self, dice: &mut Dice) -> [Vec3; 2] {
        let from = dice.in_ball() * REACH;
        let to = loop {
            // The overlap of the two balls must count only once.
            let about_eye = dice.0.bool();
            let point = dice.in_ball() * REACH;
            if about_eye {
                break point;
            } else if (from + point).length() > REACH {
                break from + point;
            }
        };
        let toward = if dice.0.bool() { self.storm.flavor } else { -self.storm.flavor };
        [from, from + lean(to - from, toward, self.storm.lean())]
    }

    /// The best of many draws for showing in the home view, so that a storm opens in sight.
    fn ends_ahead(&self, dice: &mut Dice) -> [Vec3; 2] {
        let ideal = [Vec3::new(-50.0, 60.0, -170.0), Vec3::new(50.0, -60.0, -170.0)];
        let miss = |ends: &[Vec3; 2]| ends[0].distance(ideal[0]) + ends[1].distance(ideal[1]);
        let draws = (0..2000).map(|_| self.ends(dice));
        draws.min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or(ideal)
    }
}

/// Swings `span` through `share` of its angle to `toward`.
fn lean(span: Vec3, toward: Vec3, share: f32) -> Vec3 {
    match span.try_normalize().zip(toward.try_normalize()) {
        Some((from, to)) => Quat::IDENTITY.slerp(Quat::from_rotation_arc(from, to), share) * span,
        None => span,
    }
}

/// The frame at which each live bolt is gone, and its points.
#[derive(Default)]
struct Budget(Vec<(u64, usize)>);

impl Budget {
    /// Counts the bolt in if it fits. Bolts must come in the order of their birth.
    fn admits(&mut self, discharge: &Discharge) -> bool {
        self.0.retain(|&(gone, _)| gone > discharge.born);
        let used = self.0.iter().map(|live| live.1).sum::<usize>();
        let points = discharge.shape.point_count();
        let fits = self.0.len() < MOST_BOLTS && used + points <= MOST_POINTS;
        if fits {
            self.0.push((discharge.gone(), points));
        }
        fits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flavor_swings_a_bolt_by_its_share_of_the_angle() {
        let swung =
            |flavor| lean(Vec3::X * 100.0, flavor, Storm { flavor, ..Storm::named("s") }.lean());
        assert!(swung(Vec3::Y * 500.0).abs_diff_eq(Vec3::new(70.71, 70.71, 0.0), 0.01));
        assert!(swung(Vec3::Y * 2000.0).abs_diff_eq(Vec3::Y * 100.0, 0.01));
        let turn = (swung(Vec3::new(0.1, 1.0, 0.2)).distance(Vec3::X * 100.0) / 100.0).to_degrees();
        assert!(turn > 0.0 && turn < 0.1, "{turn}");
        assert_eq!(swung(Vec3::ZERO), Vec3::X * 100.0);
    }

    #[test]
    fn bolts_are_188_metres_long_on_average() {
        let weather = Weather { storm: &Storm::named("s"), bolts: Vec::new() };
        let mut dice = Dice::new(Purpose::Volley, 0);
        let all: Vec<_> = (0..20_000).map(|_| weather.ends(&mut dice)).collect();
        assert!(
            all.iter().all(|[from, to]| from.length() <= 200.01 && from.distance(*to) <= 400.0)
        );
        let mean = all.iter().map(|[from, to]| from.distance(*to)).sum::<f32>() / 20_000.0;
        assert!((mean - 188.0).abs() < 3.0, "{mean}");
    }
}

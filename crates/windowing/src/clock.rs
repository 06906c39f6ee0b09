//! Time in whole frames.

use std::time::{Duration, Instant};

use crate::Waker;

/// Counts frames at a steady 30 a second, and wakes the window for each.
#[derive(Debug, Default)]
pub struct Clock {
    /// When the next frame is due, while the clock runs.
    next: Option<Instant>,
}

impl Clock {
    const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 30);
    /// After a longer stall than this many frames, the lost time is not made up.
    const MOST_AT_ONCE: u32 = 10;

    /// The frames that have come due since the last call. Call it in every update. A clock that is
    /// not `running`, or whose window is hidden, lets the window sleep.
    pub fn ticks(&mut self, running: bool, waker: &Waker) -> u32 {
        let now = Instant::now();
        let ticks = self.advance(running && !waker.is_hidden(), now);
        self.next.inspect(|&next| waker.wake_within(next - now));
        ticks
    }

    fn advance(&mut self, running: bool, now: Instant) -> u32 {
        let next = self.next.unwrap_or(now + Self::FRAME);
        let late = now.checked_duration_since(next).filter(|_| running);
        let due = late.map_or(0, |late| late.div_duration_f64(Self::FRAME) as u32 + 1);
        self.next = running.then(|| next + Self::FRAME * due);
        due.min(Self::MOST_AT_ONCE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_has_thirty_frames_however_often_it_is_asked() {
        for step in [7, 50, 250] {
            let mut clock = Clock::default();
            let start = Instant::now();
            let times = (0..1010).step_by(step).chain([1010]);
            let ticks = times.map(|ms| clock.advance(true, start + Duration::from_millis(ms)));
            assert_eq!(ticks.sum::<u32>(), 30);
        }
    }

    #[test]
    fn time_spent_paused_is_not_made_up() {
        let mut clock = Clock::default();
        let start = Instant::now();
        let states = [(true, 0), (false, 1), (true, 2)];
        let ticks = states.map(|(on, s)| clock.advance(on, start + Duration::from_secs(s)));
        assert_eq!(ticks, [0; 3]);
    }
}

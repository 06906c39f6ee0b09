//! The game's 16-bit random source.

use std::iter::successors;
use std::sync::LazyLock;

const BOOT_STATE: u16 = 0x0D37;
/// The boot state comes back after this many draws.
const PERIOD: usize = 8064;

fn next(state: u16) -> u16 {
    let low = (state >> 1) as u8;
    let high = low.wrapping_add((state >> 8) as u8);
    let next = u16::from_be_bytes([high, low]);
    if next == state { next.wrapping_add(0x0101) } else { next }
}

fn states() -> impl Iterator<Item = u16> {
    successors(Some(next(BOOT_STATE)), |&state| Some(next(state)))
}

/// The byte that the generator gives after `earlier_draws` others since boot.
pub(crate) fn draw(earlier_draws: u64) -> u8 {
    static OUTPUTS: LazyLock<Vec<u8>> =
        LazyLock::new(|| states().take(PERIOD).map(|state| (state >> 8) as u8).collect());
    OUTPUTS[(earlier_draws % PERIOD as u64) as usize]
}

/// The sum of the first `draws` bytes since boot.
pub(crate) fn sum(draws: u64) -> u64 {
    let first = |count: u64| (0..count).map(|earlier| u64::from(draw(earlier))).sum::<u64>();
    let period = PERIOD as u64;
    draws / period * first(period) + first(draws % period)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn first_draws_are_the_documented_ones() {
        let first: Vec<_> = states().take(6).collect();
        assert_eq!(first, [0xA89B, 0xF54D, 0x9BA6, 0x6ED3, 0xD769, 0x8BB4]);
        assert_eq!([0, 1, 2, 3, 4, 5].map(draw), [168, 245, 155, 110, 215, 139]);
    }

    #[test]
    fn the_table_equals_stepping_over_several_periods() {
        let outputs = states().take(20_000).map(|state| u64::from(state >> 8));
        assert_eq!(sum(20_000), outputs.sum());
        for (earlier, state) in (0..).zip(states().take(3 * PERIOD)) {
            assert_eq!(draw(earlier), state.to_be_bytes()[0], "after {earlier} draws");
        }
    }
}

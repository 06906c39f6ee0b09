//! The places to stand in `roomInfo.dat`.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_fuzz::seeds;
use litview_install::StandingPlaces;

/// One stage with one place.
fn seed() -> Vec<u8> {
    let metre = 1000.0_f32.to_bits();
    let words = [1, 8, 1, 0x0101_0001, metre, metre, metre, 0, 0, 0, 0];
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

fuzz_target!(init: seeds::plant([seed()]), |input: &[u8]| {
    let Ok(places) = StandingPlaces::read(input) else { return };
    assert!(places.all().iter().all(|place| place.feet.is_finite() && place.yaw.is_finite()));
});

//! The light areas of a SAR, and a character who walks through them.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_contents::read_light_areas;
use litview_fuzz::seeds;
use litview_lighting::{Class, Dimming};

fn seed() -> Vec<u8> {
    seeds::toolmade("../room-contents/St1/r101/r101_013.SAR")
}

fuzz_target!(init: seeds::plant([seed()]), |input: &[u8]| {
    let Ok(areas) = read_light_areas(input) else { return };
    let mut dimming = None;
    for area in &areas {
        let centre = area.footprint.centre().unwrap_or_default();
        let feet = glam::vec3(centre.x, area.base, centre.y);
        dimming = Dimming::eased(dimming, Dimming::at_rest(&areas, Class::Player, feet));
        assert!(dimming.is_none_or(|dimming| dimming.factor.is_finite()));
    }
});

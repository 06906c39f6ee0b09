//! An ESL list, in both byte orders.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_contents::read_enemy_starts;
use litview_fuzz::seeds;

fn seed() -> Vec<u8> {
    seeds::toolmade("../room-contents/Etc/emleon00.esl")
}

fuzz_target!(init: seeds::plant([seed()]), |input: &[u8]| {
    for is_big_endian in [false, true] {
        let Ok(starts) = read_enemy_starts("list", input, is_big_endian, 0x101) else { return };
        assert!(starts.iter().all(|start| start.species != 0 && start.feet.is_finite()));
    }
});

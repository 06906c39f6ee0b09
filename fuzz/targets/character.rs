//! The archive of a character.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_archive::{Archive, Blob};
use litview_contents::{BodyDraft, Who};
use litview_fuzz::seeds;

fn seed() -> Vec<u8> {
    seeds::toolmade("../room-contents/Em/pl00.udas")
}

fuzz_target!(init: seeds::plant([seed()]), |input: &[u8]| {
    let Ok(archive) = Blob::new(input.to_vec()).and_then(Archive::read) else { return };
    for who in [Who::Leon, Who::Ashley] {
        let Ok(draft) = BodyDraft::read(who, &archive) else { continue };
        let body = draft.finish(|_| None);
        assert!(!body.joints.is_empty() && body.joints.iter().all(|joint| joint.is_finite()));
    }
});

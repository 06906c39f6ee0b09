//! ETS, ETM and EFF, and the props that they make together.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_contents::{Eff, Etm, Ets, PlacedProps};
use litview_fuzz::{SEPARATOR, files, seeds, use_draft};
use litview_lighting::RoomSet;
use litview_maker::{Effect, eff};

fn rooms() -> [Vec<u8>; 2] {
    let toolmade = |name| seeds::toolmade(&format!("../room-contents/St1/r101/{name}"));
    let lights = vec![[0, 1, 2, 0], [2, 0, 0, 1]];
    let effects = [None, Some(3)].map(|area| Effect { number: 0, area, lights: lights.clone() });
    let room_eff = eff(&[], &effects).expect("an EFF");
    [
        [toolmade("r101_011.ETS"), toolmade("r101_010.ETM"), room_eff.clone()],
        [seeds::demo("ETS"), seeds::demo("ETM"), room_eff],
    ]
    .map(|files| files.join(SEPARATOR))
}

fuzz_target!(init: seeds::plant(rooms()), |input: &[u8]| {
    let [ets, etm, eff] = files(input);
    let ets = Ets::read(ets).unwrap_or_default();
    let etm = Etm::read(etm).ok();
    let eff = Eff::read("room.EFF", eff).ok();
    let props = PlacedProps::new("room.ETS", &ets, etm.as_ref(), eff.as_ref(), RoomSet::A);
    assert!(props.draft.pieces.len() <= ets.records.len());
    use_draft(&props.draft, None);
});

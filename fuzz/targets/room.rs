//! Opening and checking a whole room, where each file meets the others' values.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_check::Report;
use litview_fuzz::seeds::{self, build, demo, toolmade};
use litview_fuzz::{SEPARATOR, files, write};
use litview_lighting::{Class, RuleSet, Rules};
use litview_room::{Loader, OpenOptions, Progress};

fn rooms() -> impl Iterator<Item = Vec<u8>> {
    let [smd, smx, pack] =
        ["St1/r100/r100_005.SMD", "St1/r100/r100_006.SMX", "ImagePackHD/44000100.pack"]
            .map(toolmade);
    let cam = demo("CAM");
    let sat = seeds::sat();
    seeds::lits().into_iter().step_by(8).flat_map(move |lit| {
        [[&lit[..], &cam, &smd, &smx, &[], &pack], [&lit, &cam, &[], &[], &sat, &[]]]
            .map(|files| files.join(SEPARATOR))
    })
}

fuzz_target!(init: seeds::plant(rooms()), |input: &[u8]| {
    let [lit, cam, smd, smx, sat, pack] = files(input);
    let entries = [("LIT", lit), ("CAM", cam), ("SMD", smd), ("SMX", smx), ("SAT", sat)];
    write("44000100.pack", pack);
    let path = write("r101.udas", &build::udas(build::LITTLE, &build::dat(build::LITTLE, &entries)));
    if let Ok(room) = Loader::default().load(&path, &OpenOptions::default(), &Progress::default()) {
        Report::new(&room, Rules::new(RuleSet::Pc), Class::Player);
    }
});

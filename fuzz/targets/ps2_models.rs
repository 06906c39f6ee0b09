//! The entries, BINs and SMX of the PS2.

#![no_main]

use glam::vec3;
use libfuzzer_sys::fuzz_target;
use litview_fuzz::{SEPARATOR, files, use_draft};
use litview_maker::{Model, Part, SmdEntry, SmxRecord, Vertex, ps2_bin, ps2_smd, smx};
use litview_scenery::{BinFile, Draft, Smd, Smx};

/// Two materials of three segments each. The rooms have no images, so that mutations hit the models.
fn seeds() -> Vec<Vec<u8>> {
    let vertex = |number: u8| Vertex {
        position: vec3(f32::from(number / 2), 0.0, f32::from(number % 2)) * 100.0,
        ..Vertex::default()
    };
    let part = Part { strips: vec![(0..24).map(vertex).collect(); 3], ..Part::default() };
    let settings = smx(&[SmxRecord { spin: vec3(0.0, 0.1, 0.0), ..SmxRecord::default() }]);
    let settings = settings.expect("an SMX");
    let mut seeds = Vec::new();
    for has_colors in [false, true] {
        let model = Model { parts: vec![part.clone(); 2], has_colors };
        seeds.push(ps2_bin(&model).expect("a BIN"));
        let room = ps2_smd(&[SmdEntry::default()], &[model], &[]).expect("an SMD");
        seeds.push([room, settings.clone()].join(SEPARATOR));
    }
    seeds
}

fuzz_target!(init: litview_fuzz::seeds::plant(seeds()), |input: &[u8]| {
    let [models, settings] = files(input);
    drop(BinFile::from_bytes(models));
    if let Ok(smd) = Smd::read("room.SMD", models) {
        let settings = Smx::read_beside(settings, &smd).ok();
        use_draft(&Draft::from_smds(&smd, None, &[]), settings.as_ref());
    }
});

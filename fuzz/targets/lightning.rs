//! A lightning table, read as a base or a modular one and then played.

#![no_main]

use glam::{Quat, Vec3};
use libfuzzer_sys::fuzz_target;
use litview_fuzz::seeds;
use litview_freespace::{Camera, Show, Table};

const CAMERA: Camera =
    Camera { eye: Vec3::ZERO, rotation: Quat::IDENTITY, fov_degrees: 50.0, aspect: 1.5 };

fn tables() -> [Vec<u8>; 2] {
    [
        include_bytes!("../../assets/lightning/lightning.tbl").into(),
        include_bytes!("../../assets/lightning/aurora-ltng.tbm").into(),
    ]
}

fuzz_target!(init: seeds::plant(tables()), |input: &[u8]| {
    let name = ["lightning.tbl", "a-ltng.tbm"][input.len() % 2];
    let Ok(table) = Table::parse(name.as_ref(), input) else { return };
    table.describe();
    for show in [Show::Bolt(0), Show::Storm(0)] {
        for frame in [show.first_busy_frame(&table), u32::MAX] {
            let frame = table.frame(show, frame, &CAMERA);
            let mut corners = frame.scenery.pieces.iter().flat_map(|piece| piece.mesh.vertices());
            assert!(frame.bolts.len() <= 10 && corners.all(|corner| corner.position.is_finite()));
        }
    }
});

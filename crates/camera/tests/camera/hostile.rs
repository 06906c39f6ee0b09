//! A file can hold any bits anywhere.

use glam::Vec3;
use litview_camera::*;
use proptest::prelude::*;

use crate::files::example;
use crate::{read_cam, seeded, slab, strip};

fn number() -> impl Strategy<Value = f32> {
    let edges = [0.0, 1e-30, f32::MAX, f32::MIN, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
    prop_oneof![prop::sample::select(edges.to_vec()), prop::num::f32::ANY, -3000f32..3000.0]
}

fn vector() -> impl Strategy<Value = Vec3> {
    prop::array::uniform3(number()).prop_map(Vec3::from)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn any_damage_gives_an_error_or_usable_views(
        kind in 0..10u8,
        (corners, keys) in (0..7u8, 0..2u8),
        words in prop::collection::vec(
            (1..0x35usize, prop_oneof![number().prop_map(f32::to_bits), 0..0xE0u32]),
            0..6,
        ),
    ) {
        let mut bytes = example();
        (bytes[0x52], bytes[0x48], bytes[0x70]) = (kind, corners, keys);
        for (index, word) in words {
            bytes[4 * index..][..4].copy_from_slice(&word.to_le_bytes());
        }
        let Ok(mut cam) = read_cam(&bytes) else { return Ok(()) };
        cam.areas.push(strip(1, [0.0, 3000.0], 0x83));

        let floor = slab([-5000.0, 5000.0], 0.0, [-5000.0, 5000.0]);
        cam.borders(&floor, &floor);
        for slot in [0, 2] {
            let found = cam.territory(|asked| asked == slot).clip(&floor);
            prop_assert!(found.as_flattened().iter().all(|corner| corner.is_finite()));
        }
        let player = cam.player_in(0, &floor, Player::default());
        prop_assert!(player.feet.is_finite() && player.yaw.is_finite());
        let view = Follower::default().step(&cam, Some(0), &player, 0.3, &floor);
        prop_assert!(view.eye.is_finite() && view.rotation().is_finite() && view.fov > 0.0);
    }

    #[test]
    fn feet_stay_finite_among_any_triangles(
        triangles in prop::collection::vec(prop::array::uniform3(vector()), 8),
        step in vector(),
    ) {
        prop_assert!(walk(Vec3::ZERO, step, &triangles, &triangles).is_finite());
    }
}

//! The parts of the floor on which each group is in force.

use glam::{Vec3, vec3};
use litview_camera::*;
use proptest::prelude::*;

use crate::{at, cam, corridor, polygon, quad, seeded, slab, strip};

fn square_metres(triangles: &[[Vec3; 3]]) -> f32 {
    let upward = triangles.iter().map(|&[a, b, c]| (b - a).cross(c - a).y / 2e6);
    (upward.sum::<f32>() * 100.0).round() / 100.0
}

#[test]
fn each_group_gets_its_areas_and_those_that_keep_its_lights() {
    let floor = slab([-1000.0, 13_000.0], 0.0, [0.0, 4000.0]);
    let territory = |slot| corridor().territory(|asked| slot == if asked <= 5 { asked } else { 0 });
    let size = |slot| square_metres(&territory(slot).clip(&floor));
    assert_eq!(size(1), 16.0);
    assert_eq!(size(2), 20.0 + 8.0);
    assert_eq!(size(4), 8.0);
    assert_eq!(size(9), 0.0);
    // Both ends, area 9 with its empty slot, and area 4.
    assert_eq!(size(0), 4.0 + 4.0 + 8.0 + 8.0);
    assert_eq!(square_metres(&Cam::default().territory(|slot| slot == 0).clip(&floor)), 56.0);
}

#[test]
fn group_0_keeps_the_floor_of_an_area_that_may_not_match() {
    let floor = slab([0.0, 1000.0], 0.0, [0.0, 4000.0]);
    let size = |area| square_metres(&cam([area]).territory(|slot| slot == 0).clip(&floor));
    assert_eq!(size(strip(1, [0.0, 1000.0], 0x03)), 0.0);
    for attributes in [0x01, 0x07, 0x13, 0x43] {
        assert_eq!(size(strip(1, [0.0, 1000.0], attributes)), 4.0);
    }
    // Feet are tested 100 mm up, and the top is outside.
    assert_eq!(size(Area { base: -900.0, ..strip(1, [0.0, 1000.0], 3) }), 4.0);
    assert_eq!(size(Area { base: 100.0, ..strip(1, [0.0, 1000.0], 3) }), 0.0);
}

#[test]
fn a_ramp_is_cut_at_the_areas_top() {
    let ramp = [(0.0, 0.0), (0.0, 4000.0), (4000.0, 4000.0), (4000.0, 0.0)];
    let ramp = quad(ramp.map(|(x, z)| vec3(x, x / 2.0, z)));
    assert_eq!(square_metres(&strip(1, [0.0, 4000.0], 3).clip(&ramp)), 1.8 * 4.0);
}

proptest! {
    #![proptest_config(seeded())]

    /// The corners lie on a coarse grid, so that crossings and edges along an axis are common.
    #[test]
    fn wherever_a_walk_has_a_group_is_on_that_groups_floor(
        outlines in prop::collection::vec(
            (prop::collection::vec((-4..5, -4..5), 3..8), prop::sample::select(vec![3, 0x23, 0x13, 1])),
            1..4,
        ),
        path in prop::collection::vec((-6000f32..6000.0, -6000f32..6000.0), 40),
    ) {
        let room = cam(outlines.iter().zip(1..).map(|((corners, attributes), number)| {
            let corners: Vec<_> = corners.iter().map(|&(x, z)| (x * 1000, z * 1000)).collect();
            Area { corners: polygon(&corners).corners, ..strip(number, [0.0; 2], *attributes) }
        }));
        let floor = slab([-6000.0, 6000.0], 0.0, [-6000.0, 6000.0]);
        let territories = [0, 1, 2, 3].map(|slot| room.territory(|asked| asked == slot));
        let floors = territories.each_ref().map(|territory| territory.clip(&floor));
        let mut search = Search::default();
        for (x, z) in path {
            let player = at(x, 0.0, z);
            search.step(&room, &player);
            prop_assert!(floor_height(player.feet, &floors[search.slot()]).is_some(), "{x}, {z}");
            let territory = &territories[search.slot()];
            prop_assert!(territory.holds(player.feet));
            prop_assert!(territory.touches_box(player.feet - 200.0, player.feet + 200.0));
        }
    }
}

#[test]
fn a_concave_outline_clips_to_its_own_size() {
    let area = polygon(&[(0, 0), (4000, 8000), (8000, 1000), (4000, 4000), (2000, 1000)]);
    // By the shoelace formula: |−60 + 28 − 4| / 2.
    assert_eq!(square_metres(&area.clip(&slab([-1e4, 1e4], 0.0, [-1e4, 1e4]))), 18.0);
}

//! How props are lit.

use glam::{Quat, Vec3};
use litview_lighting::*;
use litview_lit::{Attributes, Group, Layout, Light, Rgba, Shape, Targets};

use crate::{PC, group, light_at, live};

fn prop(id: u16, room: &str) -> Model {
    Model::prop(PropRule::of(id, RoomSet::of_name(room)).expect("a known id"), Placement::IDENTITY)
}

fn explain(group: &Group, model: &Model, surface: &Surface) -> Explanation {
    let lights = &live_lights(group, Layout::Pc, 0, &Surroundings::default());
    let scene = Scene { group, lights, rules: PC, camera_rotation: Quat::IDENTITY };
    Explanation::new(scene, model, &select(lights, model, PC), surface)
}

#[test]
fn a_crate_adds_the_level_of_its_room() {
    let rooms = [
        (90, "r101 r107 r11f r22b r400 r403 cellar"),
        (16, "r108 r10c r111 R11E r300 r401 r500"),
        (40, "r102 r109 r10a r10b r119 r30f r31d r327 r331"),
        (64, "r200 r22a r402"),
        (80, "r106"),
    ];
    for (level, names) in rooms {
        for name in names.split(' ') {
            assert_eq!(prop(0x01, name).added_ambient, level, "{name}");
        }
    }
    assert_eq!(PropKind::of(0x69), Some(PropKind::Door));
    assert_eq!(PropKind::of(0x6A), None);
}

#[test]
fn the_level_comes_after_local_ambients_wraps_and_spares_vertex_colours() {
    let local = Light {
        shape: Shape::LocalAmbient { edge: 0.0 },
        color: Rgba::new(200, 50, 1, 128),
        ..light_at(Vec3::ZERO, 0.0)
    };
    let group = Group { scenery_ambient: Rgba::new(2, 2, 2, 0), ..group([local]) };
    let found = explain(&group, &prop(0x01, "r101"), &Surface::point(Vec3::ZERO, Vec3::Y));
    let terms: Vec<_> = found.terms.iter().map(|term| (term.name, term.rgb)).take(3).collect();
    let expected =
        [("Ambient", [2; 3]), ("Local ambient", [200, 50, 2]), ("Prop ambient", [34, 140, 92])];
    assert_eq!(terms, expected);
    assert!(matches!(found.verdicts[0].fate, Fate::Used { contribution: [198, 48, 0], .. }));

    let corner = Corner { position: Vec3::ZERO, normal: Vec3::Y, color: Some([10; 3]) };
    let found = explain(&group, &prop(0x01, "r101"), &Surface::new([corner; 3], Vec3::X));
    assert_eq!((found.terms[1].name, found.terms[1].rgb), ("Lights", [10; 3]));
}

#[test]
fn a_door_has_a_capsule_of_3000_with_a_smooth_edge() {
    let door = prop(0x03, "r101");
    // The end spheres are 5000 from a point that is 4000 to the side.
    let lights = live([1999.0, 2001.0].map(|radius| light_at(Vec3::X * 4000.0, radius)));
    assert_eq!(select(&lights, &door, PC).used, [1]);

    let shape = Shape::Constant { edge: 1000.0 };
    let group = group([Light { shape, intensity: 1.0, ..light_at(Vec3::Y * 4750.0, 2000.0) }]);
    let lit = illuminate(&group, &live(group.lights.clone()), &door, &[0], Quat::IDENTITY);
    assert_eq!(lit.hardware_lights[0].gain, 0.25);
}

#[test]
fn a_medallion_is_an_item_and_no_prop_refuses_torches() {
    let for_class =
        |targets| Light { targets, attributes: Attributes::TORCH, ..light_at(Vec3::ZERO, 1000.0) };
    let lights = live([Targets::SCENERY, Targets::ITEM].map(for_class));
    assert_eq!(select(&lights, &prop(0x01, "r101"), PC).used, [0]);
    assert_eq!(select(&lights, &prop(0x1A, "r101"), PC).used, [1]);
}

//! A file can hold any bits in any float.

use glam::{Quat, Vec3};
use litview_camera::Territory;
use litview_lighting::*;
use litview_lit::{Behaviour, Fog, FogKind, Group, Layout, Light, Rgba, Shape};
use proptest::prelude::*;

use crate::{PC, cube, group};

fn number() -> impl Strategy<Value = f32> {
    let edges = [0.0, 1e-30, f32::MAX, f32::MIN, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
    prop_oneof![prop::sample::select(edges.to_vec()), prop::num::f32::ANY, -100f32..100.0]
}

fn vector() -> impl Strategy<Value = Vec3> {
    prop::array::uniform3(number()).prop_map(Vec3::from)
}

prop_compose! {
    fn light()(
        [position, u, v] in prop::array::uniform3(vector()),
        [radius, intensity, a, b] in prop::array::uniform4(number()),
        (shape, behaviour, range) in (0..8usize, 0..6usize, any::<i8>()),
    ) -> Light {
        let shape = [
            Shape::Constant { edge: a },
            Shape::Linear,
            Shape::Quadratic { edge: a },
            Shape::Spot { direction: u, cone: a, edge: b },
            Shape::Custom { direction: u, angle: u.into(), distance: v.into() },
            Shape::Parallel { vector: u, camera_relative: true, edge: b },
            Shape::SpotQuad { direction: u, cone: a, edge: b },
            Shape::LocalAmbient { edge: a },
        ][shape];
        let behaviour = [
            Behaviour::Flicker { former_color: Rgba::default(), range },
            Behaviour::Wave { centre: v.x, amplitude: v.y, speed: v.z, phase: b },
            Behaviour::SpotRotate { angles: v },
            Behaviour::Fade { start: v.x, speed: v.y },
            Behaviour::Shine { angles: u, speed: v },
            Behaviour::FlashDecay { wait: range.cast_unsigned() },
        ][behaviour];
        Light { shape, behaviour, position, radius, intensity, ..Default::default() }
    }
}

proptest! {
    #[test]
    fn lamps_stay_finite_and_nothing_panics(
        lights in prop::collection::vec(light(), 12),
        frame in prop_oneof![Just(u32::MAX), any::<u32>()],
        [a, b, c] in prop::array::uniform3(vector()),
        kind in any::<u32>(),
    ) {
        let fog = Fog { kind: FogKind::from_code(kind), start: a.x, end: a.y, ..Default::default() };
        let group = Group { fog, ..group(lights) };
        let lights = live_lights(&group, Layout::Pc, frame, &Surroundings::default());
        for model in [Model::character(Class::Player, a), cube(Placement::from_angles(a, b, c))] {
            let selection = select(&lights, &model, PC);
            prop_assert_eq!(selection.qualified() + selection.rejected.len(), 12);
            // One index more than there are lights.
            let lit = illuminate(&group, &lights, &model, &Vec::from_iter(0..13), Quat::IDENTITY);
            for lamp in &lit.hardware_lights {
                let vectors = [lamp.position, lamp.direction, lamp.angle, lamp.distance];
                prop_assert!(lamp.gain.is_finite() && vectors.iter().all(|v| v.is_finite()));
            }
            let color = lit.vertex_color(b, c, None, [255; 3]);
            Atmosphere::of(&group).apply(pixel(color, [255; 3], lit.scale), a.z);
        }
        let ground = Ground::floor(&[[a, b, c]]);
        for spot in ground.spots(&Territory::EVERYWHERE, &lights, Class::Player, PC, Pressure::At) {
            prop_assert!(spot.lights.len() >= PC.cap);
        }
    }
}

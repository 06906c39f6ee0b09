//! Each field against bytes placed by hand.

use glam::vec3;
use litview_lit::{Layout::*, *};

use crate::support::*;

#[test]
fn header_with_an_empty_slot() {
    for (layout, table) in [
        (Pc, "03 00 2C 02  10 00 00 00  00 00 00 00  6C 03 00 00"),
        (GameCube, "00 03 2C 02  00 00 00 10  00 00 00 00  00 00 03 6C"),
    ] {
        let bytes = [hex(table), group(layout, 2), group(layout, 1)].concat();
        assert_eq!(bytes.len(), 1436);
        let lit = read(&bytes);
        assert_eq!((lit.layout, lit.version, lit.max_lights), (layout, 0x2C, 2));
        assert_eq!(light_counts(&lit), [Some(2), None, Some(1)]);
        assert_eq!((lit.group(1), lit.group(3)), (None, None));
        assert_eq!(Lit::new(layout, lit.slots).to_bytes().unwrap(), bytes);
    }
}

#[test]
fn start_of_a_light() {
    let expected = Light {
        position: vec3(1000.0, 2000.0, -500.0),
        parent: Parent { kind: ParentKind::Enemy, id: 3, part: 4 },
        ..Light::default()
    };
    for (layout, bytes) in [
        (
            GameCube,
            "07020057 447A0000 44FA0000 C3FA0000 453B8000 80808080 3F800000 01000003 00040003",
        ),
        (Pc, "07020057 00007A44 0000FA44 0000FAC3 00803B45 80808080 0000803F 01000003 03000400"),
        (Ps2, "07020057 00803B45 80808080 0000803F 00007A44 0000FA44 0000FAC3 01000003 03000400"),
    ] {
        assert_eq!(first_light(&read(&file_with_light(layout, &[(0, &hex(bytes))]))), expected);
    }
}

#[test]
fn only_live_and_switched_on_lights_are_on() {
    let on = |bits| Light { state: State::from_bits_retain(bits), ..Light::default() }.is_on();
    assert_eq!([7, 3, 0x83, 5, 6, 0].map(on), [true, true, true, false, false, false]);
}

#[test]
fn every_group_field() {
    let expected = Group {
        scenery_ambient: Rgba::new(1, 2, 3, 4),
        fog: Fog { kind: FogKind::Exp2, start: -1.5, end: 9e4, color: Rgba::new(5, 6, 7, 8) },
        mirror_fog: Fog { kind: FogKind::Unknown(3), start: 2.0, end: 3.0, color: Rgba::default() },
        focus: Focus { depth: -2000, flag: 1, level: 9, mode: FocusMode::PlayerNear },
        tune: Tune {
            flags: TuneFlags::ON,
            spare: Spare([0; 3]),
            light: Rgba::new(0x11, 0x12, 0x13, 0x14),
            ambient: Rgba::new(0x21, 0x22, 0x23, 0x24),
            effect: Rgba::new(0x31, 0x32, 0x33, 0x34),
        },
        model_scale: ColorScale::X2,
        player_scale: ColorScale::X4,
        far_cull_ratio: 0.6,
        fog_blend_frames: 50,
        wind: Wind { direction: -2, power: 10, frequency: 11 },
        blur: Blur { kind: BlurKind::Spread, rate: 64, power: -16 },
        contrast: Contrast { level: 3, power: 128, bias: 100 },
        mipmaps: Mipmaps { min_level: 4, max_level: 5, anisotropy: Anisotropy::X4, lod_bias: -1.0 },
        actor_ambient: Rgba::new(0x41, 0x42, 0x43, 0x44),
        effect_ambient: Rgba::new(0x51, 0x52, 0x53, 0x54),
        ..Group::default()
    };
    for layout in Layout::ALL {
        let wind = if layout == Ps2 { 0x4C } else { 0xEC };
        let word = |number: i32| ordered(layout, number.to_le_bytes()).to_vec();
        let mut record = group(layout, 0);
        for (at, bytes) in [
            (0x00, hex("01020304")),
            (0x08, [word(5), floats(layout, &[-1.5, 9e4]), hex("05060708")].concat()),
            (0x18, [word(3), floats(layout, &[2.0, 3.0])].concat()),
            (0x28, [word(-2000), hex("01 09 02 40")].concat()),
            (0x30, hex("01000000 11121314 21222324 31323334 0102")),
            (0x44, [floats(layout, &[0.6]), hex("32")].concat()),
            (wind, hex("FE 0A 0B 00  01 F0  04 05 02  03 80 64")),
            (wind + 12, [floats(layout, &[-1.0]), hex("41424344 51525354")].concat()),
        ] {
            put(&mut record, at, &bytes);
        }
        let lit = Lit::read_as(&[header(layout, &[8]), record].concat(), layout).unwrap();
        assert_eq!(lit.group(0), Some(&expected), "{layout}");
    }
}

#[test]
fn every_type() {
    let direction = vec3(1.0, 2.0, 3.0);
    let shapes = [
        Shape::Constant { edge: 1.0 },
        Shape::Linear,
        Shape::Quadratic { edge: 1.0 },
        Shape::Spot { direction, cone: 8.0, edge: 5.0 },
        Shape::Custom { direction, angle: [8.0, 5.0, 6.0], distance: [7.0, 4.0, 9.0] },
        // The bytes of 8.0 are 41 00 00 00, whose first has bit 0 set.
        Shape::Parallel { vector: direction, camera_relative: true, edge: 5.0 },
        Shape::SpotQuad { direction, cone: 8.0, edge: 5.0 },
        Shape::LocalAmbient { edge: 1.0 },
        Shape::Unknown(8),
    ];
    for layout in Layout::ALL {
        let block = floats(layout, &[1.0, 2.0, 3.0, 8.0, 5.0, 6.0, 7.0, 4.0, 9.0]);
        for (code, mut shape) in (0..).zip(shapes) {
            if let Shape::Parallel { camera_relative, .. } = &mut shape {
                *camera_relative = layout != GameCube;
            }
            let bytes = file_with_light(layout, &[(1, &[code]), (0x2C, &block)]);
            let lit = Lit::read_as(&bytes, layout).unwrap();
            assert_eq!((first_light(&lit).shape, shape.code()), (shape, code), "{layout}");
            assert_eq!(lit.to_bytes().unwrap(), bytes);
        }
    }
}

#[test]
fn every_behaviour() {
    for layout in [Pc, GameCube] {
        let numbers = floats(layout, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]);
        let counting: Vec<u8> = (1..=32).collect();
        let first = vec3(1.0, 2.0, 3.0);
        let second = vec3(4.0, 5.0, 6.0);
        let angles = [30i16, 270].map(|angle| ordered(layout, angle.to_le_bytes())).concat();
        let shadow_block =
            [hex("0005 02 FF"), angles, hex("2D 04 03 01"), numbers[..12].to_vec(), hex("0A")]
                .concat();
        let shadow = Shadow {
            flags: ShadowFlags::USE_TEXTURE | ShadowFlags::INVERT_TEXTURE,
            kind: ShadowKind::CastAdd,
            texture: 0xFF,
            angle_x: 30,
            angle_y: 270,
            fov: 45,
            self_shadow: 4,
            softness: 3,
            multi_shadow: 1,
            source: first,
            fov_trim: 10,
        };
        for (code, block, expected) in [
            (0, &counting, Behaviour::Normal),
            (1, &counting, Behaviour::Flicker { former_color: Rgba::new(1, 2, 3, 4), range: 5 }),
            (2, &numbers, Behaviour::Wave { centre: 1.0, amplitude: 2.0, speed: 3.0, phase: 4.0 }),
            (3, &numbers, Behaviour::SpotRotate { angles: first }),
            (4, &shadow_block, Behaviour::Shadow(shadow)),
            (5, &counting, Behaviour::Path { number: 13, flags: PathFlags::from_bits_retain(14) }),
            (6, &numbers, Behaviour::Fade { start: 1.0, speed: 2.0 }),
            (7, &numbers, Behaviour::Shine { angles: first, speed: second }),
            (8, &counting, Behaviour::SpotLock { mode: 1, enemy: 2, part: 3 }),
            (9, &counting, Behaviour::Unknown(9)),
            (16, &counting, Behaviour::FlashDecay { wait: 1 }),
        ] {
            let light =
                first_light(&read(&file_with_light(layout, &[(1, &[2, code]), (0x6C, block)])));
            assert_eq!((light.behaviour, expected.code()), (expected, code), "{layout}");
            assert_eq!(light.shape == Shape::Shadow(ShadowProjection::Fixed), code == 4);
        }
    }
}

#[test]
fn the_camera_flag_is_found_in_either_byte_on_pc() {
    for (layout, flags, expected) in [
        (Pc, "01000000", true),
        (Pc, "00000001", true),
        (Pc, "02010102", false),
        (GameCube, "00000001", true),
        (GameCube, "01000000", false),
    ] {
        let lit = read(&file_with_light(layout, &[(1, &[5]), (0x38, &hex(flags))]));
        let Shape::Parallel { camera_relative, .. } = first_light(&lit).shape else { panic!() };
        assert_eq!(camera_relative, expected, "{layout} {flags}");
    }
}

#[test]
fn shadow_flags_and_angles_are_found_in_either_order_on_pc() {
    for block in ["0300 0000 1E00 0E01", "0003 0000 001E 010E"] {
        let lit = read(&file_with_light(Pc, &[(2, &[4]), (0x6C, &hex(block))]));
        let Behaviour::Shadow(shadow) = first_light(&lit).behaviour else { panic!() };
        assert_eq!((shadow.flags.bits(), shadow.angle_x, shadow.angle_y), (3, 30, 270), "{block}");
    }
}

#[test]
fn compact_behaviour_bytes_are_kept_unread() {
    let light = first_light(&read(&file_with_light(Ps2, &[(2, &[2]), (0x50, &[0x41; 32])])));
    let steady = Behaviour::Wave { centre: 1.0, amplitude: 0.0, speed: 0.0, phase: 0.0 };
    assert_eq!(light.behaviour, steady);
    assert_eq!(light.leftovers.behaviour.0[..32], [0x41; 32]);
}

#[test]
fn layouts_as_words() {
    assert_eq!(Layout::ALL.map(|layout| layout.to_string()), ["pc", "gamecube", "ps2"]);
    assert_eq!(["PC", "gamecube", "ps2"].map(str::parse), Layout::ALL.map(Ok));
    assert!("wii".parse::<Layout>().is_err());
}

//! The fog's blend, the wind, the screen filters and the table of paths.

use glam::{Vec2, vec3};
use litview_lighting::*;
use litview_lit::{Blur, BlurKind, Contrast, Focus, FocusMode, Fog, FogKind, Group, Rgba, Wind};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::assert_near;

#[test]
fn fog_glides_and_its_colour_is_truncated_at_every_step() {
    let from = Atmosphere { kind: FogKind::Linear, end: 10_000.0, ..Atmosphere::CLEAR };
    let fog = Fog { kind: FogKind::Exp, start: 0.0, end: 20_000.0, color: Rgba::new(255, 3, 0, 0) };
    let group = Group { fog, fog_blend_frames: 4, ..Default::default() };
    let blend = FogBlend::new(from, &group);
    let frames = [0, 1, 2, 3, u32::MAX].map(|frame| blend.at(frame));
    assert_eq!(frames.map(|fog| fog.end), [12_500.0, 15_000.0, 17_500.0, 20_000.0, 20_000.0]);
    assert_eq!(frames.map(|fog| fog.color[0]), [63, 127, 191, 255, 255]);
    assert_eq!(frames.map(|fog| fog.color[1]), [0, 1, 2, 3, 3]);
    assert_eq!((frames[0].kind, blend.is_over(2), blend.is_over(3)), (FogKind::Exp, false, true));

    let sudden = Group { fog_blend_frames: 0, ..group };
    assert_eq!(FogBlend::new(from, &sudden).at(0), Atmosphere::of(&sudden));
}

#[test]
fn wind_gusts_about_its_mean() {
    let wind = Wind { direction: 64, power: 50, frequency: 100 };
    let mean = vec3(9.99924, 0.0, -0.12368);
    assert_near(mean_wind(wind), mean, 1e-4);
    // The generator's first two bytes are 168 and 245, and the longest advance is π / 3.
    let phase = std::f32::consts::FRAC_PI_3 * (168.0 + 245.0) / 256.0;
    assert_near(wind_at(wind, 1), mean * (1.0 + phase.sin()), 1e-3);
    assert_near(wind_at(Wind { frequency: 0, ..wind }, u32::MAX), mean, 1e-4);
}

#[test]
fn the_three_blurs() {
    let blur = |kind, rate, power| {
        Filters::of(&Group { blur: Blur { kind, rate, power }, ..Default::default() }).blur
    };
    assert_eq!(blur(BlurKind::Normal, 64, 9).unwrap().opacity, 64.0 / 255.0);
    assert_eq!(blur(BlurKind::Spread, 64, 16).unwrap().inset, 0.015625);
    assert_eq!(blur(BlurKind::Spread, 64, -16).unwrap().inset, -0.015625);
    let add = blur(BlurKind::Add, 128, 60).unwrap();
    assert_eq!((add.kind, add.threshold), (BlurKind::Add, 60.0 / 255.0));
    assert_eq!(blur(BlurKind::Add, 128, -1).unwrap().threshold, 1.0);
    assert_eq!(blur(BlurKind::Add, 0, 60), None);
}

#[test]
fn contrast_only_brightens() {
    let filters = |level| {
        let contrast = Contrast { level, power: 128, bias: 100 };
        Filters::of(&Group { contrast, ..Default::default() })
    };
    assert_eq!(filters(2).contrast.unwrap().apply([150, 60, 100]), [200, 60, 100]);
    assert!(filters(0).is_empty() && filters(4).is_empty());
}

#[test]
fn depth_of_field() {
    for (value, depth) in [(60_000, 1182.5), (64_000, 4249.0), (65_000, 12_080.4), (70_000, 1e6)] {
        assert!((focus_distance(value) - depth).abs() < 0.1, "{value}");
    }
    let passes = |level, mode| {
        let focus = Focus { depth: 63_900, flag: 0, level, mode };
        Filters::of(&Group { focus, ..Default::default() }).focus
    };
    let counts = (0..12).map(|level| passes(level, FocusMode::Far).len());
    assert!(counts.eq([0, 1, 1, 1, 2, 3, 4, 4, 4, 4, 4, 0]));
    assert_eq!(passes(5, FocusMode::PlayerFar), []);

    let far = passes(5, FocusMode::Far);
    assert_eq!(far[2].shift, Vec2::new(1.6 / 512.0, -1.6 / 448.0));
    assert!((4248.0..4250.0).contains(&far[0].threshold) && far[1].threshold > 4250.0);
    assert_eq!(far[0].covers, FocusSide::Far);
    assert_eq!(passes(1, FocusMode::Near)[0].covers, FocusSide::Near);
}

const PATHS: [u8; 23] =
    [3, 0, 0, 0, 16, 0, 0, 0, 0, 0, 0, 0, 20, 0, 0, 0, 200, 100, 50, 0xFF, 7, 0xFF, 0xCD];

#[test]
fn paths_are_read_in_either_byte_order() {
    let expected = Ok(vec![vec![200, 100, 50], vec![], vec![7]]);
    assert_eq!(read_paths(&PATHS), expected);
    let mut big = PATHS;
    big[4..16].chunks_mut(4).for_each(<[u8]>::reverse);
    assert_eq!(read_paths(&big), expected);

    assert_eq!(read_paths(&PATHS[..21]), Err(PathError::Endless(20)));
    assert!(read_paths(b"B404").is_err() && read_paths(&PATHS[..9]).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn a_damaged_table_gives_an_error_or_all_its_slots(
        changes in prop::collection::vec((0..PATHS.len(), any::<u8>()), 0..4),
        length in 0..40usize,
    ) {
        let mut bytes = PATHS.to_vec();
        for (offset, byte) in changes {
            bytes[offset] = byte;
        }
        bytes.truncate(length);
        if let Ok(paths) = read_paths(&bytes) {
            prop_assert_eq!(paths.len(), usize::from(bytes[0]));
        }
    }
}

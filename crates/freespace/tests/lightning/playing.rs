//! Bolts and storms from frame to frame.

use glam::{Quat, Vec3};
use litview_freespace::{Camera, Frame, Show, Table};

use crate::support::{example, home, table};

const BOLT: Show = Show::Bolt(0);
const STORM: Show = Show::Storm(0);

fn positions(frame: &Frame, piece: usize) -> Vec<Vec3> {
    frame.scenery.pieces[piece].mesh.vertices().iter().map(|vertex| vertex.position).collect()
}

#[test]
fn strikes_have_a_blank_frame_between_and_the_bolt_comes_again() {
    let table = table("$Bolt: b\n+b_strikes: 2 +b_lifetime: 280 +b_texture: a\n+b_glow: b", "");
    let frame = |number| table.frame(BOLT, number, &home(BOLT));
    let lit: Vec<_> = (0..52).filter(|&number| !frame(number).scenery.pieces.is_empty()).collect();
    // 140 ms reach into a fifth frame.
    assert_eq!(lit, [0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 51]);
    assert_eq!(positions(&frame(0), 1), positions(&frame(4), 1));
    assert_ne!(positions(&frame(0), 1), positions(&frame(6), 1));
    assert_ne!(positions(&frame(0), 1), positions(&frame(51), 1));
    let alphas = |number| -> Vec<_> {
        frame(number).scenery.pieces.iter().map(|piece| piece.mesh.vertices()[0].color[3]).collect()
    };
    assert_eq!(alphas(0), [255, 255]);
    assert_ne!(alphas(1), alphas(2));
}

#[test]
fn widths_are_shares_of_the_length() {
    let table =
        table("$Bolt: b\n+b_poly_pct: 0.002 +b_rand: 1 +b_texture: core\n+b_glow: beam-red", "");
    let camera = home(BOLT);
    let frame = table.frame(BOLT, 0, &camera);
    let glow = positions(&frame, 0);
    let core = positions(&frame, 1);
    // The trunk's end, its middle, the start of a fork and that fork's tip.
    for (joint, w, glow_width) in
        [(0, 50.0, 500.0), (16, 400.0, 2400.0), (34, 200.0, 1200.0), (42, 50.0, 500.0)]
    {
        let ribbon = &glow[joint * 2..];
        let ring = &core[joint * 4..];
        assert!((ribbon[0].distance(ribbon[1]) - glow_width).abs() < 1.0);
        assert!((ring[1].distance(ring[2]) - 1.4 * w).abs() < 1.0);
        let centre = ring[0].midpoint(ring[1].midpoint(ring[2]));
        let nearer =
            centre.distance(camera.eye) - ribbon[0].midpoint(ribbon[1]).distance(camera.eye);
        assert!((nearer - 2000.0).abs() < 1.0);
    }
    let [red, green, blue, _] = frame.scenery.pieces[0].mesh.vertices()[0].color;
    assert!(red / 3 > green.max(blue));
}

#[test]
fn flash_and_pulse_need_the_bolt_on_screen() {
    let table = table("$Bolt: b\n+b_strikes: 1 +b_emp: 350 5 +b_bright: 0.3", "");
    let far = Camera { eye: Vec3::Z * 1e8, ..home(BOLT) };
    let flash = |number, camera| table.frame(BOLT, number, &camera).flash;
    assert_eq!([0, 6, 12].map(|number| flash(number, far)), [38, 19, 0]);
    let halfway = (25_f32.to_radians().tan() * far.aspect / 2.0).atan();
    assert_eq!(flash(0, Camera { rotation: Quat::from_rotation_y(halfway), ..far }), 19);

    let seen = &table.frame(BOLT, 0, &home(BOLT)).bolts[0];
    assert_eq!((seen.from.y, seen.to.y, seen.pulse), (1e5, -1e5, Some((Vec3::ZERO, 2e5))));
    let away = table.frame(BOLT, 0, &Camera { rotation: Quat::from_rotation_y(3.0), ..home(BOLT) });
    assert_eq!((away.flash, away.bolts[0].pulse), (0, None));
}

#[test]
fn a_storm_keeps_its_waits_and_counts_at_any_frame() {
    let storm = "$Storm: s\n+bolt: b\n+flavor: 0 1000 0 +random_freq: 200 400 +random_count: 1 4";
    let table = table("$Bolt: b\n+b_rand: 0 +b_strikes: 1 +b_lifetime: 1", storm);
    assert!((96..=102).contains(&STORM.first_busy_frame(&table)));
    assert!((0..96).all(|number| table.frame(STORM, number, &home(STORM)).bolts.is_empty()));
    for start in [96, u32::MAX - 2999] {
        let frames = (start..=start + 2999).map(|n| (n, table.frame(STORM, n, &home(STORM)).bolts));
        let volleys: Vec<_> = frames.filter(|(_, bolts)| !bolts.is_empty()).collect();
        assert!(volleys.windows(2).all(|pair| (6..=12).contains(&(pair[1].0 - pair[0].0))));
        assert_eq!(volleys.iter().map(|(_, bolts)| bolts.len()).max(), Some(4));
        let bolts: Vec<_> = volleys.iter().flat_map(|(_, bolts)| bolts).collect();
        assert!((bolts.len() as f32 / 100.0 - 8.333).abs() < 0.6, "{}", bolts.len());
        assert!(bolts.iter().all(|bolt| (bolt.to - bolt.from).normalize().y.abs() > 0.999));
    }
}

#[test]
fn the_budget_is_10_bolts_and_500_points_and_no_bolt_is_cut_short() {
    for (rand, most) in [(0, 10), (1, 1)] {
        let bolt = format!("$Bolt: b\n+b_rand: {rand} +b_strikes: 1 +b_lifetime: 500");
        let table = table(&bolt, "$Storm: s\n+bolt: b\n+random_freq: 50 150 +random_count: 3 6");
        let frames: Vec<_> = (0..500).map(|n| table.frame(STORM, n, &home(STORM)).bolts).collect();
        assert_eq!(frames.iter().map(Vec::len).max(), Some(most));
        for bolt in frames[..480].iter().flatten() {
            let alive = frames.iter().filter(|bolts| bolts.iter().any(|b| b.from == bolt.from));
            assert_eq!(alive.count(), 15);
        }
    }
}

#[test]
fn every_example_opens_in_sight_and_repeats_exactly() {
    let table = Table::open(&example()).unwrap();
    for show in [0, 1, 2, 3].map(Show::Bolt).into_iter().chain([0, 1].map(Show::Storm)) {
        let frame = || table.frame(show, show.first_busy_frame(&table), &home(show));
        assert!(frame().flash > 0, "{show:?}");
        assert_eq!(positions(&frame(), 0), positions(&frame(), 0));
    }
    assert!(table.frame(Show::Bolt(9), 0, &home(BOLT)).scenery.pieces.is_empty());
}

#[test]
fn a_part_that_has_no_image_is_not_drawn() {
    let parts = |images: &str| {
        let table = table(&format!("$Bolt: b\n+b_strikes: 1\n{images}"), "");
        table.frame(BOLT, 0, &home(BOLT)).scenery.pieces.len()
    };
    assert_eq!(parts("+b_texture: core\n+b_glow: halo"), 2);
    assert_eq!(parts("+b_texture: core\n+b_glow: none"), 1);
    assert_eq!(parts("+b_texture: <none>\n+b_glow: <none>"), 0);
}

//! PS2 scenery, whose light is baked into its vertex colours, and the PS2's cap.

use glam::{Quat, Vec3};
use litview_lighting::*;
use litview_lit::{ColorScale, Group, Layout, Light, Rgba};

const PS2: Rules = Rules::new(RuleSet::Ps2);

/// Five lamps that reach everything, the last with the highest priority.
fn group() -> Group {
    let lamp = |priority| Light { priority, radius: 0.0, position: Vec3::Y, ..Default::default() };
    Group {
        scenery_ambient: Rgba::new(31, 31, 63, 0),
        model_scale: ColorScale::X2,
        lights: (0..5).map(lamp).collect(),
        ..Default::default()
    }
}

fn explain(baked: Baked, color: [u8; 3], material: [u8; 3]) -> (Selection, Explanation) {
    let group = group();
    let lights = live_lights(&group, Layout::Ps2, 0, &Surroundings::default());
    let piece = Model::piece(Placement::IDENTITY, Vec3::ZERO, Vec3::ONE);
    let model = Model { baked: Some(baked), ..piece };
    let selection = select(&lights, &model, PS2);
    let corner = Corner { position: Vec3::ZERO, normal: Vec3::Y, color: Some(color) };
    let surface = Surface { material, texel: [100; 3], ..Surface::new([corner; 3], Vec3::X) };
    let scene =
        Scene { group: &group, lights: &lights, rules: PS2, camera_rotation: Quat::IDENTITY };
    let explanation = Explanation::new(scene, &model, &selection, &surface);
    (selection, explanation)
}

#[test]
fn baked_colors_follow_the_formula() {
    let pixel = |baked, color, material| explain(baked, color, material).1.color;
    assert_eq!(pixel(Baked::WithAmbient, [96, 64, 32], [255; 3]), [175, 125, 100]);
    assert_eq!(pixel(Baked::Alone, [96, 64, 32], [255; 3]), [150, 100, 50]);
    // The light stops at 255/128, but only after the SMX colour has dimmed it.
    assert_eq!(pixel(Baked::Alone, [160; 3], [255, 102, 51]), [199, 100, 50]);
}

#[test]
fn a_baked_piece_takes_no_lights_and_gets_no_advice() {
    let (selection, explanation) = explain(Baked::WithAmbient, [96, 64, 32], [255; 3]);
    assert_eq!(selection.qualified(), 0);
    assert_eq!(explanation.verdicts.len(), 5);
    for verdict in explanation.verdicts {
        assert_eq!((verdict.fate, verdict.remedy), (Fate::Rejected(Rejection::Baked), None));
    }
    let steps: Vec<_> = explanation.terms.iter().map(|term| term.name).collect();
    assert_eq!(steps, ["Vertex colour", "Ambient", "SMX colour", "Colour scale", "Texel"]);
}

#[test]
fn the_ps2_keeps_the_first_four_lights() {
    let lights = live_lights(&group(), Layout::Ps2, 0, &Surroundings::default());
    let selection = select(&lights, &Model::character(Class::Player, Vec3::ZERO), PS2);
    assert_eq!((selection.used, selection.dropped), (vec![0, 1, 2, 3], vec![4]));
    assert_eq!(PS2.safe_cap(), 4);
}

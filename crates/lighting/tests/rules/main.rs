//! The rules from outside. Figures are the worked examples of the engine's formulas.

mod atmosphere;
mod baked;
mod behaviours;
mod cap_test;
mod effects;
mod explain;
mod hostile;
mod light_areas;
mod motion;
mod props;
mod selection;
mod shading;
mod shadows;
mod specular;
mod spots;

use glam::Vec3;
use litview_lighting::{LiveLight, Model, Placement, RuleSet, Rules, Surroundings, live_lights};
use litview_lit::{Group, Layout, Light};

const PC: Rules = Rules::new(RuleSet::Pc);
const GAMECUBE: Rules = Rules::new(RuleSet::GameCube);

fn group(lights: impl IntoIterator<Item = Light>) -> Group {
    Group { lights: lights.into_iter().collect(), ..Default::default() }
}

fn live(lights: impl IntoIterator<Item = Light>) -> Vec<LiveLight> {
    live_lights(&group(lights), Layout::Pc, 0, &Surroundings::default())
}

fn light_at(position: Vec3, radius: f32) -> Light {
    Light { position, radius, ..Default::default() }
}

/// A piece of scenery with a half-size of 1000.
fn cube(placement: Placement) -> Model {
    Model::piece(placement, Vec3::splat(-1000.0), Vec3::splat(1000.0))
}

#[track_caller]
fn assert_near(actual: Vec3, expected: Vec3, tolerance: f32) {
    assert!(actual.abs_diff_eq(expected, tolerance), "{actual} is not {expected}");
}

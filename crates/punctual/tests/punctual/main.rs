//! Lights through a glTF and back, and from a glTF that never was a LIT.
#![allow(clippy::unwrap_used)]

mod edits;
mod foreign;
mod hostile;
mod round_trip;

use std::sync::Arc;

use glam::{Quat, Vec3};
use litview_lighting::{Model, Placement, Surroundings, illuminate, live_lights};
use litview_lit::{ColorScale, Group, Layout, Light, Lit, Rgba, Shape};
use litview_punctual::{Import, export};
use serde_json::Value;

/// A point light, a spot, a sun and a local ambient.
fn sample() -> Lit {
    let shapes = [
        Shape::Quadratic { edge: 300.0 },
        Shape::SpotQuad { direction: Vec3::new(0.0, -0.8, 0.6), cone: 30.0, edge: 0.0 },
        Shape::Parallel { vector: Vec3::new(6e5, 8e5, 0.0), camera_relative: false, edge: 0.0 },
        Shape::LocalAmbient { edge: 100.0 },
    ];
    let lights = shapes.into_iter().zip(1..).map(|(shape, kind)| Light {
        shape,
        kind,
        position: Vec3::new(1234.567, 2000.0, -300.1) * f32::from(kind),
        color: Rgba::new(100, 80, 20, 128),
        intensity: 2.0,
        radius: 4000.0,
        ..Light::default()
    });
    let group = Group { lights: lights.collect(), model_scale: ColorScale::X2, ..Group::default() };
    Lit::new(Layout::Pc, vec![Some(Arc::new(group))])
}

fn exported(lit: &Lit) -> Value {
    serde_json::from_str(&export(lit).unwrap()).unwrap()
}

fn definitions(gltf: &mut Value) -> &mut Vec<Value> {
    gltf["extensions"]["KHR_lights_punctual"]["lights"].as_array_mut().unwrap()
}

fn import(gltf: &Value) -> Import {
    Import::read(gltf.to_string().as_bytes(), None).unwrap()
}

fn group_of(gltf: &Value) -> (Group, String) {
    let (lit, notes) = import(gltf).to_lit();
    (lit.group(0).unwrap().clone(), notes.join("\n"))
}

/// What a white surface at `at` shows of one light's red, by the game's own rules.
fn red_at(group: &Group, light: usize, at: Vec3) -> f32 {
    let model = Model::piece(Placement::at(at), Vec3::ZERO, Vec3::ONE);
    let live = live_lights(group, Layout::Pc, 0, &Surroundings::default());
    let lit = illuminate(group, &live, &model, &[light], Quat::IDENTITY);
    let lamp = lit.hardware_lights[0];
    lamp.attenuation(at) * f32::from(lamp.color[0]) / 255.0 * f32::from(lit.scale)
}

#[track_caller]
fn assert_near(got: f32, wanted: f32) {
    assert!((got / wanted - 1.0).abs() < 0.015, "{got} is not {wanted}");
}

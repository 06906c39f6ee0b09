//! A mark for each light of a rig, with its cone and its distances.

use bevy::prelude::*;
use litview_editor::palette;
use litview_rig::{Falloff, Kind, Light};

use litview_viewer::gizmos::{Pen, ink, polygon};

/// How far the cone of an endless spot is drawn, in millimetres.
const OPEN_CONE_LENGTH: f32 = 5000.0;

pub(super) fn color(light: &Light) -> [u8; 3] {
    light.diffuse.to_array().map(|channel| (channel * 255.0).round() as u8)
}

pub(super) fn draw(lights: &[Light], selected: Option<usize>, faint: &mut Pen, strong: &mut Pen) {
    let placed = || lights.iter().enumerate().filter(|(_, light)| light.kind != Kind::Ambient);
    for (index, light) in placed() {
        let color = palette::light(color(light));
        if selected == Some(index) {
            strong.with_shadow(|pen| draw_reach(pen, light, ink(color, 1.0)));
            draw_details(strong, light, ink(color, 0.5));
        } else {
            draw_reach(faint, light, ink(color, 0.25));
        }
    }
    for (index, light) in placed() {
        if strong.screen.project(light.position).is_some() {
            draw_mark(strong, light, selected == Some(index));
        }
    }
}

fn draw_mark(pen: &mut Pen, light: &Light, is_selected: bool) {
    let position = light.position;
    let color = ink(palette::light(color(light)), 1.0);
    if light.kind == Kind::Directional {
        pen.arrow(
            position,
            position + light.direction * 70.0 * pen.screen.pixel_at(position),
            color,
        );
    }
    let sides = if light.kind == Kind::Spot { 3 } else { 16 };
    for radius in [6.5, 5.2, 3.9, 2.6, 1.3, 0.4] {
        pen.flat_path(position, polygon(sides, radius), color);
    }
    if is_selected {
        pen.flat_path(position, polygon(24, 10.0), ink([255; 3], 1.0));
    }
    // The pen has letters for ASCII alone.
    if light.name.is_ascii() {
        pen.label(position, Vec2::X * 14.0, &light.name, ink([255; 3], 1.0));
    }
}

fn draw_reach(pen: &mut Pen, light: &Light, ink: Color) {
    match (light.kind, light.far_end) {
        (Kind::Spot, _) => draw_cone(pen, light, light.spot_outer, 4, ink),
        (_, Some(end)) => pen.circle(light.position, pen.screen.eye - light.position, end, ink),
        _ => {}
    }
}

/// The inner cone, and the distances at which a complex falloff turns.
fn draw_details(pen: &mut Pen, light: &Light, ink: Color) {
    if light.kind == Kind::Spot {
        draw_cone(pen, light, light.spot_inner, 0, ink);
    }
    let distances = [light.near_start, light.near_end, light.far_start];
    for distance in distances.into_iter().filter(|_| light.falloff == Falloff::Complex) {
        pen.circle(light.position, pen.screen.eye - light.position, distance, ink);
    }
}

fn draw_cone(pen: &mut Pen, light: &Light, full_angle: f32, ribs: u16, ink: Color) {
    let axis = light.direction * light.far_end.unwrap_or(OPEN_CONE_LENGTH);
    pen.cone(light.position, axis, full_angle / 2.0, ribs, ink);
}

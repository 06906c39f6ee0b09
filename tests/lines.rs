//! The lines of gizmos, in an app that also draws with Bevy's own materials.

use bevy::prelude::*;
use bevy_light::LightPlugin;
use bevy_pbr::{MeshMaterial3d, PbrPlugin, StandardMaterial};
use image::RgbImage;
use litview_viewer::gizmos::{Lines, Screen, ink};
use litview_viewer::{ExactCamera, RoomPlugin};
use litview_windowing::Headless;

const SIZE: u32 = 200;
const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];

/// The camera is at the origin and sees 90 degrees, so at a depth of 100 a unit is a pixel. A black
/// wall at a depth of 50 covers the left half of the picture.
fn spawn_scene(world: &mut World, target: impl Bundle) {
    let lens = PerspectiveProjection { fov: 90f32.to_radians(), near: 1.0, ..default() };
    let camera = Camera { clear_color: Color::BLACK.into(), ..default() };
    world.spawn((ExactCamera, camera, Projection::Perspective(lens), target));
    let mesh = world.add_asset(Rectangle::new(100.0, 200.0));
    let black = StandardMaterial { base_color: Color::BLACK, unlit: true, ..default() };
    let material = MeshMaterial3d::<StandardMaterial>(world.add_asset(black));
    world.spawn((Mesh3d(mesh), material, Transform::from_xyz(-50.0, 0.0, -50.0)));
}

fn draw(camera: Single<(&Camera, &GlobalTransform, &mut Lines)>) {
    let (camera, transform, mut lines) = camera.into_inner();
    let Some(screen) = Screen::of(camera, transform) else { return };
    let (mut faint, mut strong) = lines.pens(screen);
    faint.line(Vec3::new(-80.0, 59.5, -100.0), Vec3::new(80.0, 59.5, -100.0), ink(RED, 1.0));
    strong.line(Vec3::new(-80.0, 29.5, -100.0), Vec3::new(80.0, 29.5, -100.0), ink(GREEN, 1.0));
    // From behind the eye, this runs up the picture from its lower edge to row 120.
    strong.line(Vec3::new(0.0, -20.0, 300.0), Vec3::new(0.0, -20.0, -100.0), ink(BLUE, 1.0));
}

/// The places along a line of pixels where a channel is lit.
fn lit(picture: &RgbImage, channel: usize, pixel_at: fn(u32) -> (u32, u32)) -> Vec<u32> {
    (0..SIZE).filter(|&place| picture[pixel_at(place)][channel] > 100).collect()
}

#[test]
fn a_mesh_hides_only_faint_lines_and_a_line_from_behind_the_eye_is_cut() {
    let headless = Headless::new(UVec2::splat(SIZE), |app, target| {
        app.add_plugins((LightPlugin, PbrPlugin::default(), RoomPlugin)).add_systems(Update, draw);
        spawn_scene(app.world_mut(), target);
    });
    let picture = headless.unwrap().capture().unwrap();
    assert_eq!(lit(&picture, 0, |x| (x, 40)), Vec::from_iter(100..180));
    assert_eq!(lit(&picture, 1, |x| (x, 70)), Vec::from_iter(20..180));
    assert_eq!(lit(&picture, 2, |y| (100, y)), Vec::from_iter(120..200));
}

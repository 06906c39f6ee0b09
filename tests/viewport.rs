//! The viewport's geometry: orthographic rays, the layout of labels, and the unlit picture.

use bevy::prelude::*;
use litview_lit::Rgba;
use litview_viewer::gizmos::{Label, LabelRank, Labels, Screen};
use litview_windowing::OrbitCamera;

use crate::support::{Folder, foggy, middle};

#[test]
fn the_top_view_has_parallel_rays_and_one_scale_at_every_height() {
    let mut camera = OrbitCamera::looking(Vec3::splat(5000.0), Vec3::ZERO, 50.0);
    camera.look_along(Vec3::NEG_Y);
    // 10 m over 1000 pixels is 10 mm a pixel.
    let projection = Mat4::orthographic_rh(-5000.0, 5000.0, -5000.0, 5000.0, 1e6, 0.0);
    let screen = Screen::new(&camera.transform().into(), projection, 1000.0);
    let pixel = Vec2::new(200.0, 300.0);
    for height in [-40_000.0, 0.0, 40_000.0] {
        let point = Vec3::new(2000.0, height, -3000.0);
        assert!(screen.project(point).unwrap().abs_diff_eq(pixel, 0.05));
        assert!(screen.ray_through(pixel).at_height(height).unwrap().abs_diff_eq(point, 0.5));
    }
    camera.orbit(Vec2::splat(0.1));
    assert!(!camera.is_orthographic());
}

#[test]
fn crowded_labels_cover_nothing_and_the_selected_one_stays() {
    let mut labels = Labels::default();
    for index in 0..40u8 {
        let pixel = Vec2::new(f32::from(index % 8), f32::from(index / 8)) * 14.0;
        let rank = if index == 19 { LabelRank::Selected } else { LabelRank::Light };
        labels.add_mark(pixel, 8.0);
        let text = index.to_string();
        labels.wanted.push(Label { text, color: [255; 3], pixel, clearance: 10.0, rank });
    }
    let marks = labels.marks.clone();
    let picture = Rect::from_center_size(Vec2::ZERO, Vec2::splat(1000.0));
    let placed = labels.lay_out(picture, |_| Vec2::new(40.0, 14.0));
    assert_eq!(placed[0].0.text, "19");
    assert!((8..40).contains(&placed.len()), "{}", placed.len());
    for (index, (_, place)) in placed.iter().enumerate().skip(1) {
        let earlier = placed[..index].iter().map(|(_, place)| place);
        assert!(earlier.chain(&marks).all(|other| other.intersect(*place).is_empty()));
    }
}

#[test]
fn the_unlit_view_shows_a_dark_floor_through_thick_fog() {
    let mut group = foggy([200, 0, 0]);
    group.lights.clear();
    group.scenery_ambient = Rgba::new(0, 0, 0, 0);
    group.fog.start = 0.0;
    group.fog.end = 1000.0;
    let folder = Folder::with([Some(group)]);
    let view = "room.lit --eye -1000,3000,1000 --target -1000,0,1000 --size 65x49";
    assert_eq!(middle(&folder.render(view)), [200, 0, 0]);
    let [red, green, blue] = middle(&folder.render(&format!("{view} --view unlit")));
    assert!(red == green && green == blue && red > 100, "{red} {green} {blue}");
}

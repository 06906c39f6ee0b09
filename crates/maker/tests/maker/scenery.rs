//! Made SMD and SMX files, read back.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec3, vec3};
use litview_maker::*;
use litview_scenery::{Blend, Collision, Culling, Draft, DrawClass, ImageRef, Smd, Smx};

fn square() -> Model {
    let corner = |(x, z)| Vertex {
        position: vec3(x, 0.0, z),
        normal: Vec3::Y,
        uv: glam::vec2(x, z) / 100.0,
        color: [10, 20, 30, 40],
    };
    let strips = vec![[(0.0, 0.0), (0.0, 100.0), (100.0, 0.0), (100.0, 100.0)].map(corner).into()];
    let cut_out = Part { diffuse: 1, opacity: Some(0), alpha_threshold: 77, strips };
    let plain = Part { diffuse: 0, opacity: None, ..cut_out.clone() };
    Model { parts: vec![plain, cut_out], has_colors: true }
}

#[test]
fn a_model_comes_back_placed_coloured_and_textured() {
    let entry = SmdEntry {
        model: 1,
        id: 9,
        position: vec3(1000.0, 50.0, 0.0),
        angles: Vec3::Y * FRAC_PI_2,
        scale: Vec3::splat(2.0),
    };
    let textures = [5, 8].map(|index| TextureRef { pack: 0x4400_0101, index, width: 4, height: 4 });
    let bytes = smd(&[entry], &[Model::default(), square()], &textures).unwrap();

    let draft = Draft::from_smds(&Smd::read("made", &bytes).unwrap(), None, &[]);
    assert_eq!((draft.pieces.len(), draft.warnings.len()), (1, 0));
    let piece = &draft.pieces[0].piece;
    let images = &draft.pieces[0].images;
    assert_eq!(piece.identity.id, Some(9));
    assert_eq!(piece.mesh.parts(), [0..2, 2..4]);
    assert!(piece.triangles().all(|[a, b, c]| (b - a).cross(c - a).y > 0.0));

    let corner = piece.mesh.vertices()[1];
    assert!(piece.placement.point(corner.position).abs_diff_eq(vec3(1200.0, 50.0, 0.0), 0.01));
    assert_eq!((corner.normal, corner.uv), (Vec3::Y, glam::Vec2::Y));
    assert_eq!((piece.mesh.has_colors(), corner.color), (true, [10, 20, 30, 40]));

    let packed = |index| Some(ImageRef::Packed { pack: 0x4400_0101, index });
    assert_eq!((&images[0].diffuse, &images[0].opacity), (&packed(5), &None));
    assert_eq!((&images[1].diffuse, &images[1].opacity), (&packed(8), &packed(5)));
    assert_eq!(piece.materials[1].alpha_threshold, 77);
}

#[test]
fn more_models_than_entries_can_name_are_refused() {
    assert!(smd(&[], &vec![Model::default(); 255], &[]).is_ok());
    let error = smd(&[], &vec![Model::default(); 256], &[]).unwrap_err();
    assert_eq!(error.to_string(), "256 models are more than the format holds");
}

#[test]
fn settings_come_back_by_id() {
    let glow = SmxRecord {
        id: 7,
        draw_class: 1,
        culling: SmxRecord::SHOW_BOTH,
        select_mask: 0xFFFF_FFFD,
        flags: SmxRecord::TAKES_NO_LIGHTS,
        color: [1, 2, 3],
        blend: SmxRecord::ADD_BY_ALPHA,
        ..SmxRecord::default()
    };
    let read = Smx::read(&smx(&[SmxRecord::default(), glow]).unwrap()).unwrap();
    assert_eq!(read.record(0).unwrap().settings(), Default::default());
    let read = read.record(7).unwrap().settings();
    assert_eq!((read.select_mask, read.color, read.takes_lights), (0xFFFF_FFFD, [1, 2, 3], false));
    assert_eq!(
        (read.draw_class, read.culling, read.blend),
        (DrawClass(1), Culling::ShowBoth, Blend::AddByAlpha)
    );
}

#[test]
fn collision_is_sorted_into_floors_slopes_and_walls() {
    let towards = |corner| [Vec3::ZERO, Vec3::Z * 1000.0, corner];
    let [wall, slope, floor] = [Vec3::Y * 1000.0, vec3(1000.0, 500.0, 0.0), Vec3::X].map(towards);
    let read = Collision::read(&sat(&[wall, slope, floor]).unwrap()).unwrap();
    assert_eq!((read.floor(), read.player_walls()), (vec![floor, slope], vec![wall]));
}

//! The tool-made room r101, from each of its three forms.

use std::sync::Arc;

use glam::Vec3;
use litview_lighting::Volume;
use litview_scenery::{Blend, Culling, Draft, DrawClass, Ray, Scenery, Settings, Texture};

use crate::support::*;

/// From the SMD, the big-endian SMD and the OBJ.
fn drafts() -> [Draft; 3] {
    let obj = Draft::from_scene_file(&fixture_path(R101_OBJ), None).unwrap();
    [draft_of(&fixture(R101_SMD)), draft_of(&fixture(R101_BIG_ENDIAN_SMD)), obj.draft]
}

fn rooms() -> [Scenery; 3] {
    drafts().map(|draft| with_smx(&draft, &fixture(R101_SMX)))
}

#[test]
fn pieces_have_their_numbers_and_places() {
    let table = [
        (0, 0, 96, [-4000.0, 0.0, -3000.0], [4000.0, 0.0, 3000.0]),
        (1, 1, 56, [-4000.0, 0.0, -3000.0], [4000.0, 3000.0, 3000.0]),
        (2, 2, 26, [1220.7, 113.2, -1266.3], [2485.0, 1971.4, -309.9]),
        (254, 2, 26, [-3624.2, -133.0, -1920.5], [-2100.2, 2258.6, -939.8]),
        (3, 3, 8, [-1250.0, 1000.0, -2900.0], [250.0, 2000.0, -2900.0]),
        (4, 4, 2, [2500.0, 0.0, 1000.0], [2500.0, 2000.0, 2000.0]),
        (5, 5, 1, [-3000.0, 500.0, 1000.0], [-2400.0, 1300.0, 1000.0]),
    ];
    for room in rooms() {
        assert_eq!((room.pieces.len(), room.triangle_count()), (7, 215));
        for (entry, (id, bin, triangles, min, max)) in table.into_iter().enumerate() {
            let piece = &room.pieces[entry];
            let identity = &piece.identity;
            assert_eq!((identity.entry, identity.id, identity.bin), (entry, Some(id), Some(bin)));
            assert_eq!(piece.mesh.triangles().len(), triangles);
            assert_spans(piece, min, max);
        }
        assert_eq!([4, 6].map(|id| room.first_with_id(id)), [Some(5), None]);
    }
}

#[test]
fn models_are_read_once_with_all_their_vertices() {
    for room in &rooms()[..2] {
        let counts: Vec<_> = room.pieces.iter().map(|piece| piece.mesh.vertices().len()).collect();
        assert_eq!(counts, [108, 100, 52, 52, 16, 4, 3]);
        assert!(Arc::ptr_eq(&room.pieces[2].mesh, &room.pieces[3].mesh));
    }
}

#[test]
fn all_forms_agree_corner_by_corner() {
    let [smd, big_endian, obj] = drafts();
    assert_same_geometry(&big_endian, &smd);
    assert_same_geometry(&obj, &smd);
    assert_eq!([smd.warnings, big_endian.warnings, obj.warnings].concat(), [""; 0]);
}

#[test]
fn an_obj_without_its_idx_file_keeps_the_extractors_shape() {
    let files = [("room.obj", fixture(R101_OBJ)), ("r101_004.scenario.mtl", fixture(R101_MTL))];
    let draft = open(&files).unwrap().draft;
    let pillar = &draft.pieces[2].piece;
    assert_spans(pillar, [1111.8, 59.0, -1137.5], [2735.1, 2025.6, -693.0]);
    assert_eq!(pillar.placement.origin, Vec3::ZERO);
    assert_says(&draft.warnings[0], "no idx file");
}

#[test]
fn the_floor_faces_up_and_the_walls_face_in() {
    for room in rooms() {
        let middle = Vec3::new(100.0, 1500.0, 100.0);
        for piece in &room.pieces[..2] {
            for ([a, b, c], corners) in piece.triangles().zip(piece.mesh.corners()) {
                assert!((b - a).cross(c - a).dot(middle - a) > 0.0);
                assert!(piece.placement.normal(corners[0].normal).dot(middle - a) > 0.0);
            }
        }
        let hit = room.hit(Ray { origin: middle, direction: Vec3::NEG_Y }).unwrap();
        assert_eq!(hit.piece, 0);
        assert_near(hit.position, middle.with_y(0.0));
        assert_eq!(room.hit(Ray { origin: middle.with_y(-10.0), direction: Vec3::Y }), None);
    }
}

#[test]
fn light_boxes_turn_and_scale_with_their_pieces() {
    for room in rooms() {
        for (entry, middle, half) in [
            (2, [1852.9, 1042.3, -788.1], [300.0, 937.5, 100.0]),
            (3, [-2862.2, 1062.8, -1430.2], [300.0, 1125.0, 300.0]),
        ] {
            let Volume::Box { centre, half_size, scale, .. } = room.pieces[entry].model().volume
            else {
                panic!("scenery has boxes");
            };
            assert_near(centre, middle);
            assert_near(half_size * scale, half);
        }
        assert_near(room.pieces[2].model().origin, [1500.0, 200.0, -1000.0]);
    }
}

#[test]
fn lights_hit_the_boxes_in_their_range() {
    for room in rooms() {
        for (position, range, expected) in [
            ([2300.0, 1900.0, -500.0], 200.0, &[1, 2][..]),
            ([2700.0, 1850.0, -900.0], 200.0, &[1]),
            ([2500.0, 1000.0, 1900.0], 100.0, &[1, 5]),
            ([2900.0, 1000.0, 1500.0], 100.0, &[1]),
            ([4400.0, 3400.0, 3400.0], 500.0, &[1]),
        ] {
            let shortfall =
                |i: usize| room.pieces[i].model().volume.shortfall(position.into(), range);
            let hit: Vec<_> = (0..7).filter(|&i| shortfall(i).is_none()).collect();
            assert_eq!(hit, expected, "from {position:?}");
        }
    }
}

#[test]
fn only_the_panel_has_vertex_colours() {
    for room in rooms() {
        let coloured: Vec<_> = (0..7).filter(|&i| room.pieces[i].mesh.has_colors()).collect();
        assert_eq!(coloured, [4]);
        let panel = &room.pieces[4];
        for vertex in panel.mesh.vertices() {
            let place = panel.placement.point(vertex.position).round().as_ivec3();
            let expected = match (place.x, place.y) {
                (-1250, 1000) => [255, 0, 0, 255],
                (250, 1000) => [0, 255, 0, 255],
                (-1250, 2000) => [0, 0, 255, 255],
                (250, 2000) => [200, 100, 50, 128],
                _ => [64, 64, 64, 255],
            };
            assert_eq!(vertex.color, expected, "at {place}");
        }
    }
}

#[test]
fn the_smx_gives_each_piece_its_settings() {
    let plain = Settings::default();
    let expected = [
        plain,
        Settings { select_mask: 0x7FFF_FFFA, ..plain },
        Settings { refuses_torches: true, color: [255, 192, 128], ..plain },
        plain,
        Settings { takes_lights: false, ..plain },
        Settings { draw_class: DrawClass(4), culling: Culling::ShowBoth, ..plain },
        Settings {
            draw_class: DrawClass(5),
            culling: Culling::ShowBack,
            blend: Blend::AddByAlpha,
            ..plain
        },
    ];
    for room in rooms() {
        assert_eq!(room.pieces.iter().map(|piece| piece.settings).collect::<Vec<_>>(), expected);
        assert_eq!(room.pieces[5].materials[0].alpha_threshold, 128);
        assert_eq!(room.draw_order(Vec3::ZERO), [4, 3, 2, 1, 0, 5, 6]);
    }
}

#[test]
fn the_status_bit_refuses_torches_without_an_smx() {
    for draft in drafts() {
        let refuses = |&i: &usize| draft.pieces[i].piece.model().refuses_torches;
        assert_eq!((0..7).filter(refuses).collect::<Vec<_>>(), [2]);
    }
}

#[test]
fn materials_get_their_images() {
    const CHECKS: (Option<u32>, Option<u32>) = (Some(32), None);
    const BRICKS: (Option<u32>, Option<u32>) = (Some(16), None);
    const GRATE: (Option<u32>, Option<u32>) = (Some(32), Some(8));
    for draft in drafts() {
        let images: Vec<_> = draft.images().iter().map(packed).collect();
        assert_eq!(images, [0, 1, 2].map(|index| Some((0x4400_0101, index))));
        let room = draft.finish(None, |image| {
            let name = ["0000.dds", "0001.tga", "0002.tga"][packed(image)?.1 as usize];
            Texture::decode(&fixture(&format!("St1/r101/44000101/{name}"))).ok().map(Arc::new)
        });
        let width = |texture: &Option<Arc<Texture>>| texture.as_ref().map(|image| image.width);
        let materials = room.pieces.iter().flat_map(|piece| &piece.materials);
        let widths: Vec<_> = materials.map(|m| (width(&m.diffuse), width(&m.opacity))).collect();
        assert_eq!(widths, [CHECKS, BRICKS, BRICKS, CHECKS, BRICKS, CHECKS, CHECKS, GRATE, CHECKS]);
    }
}

//! glTF and GLB.

use std::{f32::consts::FRAC_1_SQRT_2, sync::Arc};

use base64::{Engine, engine::general_purpose::STANDARD};
use glam::{Vec2, Vec3};
use litview_scenery::{Culling, Draft, DrawClass, ImageRef, Piece, Texture};
use serde_json::{Value, json};

use crate::support::*;

/// Four corners of a square metre that faces +Z, their UVs and colours, the indices of two
/// triangles, and an image with alpha.
fn buffer() -> Vec<u8> {
    [
        floats(&[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 0.0]),
        floats(&[0.25, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0]),
        floats(&[1.0, 0.5, 0.0].repeat(4)),
        vec![0, 1, 2, 2, 1, 3, 0, 0],
        fixture("St1/r101/44000101/0002.tga"),
    ]
    .concat()
}

pub fn square() -> Value {
    let view = |offset, length| json!({"buffer": 0, "byteOffset": offset, "byteLength": length});
    json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [
            {"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 3, "material": 0, "mode": 4},
        ]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}],
        "images": [{"bufferView": 4, "mimeType": "image/x-tga"}],
        "accessors": [
            {"bufferView": 0, "byteOffset": 0, "componentType": 5126, "count": 4, "type": "VEC3",
             "min": [0, 0, 0], "max": [1, 1, 0]},
            {"bufferView": 1, "componentType": 5126, "count": 4, "type": "VEC2"},
            {"bufferView": 2, "componentType": 5126, "count": 4, "type": "VEC3"},
            {"bufferView": 3, "componentType": 5121, "count": 6, "type": "SCALAR"},
        ],
        "bufferViews": [view(0, 48), view(48, 32), view(80, 48), view(128, 6), view(136, 274)],
        "buffers": [{"byteLength": 410}],
    })
}

/// Replaces the second position with the second colour.
pub fn sparse() -> Value {
    json!({
        "count": 1,
        "indices": {"bufferView": 3, "byteOffset": 1, "componentType": 5121},
        "values": {"bufferView": 2, "byteOffset": 12},
    })
}

pub fn glb(document: &Value) -> Vec<u8> {
    let chunk = |kind: &[u8; 4], mut data: Vec<u8>, padding| {
        data.resize(data.len().next_multiple_of(4), padding);
        [words([data.len() as u32]), kind.to_vec(), data].concat()
    };
    let chunks = [chunk(b"JSON", document.to_string().into(), b' '), chunk(b"BIN\0", buffer(), 0)];
    let chunks = chunks.concat();
    [b"glTF".to_vec(), words([2, 12 + chunks.len() as u32]), chunks].concat()
}

fn edited(edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut document = square();
    edit(&mut document);
    glb(&document)
}

fn draft(edit: impl FnOnce(&mut Value)) -> Draft {
    open(&[("a.glb", edited(edit))]).unwrap().draft
}

#[track_caller]
fn assert_faces(piece: &Piece, direction: Vec3) {
    assert_eq!(piece.mesh.triangles().len(), 2);
    for ([a, b, c], corners) in piece.triangles().zip(piece.mesh.corners()) {
        assert_within(1e-5, (b - a).cross(c - a).normalize(), direction);
        assert_within(1e-5, piece.placement.normal(corners[0].normal), direction);
    }
}

#[test]
fn data_may_be_in_the_glb_in_a_uri_or_beside_the_file() {
    let with_uri = |uri: &str| {
        let mut document = square();
        document["buffers"][0]["uri"] = uri.into();
        format!("\u{FEFF}{document:#}").replace('\n', "\r\n").into_bytes()
    };
    let inline = format!("data:application/octet-stream;base64,{}", STANDARD.encode(buffer()));
    for files in [
        vec![("a.GLB", glb(&square()))],
        vec![("a.gltf", with_uri(&inline))],
        vec![("a.gltf", with_uri("%E6%9D%91%201.bin")), ("村 1.bin", buffer())],
    ] {
        let file = open(&files).unwrap();
        assert_eq!(file.files_read.len(), files.len());
        let room = file.draft.finish(None, |image| match image {
            ImageRef::Embedded { bytes, .. } => Texture::decode(bytes).ok().map(Arc::new),
            _ => None,
        });
        let piece = &room.pieces[0];
        assert_spans(piece, [0.0; 3], [1000.0, 1000.0, 0.0]);
        assert_faces(piece, Vec3::Z);
        assert_eq!(piece.mesh.vertices()[0].uv, Vec2::new(0.25, 1.0));
        assert_eq!(piece.materials[0].diffuse.as_ref().unwrap().width, 8);
    }
}

#[test]
fn nodes_inherit_transforms_share_meshes_and_give_ids() {
    let pieces = pieces(&draft(|document| {
        document["nodes"] = json!([
            {"children": [1, 2, 3], "translation": [5, 0, 0],
             "rotation": [0, FRAC_1_SQRT_2, 0, FRAC_1_SQRT_2]},
            {"mesh": 0, "translation": [0, 0, 1], "scale": [2, 3, 1],
             "name": "UHDSCENARIO#SMD_007#SMX_012#TYPE_08#BIN_000#"},
            {"mesh": 0},
            {"mesh": 0, "scale": [0, 0, 0]},
            {"mesh": 0, "name": "in no scene"},
        ]);
    }));
    let [first, second] = &pieces[..] else { panic!("two nodes are drawn") };
    assert_spans(first, [6000.0, 0.0, -2000.0], [6000.0, 3000.0, 0.0]);
    assert_near(first.placement.origin, [6000.0, 0.0, 0.0]);
    assert_faces(first, Vec3::X);
    assert_eq!([first.identity.id, second.identity.id], [Some(12), None]);
    assert!(Arc::ptr_eq(&first.mesh, &second.mesh));
}

#[test]
fn a_mirrored_node_keeps_its_front_and_its_light_box() {
    let piece = &pieces(&draft(|d| d["nodes"][0]["scale"] = json!([-2, 1, 1])))[0];
    assert_spans(piece, [-2000.0, 0.0, 0.0], [0.0, 1000.0, 0.0]);
    assert_faces(piece, Vec3::Z);
    assert_eq!(piece.model().volume.shortfall(Vec3::new(-1900.0, 900.0, 0.0), 1.0), None);
}

#[test]
fn strips_and_fans_are_drawn_and_lines_are_not() {
    let draft = draft(|document| {
        let primitive = |mode| json!({"attributes": {"POSITION": 0}, "mode": mode});
        document["meshes"][0]["primitives"] = json!([primitive(5), primitive(1), primitive(6)]);
    });
    let corner = |point: Vec3| (point.x + 2.0 * point.y) as u32 / 1000;
    let triangles: Vec<_> = draft.pieces[0].piece.triangles().map(|t| t.map(corner)).collect();
    assert_eq!(triangles, [[0, 1, 2], [1, 3, 2], [1, 2, 0], [2, 3, 0]]);
    assert_eq!(draft.warnings, ["points and lines are not drawn"]);
}

#[test]
fn sparse_accessors_are_applied() {
    let piece = &pieces(&draft(|document| document["accessors"][0]["sparse"] = sparse()))[0];
    assert_near(piece.mesh.vertices()[1].position, [1000.0, 500.0, 0.0]);
}

#[test]
fn an_accessor_without_data_cannot_claim_millions_of_items() {
    let file = edited(|document| {
        let positions = &mut document["accessors"][0];
        positions.as_object_mut().unwrap().remove("bufferView");
        (positions["sparse"], positions["count"]) = (sparse(), 29_000_000.into());
    });
    assert_says(open(&[("a.glb", file)]).unwrap_err(), "29000000 items and no buffer view");
}

#[test]
fn materials_and_colours_become_the_games_settings() {
    assert_eq!(draft(|_| {}).pieces[0].images[0].opacity, None);
    let masked = draft(|document| {
        document["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] = 2.into();
        let material = &mut document["materials"][0];
        material["alphaMode"] = "MASK".into();
        material["doubleSided"] = true.into();
        let colour = &mut material["pbrMetallicRoughness"];
        colour["baseColorFactor"] = json!([0.5, 1, 0, 1]);
        colour["baseColorTexture"]["extensions"] =
            json!({"KHR_texture_transform": {"scale": [2, 3], "offset": [1, 0]}});
    });
    let piece = &masked.pieces[0].piece;
    let images = &masked.pieces[0].images[0];
    // Linear 0.5 is 188 in sRGB.
    assert_eq!((piece.settings.color, piece.settings.culling), ([188, 255, 0], Culling::ShowBoth));
    let vertex = piece.mesh.vertices()[0];
    assert_eq!((vertex.color, vertex.uv), ([255, 188, 0, 255], Vec2::new(1.5, 3.0)));
    assert_eq!((&images.opacity, piece.materials[0].alpha_threshold), (&images.diffuse, 127));

    let blended = draft(|document| document["materials"][0]["alphaMode"] = "BLEND".into());
    assert_eq!(blended.pieces[0].piece.settings.draw_class, DrawClass(1));
}

#[test]
fn a_broken_image_costs_only_itself() {
    let draft = draft(|document| document["images"][0] = json!({}));
    assert_eq!(draft.pieces.len(), 1);
    assert_says(&draft.warnings[0], "image 0: it has neither");
}

#[test]
fn refusals_name_the_cause() {
    for (file, cause) in [
        (glb(&square())[..200].to_vec(), "the GLB is cut short"),
        (edited(|d| d["nodes"][0]["children"] = json!([0])), "its own ancestor"),
        (edited(|d| d["buffers"][0]["uri"] = "gone.bin".into()), "buffer 0: gone.bin"),
        (edited(|d| d["accessors"][3]["count"] = 9.into()), "9 items do not fit buffer view 3"),
        (edited(|d| d["accessors"][3]["count"] = 90_000_000.into()), "10000000 triangles"),
        (edited(|d| d["accessors"] = json!([])), "which does not exist"),
        (edited(|d| d["extensionsRequired"] = json!(["KHR_draco_mesh_compression"])), "(Draco)"),
    ] {
        assert_says(open(&[("a.glb", file)]).unwrap_err(), cause);
    }
}

#[test]
fn optional_parts_that_are_not_drawn_do_not_stop_a_file() {
    let draft = draft(|document| {
        let target = json!({"path": "pointer", "extensions": {"KHR_animation_pointer": {}}});
        document["animations"] =
            json!([{"channels": [{"sampler": 0, "target": target}], "samplers": []}]);
        document["textures"] = json!([{"source": 0}, {}]);
        document["materials"][0]["normalTexture"] = json!({"index": 1});
        let zeros = json!({"componentType": 5126, "count": 4, "type": "VEC3"});
        document["accessors"].as_array_mut().unwrap().push(zeros);
        let primitives = &mut document["meshes"][0]["primitives"];
        primitives[0]["targets"] = json!([{"POSITION": 4}]);
        primitives[0]["attributes"]["_WIND"] = 2.into();
        primitives.as_array_mut().unwrap().push(json!({"attributes": {"COLOR_0": 2}}));
    });
    assert_faces(&draft.pieces[0].piece, Vec3::Z);
    assert_eq!(draft.warnings, [""; 0]);
}

#[test]
fn what_changes_the_picture_and_is_ignored_is_named() {
    let draft = draft(|document| {
        document["extensionsUsed"] =
            json!(["KHR_materials_specular", "KHR_materials_transmission", "KHR_node_visibility"]);
        document["extensionsRequired"] = json!(["KHR_materials_transmission"]);
        document["meshes"][0]["weights"] = json!([0.5]);
    });
    let [glass, visibility, morphs] = &draft.warnings[..] else { panic!("{:?}", draft.warnings) };
    assert_says(glass, "KHR_materials_transmission");
    assert_says(visibility, "KHR_node_visibility");
    assert_says(morphs, "shape keys");
}

#[test]
fn instances_are_placed_within_their_node() {
    let pieces = pieces(&draft(|document| {
        document["nodes"][0]["scale"] = json!([2, 2, 2]);
        document["nodes"][0]["extensions"] =
            json!({"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}});
    }));
    assert_eq!(pieces.len(), 4);
    assert_spans(&pieces[3], [2000.0, 2000.0, 0.0], [4000.0, 4000.0, 0.0]);
}

#[test]
fn a_clamped_image_needs_no_warning_while_the_faces_stay_inside_it() {
    let draft = draft(|document| {
        document["samplers"] = json!([{"wrapS": 33071, "wrapT": 33648}]);
        document["textures"][0]["sampler"] = 0.into();
    });
    assert_eq!(draft.warnings, [""; 0]);
}

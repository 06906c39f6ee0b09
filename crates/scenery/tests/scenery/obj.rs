//! OBJ, MTL and idx files as other programs and other versions of the extractor write them.

use std::path::Path;

use glam::{Vec2, Vec3};
use litview_scenery::{Draft, ImageRef, is_scene_file};

use crate::support::*;

const POINTS: &str = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 1\n";

/// One triangle after each of these lines.
fn triangles_after(lines: &[&str]) -> String {
    lines.iter().fold(POINTS.to_owned(), |text, line| format!("{text}{line}\nf 1 2 3\n"))
}

fn draft(obj: &str) -> Draft {
    open(&[("room.obj", obj)]).unwrap().draft
}

fn text(name: &str) -> String {
    String::from_utf8(fixture(name)).unwrap()
}

#[test]
fn the_extension_tells_a_scene_file() {
    let names = ["a.OBJ", "a.glTF", "a.glb", "a.mtl", "obj"];
    assert_eq!(names.map(|name| is_scene_file(Path::new(name))), [true, true, true, false, false]);
}

#[test]
fn byte_order_marks_crlf_and_any_name_change_nothing() {
    let clean = Draft::from_scene_file(&fixture_path(R101_OBJ), None).unwrap().draft;
    let utf8: fn(String) -> Vec<u8> = String::into_bytes;
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for encode in [utf8, utf16] {
        let saved = |name| {
            let text = text(name).replace("r101_004.scenario", "моя комната");
            // With the comments gone, the mark stands before a line that counts.
            let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
            encode(format!("\u{FEFF}{}", lines.collect::<Vec<_>>().join("\r\n")))
        };
        let files = [
            ("村 1.OBJ", saved(R101_OBJ)),
            ("моя комната.mtl", saved(R101_MTL)),
            ("村 1.idxuhdscenario", saved(R101_IDX)),
        ];
        let draft = open(&files).unwrap().draft;
        assert_same_geometry(&draft, &clean);
        assert_eq!((draft.images().len(), draft.warnings), (3, vec![]));
    }
}

#[test]
fn blenders_export_keeps_ids_and_images() {
    let obj = "mtllib my room.mtl
o UHDSCENARIO#SMD_004#SMX_017#TYPE_09#BIN_003#.001
v 0 0 0 1 1 1
v 2 0 0 1 1 1
v 2 3 0 1 1 1
v 0 3 0 1 1 1
vn 0 0 2
vt 0.25 0.75
vt 1 1
s 0
g Cube_Mesh
usemtl Old stone.001
f 1/2/1 2/1/1 3/2/1 4/1/1
o Lamp post
v 0 0 1 1 0.5 0
f -1//1 1//1 2//1
l 1 2";
    let mtl = "newmtl Old stone.001
map_Kd -s 2 2 1 C:\\My mods\\44000101\\0012.png
map_d 00000000/0000.null";
    let draft = open(&[("a.obj", obj), ("my room.mtl", mtl)]).unwrap().draft;
    let [wall, post] = &pieces(&draft)[..] else { panic!("there are two objects") };

    assert_eq!((wall.identity.entry, wall.identity.id, wall.identity.bin), (4, Some(17), Some(3)));
    assert!(wall.settings.refuses_torches && !wall.mesh.has_colors());
    assert_eq!(wall.mesh.triangles(), [[0, 1, 2], [0, 2, 3]]);
    assert_spans(wall, [0.0; 3], [200.0, 300.0, 0.0]);
    let second = wall.mesh.vertices()[1];
    assert_eq!((second.uv, second.normal), (Vec2::splat(0.25), Vec3::Z));
    assert_eq!(draft.images().iter().map(packed).collect::<Vec<_>>(), [Some((0x4400_0101, 12))]);

    assert_eq!((post.identity.name.as_deref(), post.identity.id), (Some("Lamp post"), None));
    assert!(post.mesh.has_colors());
    assert_eq!(post.mesh.vertices()[0].color, [255, 128, 0, 255]);
}

#[test]
fn each_variant_of_a_group_name_gives_the_id() {
    let obj = triangles_after(&[
        "g uuscenario_smd_002_smx_001_type_0a_bin_002__Mesh",
        "g FILE_00#SMD_001#SMX_002#TYPE_18#BIN_000#CommonBIN#",
        "g PS2SCENARIO#SMD_003#SMX_003#TYPE_08#BIN_129#COLOR#",
        "g SCENARIO#PMD_000#SMX_004#TYPE_09#",
        "g UHDSCENARIO#SMD_009#SMX_255#TYPE_08#BIN_000#",
        "g floor",
        "g floor",
    ]) + "g UHDSCENARIO#SMD_010#SMX_000#TYPE_00#BIN_000#\nf 1 1 1";
    let ids: Vec<_> = pieces(&draft(&obj)).iter().map(|piece| piece.identity.id).collect();
    assert_eq!(ids, [Some(1), Some(2), Some(3), Some(4), None, None]);
}

#[test]
fn the_newer_idx_files_place_pieces_too() {
    let obj = triangles_after(&[
        "g MAINSCENARIO#SMD_001#SMX_001#TYPE_08#BIN_000#",
        "g FILE_00#SMD_001#SMX_002#TYPE_08#BIN_000#",
        "g FILE_00#SMD_002#SMX_003#TYPE_08#BIN_000#",
    ]);
    let idx = "SMD_001\nPositionX:1.5\n//PositionX:9\nScaleY: 2\n
FILE_00_SMD_001\npositionz:-3\n
FILE_00_SMD_002\nScaleX:0\nScaleY:0\nScaleZ:0";
    let draft = open(&[("a.obj", obj.as_str()), ("a.idxuur100repack", idx)]).unwrap().draft;
    let [main, block] = &pieces(&draft)[..] else { panic!("the spare entry is not drawn") };
    assert_eq!(main.placement.origin, Vec3::X * 150.0);
    assert_eq!(main.placement.scale, Vec3::new(1.0, 2.0, 1.0));
    assert_eq!(block.placement.origin, Vec3::Z * -300.0);
    for piece in [main, block] {
        assert_spans(piece, [0.0; 3], [100.0, 100.0, 0.0]);
    }
}

#[test]
fn missing_normals_are_flat_or_smooth() {
    let first_normal = |smoothing| {
        let obj = format!("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\ns {smoothing}\nf 1 2 3\nf 1 4 2");
        draft(&obj).pieces[0].piece.mesh.vertices()[0].normal
    };
    assert_within(1e-6, first_normal("off"), Vec3::Z);
    assert_within(1e-6, first_normal("1"), (Vec3::Y + Vec3::Z).normalize());
}

#[test]
fn a_material_is_one_part_however_often_it_returns() {
    let obj = triangles_after(&["usemtl a", "usemtl b", "usemtl a"]);
    let draft = open(&[("a.obj", obj.as_str()), ("a.mtl", "newmtl a\nmap_Kd a b.png")]);
    let draft = draft.unwrap().draft;
    assert_eq!(draft.pieces[0].piece.mesh.parts(), [0..2, 2..3]);
    let image = draft.pieces[0].images[0].diffuse.as_ref();
    assert!(matches!(image, Some(ImageRef::File { path, .. }) if path.ends_with("a b.png")));
    assert_eq!(draft.warnings, ["material \"b\" is in no MTL file"]);
}

#[test]
fn a_missing_mtl_or_broken_idx_file_is_reported_and_watched() {
    let files = [("a.obj", text(R101_OBJ)), ("a.idxuuscenario", "SMD_000\nScaleX:1,5".into())];
    let file = open(&files).unwrap();
    assert_eq!(file.draft.pieces.len(), 7);
    assert_says(&file.draft.warnings[0], "r101_004.scenario.mtl is missing");
    assert_says(&file.draft.warnings[1], "a.idxuuscenario, line 2: \"1,5\" has a decimal comma");
    let names: Vec<_> = file.files_read.iter().map(|path| path.file_name().unwrap()).collect();
    assert_eq!(names, ["a.obj", "r101_004.scenario.mtl", "a.idxuuscenario"]);
}

#[test]
fn the_scale_can_be_chosen() {
    let read = |scale| Draft::from_scene_file(&fixture_path(R101_OBJ), Some(scale));
    let pieces = pieces(&read(1.0).unwrap().draft);
    assert_spans(&pieces[0], [-40.0, 0.0, -30.0], [40.0, 0.0, 30.0]);
    assert_near(pieces[2].placement.origin, [15.0, 2.0, -10.0]);
    for scale in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        assert_says(read(scale).unwrap_err(), "the scale must be above 0");
    }
}

#[test]
fn mistakes_are_named_with_their_line() {
    for (line, message) in [
        ("f 1 2 5", "line 5: the face names `v` 5, but 4 come before it"),
        ("f 0 1 2", "line 5: the face names `v` 0"),
        ("f 1/1 2/1 3/1", "line 5: the face names `vt` 1"),
        ("f 1 2", "line 5: a face needs at least 3 corners"),
        ("v 1 2", "line 5: too few numbers"),
        ("v 1 nan 2", "line 5: the position is not finite"),
        ("l 1 2", "no faces"),
    ] {
        assert_says(open(&[("a.obj", format!("{POINTS}{line}"))]).unwrap_err(), message);
    }
    let crowded = triangles_after(&vec!["g"; 100_001]);
    assert_says(open(&[("a.obj", crowded)]).unwrap_err(), "limit of 100000 parts");
}

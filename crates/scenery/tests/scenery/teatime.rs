//! Teatime text models, by the readings in `docs/reference/teatime.md`.

use std::f32::consts::{FRAC_PI_2, PI};
use std::fs;
use std::path::{Path, PathBuf};

use glam::{Vec3, vec3};
use litview_scenery::{Draft, Error, ImageRef, Texture, is_scene_file};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// One triangle that faces up. Its first vertex is on line 10, and its face on line 21.
const OLDER: &str = "3D_MODEL_FILE\n[Material]\n1\nName:床\nDiffuse:1 0.5 0 0.4\nTextureFlag:0
Transparent:0\n[Vertex]\n3\nPos:0 0 0\nNormal:0 1 0\nPos:0 0 1\nNormal:0,1,0,\nUV:0 0.25\nPos:1\t0\t0
[Index]\nAllFaceNum:1\nPartsNum:1\nMaterialNo:0\nFaceNum:1\n0 1 2\n[Shader]\nSpecularFlag:0\n";

/// The second bone is turned a quarter about Z, so the third lies above it.
const OLDER_BONES: &str = "3D_BONE_FILE\n[Bone]\n3
No:7\nName:hand\nTransform:1 0 0 0, 0 1 0 0, 0 0 1 0, 2 0 0 1\nChildNum:0
No:5\nName:arm\nTransform:0 1 0 0, -1 0 0 0, 0 0 1 0, 1 0 0 1\nChildNum:1\nChildNo:7
No:3\nName:body\nTransform:1 0 0 0, 0 1 0 0, 0 0 1 0, 0 0 3 1\nChildNum:1\nChildNo:5\n";

fn sample(name: &str) -> PathBuf {
    Path::new("../../assets/teatime").join(name)
}

fn sample_text(name: &str) -> String {
    fs::read_to_string(sample(name)).unwrap()
}

/// The first file is the model.
fn read_files(files: &[(&str, &[u8])]) -> Result<Draft, Error> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    Draft::from_scene_file(&folder.path().join(files[0].0), None).map(|scene| scene.draft)
}

fn read(text: &str) -> Result<Draft, Error> {
    read_files(&[("a.txt", &encoding_rs::SHIFT_JIS.encode(text).0)])
}

#[test]
fn the_sample_has_pieces_bones_and_points_and_adds_up() {
    let draft = Draft::from_scene_file(&sample("yard.mdl"), None).unwrap().draft;
    assert_eq!(draft.warnings, [""; 0]);
    let scenery = draft.finish(None, |_| None);
    let pieces = scenery.pieces.iter().map(|piece| {
        (
            piece.identity.name.as_deref().unwrap(),
            piece.mesh.triangles().len(),
            piece.mesh.has_colors(),
        )
    });
    assert!(pieces.eq([("paving", 72, false), ("banner", 4, true), ("wood", 36, false)]));
    assert_eq!(scenery.pieces[1].mesh.vertices()[0].color, [128, 19, 13, 255]);
    assert!(
        draft
            .images()
            .into_iter()
            .eq([ImageRef::File { path: sample("paving.png"), packed: None }])
    );
    assert_eq!(scenery.bones[0], [vec3(2000.0, 0.0, -1000.0), vec3(2000.0, 1300.0, -1000.0)]);

    let labels = scenery.markers.iter().map(|marker| &marker.label);
    assert!(labels.eq([
        "root 0",
        "root 1",
        "area 0",
        "event 0: player",
        "event 1: order 3, boss 2"
    ]));
    let [.., area, player, boss] = &scenery.markers[..] else { panic!() };
    assert_eq!((area.radius, player.radius), (Some(1250.0), None));
    assert_eq!((player.position, player.yaw, boss.yaw), (Vec3::Z * 3000.0, PI, FRAC_PI_2));
}

#[test]
fn the_older_generation_is_mirrored_and_keeps_its_front() {
    let draft = read(OLDER).unwrap();
    assert_eq!(draft.warnings, [""; 0]);
    let piece = &draft.pieces[0].piece;
    assert!(piece.triangles().eq([[Vec3::ZERO, Vec3::X * 1000.0, Vec3::Z * -1000.0]]));
    assert!(piece.mesh.vertices().iter().all(|vertex| vertex.normal == Vec3::Y));
    assert_eq!(piece.mesh.vertices()[1].uv.y, 0.25);
    assert_eq!((piece.identity.name.as_deref(), piece.settings.color), (Some("床"), [255, 128, 0]));
    assert!(draft.images().is_empty());
}

#[test]
fn a_model_is_known_by_content_however_it_is_saved() {
    let headless = OLDER.replace("3D_MODEL_FILE", " ").to_lowercase();
    let expected = read(OLDER).unwrap().pieces.remove(0).piece;
    for (name, text) in
        [("a.smd", OLDER.replace('\n', "\r\n")), ("a.obj", OLDER.into()), ("a", headless)]
    {
        let piece = read_files(&[(name, format!("\u{feff}{text}").as_bytes())])
            .unwrap()
            .pieces
            .remove(0)
            .piece;
        assert_eq!((&piece.mesh, &piece.identity.name), (&expected.mesh, &expected.identity.name));
    }
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("a.mdl");
    for start in ["version 1\nnodes\n", "IDST0\0\0\0", "[groups]\n", ""] {
        fs::write(&other, start).unwrap();
        assert!(!is_scene_file(&other), "{start}");
    }
    assert!(!is_scene_file(&sample("../demo/r001.udas")) && !is_scene_file(&sample("yard.dat")));
    assert!(read(OLDER_BONES).unwrap_err().to_string().contains("give the model"));
}

#[test]
fn a_transparent_material_fades_without_losing_the_ambient() {
    let drafted = read(&OLDER.replace("Transparent:0", "Transparent:1")).unwrap().pieces.remove(0);
    let Some(ImageRef::Embedded { bytes, .. }) = &drafted.images[0].opacity else { panic!() };
    assert_eq!(Texture::decode(bytes).unwrap().data[..3], [102; 3]);
    assert!(!drafted.piece.mesh.has_colors());
}

#[test]
fn layers_may_count_their_parts_from_zero() {
    let global = sample_text("yard.mdl");
    let local = global.replace("PartsNum:1\n2\n", "PartsNum:1\n0\n");
    assert_ne!(global, local);
    let [global, local] =
        [global, local].map(|text| read(&text).unwrap().pieces.remove(2).piece.mesh);
    assert_eq!(global, local);
}

#[test]
fn older_bones_compose_whether_beside_the_model_or_in_it() {
    let joints =
        [vec3(0.0, 0.0, -3000.0), vec3(1000.0, 0.0, -3000.0), vec3(1000.0, 2000.0, -3000.0)];
    let expected = [[joints[1], joints[2]], [joints[0], joints[1]]];
    let beside =
        read_files(&[("a.txt", OLDER.as_bytes()), ("A.xyz", OLDER_BONES.as_bytes())]).unwrap();
    assert_eq!((&beside.bones[..], beside.warnings.len()), (&expected[..], 0));
    let inside = OLDER.to_owned() + OLDER_BONES.trim_start_matches("3D_BONE_FILE");
    assert_eq!(read(&inside).unwrap().bones, expected);

    let circle = read(&inside.replace("ChildNum:0", "ChildNum:1\nChildNo:3")).unwrap();
    assert!(
        circle.bones.is_empty() && circle.warnings[0].contains("circle"),
        "{:?}",
        circle.warnings
    );
}

#[test]
fn every_count_that_is_off_is_reported_with_its_line() {
    let newer =
        ["yard.mdl", "yard.bon", "yard.dat"].map(sample_text).concat().replace("BON Ver.2.00", "");
    let mut tried = 0;
    for text in [OLDER, &newer] {
        let lines: Vec<_> = text.lines().collect();
        for (at, line) in lines.iter().enumerate() {
            let is_bare_count = at > 0 && lines[at - 1].starts_with('[');
            if is_bare_count && !line.contains(':')
                || line.contains("Num:")
                || line.starts_with("BoneIDs")
            {
                let changed = format!("{}987", line.trim_end_matches(char::is_numeric));
                let warnings =
                    read(&[&lines[..at], &[&*changed], &lines[at + 1..]].concat().join("\n"))
                        .unwrap()
                        .warnings;
                let start = format!("a.txt, line {}: the count of ", at + 1);
                assert!(
                    matches!(&warnings[..], [only] if only.starts_with(&start)),
                    "{line}: {warnings:?}"
                );
                tried += 1;
            }
        }
    }
    assert_eq!(tried, 29);
}

#[test]
fn other_doubts_are_warnings() {
    for (from, to, warning) in [
        ("0 1 2", "0 2 1", "line 20: most normals"),
        ("UV:0 0.25", "SkinWeight:0.5 0 0 0", "line 14: these weights"),
        ("UV:0 0.25", "Shine:1", "key shine in [Vertex] is unknown"),
        ("MaterialNo:0", "MaterialNo:-1", "line 19: there is no material -1"),
        ("SpecularFlag:0", "SpecularFlag:0\nWaveFlag:2", "WaveFlag 2 has no effect"),
        ("SpecularFlag:0", "", "0 shaders for 1 materials"),
        ("TextureFlag:0", r"TextureFile:\\example.invalid\a.png", "network path"),
        (
            "[Shader]",
            "[Area]\n1\n1,2,3\n[Shader]",
            "line 22: 3 numbers do not make whole rows of 9",
        ),
    ] {
        let warnings = read(&OLDER.replace(from, to)).unwrap().warnings;
        assert!(matches!(&warnings[..], [only] if only.contains(warning)), "{warnings:?}");
    }
}

#[test]
fn broken_geometry_is_an_error_that_names_the_line() {
    for (from, to, error) in [
        ("0 1 2", "0 1 3", "line 21: there is no vertex 3"),
        ("0 1 2", "0 1", "line 20: 2 vertex numbers"),
        ("Pos:0 0 0", "Pos:0 0", "line 10: expected 3 numbers, found 2"),
        ("Pos:0 0 0", "Pos:0 NaN 0", "line 10: \"NaN\" is not a finite number"),
        ("Pos:0 0 0", "Pos:0 3e38 0", "line 10: the position is too large"),
        ("Pos:0 0 0", "", "line 11: normal comes before any Pos"),
    ] {
        let found = read(&OLDER.replace(from, to)).unwrap_err().to_string();
        assert!(found.starts_with(error), "{found}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Default::default() })]

    #[test]
    fn damage_never_panics(
        is_newer: bool,
        edits in prop::collection::vec((any::<prop::sample::Index>(), "-1|0|7|3e38|99999999999999999999|\n|:|床|\n\\[Mesh\\]\n|"), 1..4),
    ) {
        let model = if is_newer { sample_text("yard.mdl") } else { OLDER.into() };
        let rest = if is_newer { sample_text("yard.bon") } else { OLDER_BONES.into() } + &sample_text("yard.dat");
        let texts = [model, rest].map(|text| {
            let mut words: Vec<_> = text.split_inclusive([' ', ':', '\n']).map(str::to_owned).collect();
            for (at, word) in &edits {
                *at.get_mut(&mut words) = format!("{word}\n");
            }
            words.concat()
        });
        if let Ok(draft) = read_files(&[("a.mdl", texts[0].as_bytes()), ("a.bon", texts[1].as_bytes())]) {
            prop_assert!(draft.bones.as_flattened().iter().all(|joint| joint.is_finite()));
            prop_assert!(draft.markers.iter().all(|it| it.position.is_finite() && it.yaw.is_finite()));
        }
    }
}

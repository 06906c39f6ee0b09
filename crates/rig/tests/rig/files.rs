//! Rigs on disk, with their scenes and cookies, and as LITs.

use std::sync::Arc;

use glam::{Quat, Vec3};
use litview_lighting::{Class, Model, Placement, RuleSet, Rules, illuminate, live_lights};
use litview_lit::{ColorScale, Group, Layout};
use litview_room::Room;
use litview_scenery::Ray;

use crate::*;

#[test]
fn the_sample_is_clean_and_describes_itself() {
    let rig = studio();
    assert_eq!((rig.findings.len(), rig.watched_paths.len()), (0, 3));
    assert!(rig.describe().contains("  Cookie         lantern.png, cube\n"));
    let json = serde_json::to_value(&rig).unwrap();
    assert_eq!(json["lights"][1]["shadow"]["filter"], "high");
    assert_eq!(json["lights"][3]["type"], "point");
}

#[test]
fn the_stage_faces_outwards_and_lies_under_the_lamps() {
    for piece in &studio().scenery.pieces {
        for [a, b, c] in piece.mesh.corners() {
            let front = (b.position - a.position).cross(c.position - a.position);
            assert!(front.dot(a.normal) > -1e-9 && a.normal.dot(a.position) > 0.0);
        }
    }
    let folder = TempDir::new().unwrap();
    for position in ["[9000, 2000, 0]", "[-90000, -7000, 50000]"] {
        let rig = open(&folder, &table(&format!("type = 'point'; position = {position}")));
        let down = Ray { origin: rig.lights[0].position, direction: Vec3::NEG_Y };
        assert!(rig.scenery.hit(down).is_some_and(|hit| hit.distance < 3000.0));
    }
}

#[test]
fn a_reload_keeps_what_has_not_changed() {
    let folder = TempDir::new().unwrap();
    fs::copy(asset("rig/window.png"), folder.path().join("a.png")).unwrap();
    fs::copy(asset("blender/cellar.gltf"), folder.path().join("b.gltf")).unwrap();
    let image = |rig: &Rig| rig.lights[0].cookie.clone().unwrap().image;
    for (scene, pieces) in [("", 7), ("scene = 'b.gltf'\n", 11)] {
        let text = scene.to_owned() + &table("type = 'spot'; cookie = 'a.png'");
        let old = open(&folder, &text);
        assert_eq!(old.scenery.pieces.len(), pieces);
        assert_eq!(old.watched_paths.contains(&folder.path().join("b.gltf")), !scene.is_empty());
        let unchanged = Rig::open_after(&old).unwrap();
        assert!(unchanged.lights == old.lights && Arc::ptr_eq(&unchanged.scenery, &old.scenery));
        fs::write(&old.path, text + "position = [1, 2000, 3]").unwrap();
        let new = Rig::open_after(&old).unwrap();
        assert!(new.lights != old.lights && Arc::ptr_eq(&new.scenery, &old.scenery));
        assert!(Arc::ptr_eq(&image(&new), &image(&old)));
    }
}

#[test]
fn a_given_scene_goes_before_the_rigs_own_and_its_scale() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.rig.toml");
    fs::write(&path, "scene = 'gone.obj'\nscene_scale = 5").unwrap();
    assert!(Rig::open(&path, &RigOptions::default()).unwrap_err().file.ends_with("gone.obj"));
    let options = RigOptions { scene: Some(asset("blender/cellar.gltf")), scene_scale: None };
    assert_near(Rig::open(&path, &options).unwrap().bounds.size().x, 8000.0, 0.1);
}

#[test]
fn findings_have_their_lines() {
    let folder = TempDir::new().unwrap();
    fs::copy(asset("rig/window.png"), folder.path().join("square.png")).unwrap();
    let lights = [
        "type = 'point'; cast_shadows = true; cookie = 'square.png'",
        "type = 'spot'; cookie = 'gone.png'; intensity = 0",
        "type = 'point'; position = [0, 9000, 0]; far_end = 5",
    ];
    let rig = open(&folder, &lights.map(table).concat());
    let found: Vec<_> = rig.findings.iter().map(|it| (it.code, it.line.unwrap())).collect();
    let wanted =
        [("bad-cookie", 4), ("bad-cookie", 7), ("no-effect", 3), ("out-of-reach", 9), ("dark", 5)];
    assert_eq!(found, wanted);
    assert!(
        rig.notes[0].contains("4 x 3")
            && rig.watched_paths.contains(&folder.path().join("gone.png"))
    );
}

#[test]
fn a_lit_is_as_bright_at_half_the_range_by_the_games_own_rules() {
    let cases = [
        ("type = 'point'; far_end = 8000; intensity = 1.2", 0.6),
        ("type = 'point'; far_end = 8000; intensity = 1.2; falloff = 'none'", 1.2),
        ("type = 'spot'; far_end = 8000; falloff = 'bicubic'; diffuse = [0.4, 0.2, 0]", 0.2),
        ("type = 'spot'; intensity = 0.3", 0.3),
        ("type = 'directional'; intensity = 0.7", 0.7),
    ];
    let folder = TempDir::new().unwrap();
    let at = Vec3::NEG_Y * 4000.0;
    for (keys, wanted) in cases {
        let rig = open(&folder, &table(keys));
        let mut other = Group { model_scale: ColorScale::X4, ..Group::default() };
        other.lights = rig.lights_for(&other).0;
        for group in [rig.to_lit().0.group(0).unwrap(), &other] {
            let live = live_lights(group, Layout::Pc, 0, &Default::default());
            let model = Model::piece(Placement::at(at), Vec3::ZERO, Vec3::ONE);
            let lit = illuminate(group, &live, &model, &[0], Quat::IDENTITY);
            let red = lit.vertex_color(at, Vec3::Y, Some([0; 3]), [255; 3])[0];
            assert_near(f32::from(red) / 255.0 * f32::from(lit.scale), wanted, 0.02);
        }
    }
}

#[test]
fn the_sample_becomes_a_sound_lit_with_notes() {
    let (lit, notes) = studio().to_lit();
    assert!(notes.contains(&"A LIT cannot carry cookies: Window, Lantern".to_owned()));
    let group = lit.group(0).unwrap();
    // The sky's blue is 0.3, under a scale of 4.
    assert_eq!((group.lights.len(), group.model_scale), (4, ColorScale::X4));
    assert_eq!(group.scenery_ambient.b, 19);
    let room = Room::from_lit("studio", lit);
    let report = litview_check::Report::new(&room, Rules::new(RuleSet::Pc), Class::Player);
    assert_eq!(report.findings, []);
}

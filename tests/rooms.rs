//! The rooms that the modders' own tools wrote. Expected figures are from the fixture's README.

use glam::Vec3;
use litview_lit::{ColorScale, Fog, FogKind, Group, Layout, Light, Parent, ParentKind, Rgba};
use serde_json::json;

use crate::support::{Folder, assert_near, group, lamp, lit, middle};

const LIT: &str = "St1/r101/r101_002.LIT";
const OBJ: &str = "St1/r101/r101_004.scenario.obj";

fn room(group: Group) -> Folder {
    let folder = Folder::of_fixture("toolmade-room");
    folder.save(LIT, &lit(Layout::Pc, [Some(group)]));
    folder
}

/// Every texture shows as painted.
fn evenly_lit() -> Group {
    Group {
        scenery_ambient: Rgba::new(255, 255, 255, 0),
        model_scale: ColorScale::X1,
        ..group(vec![])
    }
}

#[test]
fn both_rooms_have_the_same_figures_from_smd_archive_and_obj() {
    let folder = room(group(vec![]));
    folder.save("St1/r100/r100_002.LIT", &lit(Layout::Pc, [Some(group(vec![]))]));
    let r101_obj = format!("{LIT} --scene {OBJ}");
    let r100_obj = "St1/r100 --scene St1/r100-obj/R100.allparts.obj";
    for (ways, figures) in [
        ([LIT, "St1/r101", "St1/r101.udas", &r101_obj], [7, 215]),
        (["St1/r100/r100_002.LIT", "St1/r100", "St1/r100.udas", r100_obj], [9, 102]),
    ] {
        for way in ways {
            let scenery = &folder.json(&format!("info {way}"))["scenery"];
            let found = ["pieces", "triangles", "missing_textures"].map(|key| &scenery[key]);
            assert_eq!(json!(found), json!([figures[0], figures[1], 0]), "{way}");
        }
    }
    assert_eq!(folder.json("info St1/r101.udas")["scenery"]["textures"], 3);
}

#[test]
fn each_piece_gets_the_lights_that_reach_its_box_and_pass_its_settings() {
    let ranged = |radius, light| Light { radius, ..light };
    let folder = room(group(vec![
        ranged(200.0, lamp(2300.0, 1900.0, -500.0)),
        ranged(200.0, lamp(2700.0, 1850.0, -900.0)),
        ranged(100.0, lamp(2500.0, 1000.0, 1900.0)),
        ranged(100.0, lamp(2900.0, 1000.0, 1500.0)),
        ranged(500.0, lamp(4400.0, 3400.0, 3400.0)),
    ]));
    for scene in [String::new(), format!("--scene {OBJ}")] {
        let probe = |piece| folder.json(&format!("probe {LIT} {scene} --piece {piece}"));
        let walls = probe(1);
        assert_eq!(walls["used"], json!([1, 3, 4]));
        assert_eq!(walls["rejected"][0]["reason"], "select-mask");
        assert_eq!((&probe(2)["used"], &probe(5)["used"]), (&json!([0]), &json!([2])));
        assert_eq!(probe(4)["rejected"][0]["reason"], "no-lights");
    }
    folder.run(&format!("probe {LIT} --piece 7")).refused(&["no piece 7", "7 pieces"]);
    Folder::with([Some(group(vec![]))]).run("probe room.lit --piece 0").refused(&["no scenery"]);
}

#[test]
fn a_light_rides_on_the_piece_with_its_parent_id() {
    let on = |id| Light {
        parent: Parent { kind: ParentKind::Scenery, id, part: 0 },
        radius: 10.0,
        ..lamp(0.0, 0.0, 0.0)
    };
    let folder = room(group(vec![on(2), on(77)]));
    let reason = |feet| folder.json(&format!("probe {LIT} --at {feet}"))["rejected"][0].clone();
    assert_eq!(reason("1500,200,-1000")["reason"], "parent");
    assert_eq!(reason("0,0,0")["reason"], "range");
}

#[test]
fn vertex_colours_and_smx_colours_are_drawn() {
    let folder = room(evenly_lit());
    let seen = |eye: Vec3, target: Vec3| {
        let [eye, target] = [eye, target].map(|at| format!("{},{},{}", at.x, at.y, at.z));
        let view = format!("--eye {eye} --target {target} --fov 1 --size 9x9 --view lighting");
        middle(&folder.render(&format!("{LIT} {view}")))
    };
    let corner = Vec3::new(-1248.0, 1002.0, -2900.0);
    assert_near(seen(corner + Vec3::Z * 300.0, corner), [128, 0, 0], "the panel's red corner");
    let pillar = Vec3::new(1853.0, 1042.0, -788.0);
    assert_near(seen(pillar + Vec3::Z * 1500.0, pillar), [128, 96, 64], "255,192,128 on grey");
}

#[test]
fn textures_and_the_opacity_map_are_drawn_alike_from_smd_and_obj() {
    let fog = Fog { kind: FogKind::Linear, start: 9e4, end: 1e5, color: Rgba::new(0, 90, 90, 0) };
    let folder = room(Group { fog, ..evenly_lit() });
    // Straight down, and then at the grate from above the walls, so that only fog lies behind it.
    let floor = "--eye -1000,2900,1000 --target -1000,0,1000 --fov 75 --size 64x64";
    let grate = "--eye 1500,-900,1500 --target 2500,1500,1500 --fov 4 --size 64x64";
    for view in [floor, grate] {
        let picture = folder.render(&format!("{LIT} {view}"));
        let from_obj = folder.render(&format!("{LIT} --scene {OBJ} {view}"));
        let unlike = picture.pixels().zip(from_obj.pixels()).filter(|(a, b)| a != b).count();
        assert!(unlike < 64, "{view}: {unlike} pixels differ");
    }
    let picture = folder.render(&format!("{LIT} {floor}"));
    for channel in 0..3 {
        let is_pure =
            |pixel: &image::Rgb<u8>| (0..3).all(|other| (pixel[other] > 150) == (other == channel));
        assert!(picture.pixels().any(is_pure), "image 0 has a red, a green and a blue corner");
    }
}

#[test]
fn pieces_beyond_the_far_plane_are_culled() {
    let fog = Fog { kind: FogKind::Linear, start: 9e4, end: 1e5, color: Rgba::new(0, 90, 90, 0) };
    let seen = |far_cull_ratio| {
        let view = "--eye 0,20000,1 --target 0,0,0 --size 9x9 --fov 1 --view lighting";
        let folder = room(Group { fog, far_cull_ratio, ..evenly_lit() });
        middle(&folder.render(&format!("{LIT} {view}")))
    };
    // The floor's sphere has a radius of 5000, so it is drawn until the plane is nearer than 15000.
    assert_near(seen(0.84), [128; 3], "the floor");
    assert_near(seen(0.86), [0, 90, 90], "the background");
}

//! Light rigs, in pixels and on the command line.

use std::path::Path;

use bevy::prelude::*;
use image::RgbImage;
use litview_app::{FirstView, Listing, RigDocument, Shown, listing_picture_plugin};
use litview_lit::Layout;
use litview_rig::{Kind, Point};
use litview_scenery::Ray;
use litview_viewer::RoomPlugin;
use litview_windowing::{Headless, OrbitCamera};

use crate::support::{Folder, assert_near, asset, group, lamp, lit, middle};

const SIZE: UVec2 = UVec2::new(161, 121);
/// The stand-in stage is this grey.
const ALBEDO: f32 = 128.0;
/// A place on its floor with nothing near it.
const CLEARING: Vec3 = Vec3::new(4000.0, 0.0, 4000.0);

/// One renderer serves every case, since starting it takes longer than they do.
#[test]
fn pixels_follow_the_formulas() {
    let mut studio = Studio::new();
    studio.check_published_values();
    studio.check_shadow_settings();
    studio.check_the_sample_against_rays();
}

struct Studio {
    headless: Headless,
    folder: Folder,
}

fn open(path: &Path) -> Shown<RigDocument> {
    let mut shown = Shown::from(RigDocument::open(path, &default()).unwrap());
    shown.controls.gizmos = false;
    shown
}

impl Studio {
    fn new() -> Self {
        let headless = Headless::new(SIZE, |app, target| {
            let shown = open(asset("rig/studio.rig.toml").as_ref());
            app.add_plugins((RoomPlugin, listing_picture_plugin::<RigDocument>));
            app.world_mut().spawn((shown.camera(FirstView::default(), 1.0), target, Msaa::Off));
        });
        Self { headless: headless.unwrap(), folder: Folder::new() }
    }

    fn shoot(&mut self, shown: Shown<RigDocument>, camera: OrbitCamera) -> RgbImage {
        let world = self.headless.world_mut();
        *world.query::<&mut OrbitCamera>().single_mut(world).unwrap() = camera;
        world.insert_resource(shown);
        self.headless.capture().unwrap()
    }

    /// The floor at `place` under one light, whose keys are separated by semicolons.
    fn floor_under(&mut self, light: &str, place: Vec3, fov: f32) -> RgbImage {
        self.folder.write("a.rig.toml", format!("[[light]]\n{}", light.replace(';', "\n")));
        let camera = OrbitCamera::looking(place + Vec3::Y * 900.0, place, fov);
        self.shoot(open(&self.folder.path("a.rig.toml")), camera)
    }

    fn check_published_values(&mut self) {
        let point = |height: f32, rest: &str| {
            format!("type='point';position=[4000,{height},4000];far_end=10000;{rest}")
        };
        let sun = |direction, rest| format!("type='directional';direction={direction};{rest}");
        let complex = "falloff='complex';near_start=1000;near_end=3000;far_start=6000";
        // 37.5° off its axis, and with no loss for the slant.
        let spot = "type='spot';position=[1698.02,3000,4000];direction=[0,-1,0];spot_inner=60;\
                    spot_outer=90;cosine_bias=1;falloff='none'";
        for (light, expected) in [
            (point(2500.0, "falloff='linear'"), 0.75),
            (point(7500.0, "falloff='linear'"), 0.25),
            (point(2500.0, "falloff='bicubic'"), 0.84375),
            (point(7500.0, "falloff='bicubic'"), 0.15625),
            (point(1000.0, complex), 0.0),
            (point(2000.0, complex), 0.5),
            (point(4000.0, complex), 1.0),
            (point(9000.0, complex), 0.15625),
            (point(9000.0, "falloff='none'"), 1.0),
            (point(10_500.0, "falloff='none'"), 0.0),
            (point(7500.0, "falloff='linear';intensity=2;shadow_color=[0.2,0.2,0.2]"), 0.8),
            (sun("[0,1,0]", "cosine_bias=0.5"), 0.0),
            (sun("[1,0,0]", "cosine_bias=0.5"), 0.5),
            (sun("[0.866,-0.5,0]", "cosine_bias=-0.1"), 0.45),
            (spot.into(), 0.1721),
            ("type='ambient';intensity=0.5".into(), 0.5),
        ] {
            let found = middle(&self.floor_under(&light, CLEARING, 1.0));
            assert_near(found, [(expected * ALBEDO).round() as u8; 3], &light);
        }
    }

    /// The lamp throws the shadow of a pillar 500 wide along +X, with an edge at z = −2318.
    fn check_shadow_settings(&mut self) {
        let lamp = "type='spot';position=[-5900,3500,-2600];target=[-3200,0,-2600];spot_inner=90;\
                    spot_outer=100;falloff='none';cosine_bias=1;cast_shadows=true";
        let behind = Vec3::new(-2600.0, 0.0, -2600.0);
        for (settings, expected) in [
            ("", 0),
            ("static=true", 0),
            ("second_depth=true;shadow_bias=0", 0),
            ("shadow_color=[0.5,0.5,0.5]", 64),
            ("shadow_bias=3000", 128),
            ("shadow_near=4700", 128),
        ] {
            let picture = self.floor_under(&format!("{lamp};{settings}"), behind, 1.0);
            assert_near(middle(&picture), [expected; 3], settings);
        }
        let penumbras =
            [("low", 256), ("medium", 256), ("high", 256), ("high", 2048)].map(|(filter, size)| {
                let light = format!("{lamp};shadow_filter='{filter}';shadow_size={size}");
                let picture = self.floor_under(&light, behind + Vec3::Z * 300.0, 25.0);
                picture.pixels().filter(|pixel| (8..120).contains(&pixel[0])).count()
            });
        let [low, medium, high, finer] = penumbras;
        assert!(low < medium && medium < high && finer < high, "{penumbras:?}");
    }

    /// Cookies, highlights and shadows at once. A map and a ray differ only at a shadow's edge.
    fn check_the_sample_against_rays(&mut self) {
        let shown = open(asset("rig/studio.rig.toml").as_ref());
        let camera =
            OrbitCamera::looking(Vec3::new(1500.0, 4500.0, 7000.0), Vec3::NEG_Z * 2000.0, 50.0);
        let rig = shown.document.clone();
        let picture = self.shoot(shown, camera);
        let outcomes = picture.enumerate_pixels().step_by(7).filter_map(|(x, y, found)| {
            let at =
                (Vec2::new(x as f32, y as f32) + 0.5 - SIZE.as_vec2() / 2.0) * Vec2::new(2.0, -2.0);
            let ray = Ray {
                origin: camera.eye(),
                direction: camera.direction_through(at / SIZE.y as f32),
            };
            let hit = rig.scenery.hit(ray)?;
            let piece = &rig.scenery.pieces[hit.piece];
            let normals =
                piece.corners(hit.triangle)?.map(|corner| piece.placement.normal(corner.normal));
            let normal =
                (Mat3::from_cols(normals[0], normals[1], normals[2]) * hit.weights).normalize();
            let point = Point {
                position: hit.position,
                normal,
                albedo: Vec3::splat(ALBEDO / 255.0),
                to_eye: -ray.direction,
            };
            let shades = rig.lights.iter().map(|light| {
                let is_sun = light.kind == Kind::Directional;
                let direction =
                    if is_sun { -light.direction * 1e5 } else { light.position - hit.position };
                let blocker =
                    rig.scenery.hit(Ray { origin: hit.position + normal * 10.0, direction });
                let is_hidden =
                    light.shadow.is_some() && blocker.is_some_and(|it| it.distance < 1.0);
                light.shade(point, f32::from(!is_hidden))
            });
            let expected = (shades.sum::<Vec3>() * 255.0).min(Vec3::splat(255.0));
            Some(expected.abs_diff_eq(found.0.map(f32::from).into(), 3.0))
        });
        let (alike, unlike): (Vec<_>, Vec<_>) = outcomes.partition(|is_alike| *is_alike);
        assert!(
            alike.len() > 1500 && unlike.len() * 25 < alike.len(),
            "{} of {}",
            unlike.len(),
            alike.len()
        );
    }
}

#[test]
fn a_rig_goes_through_every_command() {
    let folder = Folder::copy_of(&asset("rig"));
    assert_eq!(folder.json("info studio.rig.toml")["lights"][2]["name"], "Window");
    assert_eq!(folder.json("check .")["files"], 1);
    let picture = folder.render("studio.rig.toml --size 64x48");
    assert!(picture.pixels().any(|pixel| pixel[0] > 150));

    folder.run("convert studio.rig.toml new.lit").succeeded();
    let lights = &folder.json("info new.lit")["groups"][0]["lights"];
    assert_eq!((lights.as_array().unwrap().len(), &lights[0]["type"]), (4, &"parallel".into()));
    folder.run("probe studio.rig.toml --at 0,0,0").refused(&["a light rig"]);

    let two_groups = [0, 1].map(|_| Some(group(vec![lamp(0.0, 0.0, 0.0)])));
    folder.save("room.lit", &lit(Layout::Pc, two_groups));
    folder.run("convert studio.rig.toml room.lit").refused(&["--into"]);
    folder.run("convert studio.rig.toml --into room.lit --group 1").succeeded();
    let groups = &folder.json("info room.lit")["groups"];
    assert_eq!([0, 1].map(|slot| groups[slot]["lights"].as_array().unwrap().len()), [1, 4]);

    folder.write("bad.rig.toml", "[[light]]\ntype = 'area'\n");
    folder.run("info bad.rig.toml").refused(&["bad.rig.toml", "line 2"]);
    assert_eq!(folder.run("check .").status, 1);
}

//! The asset plugin, as the app of `examples/room_asset.rs` meets it.

#[path = "../examples/room_asset.rs"]
#[expect(dead_code, reason = "its `main` opens a window")]
mod example;

use std::f32::consts::FRAC_PI_2;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use bevy::asset::LoadState;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use litview_lit::{Behaviour, Group, Layout, Light, Shape};
use litview_viewer::{
    Preview, RoomAsset, RoomCamera, RoomLight, RoomLightKind, RoomLoaderSettings, RoomSettings,
    ShownRoom,
};
use litview_windowing::Headless;

use crate::support::{Folder, Outcome, assert_near, asset, foggy, lamp, lit};

/// Only a load that will never come takes this long.
const GIVE_UP: Duration = Duration::from_secs(120);
const RED: [u8; 3] = [200, 20, 20];
const BLUE: [u8; 3] = [20, 20, 200];

#[test]
fn the_plugin_depends_on_nothing_of_the_window() {
    let arguments = "tree --package litview-viewer --edges normal --prefix none --offline";
    let tree = Outcome::of(Command::new("cargo").args(arguments.split(' '))).succeeded().out;
    assert!(tree.contains("litview-room"));
    for unwanted in ["egui", "rfd", "litview-rig", "litview-freespace", "litview-windowing"] {
        assert!(!tree.contains(unwanted), "litview-viewer depends on {unwanted}");
    }
}

/// Bevy takes its assets folder from the environment, so the test runs itself again with a copy
/// that it can change.
#[test]
fn the_example_runs() {
    if let Some(root) = env::var_os("LITVIEW_TEST_ASSETS") {
        return run_example(root.into());
    }
    let folder = Folder::new();
    for name in ["demo/r001.udas", "demo/44000001.pack"] {
        folder.write(&format!("assets/{name}"), fs::read(asset(name)).unwrap());
    }
    let mut test = Command::new(env::current_exe().unwrap());
    test.args(["--exact", "plugin::the_example_runs", "--nocapture"])
        .env("BEVY_ASSET_ROOT", folder.path(""))
        .env("LITVIEW_TEST_ASSETS", folder.path("assets"));
    assert!(Outcome::of(&mut test).succeeded().out.contains("1 passed"));
}

/// One renderer serves every case, since starting it takes longer than they do.
fn run_example(assets: PathBuf) {
    let headless = Headless::new(UVec2::new(320, 180), |app, target| {
        app.add_plugins(example::plugin).add_observer(
            move |camera: On<Add, RoomCamera>, mut commands: Commands| {
                commands.entity(camera.entity).insert(target.clone());
            },
        );
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
    });
    let mut app = ExampleApp { headless: headless.unwrap(), assets };
    app.shows_the_demo_and_follows_its_textures();
    app.reloads_the_lights_and_survives_a_broken_save();
    app.follows_the_settings();
    app.plays_thirty_frames_a_second();
    app.keeps_loader_settings_through_the_repair_of_a_broken_room();
    app.follows_a_scene_beside_a_lit();
    app.loads_bytes_from_another_source();
    app.forgets_a_room_that_is_removed();
}

struct ExampleApp {
    headless: Headless,
    assets: PathBuf,
}

impl ExampleApp {
    fn shows_the_demo_and_follows_its_textures(&mut self) {
        self.wait_until("the demo has loaded", |app| !app.lights().is_empty());
        let demo = litview_room::Room::demo().unwrap();
        assert_eq!(self.lights().len(), demo.lit().group(0).unwrap().lights.len());
        assert_eq!(self.preview().room().texture_counts().missing, 0);
        self.set(|settings| *settings = RoomSettings { playing: false, ..default() });
        let textured = self.headless.capture().unwrap();
        let colors: std::collections::HashSet<_> = textured.pixels().collect();
        assert!(colors.len() > 500, "the picture has only {} colours", colors.len());
        self.set(|settings| settings.gizmos = true);
        assert!(self.headless.capture().unwrap() != textured, "the gizmos do not show");
        self.set(|settings| settings.gizmos = false);

        let pack = self.assets.join("demo/44000001.pack");
        let bytes = fs::read(&pack).unwrap();
        let missing = |app: &mut Self| app.preview().room().texture_counts().missing;
        fs::remove_file(&pack).unwrap();
        self.wait_until("the textures have gone", |app| missing(app) > 0);
        assert!(self.headless.capture().unwrap() != textured);
        fs::write(&pack, bytes).unwrap();
        self.wait_until("the textures are back", |app| missing(app) == 0);
        assert!(self.headless.capture().unwrap() == textured);
    }

    fn reloads_the_lights_and_survives_a_broken_save(&mut self) {
        let first_entity = self.lights()[0].entity;
        self.save("demo/r001.udas", &archive(&[foggy(BLUE)]));
        self.wait_until("the new lights have loaded", |app| app.lights().len() == 1);
        let light = self.lights().remove(0);
        assert_eq!(light.entity, first_entity);
        assert_eq!(light.name.as_str(), "Light 0");
        assert_eq!(light.transform.translation, Vec3::new(0.0, 1500.0, 0.0));
        assert_near(self.sky(), BLUE, "after a reload");

        self.save("demo/r001.udas", b"half a file");
        self.wait_until("the load has failed", |app| app.load_state().is_failed());
        assert_near(self.sky(), BLUE, "after a broken save");

        self.save("demo/r001.udas", &archive(&[foggy(RED), with_turning_spot()]));
        self.wait_until("the repair has loaded", |app| app.preview().room().lit().slots.len() > 1);
        assert_near(self.sky(), RED, "after the repair");
    }

    fn follows_the_settings(&mut self) {
        self.set(|settings| settings.group = 1);
        assert_near(self.sky(), BLUE, "in group 1");
        assert_eq!(self.lights()[1].light.kind, RoomLightKind::Spot { cone: 30.0 });
        self.set(|settings| settings.fog = false);
        assert_ne!(self.sky(), BLUE);
        self.set(|settings| settings.fog = true);
        self.set(|settings| settings.overlay = true);
        assert_ne!(self.sky(), BLUE);
        self.set(|settings| settings.overlay = false);
        assert_near(self.sky(), BLUE, "with the overlay off again");
    }

    fn plays_thirty_frames_a_second(&mut self) {
        let before = self.lights().remove(1);
        // A behaviour takes its first step when the group loads.
        let first_step = before.transform.forward().angle_between(Vec3::X);
        assert!((first_step - FRAC_PI_2 / 30.0).abs() < 1e-3, "it starts at {first_step}");
        self.headless.world_mut().resource_mut::<RoomSettings>().playing = true;
        for _ in 0..20 {
            self.headless.draw().unwrap();
        }
        self.set(|settings| settings.playing = false);
        assert_eq!(self.preview().choices().frame, 30);
        let after = self.lights().remove(1);
        assert_eq!(after.entity, before.entity);
        let turned = after.transform.forward().angle_between(*before.transform.forward());
        assert!((turned - FRAC_PI_2).abs() < 1e-3, "it has turned by {turned}");
    }

    fn keeps_loader_settings_through_the_repair_of_a_broken_room(&mut self) {
        self.save("r102.udas.lfs", b"half a file");
        let server = self.headless.world_mut().resource::<AssetServer>();
        let second_lit = |settings: &mut RoomLoaderSettings| settings.light_file = Some(1);
        let room = server.load_builder().with_settings(second_lit).load("r102.udas.lfs");
        self.show(room);
        self.wait_until("the load has failed", |app| app.load_state().is_failed());
        let lits = [BLUE, RED].map(|color| lit_bytes(&[foggy(color)]));
        let entries = litview_maker::dat(&[("LIT", &lits[0]), ("LIT", &lits[1])]).unwrap();
        let packed = litview_maker::lfs(&litview_maker::udas(&entries).unwrap()).unwrap();
        self.save("r102.udas.lfs", &packed);
        self.wait_for_room("r102.udas.lfs");
        assert_near(self.sky(), RED, "with the second LIT");
    }

    fn follows_a_scene_beside_a_lit(&mut self) {
        let triangle = "v 0 0 0\nv 0 0 1\nv 1 0 0\no first\nf 1 2 3\n";
        self.save("demo/floor.obj", triangle.as_bytes());
        self.save("demo/loose.lit", &lit_bytes(&[foggy(RED)]));
        let server = self.headless.world_mut().resource::<AssetServer>();
        let scene = |settings: &mut RoomLoaderSettings| settings.scene = Some("floor.obj".into());
        let room = server.load_builder().with_settings(scene).load("demo/loose.lit");
        self.show(room);
        self.wait_for_room("loose.lit");
        let pieces = |app: &mut Self| app.preview().room().scenery().pieces.len();
        assert_eq!(pieces(self), 1);
        self.save("demo/floor.obj", format!("{triangle}o second\nf 3 2 1\n").as_bytes());
        self.wait_until("the scene has reloaded", |app| pieces(app) == 2);
    }

    fn loads_bytes_from_another_source(&mut self) {
        let folder = Folder::with([Some(foggy(RED))]);
        folder.run("convert room.lit room.toml").succeeded();
        let files = [
            ("a.lit", lit_bytes(&[foggy(BLUE)]), BLUE),
            ("b.toml", fs::read(folder.path("room.toml")).unwrap(), RED),
            ("c.udas.lfs", litview_maker::lfs(&archive(&[foggy(BLUE)])).unwrap(), BLUE),
        ];
        for (name, bytes, color) in files {
            let world = self.headless.world_mut();
            let embedded = world.resource::<EmbeddedAssetRegistry>();
            embedded.insert_asset(PathBuf::new(), Path::new(name), bytes);
            let room = world.resource::<AssetServer>().load(format!("embedded://{name}"));
            self.show(room);
            self.wait_for_room(name);
            assert_near(self.sky(), color, name);
            assert_eq!(self.preview().choices().slot, 1, "the settings were forgotten");
        }
    }

    fn forgets_a_room_that_is_removed(&mut self) {
        self.headless.world_mut().remove_resource::<ShownRoom>();
        let picture = self.headless.capture().unwrap();
        assert!(self.lights().is_empty());
        assert!(picture.pixels().all(|pixel| pixel == picture.get_pixel(0, 0)));
    }

    fn save(&self, name: &str, bytes: &[u8]) {
        fs::write(self.assets.join(name), bytes).unwrap();
    }

    fn show(&mut self, room: Handle<RoomAsset>) {
        self.headless.world_mut().insert_resource(ShownRoom(room));
    }

    fn set(&mut self, change: impl FnOnce(&mut RoomSettings)) {
        change(&mut self.headless.world_mut().resource_mut::<RoomSettings>());
        self.headless.draw().unwrap();
    }

    fn preview(&mut self) -> &Preview {
        self.headless.world_mut().resource::<Preview>()
    }

    fn load_state(&mut self) -> LoadState {
        let world = self.headless.world_mut();
        world.resource::<AssetServer>().load_state(&world.resource::<ShownRoom>().0)
    }

    /// The top left corner, which shows the colour of the fog in a room without scenery.
    fn sky(&mut self) -> [u8; 3] {
        self.headless.capture().unwrap().get_pixel(0, 0).0
    }

    fn lights(&mut self) -> Vec<LightEntity> {
        let world = self.headless.world_mut();
        let mut query = world.query::<(Entity, &Name, &RoomLight, &Transform)>();
        let mut lights = Vec::new();
        for (entity, name, light, &transform) in query.iter(world) {
            lights.push(LightEntity {
                entity,
                name: name.clone(),
                light: light.clone(),
                transform,
            });
        }
        lights.sort_by_key(|entity| entity.light.index);
        lights
    }

    fn wait_for_room(&mut self, name: &str) {
        self.wait_until(name, |app| app.preview().room().name() == name);
    }

    fn wait_until(&mut self, what: &str, is_done: impl Fn(&mut Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < GIVE_UP, "gave up waiting: {what}");
            self.headless.draw().unwrap();
        }
    }
}

struct LightEntity {
    entity: Entity,
    name: Name,
    light: RoomLight,
    transform: Transform,
}

/// Its second light makes a quarter turn in 30 frames.
fn with_turning_spot() -> Group {
    let mut group = foggy(BLUE);
    group.lights.push(Light {
        shape: Shape::Spot { direction: Vec3::X, cone: 30.0, edge: 0.0 },
        behaviour: Behaviour::SpotRotate { angles: Vec3::Y * FRAC_PI_2 / 30.0 },
        ..lamp(500.0, 2000.0, 0.0)
    });
    group
}

fn lit_bytes(groups: &[Group]) -> Vec<u8> {
    lit(Layout::Pc, groups.iter().cloned().map(Some)).to_bytes().unwrap()
}

fn archive(groups: &[Group]) -> Vec<u8> {
    let entries = litview_maker::dat(&[("LIT", &lit_bytes(groups))]).unwrap();
    litview_maker::udas(&entries).unwrap()
}

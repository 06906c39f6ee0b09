//! Thumbnails, marks and their cache, on copies of the demo room.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use glam::Vec3;
use litview_camera::Player;
use litview_install::{Preview, PreviewOptions, Previews, Thumbnail};
use litview_lighting::{RuleChoice, RuleSet, Rules};
use litview_lit::{ColorScale, Fog, FogKind, Group, Layout, Light, Lit, Rgba, Shape, Targets};
use litview_room::Room;
use tempfile::TempDir;

const PC: Rules = Rules::new(RuleSet::Pc);

struct Game {
    folder: TempDir,
    options: PreviewOptions,
}

impl Game {
    fn new() -> Self {
        let folder = TempDir::new().expect("a folder");
        fs::create_dir(folder.path().join("St1")).expect("a folder");
        let cache_folder = folder.path().join("cache");
        Self { folder, options: PreviewOptions { cache_folder, ..PreviewOptions::default() } }
    }

    /// A file is not cached within a tick of the clock after a write, so this lets one pass.
    fn write(&self, name: &str, bytes: &[u8]) -> PathBuf {
        let path = self.folder.path().join("St1").join(name);
        fs::write(&path, bytes).expect("a file");
        thread::sleep(Duration::from_millis(60));
        path
    }

    fn write_lights(&self, name: &str, group: Group) -> PathBuf {
        self.write(name, &lit_of(group).to_bytes().expect("bytes"))
    }

    fn preview(&self, room: &Path) -> Preview {
        Preview::of(room, &self.options)
    }

    fn cached_previews(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.options.cache_folder.join("previews-1")).expect("a cache");
        let paths = entries.map(|entry| entry.expect("an entry").path());
        paths.filter(|path| path.extension().is_some_and(|end| end == "preview")).collect()
    }

    /// Sets "has findings" in the cache, so that a later preview shows whether it came from there.
    fn mark_the_cache(&self) {
        for path in self.cached_previews() {
            let mut bytes = fs::read(&path).expect("a preview");
            bytes[0] = 1;
            fs::write(path, bytes).expect("a preview");
        }
    }
}

fn lit_of(group: Group) -> Lit {
    Lit::new(Layout::Pc, vec![Some(Arc::new(group))])
}

fn ambient(level: u8) -> Group {
    let scenery_ambient = Rgba::new(level, level, level, 128);
    Group { scenery_ambient, model_scale: ColorScale::X1, ..Group::default() }
}

fn seven_lights_on_the_player() -> Group {
    let light = Light {
        shape: Shape::Constant { edge: 0.0 },
        position: Vec3::Y * 3000.0,
        targets: Targets::PLAYER,
        ..Light::default()
    };
    let shifted = |x: u8| Light { position: light.position.with_x(x.into()), ..light.clone() };
    Group { lights: (1..=7).map(shifted).collect(), ..ambient(100) }
}

fn demo_archive() -> Vec<u8> {
    fs::read("../../assets/demo/r001.udas").expect("the demo")
}

fn pixels(thumbnail: &Thumbnail) -> &[[u8; 3]] {
    thumbnail.rgb().as_chunks().0
}

#[test]
fn the_floor_is_below_the_horizon_and_has_the_colour_that_the_reference_gives() {
    let scenery_ambient = Rgba::new(200, 100, 50, 128);
    let group = Group { scenery_ambient, model_scale: ColorScale::X2, ..Group::default() };
    let room = Room::from_lit("floor", lit_of(group));
    let thumbnail = Thumbnail::seen_by(&room, &Player::default(), PC);
    let pixels = pixels(&thumbnail);
    assert_eq!(pixels.len(), 192 * 108);
    assert_eq!(pixels[96], [0; 3]);
    // A plain texel is 128, so twice the textured colour is the lit one, but for rounding.
    let nearest = pixels[107 * 192 + 96];
    assert!(
        nearest.iter().zip([200, 100, 50]).all(|(it, want)| it.abs_diff(want) <= 2),
        "{nearest:?}"
    );
}

#[test]
fn fog_that_ends_at_the_eye_hides_the_whole_room() {
    let fog = Fog { kind: FogKind::Linear, start: 0.0, end: 50.0, color: Rgba::new(9, 20, 70, 0) };
    let room = Room::demo().unwrap().with_lit(lit_of(Group { fog, ..ambient(255) }));
    let thumbnail = Thumbnail::seen_by(&room, &room.first_place(Player::default()), PC);
    assert!(pixels(&thumbnail).iter().all(|&pixel| pixel == [9, 20, 70]));
}

#[test]
fn the_cache_answers_for_the_same_content_and_for_no_other() {
    let game = Game::new();
    let demo = demo_archive();
    let room = game.write("r101.udas", &demo);
    let rules = RuleChoice { cap: Some(50), ..RuleChoice::default() };
    let cap_of_fifty = PreviewOptions { rules, ..game.options.clone() };
    let first = Preview::of(&room, &cap_of_fifty);
    assert!(!first.has_findings && !first.is_modified);
    game.mark_the_cache();

    game.write("r101.udas", &demo);
    let again = Preview::of(&room, &cap_of_fifty);
    assert_eq!(again, Preview { has_findings: true, ..first.clone() });

    // The textures are not the room's own file, and were missing so far.
    let packs = game.folder.path().join("ImagePackHD");
    fs::create_dir(&packs).unwrap();
    fs::copy("../../assets/demo/44000001.pack", packs.join("44000001.pack")).unwrap();
    let textured = Preview::of(&room, &cap_of_fifty);
    assert!(!textured.has_findings);
    assert_ne!(textured.thumbnail, first.thumbnail);
}

#[test]
fn a_change_of_the_same_size_and_time_is_seen() {
    let game = Game::new();
    let room = game.write_lights("r101.lit", ambient(200));
    let time = fs::metadata(&room).unwrap().modified().unwrap();
    let day = game.preview(&room);
    assert_eq!(game.cached_previews().len(), 1);
    game.write_lights("r101.lit", ambient(20));
    // Windows keeps no time of the last change besides this one.
    if cfg!(unix) {
        fs::File::options().write(true).open(&room).unwrap().set_modified(time).unwrap();
        thread::sleep(Duration::from_millis(60));
    }
    assert_ne!(game.preview(&room).thumbnail, day.thumbnail);
}

#[test]
fn findings_follow_the_rules_and_modified_follows_the_backup() {
    let game = Game::new();
    let room = game.write_lights("r101.lit", seven_lights_on_the_player());
    assert!(game.preview(&room).has_findings);
    let rules = RuleChoice { cap: Some(8), ..RuleChoice::default() };
    let cap_of_eight = PreviewOptions { rules, ..game.options.clone() };
    assert!(!Preview::of(&room, &cap_of_eight).has_findings);
    let measured_rules = Some(Rules { set: RuleSet::PcLow, cap: 8 });
    let rules = RuleChoice { measured: measured_rules, ..RuleChoice::default() };
    let measured = PreviewOptions { rules, ..game.options.clone() };
    assert!(!Preview::of(&room, &measured).has_findings);

    assert!(!game.preview(&room).is_modified);
    game.write_lights("r101.lit.bak", ambient(20));
    assert!(game.preview(&room).is_modified);
}

#[test]
fn a_damaged_cache_is_made_again() {
    let game = Game::new();
    let room = game.write_lights("r101.lit", ambient(200));
    let first = game.preview(&room);
    fs::write(&game.cached_previews()[0], b"\x01\x89PNG").unwrap();
    assert_eq!(game.preview(&room), first);
}

#[test]
fn the_worker_takes_preferred_rooms_first_passes_broken_ones_and_ends_when_dropped() {
    let game = Game::new();
    let rooms = vec![
        game.write("r100.udas", b"broken"),
        game.write_lights("r101.lit", ambient(10)),
        game.write_lights("r102.lit", ambient(20)),
    ];
    // The worker waits in its waker until it is told to go on.
    let (woken, wakes) = mpsc::channel();
    let (go_on, permissions) = mpsc::channel();
    let wake = move || {
        let _ = woken.send(());
        let _ = permissions.recv();
    };
    let options = PreviewOptions { cache_limit: 0, ..game.options.clone() };
    let previews = Previews::start(rooms.clone(), options, wake).unwrap();
    let next = || {
        go_on.send(()).unwrap();
        wakes.recv().unwrap();
    };
    wakes.recv().unwrap();
    assert!(previews.get(&rooms[0]).unwrap().unreadable.is_some());

    previews.prefer([rooms[2].as_path()]);
    next();
    assert!(previews.get(&rooms[2]).unwrap().thumbnail.is_some());
    assert_eq!(previews.get(&rooms[1]), None);
    next();
    assert_eq!(previews.remaining(), 0);
    assert_eq!(game.cached_previews(), Vec::<PathBuf>::new());

    game.write("r100.udas", &demo_archive());
    previews.refresh(rooms.clone());
    next();
    assert_eq!(previews.get(&rooms[0]).unwrap().unreadable, None);

    drop(previews);
    drop(go_on);
    assert!(wakes.recv().is_err());
}

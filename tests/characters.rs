//! Characters from an install. The expected values are those of the fixture's README.

use std::f32::consts::FRAC_PI_2;
use std::fs;
use std::sync::Arc;

use glam::{Vec3, vec3};
use litview_archive::{Archive, Blob};
use litview_editor::{Action, Editor, Figure};
use litview_lighting::Class;
use litview_lit::{ColorScale, Group, Layout, Light, Parent, ParentKind, Rgba, Targets};
use litview_room::{Character, CharacterFolders, CharacterLoader, OpenOptions, Room, Who};
use litview_scenery::{Bounds, Ray};

use crate::support::{Folder, assert_near, fixture, group, lamp, lit, middle};

const ROOM: &str = "game/BIO4/St1/room.lit";
const LEON: &str = "game/BIO4/EM/PL00.UDAS";
const JACKET: [u8; 3] = [48, 80, 160];
const SKIN: [u8; 3] = [224, 176, 144];

fn leon() -> Vec<u8> {
    fs::read(fixture("room-contents/Em/pl00.udas")).unwrap()
}

fn slots_of_leon() -> Vec<Vec<u8>> {
    let archive = Archive::read(Blob::new(leon()).unwrap()).unwrap();
    archive.entries().iter().map(|entry| archive.content(entry).read(u64::MAX).unwrap()).collect()
}

fn archive_of(slots: &[Vec<u8>]) -> Vec<u8> {
    let entries: Vec<_> = slots.iter().map(|bytes| ("BIN", bytes.as_slice())).collect();
    litview_maker::udas(&litview_maker::dat(&entries).unwrap()).unwrap()
}

/// An install with Leon, and a room whose ambient shows a character's texels as they are.
fn install(lights: Vec<Light>) -> Folder {
    let folder = Folder::new();
    let white = Rgba::new(255, 255, 255, 0);
    let group = Group { actor_ambient: white, player_scale: ColorScale::X1, ..group(lights) };
    folder.save(ROOM, &lit(Layout::Pc, [Some(group)]));
    folder.write(LEON, leon());
    let pack = fs::read(fixture("room-contents/ImagePackHD/01000000.pack")).unwrap();
    folder.write("game/BIO4/ImagePackHD/01000000.pack", pack);
    folder
}

fn add_core(folder: &Folder, entry: usize, bytes: Vec<u8>) {
    let mut slots = vec![vec![0; 32]; 13];
    slots[entry] = bytes;
    folder.write("game/BIO4/Etc/core.udas", archive_of(&slots));
}

fn load(folder: &Folder, who: Who) -> Character {
    CharacterLoader::default().load(who, CharacterFolders::find(Some(&folder.path(ROOM)), None))
}

/// The character stands at (1000, 0, 0) and faces +X.
fn editor(folder: &Folder, who: Who) -> Editor {
    let mut editor = Editor::new(Room::open(&folder.path(ROOM), &OpenOptions::default()).unwrap());
    let feet = vec3(1000.0, 0.0, 0.0);
    editor.apply(Action::PlaceFigure(Figure { feet, yaw: FRAC_PI_2, ..Figure::default() }));
    editor.apply(Action::ChooseCharacter(who));
    editor.apply(Action::SetCharacter(Arc::new(load(folder, who))));
    editor
}

/// The colour that a ray along −X meets at this height, by the explanation.
fn explain_at(editor: &mut Editor, height: f32) -> [u8; 3] {
    let ray = Ray { origin: vec3(3000.0, height, 10.0), direction: Vec3::NEG_X };
    editor.apply(Action::Pick(editor.pick_figure(ray).unwrap()));
    editor.explain(None).unwrap().color
}

fn seen_at(folder: &Folder, height: u32, arguments: &str) -> [u8; 3] {
    let view = format!("--at 0,0,0 --eye 0,{height},2000 --target 0,{height},0 --size 201x201");
    middle(&folder.render(&format!("{arguments} {view}")))
}

#[test]
fn parts_rest_where_they_belong_and_missing_slots_cost_only_themselves() {
    let character = load(&install(vec![]), Who::Leon);
    let body = character.body.unwrap();
    let bounds = body.parts.iter().map(|part| Bounds::around(part.triangles().flatten()).unwrap());
    let spans: Vec<_> = bounds.map(|bounds| [bounds.min.round(), bounds.max.round()]).collect();
    let trunk = [vec3(-250.0, 0.0, -120.0), vec3(250.0, 1500.0, 120.0)];
    let rigid_cap = [vec3(-100.0, 1780.0, -90.0), vec3(100.0, 1820.0, 130.0)];
    let head = [vec3(-90.0, 1500.0, -80.0), vec3(90.0, 1780.0, 120.0)];
    assert_eq!(spans, [trunk, rigid_cap, head]);
    assert_eq!(character.notes, ["PL00.UDAS: no model in these slots: 5, 6, 14, 17"]);
    assert_eq!(character.available, [Who::Leon, Who::StandIn]);
}

#[test]
fn a_packed_archive_wins_and_a_broken_part_costs_only_itself() {
    let folder = install(vec![]);
    let mut slots = slots_of_leon();
    slots[2].fill(0xEE);
    folder.write("game/BIO4/EM/pl00.udas.lfs", litview_maker::lfs(&archive_of(&slots)).unwrap());
    let character = load(&folder, Who::Leon);
    assert_eq!(character.body.unwrap().parts.len(), 2);
    assert!(character.notes[0].starts_with("pl00.udas.lfs: slot 2: "), "{:?}", character.notes);
}

#[test]
fn lights_are_chosen_about_the_hips_and_ride_on_the_joints() {
    let parent = Parent { kind: ParentKind::Enemy, id: 0, part: 4 };
    let folder = install(vec![Light { parent, ..lamp(0.0, 200.0, 100.0) }]);
    let mut editor = editor(&folder, Who::Leon);
    assert_eq!(editor.lighting().figure.model.origin.round(), vec3(1000.0, 1050.0, 0.0));
    assert_eq!(editor.lighting().lights[0].position.unwrap().round(), vec3(1120.0, 1800.0, 0.0));
    editor.apply(Action::SetClass(Class::Enemy));
    assert_eq!(editor.lighting().figure.model.origin, vec3(1000.0, 1000.0, 0.0), "the stand-in");
}

#[test]
fn the_picture_and_a_click_show_the_characters_textures() {
    let folder = install(vec![]);
    let with_figure = format!("{ROOM} --figure");
    assert_near(seen_at(&folder, 1000, &with_figure), JACKET, "the body");
    assert_near(seen_at(&folder, 1800, &with_figure), SKIN, "the cap, on its joint");
    assert_eq!(explain_at(&mut editor(&folder, Who::Leon), 1000.0), JACKET);
    assert_eq!(explain_at(&mut editor(&folder, Who::Leon), 1800.0), SKIN);
}

#[test]
fn a_room_outside_an_install_has_the_stand_in_unless_the_game_is_named() {
    let folder = install(vec![]);
    folder.write("loose.lit", fs::read(folder.path(ROOM)).unwrap());
    assert_near(seen_at(&folder, 1200, "loose.lit --figure"), [128; 3], "the stand-in");
    assert_near(seen_at(&folder, 1200, "loose.lit --figure --game game"), JACKET, "Leon");
    folder.run("probe loose.lit --at 0,0,0 --character ada").refused(&["pl0b.udas", "--game"]);
    folder.run("probe loose.lit --at 0,0,0 --game nowhere").refused(&["nowhere", "Em"]);
}

#[test]
fn the_cores_sphere_map_tints_the_player() {
    let folder = install(vec![]);
    add_core(&folder, 12, slots_of_leon().swap_remove(3));
    // Twice the jacket's colour, times that of the skin out of 255.
    let tinted = [84, 110, 181];
    assert_near(seen_at(&folder, 1000, &format!("{ROOM} --figure")), tinted, "the body");
    assert_eq!(explain_at(&mut editor(&folder, Who::Leon), 1000.0), tinted);
}

#[test]
fn the_partner_carries_her_own_light_and_loses_it_first() {
    let for_her = |x| Light { targets: Targets::PARTNER, ..lamp(x, 500.0, 0.0) };
    let folder = install(vec![for_her(1500.0)]);
    folder.write("game/BIO4/EM/pl11.udas", leon());
    let core_lit = lit(Layout::Pc, [Some(group(vec![])), None, Some(group(vec![for_her(0.0)]))]);
    add_core(&folder, 7, core_lit.to_bytes().unwrap());
    let mut editor = editor(&folder, Who::Ashley);
    let places = |editor: &Editor| -> Vec<Vec3> {
        let illumination = editor.illuminate(&editor.lighting().figure, Default::default());
        illumination.hardware_lights.iter().map(|light| light.position.round()).collect()
    };
    let in_the_room = vec3(1500.0, 500.0, 0.0);
    assert_eq!(places(&editor), [in_the_room, vec3(1000.0, 1550.0, 0.0)]);
    editor.apply(Action::SetCap(Some(1)));
    assert_eq!(places(&editor), [in_the_room]);
    let probe = folder.run(&format!("probe {ROOM} --at 0,0,0 --character ashley")).succeeded();
    assert!(probe.out.contains("the partner's own light"), "{}", probe.out);
}

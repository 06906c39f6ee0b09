//! A glTF as a light file.

use std::sync::Arc;

use litview_lit::{Group, Layout, Light, Lit};
use litview_room::*;

use crate::install::*;

const CELLAR: &str = include_str!("../../../../assets/blender/cellar.gltf");

/// Groups of 1, 2 and 3 lights in slots 0, 1 and 3, and slot 4 sharing that of slot 1.
fn several_groups() -> Lit {
    let [one, two, three] = [1, 2, 3].map(|count| {
        let mut group = Group { lights: vec![Light::default(); count], ..Group::default() };
        group.fog.end = 1000.0 * count as f32;
        Some(Arc::new(group))
    });
    Lit::new(Layout::Pc, vec![one, two.clone(), None, three, two])
}

fn install() -> Install {
    let install = Install::empty();
    install.write("room.lit", several_groups().to_bytes().unwrap());
    install.write("cellar.GLTF", CELLAR);
    install
}

fn run(install: &Install, from: &str, to: &str, group: Option<usize>) -> Result<Saved, SaveError> {
    convert(&install.path(from), &install.path(to), ConvertOptions { group, ..Default::default() })
}

fn into(install: &Install, from: &str, room: &str, group: usize) -> Result<Saved, SaveError> {
    convert_into(&install.path(from), &install.path(room), group, ConvertOptions::default())
}

#[test]
fn it_opens_over_its_own_geometry_reloads_and_has_no_home() {
    let install = install();
    let mut loader = Loader::default();
    let path = install.path("cellar.GLTF");
    let mut load = |options| loader.load(&path, &options, &Progress::default()).unwrap();
    let room = load(OpenOptions::default());
    assert_eq!((light_count(&room), room.scenery().pieces.len()), (3, 11));
    assert!(has_note(&room, "no range") && install.is_watched(&room, "cellar.GLTF"));
    assert_eq!(save(&room, &Destination::Home, Default::default()).unwrap_err(), SaveError::NoHome);
    assert!(save(&room, &Destination::As(path.clone()), Default::default()).is_err());
    assert!(load(OpenOptions::default()).same_as(&room));

    let candle_height = |room: Room| room.lit().group(0).unwrap().lights[0].position.y;
    install.write("cellar.GLTF", CELLAR.replace("\t1.6,\n\t\t\t\t0\n", "\t2.25,\n\t\t\t\t0\n"));
    assert_eq!(candle_height(load(OpenOptions::default())), 2250.0);
    let halved = OpenOptions { scene_scale: Some(500.0), ..OpenOptions::default() };
    assert_eq!(candle_height(load(halved)), 1125.0);
    assert_eq!(load(with_scene(fixture(SMD))).geometry(), Geometry::Scenery);
}

#[test]
fn one_group_is_exported_and_an_empty_slot_falls_back() {
    let install = install();
    for (group, count, note) in
        [(None, 1, "group 0"), (Some(3), 3, "group 3"), (Some(2), 1, "empty")]
    {
        assert!(run(&install, "room.lit", "out.gltf", group).unwrap().notes[0].contains(note));
        let room = install.open("out.gltf");
        assert_eq!((light_count(&room), room.geometry()), (count, Geometry::TiledFloor));
    }
    assert!(run(&install, "room.lit", "out.toml", Some(1)).is_err());
    assert!(run(&install, "room.lit", "out.glb", None).is_err());
}

#[test]
fn an_untouched_group_goes_back_without_a_write() {
    let install = install();
    run(&install, "room.lit", "out.gltf", Some(1)).unwrap();
    assert!(into(&install, "out.gltf", "room.lit", 1).unwrap().written().is_empty());
}

#[test]
fn only_the_lights_of_that_group_are_replaced_in_any_kind_of_room() {
    let install = install();
    run(&install, "room.lit", "room.toml", None).unwrap();
    install.write("room.toml", [b"# mine\n", &install.read("room.toml")[..]].concat());
    install.write("r101.udas", archive(&install.read("room.lit"), &lit(1)));
    for room in ["room.lit", "room.toml", "r101.udas"] {
        let saved = into(&install, "cellar.GLTF", room, 1).unwrap();
        assert!(saved.notes.iter().any(|note| note.contains("shared")));
        let got = install.open(room).lit().clone();
        let mut wanted = several_groups();
        let lights = got.group(1).unwrap().lights.clone();
        assert_eq!(lights.len(), 3);
        Arc::make_mut(wanted.slots[1].as_mut().unwrap()).lights = lights;
        assert_eq!(got, wanted);
    }
    assert!(install.read("room.toml").starts_with(b"# mine\n"));
}

#[test]
fn an_empty_slot_gets_a_group_and_a_missing_one_is_refused() {
    let install = install();
    let lit = into(&install, "cellar.GLTF", "room.lit", 2).unwrap().lights.unwrap().lit;
    assert_eq!((lit.group(2).unwrap().fog.end, lit.group(0).unwrap().lights.len()), (1000.0, 1));
    let error = into(&install, "cellar.GLTF", "room.lit", 5).unwrap_err();
    assert!(error.to_string().contains("no group 5"));
}

#[test]
fn nothing_is_lost_by_a_slip() {
    let install = install();
    install.write("r101.udas", archive(&install.read("room.lit"), &[]));
    install.write("dark.gltf", r#"{"asset": {"version": "2.0"}}"#);
    let cellar = install.path("cellar.GLTF");
    let single = Lit::read(&lit(1)).unwrap();
    let refusals = [
        (run(&install, "cellar.GLTF", "room.lit", None), "--into"),
        (inject(&cellar, &install.path("r101.udas"), Default::default()), "--into"),
        (write_lit(&single, &install.path("room.lit"), Default::default()), "--into"),
        (run(&install, "room.lit", "cellar.GLTF", None), "meshes"),
        (run(&install, "cellar.GLTF", "cellar.GLTF", None), "meshes"),
        (into(&install, "dark.gltf", "room.lit", 0), "Punctual Lights"),
        (run(&install, "dark.gltf", "new.lit", None), "Punctual Lights"),
    ];
    for (outcome, hint) in refusals {
        assert!(outcome.unwrap_err().to_string().contains(hint), "{hint}");
    }
    assert_eq!(install.read("room.lit"), several_groups().to_bytes().unwrap());
    assert_eq!(install.read("cellar.GLTF"), CELLAR.as_bytes());
    install.write("one.lit", lit(1));
    run(&install, "cellar.GLTF", "one.lit", None).unwrap();
    assert_eq!(light_count(&install.open("one.lit")), 3);
}

#[test]
fn plain_base_colours_are_not_counted_as_textures() {
    let install = Install::empty();
    install.write(
        "cubes.glb",
        include_bytes!("../../../../tests/fixtures/faults/blender/five_cubes.glb"),
    );
    for skip_textures in [false, true] {
        let options = OpenOptions { skip_textures, ..OpenOptions::default() };
        let room = Room::open(&install.path("cubes.glb"), &options).unwrap();
        assert_eq!(room.geometry(), Geometry::SceneFile);
        assert_eq!(room.texture_counts(), TextureCounts { in_use: 0, missing: 0 });
    }
}

#[test]
fn a_mistake_in_a_gltf_or_a_scene_has_its_line() {
    let install = install();
    install.write("broken.gltf", "{\n\n]");
    assert_eq!(install.try_open("broken.gltf").unwrap_err().line, Some(3));

    install.write("broken.obj", "v 0 0 0\nv one 0 0\n");
    let options = OpenOptions { scene: Some(install.path("broken.obj")), ..OpenOptions::default() };
    let error = Room::open(&install.path("room.lit"), &options).unwrap_err();
    assert_eq!((error.file, error.line), (install.path("broken.obj"), Some(2)));
}

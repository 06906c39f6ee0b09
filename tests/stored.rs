//! Files that release 0.1.0 wrote open whole. Their README says what each must give.
//! The shell crate tests `settings.json`.

use std::fs;

use litview_archive::{Archive, Blob};
use litview_lit::{Group, Layout, Lit};

use crate::support::{Folder, asset, foggy, lit};

fn stored() -> Folder {
    Folder::of_fixture("stored-by-0.1.0")
}

fn read_lit(folder: &Folder, name: &str) -> Lit {
    Lit::read(&fs::read(folder.path(name)).unwrap()).unwrap()
}

/// The bytes of an archive's first entry with this tag.
fn entry(folder: &Folder, name: &str, tag: &str) -> Vec<u8> {
    let archive = Archive::read(Blob::open(&folder.path(name)).unwrap()).unwrap();
    let entry = archive.entries().iter().find(|entry| entry.tag == tag).unwrap();
    archive.content(entry).read(1 << 20).unwrap().to_vec()
}

#[test]
fn the_text_form_gives_the_lit_byte_for_byte() {
    let folder = stored();
    folder.run("convert chapel.toml new.lit").succeeded();
    let expected = fs::read(folder.path("chapel.lit")).unwrap();
    assert!(fs::read(folder.path("new.lit")).unwrap() == expected);
}

#[test]
fn the_text_form_is_injected_without_touching_smx_or_cam() {
    let folder = stored();
    let [smx, cam] = ["SMX", "CAM"].map(|tag| entry(&folder, &asset("demo/r001.udas"), tag));
    let other_lights = lit(Layout::Pc, [Some(foggy([1, 2, 3]))]).to_bytes().unwrap();
    let dat = litview_maker::dat(&[("CAM", &cam[..]), ("LIT", &other_lights), ("SMX", &smx)]);
    folder.write("r001.udas", litview_maker::udas(&dat.unwrap()).unwrap());

    folder.run("inject chapel.toml r001.udas").succeeded();
    let injected = Lit::read(&entry(&folder, "r001.udas", "LIT")).unwrap();
    assert_eq!(injected, read_lit(&folder, "chapel.lit"));
    assert!(entry(&folder, "r001.udas", "SMX") == smx);
    assert!(entry(&folder, "r001.udas", "CAM") == cam);
}

#[test]
fn the_exported_group_comes_back_unchanged() {
    let folder = stored();
    let chapel = read_lit(&folder, "chapel.lit");
    let expected: &Group = chapel.group(2).unwrap();
    folder.run("convert chapel_group_2.gltf alone.lit").succeeded();
    assert_eq!(read_lit(&folder, "alone.lit").group(0), Some(expected));

    let mut emptied = chapel.clone();
    emptied.slots[2] = Some(Group { lights: Vec::new(), ..expected.clone() }.into());
    folder.save("room.lit", &emptied);
    folder.run("convert chapel_group_2.gltf --into room.lit --group 2").succeeded();
    assert_eq!(read_lit(&folder, "room.lit").slots, chapel.slots);
}

#[test]
fn the_rig_has_five_lights_and_no_finding() {
    let folder = stored();
    let info = folder.json("info studio.rig.toml");
    let lights = info["lights"].as_array().unwrap();
    let names: Vec<_> = lights.iter().map(|light| light["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["Sky", "Moon", "Window", "Lantern", "Footlight"]);
    assert_eq!(folder.json("check studio.rig.toml")["findings"], serde_json::json!([]));
}

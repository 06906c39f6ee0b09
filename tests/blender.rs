//! Lights to and from glTF.

use std::fs;

use litview_lit::{Layout, Light, Rgba};

use crate::support::{Folder, asset, foggy, group, lamp, lit};

#[test]
fn a_group_comes_back_exactly_and_only_into_its_room() {
    let tinted =
        Light { color: Rgba::new(200, 90, 10, 77), priority: 6, ..lamp(0.1, 1234.5, -7.0) };
    let folder =
        Folder::with([Some(foggy([1, 2, 3])), Some(group(vec![lamp(5.0, 5.0, 5.0), tinted]))]);
    let original = fs::read(folder.path("room.lit")).unwrap();
    folder.run("convert room.lit lights.gltf --group 1").succeeded();
    folder.run("convert lights.gltf room.lit").refused(&["--into"]);
    let unsaid = folder.run("convert lights.gltf --into room.lit");
    assert!(unsaid.status == 2 && unsaid.err.contains("--group"));

    let emptied = [Some(foggy([1, 2, 3])), Some(group(vec![]))];
    folder.save("room.lit", &lit(Layout::Pc, emptied));
    folder.run("convert lights.gltf --into room.lit --group 1").succeeded();
    // The header's count of the largest group is all that may differ.
    assert_eq!(fs::read(folder.path("room.lit")).unwrap()[4..], original[4..]);
}

#[test]
fn a_scene_from_blender_is_lit_by_its_own_lights() {
    let folder = Folder::copy_of(&asset("blender"));
    assert_eq!(folder.json("info cellar.gltf")["scenery"]["source"], "scene");
    folder.save("dark.lit", &lit(Layout::Pc, [Some(group(vec![]))]));
    let bright_pixels = |arguments: &str| {
        let picture = folder.render(&format!("{arguments} --size 96x72"));
        picture.pixels().filter(|pixel| pixel[0] > 70).count()
    };
    assert!(bright_pixels("cellar.gltf") > 100);
    assert_eq!(bright_pixels("dark.lit --scene cellar.gltf"), 0);
}

//! Teatime text models as a scene.

use std::fs;

use litview_lit::{Group, Layout, Rgba};

use crate::support::{Folder, asset, group, is_near, lit};

const PLACE: [u8; 3] = [110, 230, 170];
const BONE: [u8; 3] = [240, 230, 190];

#[test]
fn a_model_of_any_name_is_drawn_with_its_texture_bones_and_places() {
    let folder = Folder::copy_of(&asset("teatime"));
    fs::rename(folder.path("yard.mdl"), folder.path("yard.txt")).unwrap();
    let dim = Group { scenery_ambient: Rgba::new(120, 120, 120, 0), ..group(vec![]) };
    folder.save("room.lit", &lit(Layout::Pc, [Some(dim)]));
    let scenery = &folder.json("info room.lit --scene yard.txt")["scenery"];
    assert!(scenery["textures"] != 0 && scenery["missing_textures"] == 0, "{scenery}");

    let render =
        |options| folder.render(&format!("room.lit --scene yard.txt --size 400x300 {options}"));
    let plain = render("");
    let marked = render("--gizmos");
    assert!(plain != render("--view lighting"));
    for color in [PLACE, BONE] {
        let shows =
            |picture: &image::RgbImage| picture.pixels().any(|pixel| is_near(pixel.0, color));
        assert!(shows(&marked) && !shows(&plain), "{color:?}");
    }
}

//! The recipes that come with litview keep their promises.

use litview_lighting::Atmosphere;
use litview_lit::Group;
use litview_recipe::{BUILT_IN, Recipe};

use crate::{first_group_after, lights};

const ROOM: &str = "
[[group]]
ambient.scenery = [24, 33, 47]
fog = { type = 'exp2', start = -1000, end = 90000, color = [70, 84, 100], far_cull_ratio = 0.6 }
[[group.light]]
type = 'parallel'
color = [36, 62, 98]
[[group.light]]
behaviour = 'flicker'
[[group.light]]
";

fn after(name: &str, room: &str) -> Group {
    first_group_after(&Recipe::built_in(name).unwrap(), &lights(room))
}

#[test]
fn every_step_of_every_one_changes_something() {
    for built_in in BUILT_IN {
        let applied = Recipe::read(built_in.text).unwrap().apply(&lights(ROOM), "r100").unwrap();
        assert!(applied.unchanged_steps.is_empty(), "{}", built_in.name);
    }
}

#[test]
fn night_keeps_a_blue_moon_blue_and_a_flame_burning() {
    let night = after("night", ROOM);
    let [red, green, blue] = night.lights[0].color.rgb();
    assert!(red < green && green < blue && blue < 98);
    assert_eq!(night.lights[1], lights(ROOM).lit().group(0).unwrap().lights[1]);
}

#[test]
fn no_fog_clears_the_air_and_keeps_the_sky() {
    let clear = Atmosphere::of(&after("no-fog", ROOM));
    assert_eq!(clear.background(), [70, 84, 100]);
    assert_eq!(clear.density(500_000.0), 0.0);
    assert!(clear.far_plane() >= 1_000_000.0);

    let unfogged = after("no-fog", "[[group]]\nfog.color = [255, 0, 0]");
    assert_eq!(Atmosphere::of(&unfogged).background(), [0; 3]);
}

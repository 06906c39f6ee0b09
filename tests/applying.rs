//! `apply`: what it prints, its choices for modified rooms, and its exit status.

use std::fs;

use litview_lit::{Layout, Light, Lit};

use crate::support::{Folder, group, lamp, lit};

const HALVE: &str = "litview_recipe = 1\n[[step]]\nlights = ''\nmultiply.radius = 0.5";

fn game_of(rooms: usize) -> Folder {
    let folder = Folder::new();
    let light = Light { radius: 800.0, ..lamp(0.0, 1000.0, 0.0) };
    let lights = lit(Layout::Pc, [Some(group(vec![light]))]);
    for room in 0..rooms {
        folder.save(&format!("game/St1/r1{room:02}_002.LIT"), &lights);
    }
    folder.write("halve.toml", HALVE);
    folder
}

fn radius(folder: &Folder, root: &str) -> f32 {
    let bytes = fs::read(folder.path(&format!("{root}/St1/r100_002.LIT"))).unwrap();
    Lit::read(&bytes).unwrap().group(0).unwrap().lights[0].radius
}

#[test]
fn many_rooms_are_summed_up_in_a_few_lines_and_each_is_changed_once() {
    let folder = game_of(30);
    folder.write("game/St1/r199_002.LIT", "not a light file");
    let outcome = folder.run("apply halve.toml game game/St1/r100_002.LIT --out mod");
    assert_eq!(outcome.status, 1);
    assert!(outcome.out.starts_with("31 rooms: 30 changed, 1 failed"), "{}", outcome.out);
    assert!(outcome.out.lines().count() < 10, "{}", outcome.out);
    assert_eq!(outcome.out.matches("Cutscenes").count(), 1);
    assert_eq!(radius(&folder, "mod"), 400.0);
    assert_eq!(radius(&folder, "game"), 800.0);
}

#[test]
fn a_second_recipe_in_place_asks_where_to_start_from() {
    let folder = game_of(1);
    assert_eq!(folder.json("apply night game --in-place")["summary"]["changed"], 1);
    let again = folder.json("apply night game --in-place");
    assert_eq!(again["rooms"][0]["status"], "already-applied");

    let refused = folder.run("apply halve.toml game --in-place");
    assert_eq!(refused.status, 1);
    assert!(refused.out.contains("--from-originals") && refused.out.contains("--on-top"));
    assert_eq!(radius(&folder, "game"), 800.0);

    assert_eq!(folder.run("apply halve.toml game --in-place --from-originals").status, 0);
    assert_eq!(radius(&folder, "game"), 400.0);
}

#[test]
fn an_unknown_recipe_is_refused_with_the_built_in_ones() {
    game_of(1).run("apply nihgt game --dry-run").refused(&["nihgt", "no-fog"]);
}

//! Recipes over rooms on disk. Most tests halve the radius of a light that starts with 800.

use std::fs;
use std::sync::Arc;

use litview_batch::{ApplyOptions, Batch, IfModified, Output, RunControl, Summary, Tally};
use litview_recipe::Recipe;

use crate::folder::{DEMO, Folder, radius_of, save};

const HALVE: &str = "lights = ''\nmultiply.radius = 0.5";
const LENGTHEN: &str = "lights = ''\nadd.radius = 100";
const ROOMS: [&str; 2] = ["game/r100_002.LIT", "game/r200_002.LIT"];

impl Folder {
    fn with_demo() -> Self {
        Self::with(&[("r001.udas", &fs::read(DEMO).unwrap())])
    }

    fn radius(&self, name: &str) -> f32 {
        radius_of(&self.open(name))
    }

    fn radii(&self) -> [f32; 2] {
        ROOMS.map(|room| self.radius(room))
    }

    fn apply(&self, steps: &str, path: &str, output: Output, if_modified: IfModified) -> Summary {
        let recipe = recipe(steps);
        let batch = Batch::find(&[self.path(path)], output).unwrap();
        let options = ApplyOptions { if_modified, ..ApplyOptions::default() };
        Summary::new(&recipe, &batch.apply(&recipe, &options, &RunControl::default(), || {}))
    }

    fn in_place(&self, steps: &str, path: &str, if_modified: IfModified) -> Tally {
        self.apply(steps, path, Output::InPlace, if_modified).tally
    }
}

fn recipe(steps: &str) -> Recipe {
    Recipe::read(&format!("litview_recipe = 1\n[[step]]\n{steps}")).unwrap()
}

#[test]
fn a_run_that_stopped_half_way_is_finished_by_the_next_whatever_its_choice() {
    for choice in [IfModified::Leave, IfModified::FromOriginal, IfModified::OnTop] {
        let game = Folder::with_lits(&ROOMS, 800.0);
        game.in_place(HALVE, ROOMS[0], IfModified::Leave);
        let tally = game.in_place(HALVE, "game", choice);
        assert_eq!(tally, Tally { changed: 1, already_applied: 1, ..Tally::default() });
        assert_eq!(game.radii(), [400.0, 400.0]);
    }
}

#[test]
fn a_room_whose_scenery_another_tool_has_changed_since_does_not_get_the_recipe_twice() {
    let game = Folder::with_demo();
    let radius = || game.open("r001.udas").lit().group(0).unwrap().lights[2].radius;
    let first_radius = radius();
    game.in_place(HALVE, "r001.udas", IfModified::Leave);

    // The SMD takes up most of the archive, its middle included.
    let mut archive = fs::read(game.path("r001.udas")).unwrap();
    let middle = archive.len() / 2;
    archive[middle] ^= 1;
    fs::write(game.path("r001.udas"), archive).unwrap();

    let tally = game.in_place(HALVE, "r001.udas", IfModified::Leave);
    assert_eq!(tally, Tally { already_applied: 1, ..Tally::default() });
    assert_eq!(radius(), first_radius / 2.0);
}

#[test]
fn a_modified_room_is_left_alone_until_there_is_a_choice() {
    let choices =
        [(IfModified::Leave, 900.0), (IfModified::FromOriginal, 400.0), (IfModified::OnTop, 450.0)];
    for (choice, radius) in choices {
        let game = Folder::with_lits(&ROOMS, 800.0);
        game.in_place(LENGTHEN, ROOMS[0], IfModified::Leave);
        let summary = game.apply(HALVE, "game", Output::InPlace, choice);
        assert_eq!(summary.is_complete(), choice != IfModified::Leave);
        assert_eq!(game.radii(), [radius, 400.0]);

        assert_eq!(game.in_place(HALVE, "game", choice).changed, 0);
        assert_eq!(game.radii(), [radius, 400.0]);
    }
}

#[test]
fn a_mod_has_the_recipe_once_in_every_room_even_if_the_install_has_it_already() {
    let game = Folder::with_lits(&ROOMS, 800.0);
    game.in_place(HALVE, ROOMS[0], IfModified::Leave);
    game.in_place(LENGTHEN, ROOMS[1], IfModified::Leave);
    let out = || Output::Folder(game.path("mod"));

    assert_eq!(game.apply(HALVE, "game", out(), IfModified::Leave).tally.modified, 1);
    assert_eq!(game.radius("mod/r100_002.LIT"), 400.0);
    assert!(!game.path("mod/r200_002.LIT").exists());

    game.apply(HALVE, "game", out(), IfModified::FromOriginal);
    assert_eq!(game.radius("mod/r200_002.LIT"), 400.0);
    assert_eq!(game.radii(), [400.0, 900.0]);
}

#[test]
fn starting_from_the_originals_leaves_rooms_that_the_recipe_is_not_for() {
    let game = Folder::with_lits(&ROOMS, 800.0);
    game.in_place(LENGTHEN, "game", IfModified::Leave);
    game.in_place(&format!("rooms = ['r1*']\n{HALVE}"), "game", IfModified::FromOriginal);
    assert_eq!(game.radii(), [400.0, 900.0]);
}

#[test]
fn edited_masks_do_not_count_as_modified_lights_and_always_stay() {
    let game = Folder::with_demo();
    let lamps = "lights = ''\nset.radius = 700";
    save(&game.open("r001.udas").with_select_mask(0, 5).unwrap());
    assert_eq!(game.in_place(HALVE, "", IfModified::Leave).changed, 1);
    assert_eq!(game.in_place(lamps, "", IfModified::FromOriginal).changed, 1);
    assert_eq!(game.open("r001.udas").smx_record(0).unwrap().select_mask, 5);
    assert_eq!(game.radius("r001.udas"), 700.0);
}

#[test]
fn masks_that_were_made_for_renumbered_lights_are_not_put_over_the_original_ones() {
    let game = Folder::with_demo();
    let room = game.open("r001.udas").with_select_mask(0, 5).unwrap();
    let mut lit = room.lit().clone();
    Arc::make_mut(lit.slots[0].as_mut().unwrap()).lights.remove(0);
    save(&room.with_lit(lit));
    let before = fs::read(game.path("r001.udas")).unwrap();

    let summary = game.apply(HALVE, "", Output::InPlace, IfModified::FromOriginal);
    assert!(summary.lines(false).concat().contains("piece settings were edited"));
    assert_eq!(fs::read(game.path("r001.udas")).unwrap(), before);
}

#[test]
fn only_the_findings_that_the_recipe_adds_are_reported() {
    let game = Folder::with_demo();
    let words =
        |steps| game.apply(steps, "", Output::DryRun, IfModified::Leave).lines(true).concat();
    // The demo is over the cap to begin with.
    assert!(words("lights = ''\nadd.radius = 0.01").contains("No new findings"));
    assert!(words("lights = ''\nmultiply.brightness = 0.9").contains("No new findings"));
    assert!(words("lights = ''\nmultiply.radius = 20").contains("piece"));
    assert!(words("lights = ''\nset.intensity = -1").contains("bad-intensity"));
}

#[test]
fn a_step_is_idle_only_if_it_changes_nothing_in_any_room() {
    let game = Folder::with_lits(&ROOMS, 800.0);
    let steps = format!("rooms = ['r2*']\n{HALVE}\n[[step]]\nlights = 'spot'\nset.radius = 5");
    for _ in 0..2 {
        assert_eq!(game.apply(&steps, "game", Output::InPlace, IfModified::Leave).idle_steps, [2]);
    }
}

#[test]
fn a_survey_and_a_cancelled_run_write_nothing() {
    let game = Folder::with_lits(&ROOMS, 800.0);
    let batch = Batch::find(&[game.path("game")], Output::InPlace).unwrap();
    let options = ApplyOptions::default();
    let control = RunControl::default();
    assert_eq!(batch.survey(&recipe(HALVE), &options, &control).changed, 2);
    control.cancel();
    let rooms = batch.apply(&recipe(HALVE), &options, &control, || {});
    assert_eq!(Summary::new(&recipe(HALVE), &rooms).tally.cancelled, 2);
    assert_eq!(game.radii(), [800.0, 800.0]);
}

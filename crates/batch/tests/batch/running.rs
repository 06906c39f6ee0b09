//! Batches over rooms on disk, with an edit that sets the radius of the first light.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use litview_batch::{Batch, BatchError, Edited, Output, RoomError, RoomOutcome, SkipReason};
use litview_room::{OpenOptions, Room};

use crate::folder::{DEMO, Folder, lit_bytes};
use crate::yz2;

const RADIUS: f32 = 1234.0;
const R101: &str = "../../tests/fixtures/toolmade-room/St1/r101";

impl Folder {
    fn add_scenery_of_r101(&self, folder: &str) {
        for name in ["r101_004.SMD", "r101_005.SMX"] {
            self.write(&format!("{folder}/{name}"), fs::read(Path::new(R101).join(name)).unwrap());
        }
    }

    fn names_in(&self, name: &str) -> Vec<String> {
        self.files_in(name).into_keys().collect()
    }

    fn out(&self, name: &str) -> Output {
        Output::Folder(self.path(name))
    }

    fn find(&self, names: &[&str], output: Output) -> Result<Batch, BatchError> {
        Batch::find(&names.iter().map(|name| self.path(name)).collect::<Vec<_>>(), output)
    }

    fn run(&self, names: &[&str], output: Output) -> Vec<RoomOutcome<()>> {
        self.run_with(names, output, with_radius)
    }

    fn run_with(
        &self,
        names: &[&str],
        output: Output,
        edit: fn(&Room) -> Room,
    ) -> Vec<RoomOutcome<()>> {
        let edit = |room: &Room| Ok(Edited { room: edit(room), report: (), belongs_in_mod: false });
        self.find(names, output).unwrap().run(&OpenOptions::default(), edit, || {})
    }
}

fn with_radius(room: &Room) -> Room {
    let mut lit = room.lit().clone();
    Arc::make_mut(lit.slots[0].as_mut().unwrap()).lights[0].radius = RADIUS;
    room.with_lit(lit)
}

fn with_mask(room: &Room) -> Room {
    room.with_select_mask(0, 5).unwrap()
}

#[test]
fn a_folder_gets_only_the_changed_files_at_their_paths() {
    let folder =
        Folder::with_lits(&["game/St1/r101/r101_002.LIT", "game/St1/r101/r101_003.LIT"], 500.0);
    folder.add_scenery_of_r101("game/St1/r101");
    folder.write("game/St0/r001.udas", fs::read(DEMO).unwrap());
    folder.write("game/St2/r200_002.LIT", lit_bytes(RADIUS));
    let before = folder.names_in("game");

    let outcomes = folder.run(&["game", "game/St0/r001.udas"], folder.out("mod"));
    assert_eq!(outcomes.len(), 3);
    assert_eq!(folder.names_in("mod"), ["St0/r001.udas", "St1/r101/r101_002.LIT"]);
    assert_eq!(folder.read("mod/St1/r101/r101_002.LIT"), lit_bytes(RADIUS));
    let archive = Room::open(&folder.path("mod/St0/r001.udas"), &OpenOptions::default()).unwrap();
    assert_eq!(archive.lit().group(0).unwrap().lights[0].radius, RADIUS);
    assert_eq!(folder.names_in("game"), before);
    assert_eq!(folder.read("game/St1/r101/r101_002.LIT"), lit_bytes(500.0));

    folder.run_with(&["game/St1/r101/r101_002.LIT"], folder.out("alone"), with_mask);
    assert_eq!(folder.names_in("alone"), ["r101_005.SMX"]);
}

#[test]
fn a_second_run_leaves_no_bak_in_the_mod_and_does_not_take_the_mod_as_input() {
    let folder = Folder::with_lits(&["game/a.lit", "game/mod/a.lit"], 500.0);
    let batch = folder.find(&["game"], folder.out("game/mod")).unwrap();
    assert_eq!(batch.skipped()[0].reason, SkipReason::InOutput);
    let outcomes = folder.run(&["game"], folder.out("game/mod"));
    assert_eq!(folder.names_in("game"), ["a.lit", "mod/a.lit"]);
    assert_eq!(folder.read("game/mod/a.lit"), lit_bytes(RADIUS));
    let kept = outcomes[0].result.as_ref().unwrap().files[0].kept_at.as_ref().unwrap();
    assert_eq!(fs::read(kept).unwrap(), lit_bytes(500.0));
}

#[test]
fn in_place_does_what_a_dry_run_said_and_goes_on_past_a_bad_room() {
    let names: Vec<_> = (0..20).map(|number| format!("game/{number:02}/room.lit")).collect();
    let folder = Folder::with_lits(&names.iter().map(String::as_str).collect::<Vec<_>>(), 500.0);
    folder.write(&names[0], "not a light file");
    let planned = folder.run(&["game"], Output::DryRun);
    assert_eq!(folder.names_in("game").len(), 20);
    assert_eq!(folder.read(&names[1]), lit_bytes(500.0));

    let done = folder.run(&["game"], Output::InPlace);
    assert!(planned[0].result.is_err() && done[0].result.is_err());
    for (index, name) in names.iter().enumerate().skip(1) {
        let files = &done[index].result.as_ref().unwrap().files;
        assert_eq!(files, &planned[index].result.as_ref().unwrap().files);
        assert_eq!(folder.read(name), lit_bytes(RADIUS));
        assert_eq!(folder.read(&format!("{name}.bak")), lit_bytes(500.0));
    }
}

#[test]
fn the_output_never_lands_on_an_input() {
    let folder = Folder::with_lits(&["a/b/room.lit", "b/room.lit"], 500.0);
    for (given, out) in [("a", "a"), ("a", "new/../a"), ("b/room.lit", "b")] {
        let refused = folder.find(&[given], folder.out(out));
        assert!(matches!(refused, Err(BatchError::OutputIsInput(_))));
    }
    let outcomes = folder.run(&["a", "b"], folder.out(""));
    assert!(matches!(outcomes[0].result, Err(RoomError::OntoInput(_))));
    assert_eq!(folder.read("b/room.lit"), lit_bytes(500.0));
}

#[test]
fn the_later_of_two_rooms_that_clash_is_reported() {
    let folder = Folder::with_lits(&["a/room.lit", "b/ROOM.lit"], 500.0);
    // The second time, the first room has nothing left to write, and must still keep its place.
    for _ in 0..2 {
        let outcomes = folder.run(&["a", "b"], folder.out("mod"));
        assert!(matches!(outcomes[1].result, Err(RoomError::Collision { .. })));
        assert_eq!(folder.names_in("mod"), ["room.lit"]);
    }

    let folder = Folder::with_lits(&["game/r101_002.LIT", "game/r101_002 - Copy.LIT"], 500.0);
    folder.add_scenery_of_r101("game");
    let outcomes = folder.run_with(&["game"], Output::DryRun, with_mask);
    assert!(outcomes[0].result.is_ok());
    assert!(matches!(outcomes[1].result, Err(RoomError::Shared { .. })));
    assert!(folder.run(&["game"], Output::DryRun).iter().all(|room| room.result.is_ok()));
}

#[test]
fn a_room_that_could_not_be_written_is_in_no_later_room_s_way() {
    let folder = Folder::with_lits(&["game/r101_002.LIT", "game/r101_002 - Copy.LIT"], 500.0);
    folder.add_scenery_of_r101("game");
    let first = folder.run(&["game"], Output::DryRun).remove(0).path;
    let mut permissions = fs::metadata(&first).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&first, permissions).unwrap();

    let outcomes =
        folder.run_with(&["game"], Output::InPlace, |room| with_mask(&with_radius(room)));
    assert!(matches!(outcomes[0].result, Err(RoomError::File(_))));
    assert!(outcomes[1].result.is_ok());
    assert_eq!(fs::read(&first).unwrap(), lit_bytes(500.0));
    assert_eq!(fs::read(&outcomes[1].path).unwrap(), lit_bytes(RADIUS));
}

#[test]
fn a_yz2_archive_is_refused_before_it_is_edited() {
    let folder = Folder::with_lits(&[], 500.0);
    let table = [1, 0, 0, 0, 32, u32::from_le_bytes(*b"LIT\0"), 0, 0].map(u32::to_le_bytes);
    folder.write("r101.das", yz2::pack(&[table.concat(), lit_bytes(500.0)].concat()));
    let rooms = folder.run_with(&["r101.das"], Output::DryRun, |_| panic!("it was edited"));
    assert!(matches!(rooms[0].result, Err(RoomError::ReadOnly(_))));
}

//! Unsaved edits that outlive their window.

use litview_room::{Abandoned, Destination, FileKind, Journal, Room, save};

use crate::editing::{masks, with_radius};
use crate::install::*;

const UDAS: &str = "St1/r101.udas";

/// Writes a journal and lets go of it, as the end of a process does.
pub fn crash_with(install: &Install, room: &Room) -> Abandoned {
    let data = install.path("data");
    let journal = Journal::create(&data).unwrap();
    journal.write(room).unwrap();
    assert!(Abandoned::find_all(&data).is_empty(), "its window is still open");
    drop(journal);
    // A process that another test is starting may hold the lock for a moment.
    std::iter::repeat_with(|| Abandoned::find_all(&data).pop())
        .take(100_000)
        .flatten()
        .next()
        .unwrap()
}

#[test]
fn lights_and_masks_come_back_unsaved_and_can_be_saved() {
    let install = Install::empty();
    install.write(UDAS, archive(&lit(1), &lit(2)));
    let edited = with_radius(&install.open(UDAS), 1.0).with_select_mask(0, 5).unwrap();
    let abandoned = crash_with(&install, &edited);
    assert_eq!(abandoned.name(), "r101.udas");

    let recovered = abandoned.recover().unwrap().edited;
    assert_eq!(recovered.edited_files(), [FileKind::Lit, FileKind::Smx]);
    assert_eq!(masks(&recovered), masks(&edited));
    save(&recovered, &Destination::Home, Default::default()).unwrap();
    assert_eq!(install.open(UDAS).files_unlike(&edited), []);

    abandoned.journal.delete().unwrap();
    assert_eq!(std::fs::read_dir(install.path("data/unsaved")).unwrap().count(), 0);
}

#[test]
fn a_save_made_since_the_crash_is_a_conflict() {
    let install = Install::r101();
    let abandoned = crash_with(&install, &with_radius(&install.open(LIT), 1.0));
    install.write(LIT, lit(2));
    let recovered = abandoned.recover().unwrap();
    assert_eq!(recovered.edited.conflicts_with(&recovered.on_disk), [FileKind::Lit]);
}

#[test]
fn edits_come_back_even_if_their_file_is_gone_or_was_the_demo() {
    let install = Install::r101();
    for room in [install.open(LIT), Room::demo().unwrap()] {
        let edited = with_radius(&room, 1.0);
        let abandoned = crash_with(&install, &edited);
        std::fs::remove_file(install.path(LIT)).ok();
        let recovered = abandoned.recover().unwrap().edited;
        assert!(recovered.same_lights_as(&edited) && recovered.has_edits());
        abandoned.journal.delete().unwrap();
    }
}

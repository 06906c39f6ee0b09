//! Which saves the window may show before they have settled.

use std::fs;

use litview_app::Document;
use litview_room::{OpenOptions, Room};
use litview_viewer::Preview;

use crate::support::{Folder, foggy};

#[test]
fn only_all_of_the_shown_lit_counts_as_whole() {
    let folder = Folder::with([Some(foggy([20, 20, 150])), Some(foggy([150, 20, 20]))]);
    let path = folder.path("room.lit");
    let open = || Room::open(&path, &OpenOptions::default());
    let preview = Preview::new(open().unwrap());
    folder.write("room.obj", "");
    assert!(preview.can_prove_whole(&path));
    assert!(!preview.can_prove_whole(&folder.path("room.obj")));
    fs::remove_file(folder.path("room.obj")).unwrap();

    let whole = fs::read(&path).unwrap();
    let expected = preview.room().lit().clone();
    for length in 0..whole.len() {
        folder.write("room.lit", &whole[..length]);
        // The padding at the end holds nothing, so a file without it may pass.
        if let Some(room) = open().ok().filter(|room| preview.is_whole(room)) {
            let groups = |slot| (room.lit().group(slot), expected.group(slot));
            assert!((0..2).map(groups).all(|(read, saved)| read == saved), "{length} bytes");
        }
    }
    folder.write("room.lit", &whole);
    assert!(preview.is_whole(&open().unwrap()));
}

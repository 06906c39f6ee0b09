//! A Teatime model as a room's scene.

use std::fs;
use std::path::Path;

use litview_room::{Loader, OpenOptions, Progress};

#[test]
fn bones_and_markers_reach_the_room_and_follow_their_files() {
    let assets = Path::new("../../assets");
    let folder = tempfile::tempdir().unwrap();
    let copy =
        |name| fs::copy(assets.join("teatime").join(name), folder.path().join(name)).unwrap();
    for name in ["yard.mdl", "yard.bon", "paving.png"] {
        copy(name);
    }
    let options = OpenOptions { scene: Some(folder.path().join("yard.mdl")), ..Default::default() };
    let lights = assets.join("demo/r001.udas");
    let mut loader = Loader::default();

    let room = loader.load(&lights, &options, &Progress::default()).unwrap();
    assert_eq!((room.scenery().bones.len(), room.scenery().markers.len()), (4, 0));
    assert_eq!(room.scenery().pieces[0].materials[0].diffuse.as_ref().unwrap().width, 64);
    assert!(room.watched_paths().contains(&folder.path().join("yard.dat")));

    copy("yard.dat");
    let room = loader.load(&lights, &options, &Progress::default()).unwrap();
    assert_eq!(room.scenery().markers.len(), 5);
}

//! What a loader keeps from one load to the next.

use std::fs::File;
use std::sync::Arc;

use litview_room::{Error, Loader, OpenOptions, Progress, Room};
use litview_scenery::Texture;

use crate::build::{LITTLE, lfs, pack};
use crate::install::*;

struct Session {
    install: Install,
    loader: Loader,
    options: OpenOptions,
}

impl Session {
    fn new() -> Self {
        Self {
            install: Install::r101(),
            loader: Loader::default(),
            options: OpenOptions::default(),
        }
    }

    fn try_load(&mut self, name: &str) -> Result<Room, Error> {
        self.loader.load(&self.install.path(name), &self.options, &Progress::default())
    }

    fn load(&mut self, name: &str) -> Room {
        self.try_load(name).unwrap()
    }
}

fn diffuse(room: &Room, piece: usize) -> &Arc<Texture> {
    room.scenery().pieces[piece].materials[0].diffuse.as_ref().unwrap()
}

fn kept_meshes(before: &Room, after: &Room) -> usize {
    let pairs = before.scenery().pieces.iter().zip(&after.scenery().pieces);
    pairs.filter(|(a, b)| Arc::ptr_eq(&a.mesh, &b.mesh)).count()
}

#[test]
fn a_new_lit_keeps_the_scenery_even_after_a_broken_save() {
    type Wrap = fn(&[u8]) -> Vec<u8>;
    let forms: [(&str, Wrap); 3] = [
        (LIT, <[u8]>::to_vec),
        ("St1/r101.udas", |lit| archive(lit, &[])),
        ("St1/r101.udas.lfs", |lit| lfs(LITTLE, &archive(lit, &[]))),
    ];
    for (name, wrap) in forms {
        let mut session = Session::new();
        session.install.write(name, wrap(&lit(1)));
        let before = session.load(name);
        assert!(session.install.is_watched(&before, name));
        session.install.write(name, wrap(&lit(1)));
        assert!(session.load(name).same_as(&before));
        session.install.write(name, wrap(&lit(9)[..600]));
        assert!(session.try_load(name).is_err());
        session.install.write(name, wrap(&lit(9)));
        let after = session.load(name);
        assert_eq!(light_count(&after), 9);
        assert!(Arc::ptr_eq(before.scenery(), after.scenery()) && !after.same_as(&before));
        assert!(std::ptr::eq(before.floor(), after.floor()));
    }
}

#[test]
fn a_new_smx_keeps_meshes_and_textures() {
    let mut session = Session::new();
    let before = session.load(LIT);
    let mut smx = bytes(SMX);
    smx[0x14] = 0x0F;
    session.install.write(SMX, smx);
    let after = session.load(LIT);
    assert_eq!(after.scenery().pieces[0].settings.select_mask, 0xFFFF_FF0F);
    assert_eq!(kept_meshes(&before, &after), 7);
    assert!(Arc::ptr_eq(diffuse(&before, 0), diffuse(&after, 0)) && !after.same_as(&before));
}

#[test]
fn a_moved_piece_keeps_its_mesh() {
    let mut session = Session::new();
    let before = session.load(LIT);
    let mut smd = bytes(SMD);
    smd[0x14..0x18].copy_from_slice(&250_f32.to_le_bytes());
    session.install.write(SMD, smd);
    let after = session.load(LIT);
    assert_eq!((after.floor_height(), kept_meshes(&before, &after)), (250.0, 7));
}

#[test]
fn a_new_pack_replaces_only_the_image_that_changed_and_frees_the_old() {
    let mut session = Session::new();
    let before = session.load(LIT);
    let [checks, _, grate] = IMAGES.map(bytes);
    session.install.write(PACK, pack(&[&checks, &grate, &grate]));
    let after = session.load(LIT);
    assert!(Arc::ptr_eq(diffuse(&before, 0), diffuse(&after, 0)));
    assert_eq!((diffuse(&after, 1).width, kept_meshes(&before, &after)), (8, 7));
    let bricks = Arc::downgrade(diffuse(&before, 1));
    drop(before);
    assert!(bricks.upgrade().is_none());
}

#[test]
fn a_save_is_seen_that_keeps_the_size_and_the_date() {
    let mut session = Session::new();
    let path = session.install.path(IMAGES[1]);
    let mut bricks = bytes(IMAGES[1]);
    for blue in 0..50 {
        bricks[18] = blue;
        session.install.write(IMAGES[1], &bricks);
        if cfg!(unix) {
            File::open(&path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        }
        // The file's first pixel is the bottom left one.
        assert_eq!(diffuse(&session.load(LIT), 1).data[15 * 16 * 4 + 2], blue);
    }
}

#[test]
fn another_room_frees_all_of_the_last() {
    let mut session = Session::new();
    let room = session.load(LIT);
    let mesh = Arc::downgrade(&room.scenery().pieces[0].mesh);
    let texture = Arc::downgrade(diffuse(&room, 0));
    drop(room);
    session.install.write("other.lit", lit(1));
    session.load("other.lit");
    assert!(mesh.upgrade().is_none() && texture.upgrade().is_none());
}

#[test]
fn a_scene_is_rebuilt_only_where_it_changed() {
    let mut session = Session::new();
    let obj = |x| format!("v 0 0 0\nv 0 0 1\nv 1 0 0\nv {x} 0 0\no a\nf 1 2 3\no b\nf 1 2 4\n");
    session.options = with_scene(session.install.path("art/room.obj"));
    session.install.write("art/room.obj", obj(2));
    let before = session.load(LIT);
    assert!(session.install.is_watched(&before, "art/room.obj"));
    session.install.write("art/room.obj", obj(2));
    session.install.write(LIT, lit(2));
    assert!(Arc::ptr_eq(before.scenery(), session.load(LIT).scenery()));
    session.install.write("art/room.obj", obj(3));
    assert_eq!(kept_meshes(&before, &session.load(LIT)), 1);
    session.options.scene_scale = Some(1000.0);
    assert_eq!(session.load(LIT).floor()[1][2].x, 3000.0);
}

#[test]
fn the_stage_is_kept_while_no_lamp_moves() {
    let mut session = Session::new();
    session.install.write("lone.lit", lit(1));
    let before = session.load("lone.lit");
    session.install.write("lone.lit", lit(2));
    assert!(Arc::ptr_eq(before.scenery(), session.load("lone.lit").scenery()));
}

#[test]
fn the_places_of_missing_files_are_watched() {
    let install = Install::empty();
    install.write(LIT, lit(1));
    assert!(install.is_watched(&install.open(LIT), SMD));
    install.copy(&[SMD]);
    let room = install.open(LIT);
    for name in [SMX, PACK, IMAGES[0], "ImagePack", "St1/44000101.pack.lfs"] {
        assert!(install.is_watched(&room, name), "{name}");
    }
    assert!(!install.is_watched(&room, "St1/r102.udas"));
}

#[test]
fn progress_is_seen_from_another_thread() {
    let mut session = Session::new();
    let progress = Progress::default();
    let shared = progress.clone();
    assert_eq!(progress.fraction(), 0.0);
    let load = move || session.loader.load(&session.install.path(LIT), &session.options, &shared);
    std::thread::spawn(load).join().unwrap().unwrap();
    assert_eq!((progress.fraction(), progress.label().as_str()), (1.0, "Done"));
}

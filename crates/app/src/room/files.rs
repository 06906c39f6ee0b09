//! What is particular to a room's files: other options, the editor's effects, and half-written LITs.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use litview_base::{has_extension, is_same_file};
use litview_editor::{AfterClose, Effect};
use litview_panels::Request;
use litview_room::{Error, FileKind, Loader, OpenOptions, Origin, Progress, Room};
use litview_scenery::is_scene_file;
use litview_viewer::Preview;
use litview_windowing::Waker;

use crate::{Asked, Close, Files, Purpose};

/// Reads a room with its textures and contents. Without a path it is the demo.
pub(super) fn read(
    path: Option<&Path>,
    options: OpenOptions,
    loader: &mut Loader,
    progress: &Progress,
) -> Result<Room, Error> {
    let options = OpenOptions { skip_textures: false, skip_contents: false, ..options };
    match path {
        Some(path) => loader.load(path, &options, progress),
        None => Room::demo_with(&options),
    }
}

fn reopen(files: &mut Files<Preview>, room: &Room, options: OpenOptions, waker: &Waker) {
    let path = room.path().map(Path::to_owned);
    files.start(Purpose::Reopen, room.path(), waker, move |loader, progress| {
        read(path.as_deref(), options, loader, progress)
    });
}

/// The first room may come without its textures and props, so that the window need not wait for them.
pub(super) fn load_textures(
    mut files: ResMut<Files<Preview>>,
    preview: Res<Preview>,
    waker: Res<Waker>,
) {
    let room = preview.room();
    if room.options().skip_textures {
        reopen(&mut files, room, room.options().clone(), &waker);
    }
}

/// Carries out the requests for other files of the room, and the editor's effects.
pub(super) fn carry_out(
    mut asked: MessageReader<Asked>,
    mut closes: MessageWriter<Close>,
    mut files: ResMut<Files<Preview>>,
    mut preview: ResMut<Preview>,
    waker: Res<Waker>,
) {
    let effects = preview.take_effects();
    let room = preview.room();
    for Asked(request) in asked.read() {
        match request {
            Request::Drop(path) if let Some(options) = with_part(room.options(), path) => {
                reopen(&mut files, room, options, &waker);
            }
            Request::Reopen(options) => reopen(&mut files, room, options.clone(), &waker),
            _ => {}
        }
    }
    for effect in effects {
        match effect {
            Effect::Refresh => reopen(&mut files, room, room.options().clone(), &waker),
            Effect::Close(AfterClose::Reopen(options)) => reopen(&mut files, room, options, &waker),
            Effect::Close(AfterClose::Open(path)) => _ = closes.write(Close::Open(path)),
            Effect::Close(AfterClose::Quit) => _ = closes.write(Close::Quit),
        }
    }
}

/// The options that bring `path` into the open room, if it is geometry or cameras.
pub(super) fn with_part(options: &OpenOptions, path: &Path) -> Option<OpenOptions> {
    let options = options.clone();
    let part = Some(path.to_owned());
    if has_extension(path, "cam") {
        Some(OpenOptions { cam: part, ..options })
    } else {
        is_scene_file(path).then_some(OpenOptions { scene: part, scene_scale: None, ..options })
    }
}

/// Other geometry under the same lights may lie anywhere, so the camera goes to it.
pub(super) fn frame_other_scene(
    preview: Res<Preview>,
    mut asked: ParamSet<(MessageReader<Asked>, MessageWriter<Asked>)>,
    mut last_scene: Local<Option<PathBuf>>,
) {
    let arrivals = asked.p0().read().filter(|asked| matches!(asked.0, Request::Arrive)).count();
    let is_new_room = arrivals > 0 || preview.is_added();
    let scene = &preview.room().options().scene;
    if *scene != *last_scene && !is_new_room {
        asked.p1().write(Asked(Request::FrameAll));
    }
    last_scene.clone_from(scene);
}

/// Whether `path` is the LIT that the room shows. Unlike a text, a LIT states how long it is.
pub(super) fn is_binary_lit_of(room: &Room, path: &Path) -> bool {
    let Some(Origin::File(lit)) = room.origin(FileKind::Lit) else { return false };
    has_extension(lit, "lit") && is_same_file(lit, path)
}

/// Whether `fresh` read all of the same LIT as `old`. A part of one may still load: with damaged
/// groups, as another layout, or by leaving the room to another of its light files.
pub(super) fn has_whole_lit(old: &Room, fresh: &Room) -> bool {
    fresh.origin(FileKind::Lit) == old.origin(FileKind::Lit)
        && fresh.inventory() == old.inventory()
        && fresh.stored().layout == old.stored().layout
        && fresh.stored().check_damaged_groups().is_ok()
}

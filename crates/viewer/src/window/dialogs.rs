//! The system's file dialogs.

use std::path::Path;

use bevy::prelude::*;
use litview_editor::Action;
use litview_panels::Request;
use litview_room::{Destination, OpenOptions};
use litview_shell::{Job, Memory, Waker};
use rfd::FileDialog;

use super::{Asked, Problem};
use crate::Preview;

const ROOM_FILES: &[&str] =
    &["lit", "toml", "udas", "das", "dat", "lfs", "gltf", "glb", "tbl", "tbm"];
const SCENE_FILES: &[&str] = &["obj", "gltf", "glb", "smd"];

/// Opens the dialog that was asked for, and passes its answer on as a request.
pub(super) fn ask(
    mut asked: ParamSet<(MessageReader<Asked>, MessageWriter<Asked>)>,
    mut job: Local<Job<Option<Request>>>,
    (preview, memory): (Res<Preview>, Res<Memory>),
    mut problems: MessageWriter<Problem>,
    waker: Res<Waker>,
) {
    match job.take() {
        Some(Ok(answer)) => drop(asked.p1().write_batch(answer.map(Asked))),
        Some(Err(panic)) => drop(problems.write(Problem(format!("The dialog failed: {panic}")))),
        None => {}
    }
    let room = preview.room();
    let dialog = || match memory.recent_files().next().and_then(Path::parent) {
        Some(folder) => FileDialog::new().set_directory(folder),
        None => FileDialog::new(),
    };
    for Asked(request) in asked.p0().read() {
        match request {
            _ if job.is_running() => {}
            Request::ChooseFile => {
                let dialog = filtered(dialog(), "Lights and rooms", ROOM_FILES);
                job.start(&waker, || dialog.pick_file().map(Request::Open));
            }
            Request::ChooseFolder => {
                let dialog = dialog();
                job.start(&waker, || dialog.pick_folder().map(Request::Open));
            }
            Request::ChooseDestination(path) => {
                let dialog = filtered(FileDialog::new(), "Lights", &["lit", "toml"])
                    .set_directory(path.parent().unwrap_or(path))
                    .set_file_name(path.file_name().unwrap_or_default().to_string_lossy());
                job.start(&waker, || {
                    Some(Action::Save(Destination::As(dialog.save_file()?)).into())
                });
            }
            Request::ChooseScene => {
                let dialog = filtered(dialog(), "Geometry", SCENE_FILES);
                let options = OpenOptions { scene_scale: None, ..room.options().clone() };
                job.start(&waker, move || {
                    let scene = Some(dialog.pick_file()?);
                    Some(Request::Reopen(OpenOptions { scene, ..options }))
                });
            }
            _ => {}
        }
    }
}

/// Some systems match extensions by case, and the game's files come in both.
fn filtered(dialog: FileDialog, name: &str, extensions: &[&str]) -> FileDialog {
    let spellings = extensions.iter().flat_map(|word| [word.to_string(), word.to_uppercase()]);
    dialog.add_filter(name, &spellings.collect::<Vec<_>>()).add_filter("All files", &["*"])
}

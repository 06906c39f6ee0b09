//! Asking the user for a file.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use litview_editor::Action;
use litview_panels::{PathAnswer, PathPrompt, Request, Wanted};
use litview_room::Destination;
use litview_windowing::{Job, Memory, Waker};
use rfd::FileDialog;

use super::{Asked, Problem};
use crate::room::SCREENSHOT_FILES;

const ROOM_FILES: &[&str] =
    &["lit", "toml", "udas", "das", "dat", "lfs", "gltf", "glb", "tbl", "tbm"];
const SCENE_FILES: &[&str] = &["obj", "gltf", "glb", "smd"];

/// Other desktops may lack a file dialog, and nothing tells that from one that was cancelled. There
/// the window asks for the path itself, with a button for the system's dialog.
const ALWAYS_HAS_FILE_DIALOG: bool = cfg!(any(windows, target_os = "macos"));

/// The dialogs that are open.
#[derive(Resource, Default)]
pub(super) struct Dialogs {
    system: Job<Option<Request>>,
    prompt: Option<PathPrompt>,
}

impl Dialogs {
    fn browse(&mut self, wanted: Wanted, folder: &Path, waker: &Waker) {
        let dialog = FileDialog::new().set_title(wanted.to_string()).set_directory(folder);
        self.system.start(waker, move || {
            let path = match wanted {
                Wanted::File => filtered(dialog, "Lights and rooms", ROOM_FILES).pick_file(),
                Wanted::Folder => dialog.pick_folder(),
                Wanted::Comparison => {
                    let extensions = [ROOM_FILES, &["bak"], SCREENSHOT_FILES].concat();
                    filtered(dialog, "Lights, rooms and screenshots", &extensions).pick_file()
                }
                Wanted::Scene(_) => filtered(dialog, "Geometry", SCENE_FILES).pick_file(),
                Wanted::Recipe => filtered(dialog, "Recipes", &["toml"]).pick_file(),
                Wanted::RecipeDestination(_) => filtered(dialog, "Recipes", &["toml"]).save_file(),
            };
            Some(wanted.request_for(path?))
        });
    }

    fn browse_to_save(&mut self, suggestion: &Path, waker: &Waker) {
        let dialog = filtered(FileDialog::new(), "Lights", &["lit", "toml"])
            .set_directory(suggestion.parent().unwrap_or(suggestion))
            .set_file_name(suggestion.file_name().unwrap_or_default().to_string_lossy());
        self.system
            .start(waker, || Some(Action::Save(Destination::As(dialog.save_file()?)).into()));
    }
}

/// Opens the dialog that was asked for, and passes its answer on as a request.
pub(super) fn ask(
    mut asked: ParamSet<(MessageReader<Asked>, MessageWriter<Asked>)>,
    mut dialogs: ResMut<Dialogs>,
    memory: Res<Memory>,
    mut problems: MessageWriter<Problem>,
    waker: Res<Waker>,
) {
    match dialogs.system.take() {
        Some(Ok(Some(request))) => {
            dialogs.prompt = None;
            asked.p1().write(Asked(request));
        }
        Some(Err(panic)) => drop(problems.write(Problem(format!("The dialog failed: {panic}")))),
        Some(Ok(None)) | None => {}
    }
    for Asked(request) in asked.p0().read() {
        match request {
            _ if dialogs.system.is_running() => {}
            Request::Choose(wanted) if ALWAYS_HAS_FILE_DIALOG => {
                dialogs.browse(wanted.clone(), &last_folder(&memory), &waker);
            }
            Request::Choose(wanted) => {
                dialogs.prompt = Some(PathPrompt::new(wanted.clone(), last_folder(&memory)));
                waker.wake();
            }
            Request::ChooseDestination(suggestion) => dialogs.browse_to_save(suggestion, &waker),
            _ => {}
        }
    }
}

pub(super) fn show_prompt(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    memory: Res<Memory>,
    mut asked: MessageWriter<Asked>,
    waker: Res<Waker>,
) -> Result {
    let Some(prompt) = &mut dialogs.prompt else { return Ok(()) };
    let Some(answer) = prompt.show(contexts.ctx_mut()?) else { return Ok(()) };
    let wanted = prompt.wanted.clone();
    match answer {
        PathAnswer::Chosen(path) => {
            dialogs.prompt = None;
            asked.write(Asked(wanted.request_for(path)));
        }
        PathAnswer::Browse if dialogs.system.is_running() => {}
        PathAnswer::Browse => dialogs.browse(wanted, &last_folder(&memory), &waker),
        PathAnswer::Cancel => dialogs.prompt = None,
    }
    waker.wake();
    Ok(())
}

/// The folder of the most recent file, or else the current one.
fn last_folder(memory: &Memory) -> PathBuf {
    let recent = memory.recent_files().next().and_then(Path::parent);
    recent.map_or_else(|| std::env::current_dir().unwrap_or_default(), Path::to_owned)
}

/// Some systems match extensions by case, and the game's files come in both.
fn filtered(dialog: FileDialog, name: &str, extensions: &[&str]) -> FileDialog {
    let spellings = extensions.iter().flat_map(|word| [word.to_string(), word.to_uppercase()]);
    dialog.add_filter(name, &spellings.collect::<Vec<_>>()).add_filter("All files", &["*"])
}

//! Applying a recipe to a whole install: its preview in the open room, and the work in the background.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use litview_batch::{ApplyOptions, Batch, BatchError, Decision, IfModified, Output};
use litview_batch::{RunControl, Summary};
use litview_editor::{Action, Editor};
use litview_panels::{ApplyAnswer, ApplyDialog, ApplyPhase, Request, RoomPreview};
use litview_recipe::Recipe;
use litview_room::Originals;
use litview_viewer::Preview;
use litview_windowing::{Job, Waker};
use rfd::FileDialog;

use crate::{Asked, HostSystems};

pub(super) fn plugin(app: &mut App) {
    let has_room = resource_exists::<Preview>;
    // The preview is back before a room that has just been loaded is drawn.
    let following = (open_when_asked, follow).chain().run_if(has_room);
    app.init_resource::<Applying>()
        .add_systems(EguiPrimaryContextPass, show.run_if(has_room).in_set(HostSystems::Dialogs))
        .add_systems(Update, following.after(HostSystems::Loading).before(HostSystems::Following));
}

/// The dialog, while it is open.
#[derive(Resource, Default)]
pub(super) struct Applying {
    open: Option<OpenDialog>,
    /// The recipe that the Grade dialog is to open with.
    pub back_to_grade: Option<Arc<Recipe>>,
}

struct OpenDialog {
    recipe: Arc<Recipe>,
    dialog: ApplyDialog,
    /// It gives the next phase.
    work: Job<Result<ApplyPhase, BatchError>>,
    control: Arc<RunControl>,
    folder_dialog: Job<Option<PathBuf>>,
}

impl OpenDialog {
    /// Starts counting or writing, in place of any count that is under way.
    fn start(&mut self, phase: ApplyPhase, editor: &Editor, waker: &Waker) {
        self.control.cancel();
        self.control = Arc::default();
        let writes = matches!(phase, ApplyPhase::Writing);
        self.dialog.phase = phase;
        self.dialog.problem = None;

        let output = if writes { self.dialog.output() } else { Output::DryRun };
        let install = self.dialog.install.clone();
        let recipe = self.recipe.clone();
        let control = self.control.clone();
        let rules = editor.choices().rules;
        let options = ApplyOptions { if_modified: self.dialog.if_modified, rules, ..default() };
        self.work.start(waker, move || {
            let batch = Batch::find(&[install], output)?;
            if !writes {
                return Ok(ApplyPhase::Planned(batch.survey(&recipe, &options, &control)));
            }
            let rooms = batch.apply(&recipe, &options, &control, || {});
            Ok(ApplyPhase::Done(Summary::new(&recipe, &rooms)))
        });
    }

    /// Takes in the result of the work, if it has one.
    fn finish_work(&mut self, editor: &Editor, waker: &Waker) {
        let Some(result) = self.work.take() else { return };
        waker.wake();
        let problem = match result {
            Ok(Ok(phase)) => {
                if let ApplyPhase::Planned(tally) = &phase
                    && self.dialog.if_modified == IfModified::Leave
                {
                    self.dialog.modified_rooms = tally.modified;
                }
                self.dialog.phase = phase;
                return;
            }
            Ok(Err(error)) => error.to_string(),
            Err(panic) => panic.to_string(),
        };
        match self.dialog.phase {
            ApplyPhase::Writing => self.start(ApplyPhase::Counting, editor, waker),
            _ => self.dialog.phase = ApplyPhase::Planned(default()),
        }
        self.dialog.problem = Some(problem);
    }

    /// Shows the open room as the run would leave it.
    fn preview_in(&mut self, editor: &mut Editor) {
        let room = editor.room();
        let decision =
            Decision::new(room, &self.recipe, self.dialog.if_modified, &Originals::default());
        let (shown, preview) = match decision {
            Ok(decision) => (decision.room, RoomPreview::Shown(decision.status)),
            Err(error) => (room.clone(), RoomPreview::Failed(error.to_string())),
        };
        self.dialog.preview = preview;
        editor.apply(Action::PreviewRecipe(shown));
    }
}

fn open_when_asked(
    mut asked: MessageReader<Asked>,
    mut applying: ResMut<Applying>,
    mut preview: ResMut<Preview>,
    waker: Res<Waker>,
) {
    for Asked(request) in asked.read() {
        let Request::ApplyToInstall(install, recipe) = request else { continue };
        if let Some(earlier) = &applying.open {
            if matches!(earlier.dialog.phase, ApplyPhase::Writing) {
                continue;
            }
            earlier.control.cancel();
        }
        let mut open = OpenDialog {
            recipe: recipe.clone(),
            dialog: ApplyDialog::new(install.clone()),
            work: default(),
            control: default(),
            folder_dialog: default(),
        };
        open.start(ApplyPhase::Counting, &preview, &waker);
        applying.open = Some(open);
        preview.apply(Action::EndRecipePreview);
        waker.wake();
    }
}

/// Takes in finished work, and keeps the recipe in sight until its files have been written.
fn follow(mut applying: ResMut<Applying>, mut preview: ResMut<Preview>, waker: Res<Waker>) {
    if let Some(open) = &mut applying.open {
        open.finish_work(&preview, &waker);
        if let Some(Ok(Some(folder))) = open.folder_dialog.take() {
            open.dialog.out_folder = folder.display().to_string();
            waker.wake();
        }
    }
    let is_unfinished = |open: &&mut OpenDialog| !matches!(open.dialog.phase, ApplyPhase::Done(_));
    match applying.open.as_mut().filter(is_unfinished) {
        Some(open) if preview.has_unsaved_edits() => open.dialog.preview = RoomPreview::Unsaved,
        Some(open) if !preview.is_previewing_recipe() => {
            open.preview_in(&mut preview);
            waker.wake();
        }
        None if preview.is_previewing_recipe() => preview.apply(Action::EndRecipePreview),
        _ => {}
    }
}

fn show(
    mut contexts: EguiContexts,
    mut applying: ResMut<Applying>,
    preview: Res<Preview>,
    mut asked: MessageWriter<Asked>,
    waker: Res<Waker>,
) -> Result {
    let Some(open) = &mut applying.open else { return Ok(()) };
    open.dialog.progress = open.control.share_done();
    let Some(answer) = open.dialog.show(contexts.ctx_mut()?) else { return Ok(()) };
    match answer {
        ApplyAnswer::Choose(if_modified) => {
            open.dialog.if_modified = if_modified;
            open.start(ApplyPhase::Counting, &preview, &waker);
            // The next frame previews the new choice.
            asked.write(Asked(Action::EndRecipePreview.into()));
        }
        ApplyAnswer::Browse if open.folder_dialog.is_running() => {}
        ApplyAnswer::Browse => {
            let dialog = FileDialog::new().set_title("The folder for the mod");
            open.folder_dialog.start(&waker, || dialog.pick_folder());
        }
        ApplyAnswer::Start => open.start(ApplyPhase::Writing, &preview, &waker),
        ApplyAnswer::Stop => open.control.cancel(),
        ApplyAnswer::Back | ApplyAnswer::Close => {
            open.control.cancel();
            let recipe = open.recipe.clone();
            applying.back_to_grade = (answer == ApplyAnswer::Back).then_some(recipe);
            applying.open = None;
        }
    }
    waker.wake();
    Ok(())
}

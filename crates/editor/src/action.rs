//! The ways to change an [`Editor`](crate::Editor). `apply.rs` carries them out.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use glam::Vec3;
use litview_camera::Mode;
use litview_check::{Finding, Report};
use litview_lighting::{Class, Placement, RuleSet, Rules};
use litview_recipe::Recipe;
use litview_room::{
    Character, Destination, EarlierVersion, Recovered, Room, SaveError, SavePlan, Saved, Who,
};

use crate::area_tools::DrawStep;
use crate::{
    AfterClose, Answer, AxisView, ComparedFile, Comparison, Culprit, Edit, Figure, FinishedFix,
    Layer, Notice, ParentName, Pick, Pose, RecipeFile, Selected, Snapping, Steering, Tool,
    ViewMode, Viewpoint,
};
#[cfg(doc)]
use crate::{Editor, FileTask, Question};

/// One change.
#[derive(Clone, Debug, derive_more::From)]
pub enum Action {
    /// Shows another room, from its first group.
    Open(Room),
    /// Shows a newer state of the same room. The group, selection and figure stay.
    Reload(Room),
    /// The same, for a change that was not a save: its textures, or another choice of its files.
    Replace(Room),
    /// Says why a file could not be opened or reloaded, or with `None` dismisses that.
    SetProblem(Option<String>),
    /// Takes in a cap report that was worked out in the background.
    SetReport(Arc<Report>),
    /// Asks for the fix of one finding, or with `None` of all. See [`Editor::take_fix_work`].
    Fix(Option<Box<Finding>>),
    /// Carries out a fix as one step of undo, and wipes against the room before it. `None` says
    /// that the work has failed.
    FixFinished(Option<Arc<FinishedFix>>),
    /// Closes the list of the latest fix, and its wipe.
    DismissFix,

    /// Edits join into one step of undo until [`Self::EndStep`].
    #[from]
    Edit(Edit),
    /// Ends the present step of undo.
    EndStep,
    /// Takes back the edits of the present step.
    CancelStep,
    /// Shows the open room with these lights, which are no edit and cannot be edited.
    PreviewRecipe(Room),
    /// Shows it with its own lights again.
    EndRecipePreview,
    /// Goes back one step.
    Undo,
    /// Goes forward one step that was undone.
    Redo,
    /// Undoes or redoes until this many of the [steps](Editor::steps) are done.
    GoToStep(usize),
    /// Chooses what the pointer does in the viewport.
    SetTool(Tool),
    /// Takes a step in drawing a camera area.
    Draw(DrawStep),
    /// Chooses the steps in which handles move.
    SetSnapping(Snapping),
    /// Pastes a text into the chosen group. Lights that would lie far outside the room go to where
    /// this camera looks.
    Paste(String, Pose),
    /// Starts a save, which may raise questions.
    Save(Destination),
    /// Asks for a path to save to.
    AskWhereToSave,
    /// Asks first if there are unsaved edits.
    Close(AfterClose),
    /// Lists the earlier versions of the room's files.
    AskWhichVersion,
    /// Puts one back. Asks first if there are unsaved edits.
    Restore(EarlierVersion),
    /// Shows a room with the unsaved edits that an earlier window left.
    Recover(Box<Recovered>),
    /// Answers the [`Question`] that is waiting.
    Answer(Answer),
    /// The result of [`FileTask::PlanSave`].
    SavePlanned(Result<Box<SavePlan>, SaveError>),
    /// The result of [`FileTask::Write`].
    SaveWritten(Result<Box<Saved>, SaveError>),
    /// The result of [`FileTask::ListVersions`].
    VersionsListed(Vec<EarlierVersion>),
    /// Reads a recipe, for [`Editor::grading`].
    LoadRecipe(PathBuf),
    /// Writes a recipe to this path.
    SaveRecipe(PathBuf, Arc<Recipe>),
    /// The result of [`FileTask::LoadRecipe`] or [`FileTask::SaveRecipe`].
    RecipeFileDone(RecipeFile),
    /// The result of [`FileTask::Restore`].
    Restored(EarlierVersion, Result<Box<Saved>, SaveError>),
    /// Dismisses what the last edit or save had to say.
    ClearNotices,
    /// Shows a notice in place of the last one.
    Notify(Notice),

    /// Loads the group of this slot, or group 0 if it is empty.
    ChooseGroup(usize),
    /// Moves this many slots on or back, stopping at the ends.
    StepGroup(isize),
    /// Loads the group of the area with this index, and stands the figure in it.
    ChooseArea(usize),
    /// Switches all lights of this kind off, or on again.
    ToggleKind(u8),

    /// Jumps to this game frame.
    SetFrame(u32),
    /// Starts or pauses playback.
    SetPlaying(bool),
    /// Lets this many game frames pass.
    Tick(u32),

    /// `None` follows the file's layout.
    SetRuleSet(Option<RuleSet>),
    /// `None` is the rule set's own cap.
    SetCap(Option<usize>),
    /// Takes the answer of the cap test, or with `None` forgets it.
    SetMeasuredRules(Option<Rules>),

    /// Selects one thing, or with `None` nothing.
    Select(Option<Selected>),
    /// Adds a light to the selection, or takes it out.
    ToggleSelected(usize),
    /// Adds a piece to the selection, or takes it out.
    TogglePiece(usize),
    /// Selects the lights with these indices, and nothing else.
    SelectLights(BTreeSet<usize>),
    /// Selects a model, at the point to explain.
    Pick(Pick),
    /// Shows the group and the thing that a finding is about.
    GoTo(Culprit),
    /// Says which light is under the pointer.
    Hover(Option<usize>),
    /// Says which slots are under the pointer.
    PointAtGroups(BTreeSet<usize>),
    /// Hides the light with this index, or shows it again.
    ToggleHidden(usize),
    /// Adds a light to the only ones shown, or takes it out.
    ToggleSolo(usize),
    /// Ends all hiding and soloing.
    ShowAllLights,

    /// Chooses what the picture shows.
    SetView(ViewMode),
    /// If the room has no lights, shows it unlit until it gets one.
    ShowUnlitUntilFirstLight,
    /// Says which orthographic view the camera is in, or with `None` that it has perspective.
    SetAxisView(Option<AxisView>),
    /// Starts a wipe against a file that has been read.
    CompareWithFile(ComparedFile),
    /// Starts or changes a wipe, or with `None` ends it.
    Compare(Option<Comparison>),
    /// Switches a layer on or off.
    Show(Layer, bool),
    /// Sets the fog back if it would hide the room from this viewpoint. `None` restores it.
    SetOverview(Option<Viewpoint>),

    /// Moves the figure's feet on, as a player who walked there.
    MoveFigure(Vec3),
    /// Puts it down anew, as a player who enters the room.
    PlaceFigure(Figure),
    /// Asks for another model for the figure, and lights the figure as that character's class.
    ChooseCharacter(Who),
    /// Takes in a character that has been loaded.
    SetCharacter(Arc<Character>),
    /// Faces it this way, in radians, and leaves its area as it is.
    TurnFigure(f32),
    /// Says whether enemies are about, which some camera areas ask.
    SetMode(Mode),
    /// Starts or ends walking behind the game's camera.
    SetWalking(bool),
    /// Says which walking keys are held down.
    Steer(Steering),
    /// Turns the figure by this many radians, and tilts its camera by this share of its range.
    Look {
        /// The turn to the left.
        left: f32,
        /// The tilt upwards.
        up: f32,
    },
    /// Places a stand-in for a missing parent, or with `None` takes it away.
    SetStandIn(ParentName, Option<Placement>),
    /// Lights the figure as this class of model.
    SetClass(Class),
}

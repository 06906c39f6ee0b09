//! The ways to change an [`Editor`].

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use glam::Vec3;
use litview_camera::Mode;
use litview_check::{Finding, Report};
use litview_lighting::{Class, Placement, RuleSet, Rules};
use litview_recipe::Recipe;
use litview_room::{
    Character, Destination, EarlierVersion, Recovered, Room, SaveError, SavePlan, Saved, Who,
};

use crate::activity::Activity;
use crate::area_tools::DrawStep;
use crate::{
    AfterClose, Answer, AxisView, ComparedFile, Comparison, Culprit, Edit, Editor, Figure,
    FileTask, Layer, Notice, ParentName, Pending, Pick, Question, RecipeFile, Selected, Snapping,
    Steering, ViewMode, Viewpoint,
};

/// One change.
#[derive(Clone, Debug)]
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
    FixFinished(Option<Arc<crate::FinishedFix>>),
    /// Closes the list of the latest fix, and its wipe.
    DismissFix,

    /// Edits join into one step of undo until [`Self::EndStep`].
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
    /// Whether a click in the viewport places a new light.
    SetPlacing(bool),
    /// Whether the next drag in the viewport selects the lights in a box.
    SetBoxSelecting(bool),
    /// Says whether a click in the viewport chooses the parent of the selected lights.
    SetPickingParent(bool),
    /// Takes a step in drawing a camera area.
    Draw(DrawStep),
    /// Chooses the steps in which handles move.
    SetSnapping(Snapping),
    /// Has the next click in the viewport place this preset.
    PlacePreset(crate::Preset),
    /// Pastes a text into the chosen group. Lights that would lie far outside the room go to where
    /// this camera looks.
    Paste(String, crate::Pose),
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
    /// Offers the unsaved edits that a window left of the room with this name, at this time.
    OfferRecovery(String, SystemTime),
    /// Shows a room with those edits.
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

impl Editor {
    /// Makes one change, and brings the lighting up to date.
    pub fn apply(&mut self, action: Action) {
        use Action::*;
        if !self.recipe_preview_allows(&action) {
            return;
        }
        let turns_away = matches!(
            action,
            ChooseGroup(_)
                | StepGroup(_)
                | ChooseArea(_)
                | Select(_)
                | ToggleSelected(_)
                | TogglePiece(_)
                | SelectLights(_)
                | Pick(_)
                | GoTo(_)
        );
        // The waiting edit is meant for the group and the lights that are chosen now.
        if turns_away && matches!(self.question(), Some(Question::EmptySlot { .. })) {
            return;
        }
        self.report_is_stale |= matches!(
            action,
            SetRuleSet(_) | SetCap(_) | SetMeasuredRules(_) | SetClass(_) | ChooseCharacter(_)
        );
        let relights = !matches!(
            action,
            Draw(DrawStep::PointAt(_))
                | Hover(_)
                | PointAtGroups(_)
                | Select(_)
                | SetReport(_)
                | Steer(_)
                | EndStep
        );
        let changes_only_frame = matches!(action, SetFrame(_) | Tick(_)) && !self.choices.walking;
        let takes_another_tool = matches!(
            action,
            SetPlacing(true)
                | SetPickingParent(true)
                | SetBoxSelecting(true)
                | PlacePreset(_)
                | SetWalking(true)
        );
        self.choices.drawing.take_if(|_| takes_another_tool);
        self.choices.picking_parent &= !takes_another_tool;
        let revision = self.revision + 1;
        let figure = self.choices.figure;
        let choices = &mut self.choices;
        match action {
            Open(room) => self.open(room),
            Reload(room) => self.reload(room),
            Replace(room) => self.replace(room),
            SetProblem(problem) => {
                // Other lights that cannot be opened leave these open.
                if problem.is_some() && matches!(self.activity, Activity::Closing) {
                    self.finish_activity();
                }
                self.problem = problem;
            }
            SetReport(report) => self.report = Some(report),
            Fix(finding) => self.ask_for_fix(finding),
            FixFinished(finished) => self.finish_fix(finished),
            DismissFix => self.dismiss_fix(),

            Edit(edit) => self.edit(edit),
            EndStep => self.end_step(),
            CancelStep => self.cancel_step(),
            PreviewRecipe(graded) => self.preview_recipe(graded),
            EndRecipePreview => self.end_recipe_preview(),
            Undo => self.undo(),
            Redo => self.redo(),
            GoToStep(done) => self.go_to_step(done),
            SetPlacing(placing) => {
                choices.placing = placing;
                choices.preset = None;
                choices.box_selecting = false;
            }
            SetBoxSelecting(selecting) => {
                choices.box_selecting = selecting;
                choices.placing = false;
            }
            SetPickingParent(picking) => {
                choices.picking_parent = picking && choices.selected_light().is_some();
                choices.placing = false;
                choices.box_selecting = false;
            }
            Draw(step) => self.draw(step),
            SetSnapping(snapping) => choices.snapping = snapping,
            PlacePreset(preset) => {
                choices.placing = true;
                choices.box_selecting = false;
                choices.preset = Some(preset);
            }
            Paste(text, camera) => self.paste(&text, camera),
            Save(to) => self.start_save(to),
            AskWhereToSave => self.ask_unless_busy(Question::WhereToSave(None)),
            Close(after) => self.once_saved(Pending::Close(after)),
            AskWhichVersion => self.file_task = Some(FileTask::ListVersions(self.room().clone())),
            Restore(version) => self.start_restoring(version),
            OfferRecovery(name, time) => self.ask_unless_busy(Question::Recover { name, time }),
            Recover(recovered) => self.recover(*recovered),
            SavePlanned(planned) => self.take_plan(planned),
            SaveWritten(written) => self.finish_save(written),
            VersionsListed(versions) => self.ask_unless_busy(Question::WhichVersion(versions)),
            LoadRecipe(path) => self.file_task = Some(FileTask::LoadRecipe(path)),
            SaveRecipe(path, recipe) => self.file_task = Some(FileTask::SaveRecipe(path, recipe)),
            RecipeFileDone(file) => self.grading.file = Some(Arc::new(file)),
            Restored(version, outcome) => self.finish_restoring(&version, outcome),
            Answer(answer) => self.answer(answer),
            Notify(notice) => self.notice = Some(notice),
            ClearNotices => self.notice = None,

            ChooseGroup(slot) => self.choose_group(slot),
            StepGroup(steps) => {
                let last = self.room().lit().slots.len().saturating_sub(1);
                self.choose_group(self.choices.slot.saturating_add_signed(steps).min(last));
            }
            ChooseArea(index) => self.choose_area(index),
            ToggleKind(kind) => toggle(&mut choices.kinds_off, kind),
            SetFrame(frame) => choices.frame = frame,
            SetPlaying(playing) => choices.playing = playing,
            Tick(frames) => self.tick(frames),
            SetRuleSet(set) => choices.rule_set = set,
            SetMeasuredRules(rules) => choices.measured_rules = rules,
            SetCap(cap) => choices.cap = cap,

            Select(selected) => self.select(selected),
            ToggleSelected(light) => self.toggle_selected(light),
            TogglePiece(piece) => self.toggle_piece(piece),
            SelectLights(lights) => {
                self.select_lights(lights);
                self.forget_what_is_gone();
            }
            Pick(pick) => {
                choices.pick = Some(pick);
                self.select(Some(pick.model()));
            }
            GoTo(culprit) => self.go_to(culprit),
            Hover(light) => choices.hovered = light,
            PointAtGroups(slots) => choices.pointed_groups = slots,
            ToggleHidden(light) => toggle(&mut choices.hidden, light),
            ToggleSolo(light) => toggle(&mut choices.solo, light),
            ShowAllLights => choices.show_all_lights(),

            SetView(view) => self.set_view(view),
            ShowUnlitUntilFirstLight => self.show_unlit_until_first_light(),
            SetAxisView(view) => choices.axis_view = view,
            CompareWithFile(file) => self.compare_with_file(file),
            Compare(comparison) => choices.comparison = comparison,
            Show(layer, shown) => drop(choices.layers.insert(layer, shown)),
            SetOverview(view) => self.overview = view.map(|view| self.overview_from(view)),

            MoveFigure(feet) => self.move_figure(Figure { feet, ..figure }),
            PlaceFigure(figure) => self.place_figure(figure),
            TurnFigure(yaw) => choices.figure.yaw = yaw,
            SetMode(mode) => self.move_figure(Figure { mode, ..figure }),
            SetClass(class) => choices.figure.class = class,
            ChooseCharacter(who) => choices.choose_character(who),
            SetCharacter(character) => {
                choices.character = character;
                choices.pick.take_if(|pick| pick.model() == Selected::Figure);
            }
            SetWalking(walking) => self.set_walking(walking),
            Steer(steering) => self.tour.steering = steering,
            Look { left, up } => self.look(left, up),
            SetStandIn(name, Some(place)) => drop(choices.stand_ins.insert(name, place)),
            SetStandIn(name, None) => {
                choices.stand_ins.remove(&name);
                self.forget_what_is_gone();
            }
        }
        self.revision = revision;
        if changes_only_frame {
            self.relight_for_frame();
        } else if relights {
            self.relight();
        }
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

fn toggle<T: Ord>(set: &mut BTreeSet<T>, member: T) {
    if !set.remove(&member) {
        set.insert(member);
    }
}

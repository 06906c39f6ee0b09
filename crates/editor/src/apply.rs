//! Carrying out an [`Action`]: each one goes to the module that handles it.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::Action::*;
use crate::activity::Activity;
use crate::area_tools::DrawStep;
use crate::{Action, Editor, Figure, FileTask, Pending, Question, Selected};

impl Editor {
    /// Makes one change, and brings the lighting up to date.
    pub fn apply(&mut self, action: Action) {
        if !self.recipe_preview_allows(&action) {
            return;
        }
        // The waiting edit is meant for the group and the lights that are chosen now.
        if self.has_waiting_edit() && chooses_group_or_selection(&action) {
            return;
        }
        self.report_is_stale |= matches!(
            action,
            SetRuleSet(_) | SetCap(_) | SetMeasuredRules(_) | SetClass(_) | ChooseCharacter(_)
        );
        let keeps_lighting = matches!(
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
        // Opening a room makes a new editor, which goes on counting.
        let revision = self.revision + 1;
        self.dispatch(action);
        self.revision = revision;
        if changes_only_frame {
            self.relight_for_frame();
        } else if !keeps_lighting {
            self.relight();
        }
    }

    fn dispatch(&mut self, action: Action) {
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
            SetTool(tool) => choices.set_tool(tool),
            Draw(step) => self.draw(step),
            SetSnapping(snapping) => choices.snapping = snapping,
            Paste(text, camera) => self.paste(&text, camera),
            Save(to) => self.start_save(to),
            AskWhereToSave => self.ask_unless_busy(Question::WhereToSave(None)),
            Close(after) => self.once_saved(Pending::Close(after)),
            AskWhichVersion => self.file_task = Some(FileTask::ListVersions(self.room().clone())),
            Restore(version) => self.start_restoring(version),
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
            SetRuleSet(set) => choices.rules.set = set,
            SetMeasuredRules(rules) => choices.rules.measured = rules,
            SetCap(cap) => choices.rules.cap = cap,

            Select(selected) => self.select(selected),
            ToggleSelected(light) => self.toggle_selected(light),
            TogglePiece(piece) => self.toggle_piece(piece),
            SelectLights(lights) => self.select_lights(lights.first().copied(), lights),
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
    }
}

fn chooses_group_or_selection(action: &Action) -> bool {
    let chooses_group = matches!(action, ChooseGroup(_) | StepGroup(_) | ChooseArea(_) | GoTo(_));
    let selects = matches!(
        action,
        Select(_) | ToggleSelected(_) | TogglePiece(_) | SelectLights(_) | Pick(_)
    );
    chooses_group || selects
}

fn toggle<T: Ord>(set: &mut BTreeSet<T>, member: T) {
    if !set.remove(&member) {
        set.insert(member);
    }
}

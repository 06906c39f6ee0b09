//! The state of the program.

use std::collections::BTreeSet;
use std::mem;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use glam::Quat;
use litview_check::Report;
use litview_lighting::{Illumination, RuleSet, Rules, illuminate};
use litview_lit::Group;
use litview_room::{Geometry, Room};

use crate::overview::Overview;
use crate::surroundings::surroundings;
use crate::tour::Tour;
use crate::{Action, Changes, Choices, Figure, Layer, Lighting, LitModel, Selected};

/// How long what a reload changed stays marked.
const HIGHLIGHT: Duration = Duration::from_secs(3);

/// Stands in for group 0 in a file that lacks it.
static NO_GROUP: LazyLock<Group> = LazyLock::new(Group::default);

/// The last reload.
#[derive(Clone, Debug)]
pub struct Reload {
    pub at: Instant,
    pub changes: Changes,
    pub before: Room,
}

/// A room, the user's choices, and what the game's rules make of them.
#[derive(Clone, Debug)]
pub struct Editor {
    room: Room,
    pub(crate) choices: Choices,
    lighting: Lighting,
    pub(crate) overview: Option<Overview>,
    pub(crate) tour: Tour,
    pub(crate) other_side: Option<Arc<Self>>,
    pub(crate) report: Option<Arc<Report>>,
    pub(crate) report_is_stale: bool,
    reload: Option<Reload>,
    problem: Option<String>,
}

impl Editor {
    /// The largest cap that can be chosen: the size of the game's pool of lights.
    pub const LARGEST_CAP: usize = 100;

    pub fn new(room: Room) -> Self {
        Self::with_choices(room, Choices::default())
    }

    fn with_choices(room: Room, mut choices: Choices) -> Self {
        choices.figure = choices.figure.at_first_place(&room);
        let lighting = light(&room, &choices);
        let mut editor = Self {
            room,
            choices,
            lighting,
            overview: None,
            tour: Tour::default(),
            other_side: None,
            report: None,
            report_is_stale: true,
            reload: None,
            problem: None,
        };
        editor.restart_tour();
        editor
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    pub fn lighting(&self) -> &Lighting {
        &self.lighting
    }

    /// The slot of the group in force: the chosen one, or 0 if that is empty.
    pub fn slot(&self) -> usize {
        self.room.slot_in_force(self.choices.slot)
    }

    /// The group in force, with the values that the game holds.
    pub fn group(&self) -> &Group {
        group(&self.room, &self.choices)
    }

    /// Says so if the chosen slot has no group of its own.
    pub fn fallback_note(&self) -> Option<String> {
        let slot = self.choices.slot;
        match (self.room.lit().group(slot), self.room.lit().group(0)) {
            (Some(_), _) => None,
            (None, Some(_)) => Some(format!("slot {slot} is empty, so the game uses group 0")),
            (None, None) if slot == 0 => Some("there is no group 0, so nothing is lit".into()),
            (None, None) => {
                Some(format!("slot {slot} is empty and there is no group 0, so nothing is lit"))
            }
        }
    }

    /// What shades a model: the lights that it uses, less those that the user has hidden.
    pub fn illuminate(&self, lit: &LitModel, camera_rotation: Quat) -> Illumination {
        let shown: Vec<_> = lit
            .selection
            .used
            .iter()
            .copied()
            .filter(|&light| self.choices.shows_light(light))
            .collect();
        illuminate(self.group(), &self.lighting.lights, &lit.model, &shown, camera_rotation)
    }

    /// Whether the scenery has no light of any kind.
    pub fn is_scenery_black(&self) -> bool {
        let mut pieces = self.room.scenery().pieces.iter().zip(&self.lighting.pieces);
        self.group().scenery_ambient.rgb() == [0; 3]
            && pieces.all(|(piece, lit)| lit.selection.used.is_empty() && !piece.mesh.has_colors())
    }

    pub fn last_reload(&self) -> Option<&Reload> {
        self.reload.as_ref()
    }

    /// What the last reload changed, and how strongly to mark it, from 1 down to 0.
    pub fn highlight(&self) -> Option<(&Changes, f32)> {
        let Reload { at, changes, .. } = self.reload.as_ref()?;
        let left = HIGHLIGHT.checked_sub(at.elapsed())?;
        Some((changes, left.as_secs_f32().min(1.0)))
    }

    /// Why the last attempt to open or reload failed.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    pub fn apply(&mut self, action: Action) {
        self.report_is_stale |= matches!(
            action,
            Action::Reload(_)
                | Action::Replace(_)
                | Action::SetRuleSet(_)
                | Action::SetCap(_)
                | Action::SetClass(_)
        );
        let relights = !matches!(
            action,
            Action::Hover(_) | Action::Select(_) | Action::SetReport(_) | Action::Steer(_)
        );
        let (figure, choices) = (self.choices.figure, &mut self.choices);
        match action {
            Action::Open(room) => self.open(room),
            Action::Reload(room) => self.reload(room),
            Action::Replace(room) => self.replace(room),
            Action::SetProblem(problem) => self.problem = problem,
            Action::SetReport(report) => self.report = Some(report),
            Action::ChooseGroup(slot) => self.choose_group(slot),
            Action::StepGroup(steps) => {
                let last = self.room.lit().slots.len().saturating_sub(1);
                self.choose_group(self.choices.slot.saturating_add_signed(steps).min(last));
            }
            Action::ChooseArea(index) => self.choose_area(index),
            Action::ToggleKind(kind) => toggle(&mut choices.kinds_off, kind),
            Action::SetFrame(frame) => choices.frame = frame,
            Action::SetPlaying(playing) => choices.playing = playing,
            Action::Tick(frames) => self.tick(frames),
            Action::SetRuleSet(set) => choices.rule_set = set,
            Action::SetCap(cap) => choices.cap = cap,
            Action::Select(selected) => self.select(selected),
            Action::Pick(pick) => {
                choices.pick = Some(pick);
                self.select(Some(pick.model()));
            }
            Action::GoTo(culprit) => self.go_to(culprit),
            Action::Compare(comparison) => choices.comparison = comparison,
            Action::Hover(light) => choices.hovered = light,
            Action::ToggleHidden(light) => toggle(&mut choices.hidden, light),
            Action::ToggleSolo(light) => toggle(&mut choices.solo, light),
            Action::ShowAllLights => (choices.hidden, choices.solo) = Default::default(),
            Action::SetView(view) => choices.view = view,
            Action::Show(layer, shown) => drop(choices.layers.insert(layer, shown)),
            Action::SetOverview(view) => self.overview = view.and_then(|v| self.overview_from(v)),
            Action::MoveFigure(feet) => self.move_figure(Figure { feet, ..figure }),
            Action::PlaceFigure(figure) => self.place_figure(figure),
            Action::TurnFigure(yaw) => choices.figure.yaw = yaw,
            Action::SetMode(mode) => self.move_figure(Figure { mode, ..figure }),
            Action::SetWalking(walking) => self.set_walking(walking),
            Action::Steer(steering) => self.tour.steering = steering,
            Action::Look { left, up } => self.look(left, up),
            Action::SetStandIn(name, Some(place)) => drop(choices.stand_ins.insert(name, place)),
            Action::SetStandIn(name, None) => {
                choices.stand_ins.remove(&name);
                self.forget_what_is_gone();
            }
            Action::SetClass(class) => choices.figure.class = class,
        }
        if relights {
            self.relight();
        }
    }

    pub(crate) fn relight(&mut self) {
        self.lighting = light(&self.room, &self.choices);
        self.update_other_side();
    }

    pub(crate) fn select(&mut self, selected: Option<Selected>) {
        self.choices.selected = selected;
        self.forget_what_is_gone();
    }

    /// The way of looking carries over to the new room; what was looked at does not.
    fn open(&mut self, room: Room) {
        let Choices { rule_set, cap, view, figure, layers, playing, .. } =
            mem::take(&mut self.choices);
        let figure = Figure { class: figure.class, ..Figure::default() };
        *self = Self::with_choices(
            room,
            Choices { rule_set, cap, view, figure, layers, playing, ..Choices::default() },
        );
    }

    fn reload(&mut self, room: Room) {
        self.reload = Some(Reload {
            at: Instant::now(),
            changes: Changes::between(self.room.lit(), room.lit()),
            before: self.room.clone(),
        });
        self.replace(room);
    }

    pub(crate) fn replace(&mut self, room: Room) {
        let old = mem::replace(&mut self.room, room);
        let (room, figure) = (&self.room, &mut self.choices.figure);
        if old.options().scene != room.options().scene && !figure.placed {
            *figure = figure.at_first_place(room);
        } else if room.geometry() == Geometry::Stage {
            // The stand-in floor follows the lights, and the figure goes with it.
            figure.feet.y += room.floor_height() - old.floor_height();
        }
        if old.cam() != self.room.cam() {
            self.restart_tour();
        }
        self.problem = None;
        self.forget_what_is_gone();
    }

    pub(crate) fn choose_group(&mut self, slot: usize) {
        let before = self.slot();
        self.choices.slot = slot;
        self.tour.fog_blend = None;
        if self.slot() != before {
            // Another group's lights have other numbers, and start from their first step.
            (self.choices.hidden, self.choices.solo) = Default::default();
            self.choices.frame = 0;
            self.forget_what_is_gone();
        }
    }

    fn forget_what_is_gone(&mut self) {
        let (lights, pieces) = (self.group().lights.len(), self.room.scenery().pieces.len());
        self.choices.solo.retain(|&index| index < lights);
        self.choices.hidden.retain(|&index| index < lights);
        self.choices.selected.take_if(|selected| match *selected {
            Selected::Light(index) => index >= lights,
            Selected::Piece(index) => index >= pieces,
            Selected::Area(index) => index >= self.room.cam().areas.len(),
            Selected::StandIn(name) => !self.choices.stand_ins.contains_key(&name),
            Selected::Figure => false,
        });
    }
}

fn group<'a>(room: &'a Room, choices: &Choices) -> &'a Group {
    room.lit().group(room.slot_in_force(choices.slot)).unwrap_or(&NO_GROUP)
}

fn light(room: &Room, choices: &Choices) -> Lighting {
    let own = Rules::new(choices.rule_set.unwrap_or(RuleSet::default_for(room.lit().layout)));
    let rules = Rules { cap: choices.cap.unwrap_or(own.cap), ..own };
    let figure = &choices.figure;
    let present = figure.placed || choices.shows(Layer::Figure);
    let group = group(room, choices);
    let mut surroundings = surroundings(room, group, present.then_some(figure), &choices.stand_ins);
    surroundings.kinds_off.clone_from(&choices.kinds_off);
    Lighting::new(room, group, choices.frame, &surroundings, figure, rules)
}

fn toggle<T: Ord>(set: &mut BTreeSet<T>, member: T) {
    if !set.remove(&member) {
        set.insert(member);
    }
}

//! The state of the program.

use std::mem;
use std::sync::{Arc, LazyLock};

use glam::Quat;
use litview_check::Report;
use litview_edit::LightAt;
use litview_lighting::{Atmosphere, Illumination, Surroundings, illuminate};
use litview_lit::Group;
use litview_room::{Geometry, Room};
use litview_scenery::Scenery;

use crate::activity::Activity;
use crate::derived::Derived;
use crate::edit::{Grading, History};
use crate::fixing::Fixing;
use crate::overview::Overview;
use crate::posed::PosedScenery;
use crate::surroundings::surroundings;
use crate::tour::Tour;
use crate::{
    Choices, ComparedFile, Effect, Figure, FileTask, Lighting, LitModel, Notice, Reload, Selected,
    Tool,
};

/// Stands in for group 0 in a file that lacks it.
static NO_GROUP: LazyLock<Group> = LazyLock::new(Group::default);

/// A room, the user's choices, and what the game's rules make of them.
#[derive(Clone, Debug)]
pub struct Editor {
    room: Room,
    pub(crate) choices: Choices,
    pub(crate) lighting: Lighting,
    pub(crate) posed: PosedScenery,
    pub(crate) derived: Arc<Derived>,
    pub(crate) overview: Option<Overview>,
    pub(crate) tour: Tour,
    pub(crate) other_side: Option<Arc<Self>>,
    pub(crate) compared_file: Option<ComparedFile>,
    pub(crate) report: Option<Arc<Report>>,
    pub(crate) report_is_stale: bool,
    pub(crate) problem: Option<String>,
    /// Why the last edit was refused, if it was.
    pub(crate) refusal: Option<String>,
    pub(crate) notice: Option<Notice>,
    pub(crate) revision: u64,

    pub(crate) history: History,
    pub(crate) grading: Grading,
    /// While a recipe is previewed, the room as it really is.
    pub(crate) without_recipe: Option<Room>,
    pub(crate) fixing: Fixing,
    pub(crate) reload: Option<Reload>,
    pub(crate) activity: Activity,
    pub(crate) effects: Vec<Effect>,
    pub(crate) file_task: Option<FileTask>,
}

impl Editor {
    /// The largest cap that can be chosen: the size of the game's pool of lights.
    pub const LARGEST_CAP: usize = 100;

    /// Shows a room from its first group, paused.
    pub fn new(room: Room) -> Self {
        Self::with_choices(room, Choices::default())
    }

    fn with_choices(room: Room, mut choices: Choices) -> Self {
        choices.figure = choices.figure.at_first_place(&room);
        choices.fit_figure_to_body();
        let lighting = Lighting::new(&room, &choices);
        let posed = PosedScenery::new(room.scenery());
        let mut editor = Self {
            posed,
            room,
            choices,
            lighting,
            derived: Arc::default(),
            overview: None,
            tour: Tour::default(),
            other_side: None,
            compared_file: None,
            report: None,
            report_is_stale: true,
            problem: None,
            refusal: None,
            notice: None,
            revision: 0,
            history: History::default(),
            grading: Grading::default(),
            without_recipe: None,
            fixing: Fixing::default(),
            reload: None,
            activity: Activity::Editing,
            effects: Vec::new(),
            file_task: None,
        };
        editor.restart_tour();
        editor.lighting.figure.model.dimming = editor.figure_dimming();
        editor
    }

    /// The room, with any unsaved edits.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// The room's scenery as it is seen: pieces that move have the pose of the chosen frame.
    pub fn scenery(&self) -> &Scenery {
        self.posed.scenery()
    }

    /// What the user has chosen to look at.
    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    /// Which lights every model gets now.
    pub fn lighting(&self) -> &Lighting {
        &self.lighting
    }

    /// The slot of the group in force: the chosen one, or 0 if that is empty.
    pub fn slot(&self) -> usize {
        self.room.slot_in_force(self.choices.slot)
    }

    /// The group in force, with the values that the game holds.
    pub fn group(&self) -> &Group {
        group_in_force(&self.room, &self.choices)
    }

    /// Says so if the chosen slot has no group of its own.
    pub fn fallback_note(&self) -> Option<String> {
        let slot = self.choices.slot;
        if self.room.lit().damaged_group(slot).is_some() {
            return Some(format!("group {slot} is damaged, so it cannot be shown"));
        }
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
        let own = self.with_own_light(lit);
        let lights = own.as_ref().map_or(&self.lighting.lights, |own| &own.lights);
        let selection = own.as_ref().map_or(&lit.selection, |own| &own.selection);
        let mut shown = selection.used.clone();
        shown.retain(|&light| self.choices.shows_light(light));
        illuminate(self.group(), lights, &lit.model, &shown, camera_rotation)
    }

    /// Whether the scenery has no light of any kind.
    pub fn is_scenery_black(&self) -> bool {
        let mut pieces = self.room.scenery().own_pieces().iter().zip(&self.lighting.pieces);
        self.group().scenery_ambient.rgb() == [0; 3]
            && pieces.all(|(piece, lit)| lit.selection.used.is_empty() && !piece.mesh.has_colors())
    }

    /// Why the last attempt to open, reload or edit failed.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// Counts the actions, so that others can tell whether anything may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What the last edit or save had to say.
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub(crate) fn relight(&mut self) {
        self.notice_first_light();
        self.choices.fit_figure_to_body();
        self.pose_scenery();
        self.lighting = Lighting::new(&self.room, &self.choices);
        self.lighting.figure.model.dimming = self.figure_dimming();
        self.update_other_side();
    }

    pub(crate) fn pose_scenery(&mut self) {
        self.posed.update(self.room.scenery(), self.choices.frame);
    }

    pub(crate) fn surroundings(&self) -> Surroundings {
        surroundings(&self.room, self.group(), &self.choices)
    }

    pub(crate) fn select(&mut self, selected: Option<Selected>) {
        self.choices.selected = selected;
        self.choices.also_selected.clear();
        self.choices.more_pieces.clear();
        self.forget_what_is_gone();
    }

    /// The way of looking carries over to the new room; what was looked at does not.
    pub(crate) fn open(&mut self, room: Room) {
        let old = mem::take(&mut self.choices);
        let choices = Choices {
            rules: old.rules,
            view: old.view,
            awaits_first_light: old.awaits_first_light,
            snapping: old.snapping,
            figure: Figure { class: old.figure.class, ..Figure::default() },
            who: old.who,
            character: old.character,
            layers: old.layers,
            playing: old.playing,
            ..Choices::default()
        };
        *self = Self::with_choices(room, choices);
    }

    /// Makes `room` the one that is seen.
    pub(crate) fn show(&mut self, room: Room) {
        self.report_is_stale = true;
        let old = mem::replace(&mut self.room, room);
        self.pose_scenery();
        let room = &self.room;
        self.derived = Arc::new(self.derived.carried_over(&old, room));
        let figure = &mut self.choices.figure;
        if old.options().scene != room.options().scene && !figure.placed {
            *figure = figure.at_first_place(room);
        } else if room.geometry() == Geometry::TiledFloor {
            // The stand-in floor follows the lights, and the figure goes with it.
            figure.feet.y += room.floor_height() - old.floor_height();
        }
        if old.cam() != self.room.cam() {
            self.reselect_area(&old.cam().areas);
            self.restart_tour();
        }
        self.forget_what_is_gone();
    }

    pub(crate) fn choose_group(&mut self, slot: usize) {
        let before = self.slot();
        let leading_light = self.choices.selected_light();
        let lamps = self.selected_lamps();
        self.choices.slot = slot;
        self.tour.fog_blend = None;
        if self.slot() != before {
            // Another group's lights have other numbers, and start from their first step.
            self.choices.show_all_lights();
            if let Some(index) = leading_light {
                self.select_copies(&lamps, LightAt { slot: before, index });
            }
            self.choices.frame = 0;
            self.overview = self.overview.map(|it| it.under(&Atmosphere::of(self.group())));
            self.forget_what_is_gone();
        }
    }

    pub(crate) fn forget_what_is_gone(&mut self) {
        let lights = self.group().lights.len();
        let pieces = self.room.scenery().pieces.len();
        self.choices.also_selected.retain(|&index| index < lights);
        self.choices.more_pieces.retain(|&index| index < pieces);
        self.choices.solo.retain(|&index| index < lights);
        self.choices.hidden.retain(|&index| index < lights);
        self.choices.selected.take_if(|selected| match *selected {
            Selected::Light(index) => index >= lights,
            Selected::Piece(index) => index >= pieces,
            Selected::Area(index) => index >= self.room.cam().areas.len(),
            Selected::StandIn(name) => !self.choices.stand_ins.contains_key(&name),
            Selected::EnemyStart(index) => index >= self.room.enemy_starts().len(),
            Selected::Figure => false,
        });
        if self.choices.tool == Tool::PickParent && self.choices.selected_light().is_none() {
            self.choices.tool = Tool::Select;
        }
    }
}

/// The group that the game would load for the chosen slot.
pub(crate) fn group_in_force<'a>(room: &'a Room, choices: &Choices) -> &'a Group {
    room.lit().group(room.slot_in_force(choices.slot)).unwrap_or(&NO_GROUP)
}

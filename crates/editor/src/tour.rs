//! The figure as the player: which area it is in, how it walks, and the game's camera on it.

use std::f32::consts::TAU;

use glam::Vec3;
use litview_camera::{Area, Follower, Search, View, walk};
use litview_lighting::{FRAMES_PER_SECOND, FogBlend};

use crate::light_areas::Easing;
use crate::{Editor, Figure, Layer, Tool};

/// In millimetres and radians a second.
const WALKING_PACE: f32 = 1600.0;
const RUNNING_PACE: f32 = 4200.0;
const TURNING_PACE: f32 = 2.4;

/// The keys that are held down. Each number runs from −1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Steering {
    /// Forwards, or backwards if negative.
    pub ahead: f32,
    /// Sideways.
    pub step_left: f32,
    /// On the spot.
    pub turn_left: f32,
    /// Whether the key for running is held.
    pub runs: bool,
}

impl Steering {
    /// Whether the figure would walk or turn.
    pub fn moves(self) -> bool {
        [self.ahead, self.step_left, self.turn_left] != [0.0; 3]
    }
}

/// What the game remembers of the player's way through the room.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tour {
    search: Search,
    /// The search's area, unless the user has chosen another since.
    area: Option<usize>,
    follower: Follower,
    pub steering: Steering,
    pitch: f32,
    pub fog_blend: Option<FogBlend>,
    /// Only a figure that walks has any.
    pub easing: Option<Easing>,
}

impl Editor {
    /// The current camera area, with its index.
    pub fn area(&self) -> Option<(usize, &Area)> {
        let index = self.tour.area?;
        Some((index, self.room().cam().areas.get(index)?))
    }

    /// Where the game's camera is, while the viewport looks through it.
    pub fn game_view(&self) -> Option<View> {
        self.choices.walking.then(|| self.tour.follower.view().unwrap_or_else(|| self.area_view()))
    }

    /// Where the game's camera comes to rest for the figure as it stands.
    pub fn area_view(&self) -> View {
        let room = self.room();
        let player = self.choices.figure.player();
        room.cam().view(self.tour.area, &player, self.tour.pitch, room.camera_walls())
    }

    /// The walking keys that are held down.
    pub fn steering(&self) -> Steering {
        self.tour.steering
    }

    pub(crate) fn is_walker_moving(&self) -> bool {
        let Tour { steering, follower, easing, .. } = &self.tour;
        self.choices.walking && (steering.moves() || !follower.is_settled() || easing.is_some())
    }

    /// Starts afresh, as on entering the room. The group stays as it is.
    pub(crate) fn restart_tour(&mut self) {
        let search = Search::placed(self.room().cam(), &self.choices.figure.player());
        self.tour = Tour { area: search.area(), search, ..Tour::default() };
    }

    /// While the user walks, loads the group that the figure gets from the areas as they are now.
    pub(crate) fn follow_walk(&mut self) {
        if self.choices.walking && self.choices.shows(Layer::AreasChooseGroup) {
            self.choose_group(self.tour.search.slot());
        }
    }

    /// Puts the figure down somewhere, with no memory of where it was.
    pub(crate) fn place_figure(&mut self, figure: Figure) {
        self.choices.figure = Figure { placed: true, ..figure };
        self.restart_tour();
        if self.follows_areas() {
            self.choose_group(self.tour.search.slot());
        }
    }

    pub(crate) fn choose_area(&mut self, index: usize) {
        let cam = self.room().cam().clone();
        let figure = self.choices.figure;
        let Some(area) = cam.areas.get(index) else { return };
        self.place_figure(figure.in_area(self.room(), index));
        // The search passes over areas that only a script can call.
        self.tour.area = Some(index);
        self.choose_group(area.slot());
    }

    /// Moves the figure on from where it is, as a player who walked there.
    pub(crate) fn move_figure(&mut self, figure: Figure) {
        self.choices.figure = Figure { placed: true, ..figure };
        let cam = self.room().cam().clone();
        let loaded = self.tour.search.step(&cam, &figure.player());
        self.tour.area = self.tour.search.area();
        let slot = self.tour.search.slot();
        if self.follows_areas() && (loaded || slot != self.choices.slot) {
            let fog = self.group_fog();
            self.choose_group(slot);
            self.choices.frame = 0;
            // While time stands still, a blend would never get past its first step.
            self.tour.fog_blend = self.choices.playing.then(|| FogBlend::new(fog, self.group()));
        }
    }

    pub(crate) fn look(&mut self, turn_left: f32, up: f32) {
        let figure = self.choices.figure;
        self.tour.pitch = (self.tour.pitch + up).clamp(-1.0, 1.0);
        self.move_figure(Figure { yaw: (figure.yaw + turn_left) % TAU, ..figure });
        self.follow();
    }

    pub(crate) fn set_walking(&mut self, walking: bool) {
        let starts = !std::mem::replace(&mut self.choices.walking, walking) && walking;
        if walking && matches!(self.choices.tool, Tool::Draw(_) | Tool::PickParent) {
            self.choices.tool = Tool::Select;
        }
        let is_searched = self.tour.area == self.tour.search.area();
        if starts && is_searched && self.follows_areas() {
            self.choose_group(self.tour.search.slot());
        }
        self.tour.follower = Follower::default();
        self.tour.steering = Steering::default();
        self.tour.easing = None;
    }

    /// One game frame of the figure and its camera.
    pub(crate) fn walk_a_frame(&mut self) {
        let dimming = self.figure_dimming();
        let steering = self.tour.steering;
        let figure = self.choices.figure;
        let room = self.room();
        if steering.moves() {
            let seconds = 1.0 / FRAMES_PER_SECOND as f32;
            let pace = if steering.runs { RUNNING_PACE } else { WALKING_PACE };
            let way = Vec3::new(steering.step_left, 0.0, steering.ahead).normalize_or_zero();
            let step = figure.placement().vector(way) * pace * seconds;
            let feet = walk(figure.feet, step, room.floor(), room.player_walls());
            let yaw = (figure.yaw + steering.turn_left * TURNING_PACE * seconds) % TAU;
            self.move_figure(Figure { feet, yaw, ..figure });
        }
        self.ease_dimming(dimming);
        self.follow();
    }

    fn follow(&mut self) {
        let room = self.room().clone();
        let player = self.choices.figure.player();
        let Tour { follower, area, pitch, .. } = &mut self.tour;
        follower.step(room.cam(), *area, &player, *pitch, room.camera_walls());
    }

    fn follows_areas(&self) -> bool {
        self.choices.shows(Layer::AreasChooseGroup) && !self.room().cam().areas.is_empty()
    }
}

//! The camera while the player moves: it lags, and glides or cuts between areas.

use glam::Vec3;

use crate::{Cam, CameraKind, Player, View};

/// The camera's memory from one frame to the next. The default cuts to its first view.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Follower {
    view: Option<View>,
    area: Option<usize>,
    blend_frames_left: u32,
    /// A behind camera keeps looking the way along its rail that the player faced on entering.
    heading: f32,
    settled: bool,
}

impl Follower {
    /// The view one game frame later. The arguments are those of [`Cam::view`].
    pub fn step(
        &mut self,
        cam: &Cam,
        area: Option<usize>,
        player: &Player,
        pitch: f32,
        walls: &[[Vec3; 3]],
    ) -> View {
        if area != self.area || self.view.is_none() {
            self.enter(cam, area, player);
        }
        let mut player = *player;
        if let Some(camera) = cam.camera_of(area).filter(|c| c.kind == CameraKind::Behind) {
            self.heading = camera.heading(&Player { yaw: self.heading, ..player });
            player.yaw = self.heading;
        }
        let goal = cam.view(area, &player, pitch, walls);
        let share = match (self.blend_frames_left, kind(cam, area)) {
            (0, CameraKind::Pan) => 0.1,
            (0, CameraKind::Track | CameraKind::RailPan) => 0.15,
            (0, _) => 0.2,
            (frames, _) => 1.0 / frames as f32,
        };
        self.blend_frames_left = self.blend_frames_left.saturating_sub(1);

        let eased = self.view.map(|view| view.lerp(goal, share));
        let eased = eased.filter(|view| view.is_usable() && !looks_the_same(view, &goal));
        self.settled = eased.is_none();
        *self.view.insert(eased.unwrap_or(goal))
    }

    /// The view of the last step.
    pub fn view(&self) -> Option<View> {
        self.view
    }

    /// Whether more steps would change nothing while the player stays as they are.
    pub fn is_settled(&self) -> bool {
        self.settled
    }

    fn enter(&mut self, cam: &Cam, area: Option<usize>, player: &Player) {
        let [from, to] = [self.area, area].map(|index| cam.areas.get(index?));
        self.blend_frames_left = from.zip(to).map_or(0, |(from, to)| cam.blend_frames(from, to));
        let stays_at_shoulder =
            [self.area, area].map(|a| kind(cam, a)) == [CameraKind::Shoulder; 2];
        if self.blend_frames_left == 0 && !stays_at_shoulder {
            self.view = None;
        }
        self.area = area;
        self.heading = player.yaw;
    }
}

fn kind(cam: &Cam, area: Option<usize>) -> CameraKind {
    cam.camera_of(area).map_or(CameraKind::Shoulder, |camera| camera.kind)
}

fn looks_the_same(a: &View, b: &View) -> bool {
    a.eye.abs_diff_eq(b.eye, 1.0)
        && a.target.abs_diff_eq(b.target, 1.0)
        && (a.roll - b.roll).abs() < 1e-3
        && (a.fov - b.fov).abs() < 1e-2
}

//! The nine types of camera.

use glam::{Vec3, Vec3Swizzles};
use strum::Display;

use crate::rail::Rail;
use crate::{Cam, Player, View, shoulder};

/// Stands in for a stored field of view of 0.
pub(crate) const DEFAULT_FOV: f32 = 50.0;
const DEFAULT_AIM: Vec3 = Vec3::new(0.0, 1000.0, 0.0);
/// The behind and free cameras, as offsets from the feet.
const CHASE: View = View {
    eye: Vec3::new(0.0, 1800.0, -1200.0),
    target: Vec3::new(0.0, 1550.0, 0.0),
    roll: 0.0,
    fov: 60.0,
};

/// An area's camera. The default is the plain shoulder camera.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Camera {
    /// Normally its area's number.
    pub number: i8,
    /// How it follows the player.
    pub kind: CameraKind,
    /// Switches that adjust its kind.
    pub flags: CameraFlags,
    /// From the feet to the point aimed at. For [`CameraKind::Behind`], to the eye.
    pub aim_offset: Vec3,
    /// For [`CameraKind::Behind`]: from the feet to the target.
    pub target_offset: Vec3,
    /// In the world. A shoulder camera has up to 12, which are offsets from the player.
    pub keys: Vec<View>,
    /// For each key of a shoulder camera, the point towards which walls push the eye.
    pub close_points: Vec<Vec3>,
}

/// How a [`Camera`] follows the player.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Hash)]
#[strum(serialize_all = "lowercase")]
pub enum CameraKind {
    /// Does not move.
    Fixed,
    /// Stays in place and turns to the player.
    Pan,
    /// Eye and target slide along rails.
    Track,
    /// The eye slides along a rail and turns to the player.
    #[strum(to_string = "rail pan")]
    RailPan,
    /// Behind the player, looking along a rail.
    Behind,
    /// Behind the player, who can orbit it.
    Free,
    /// An animation. Its first key serves as a still.
    Motion,
    /// Placed by a script. The game's editor calls it UP CUT.
    #[strum(to_string = "close-up")]
    CloseUp,
    /// Over the shoulder. The game's editor calls it BESIDE.
    #[default]
    Shoulder,
    /// A number that the game gives no meaning.
    #[strum(to_string = "unknown ({0})")]
    Unknown(u8),
}

impl CameraKind {
    /// The type that a stored number stands for.
    pub fn from_code(code: u8) -> Self {
        use CameraKind::*;
        let known = [Fixed, Pan, Track, RailPan, Behind, Free, Motion, CloseUp, Shoulder];
        known.get(usize::from(code)).copied().unwrap_or(Unknown(code))
    }
}

bitflags::bitflags! {
    /// The switches of a [`Camera`].
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct CameraFlags: u8 {
        /// Its own offsets replace the built-in ones.
        const OWN_OFFSETS = 0x01;
        /// A shoulder camera's keys apply only while the player aims.
        const AIMING_ONLY = 0x20;
    }
}

impl Cam {
    /// What the game shows of a player at rest in an area, or outside all of them.
    ///
    /// `pitch`, from −1 (down) to 1 (up), and `walls` act on the shoulder camera. That camera also
    /// stands in for one that lacks its keys or holds unusable numbers.
    pub fn view(
        &self,
        area: Option<usize>,
        player: &Player,
        pitch: f32,
        walls: &[[Vec3; 3]],
    ) -> View {
        let own = self.camera_of(area).and_then(|camera| camera.view(player, pitch, walls));
        own.filter(View::is_usable).unwrap_or_else(|| shoulder::view(None, player, pitch, walls))
    }

    pub(crate) fn camera_of(&self, area: Option<usize>) -> Option<&Camera> {
        self.areas.get(area?)?.camera.as_ref()
    }
}

impl Camera {
    fn view(&self, player: &Player, pitch: f32, walls: &[[Vec3; 3]]) -> Option<View> {
        let aim = self.aim_point(player);
        let first = self.keys.first().copied();
        let rail = Rail::new(&self.keys);
        let on_rail = || rail.map(|rail| rail.view(rail.nearest(aim)));
        let view = match self.kind {
            CameraKind::Fixed | CameraKind::Motion | CameraKind::CloseUp => first?,
            CameraKind::Pan => View { target: aim, ..first? },
            CameraKind::Track => on_rail()?,
            CameraKind::RailPan => View { target: aim, ..on_rail()? },
            CameraKind::Behind => {
                let offsets = if self.flags.contains(CameraFlags::OWN_OFFSETS) {
                    let fov = on_rail().map_or(CHASE.fov, |view| view.fov);
                    View { eye: self.aim_offset, target: self.target_offset, roll: 0.0, fov }
                } else {
                    CHASE
                };
                around(&Player { yaw: self.heading(player), ..*player }, offsets)
            }
            CameraKind::Free => around(player, CHASE),
            CameraKind::Shoulder => shoulder::view(Some(self), player, pitch, walls),
            CameraKind::Unknown(_) => return None,
        };
        Some(View { fov: if view.fov == 0.0 { DEFAULT_FOV } else { view.fov }, ..view })
    }

    /// The yaw along the rail beside the player, in the sense that is nearer to the player's own.
    pub(crate) fn heading(&self, player: &Player) -> f32 {
        let way = Rail::new(&self.keys).map(|rail| rail.way(rail.nearest(self.aim_point(player))));
        let Some(way) = way.and_then(|way| way.xz().try_normalize()) else { return player.yaw };
        let way = if way.dot(player.forward().xz()) < 0.0 { -way } else { way };
        way.x.atan2(way.y)
    }

    fn aim_point(&self, player: &Player) -> Vec3 {
        let own = self.flags.contains(CameraFlags::OWN_OFFSETS) && self.kind != CameraKind::Behind;
        player.feet + if own { self.aim_offset } else { DEFAULT_AIM }
    }
}

/// A view given as offsets from the player, in the world.
pub(crate) fn around(player: &Player, offsets: View) -> View {
    View { eye: player.to_world(offsets.eye), target: player.to_world(offsets.target), ..offsets }
}

//! CAM: the areas that choose a light group and a camera.

use glam::{Vec2, Vec3};

use crate::{Error, error::fit, writer::Writer};

const HEADER_SIZE: usize = 0x10;
const LINK_SIZE: usize = 0x10;
const ENABLED: u8 = 1;
const CALM_AND_BATTLE: u8 = 0x03;
const EVERYONE: u8 = 0xFF;
const AIM_OFFSET: Vec3 = Vec3::new(0.0, 1000.0, 0.0);
/// How far the shoulder camera leans with the floor.
const FLOOR_RATIO: f32 = 1.0 / 3.0;

/// An upright prism that applies to every character, in calm and in battle.
#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    /// The light group that it loads, and the number of its camera.
    pub number: u8,
    /// As (x, z). Three or four must turn the way of (+, +), (+, −), (−, −), (−, +).
    pub corners: Vec<Vec2>,
    /// The height of its floor.
    pub base: f32,
    /// How far it reaches above `base`.
    pub height: f32,
    /// The camera that is used inside it.
    pub camera: Camera,
}

/// The default is the game's own shoulder camera.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Camera {
    /// How it follows the player.
    pub kind: CameraKind,
    /// The views along its rail, or the one view of a camera that stands still.
    pub keys: Vec<Key>,
}

/// How a camera follows the player, with its number in the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CameraKind {
    /// Neither moves nor turns.
    Fixed = 0,
    /// Stands still and turns after the player.
    Pan = 1,
    /// Moves along its rail and turns after the player.
    RailPan = 3,
    /// Follows behind the player's shoulder.
    #[default]
    Shoulder = 8,
}

/// One view of a camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    /// Where the camera stands.
    pub eye: Vec3,
    /// The point that it looks at.
    pub target: Vec3,
    /// Vertical, in degrees, for a 4:3 picture.
    pub fov: f32,
}

/// A camera file whose areas are searched in this order.
pub fn cam(areas: &[Area]) -> Result<Vec<u8>, Error> {
    let count: u8 = fit(areas.len(), "areas")?;
    let link = |index| HEADER_SIZE + LINK_SIZE * index;
    let mut file = Writer::default();
    file.put(*b"B404").put([count; 2]).zeros(10);
    for _ in areas {
        file.put(CALM_AND_BATTLE).zeros(LINK_SIZE - 1);
    }

    let mut corner_fields = Vec::new();
    for (index, area) in areas.iter().enumerate() {
        file.link(link(index) + 8)?.put([ENABLED, area.number, 0, CALM_AND_BATTLE]).zeros(4);
        file.put([EVERYONE; 2]).zeros(22).put([area.height, area.base]);
        file.put(fit::<i32>(area.corners.len(), "corners")?);
        corner_fields.push(file.position());
        file.zeros(4);
    }
    let mut key_fields = Vec::new();
    for (index, Area { number, camera, .. }) in areas.iter().enumerate() {
        let lean = if camera.kind == CameraKind::Shoulder { FLOOR_RATIO } else { 0.0 };
        file.link(link(index) + 12)?.put([ENABLED, *number, camera.kind as u8, 0]).put(AIM_OFFSET);
        file.zeros(4).put(lean).zeros(8).put(fit::<i32>(camera.keys.len(), "camera keys")?);
        key_fields.push(file.position());
        file.zeros(16);
    }

    for (area, field) in areas.iter().zip(corner_fields) {
        let corners = area.corners.iter().map(|corner| [corner.x, area.base, corner.y]);
        file.link(field)?.put_all(&Vec::from_iter(corners));
    }
    for (area, field) in areas.iter().zip(key_fields) {
        let keys = || area.camera.keys.iter();
        file.link(field)?.put_all(&Vec::from_iter(keys().map(|key| key.eye)));
        file.link(field + 4)?.put_all(&Vec::from_iter(keys().map(|key| key.target)));
        file.link(field + 8)?.put_all(&Vec::from_iter(keys().map(|_| 0f32)));
        file.link(field + 12)?.put_all(&Vec::from_iter(keys().map(|key| key.fov)));
    }
    Ok(file.bytes)
}

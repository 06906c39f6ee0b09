//! The choices that a room is opened with.

use std::path::PathBuf;

use litview_lit::Layout;
use litview_punctual::LightUnits;

/// What the user knows better than detection does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpenOptions {
    /// The layout of the LIT, in place of detection.
    pub layout: Option<Layout>,
    /// Geometry to show in place of the room's own: an OBJ, glTF, GLB or SMD, or another room.
    pub scene: Option<PathBuf>,
    /// The millimetres in one unit of an OBJ or glTF.
    pub scene_scale: Option<f32>,
    /// The lighting mode that wrote a glTF. By default Standard, unless exported lights disprove it.
    pub light_units: Option<LightUnits>,
    /// Camera areas to use in place of the room's own: a CAM, or another room.
    pub cam: Option<PathBuf>,
    /// Which of [`Room::light_files`](crate::Room::light_files) to show. By default the one that was named, else the first.
    pub light_file: Option<usize>,
    /// Images are located, checked and counted, but not decoded.
    pub skip_textures: bool,
    /// What the room holds besides its scenery, such as props, is left out. The window draws its
    /// first picture that way.
    pub skip_contents: bool,
    /// Only the lights and the camera areas are read, which is many times quicker. The room has no
    /// scenery, floor, collision or piece settings until [`Room::with_scenery`](crate::Room::with_scenery) reads them.
    pub lights_only: bool,
}

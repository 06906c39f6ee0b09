//! A whole CAM file, as the game holds it.

use binrw::binrw;
use litview_lit::Layout;
use strum::Display;

use crate::Area;

/// A room's camera areas, after the changes that the engine makes on loading. The default has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cam {
    /// What the file's first four bytes say.
    pub version: Version,
    /// The byte order, and the size of the camera keys.
    pub layout: Layout,
    /// In the order in which the engine searches them.
    pub areas: Vec<Area>,
    /// The enabled blends, in file order.
    pub blends: Vec<Blend>,
}

/// The text that a CAM begins with.
#[binrw]
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq)]
pub enum Version {
    /// Says that there are no areas.
    #[default]
    #[strum(to_string = "EMPT")]
    #[brw(magic = b"EMPT")]
    Empty,
    /// Too old: the engine ignores its areas.
    #[brw(magic = b"B400")]
    B400,
    /// Likewise.
    #[brw(magic = b"B401")]
    B401,
    /// Its areas become Leon's alone, in calm and in battle, with no other attribute.
    #[brw(magic = b"B402")]
    B402,
    /// Its areas become Leon's alone.
    #[brw(magic = b"B403")]
    B403,
    /// The version of shipped rooms.
    #[brw(magic = b"B404")]
    B404,
}

/// A glide of the camera from one area into another. It never affects lights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend {
    /// The number and suffix of the area left.
    pub from: (i8, i8),
    /// The number and suffix of the area entered.
    pub to: (i8, i8),
    /// How long the move from one camera to the other takes.
    pub frames: u32,
}

impl Cam {
    /// The index of the first area with this number.
    pub fn first_numbered(&self, number: usize) -> Option<usize> {
        self.areas.iter().position(|area| usize::try_from(area.number) == Ok(number))
    }

    /// How many frames the camera takes from one area to another. 0 is a cut.
    pub fn blend_frames(&self, from: &Area, to: &Area) -> u32 {
        let pair = ((from.number, from.suffix), (to.number, to.suffix));
        let blend = self.blends.iter().find(|blend| (blend.from, blend.to) == pair);
        blend.map_or(0, |blend| blend.frames)
    }
}

//! What the user has chosen to look at.

use std::collections::{BTreeSet, HashMap};

use litview_lighting::RuleSet;
use strum::Display;

use crate::{Comparison, Figure, ParentName, Pick, StandIns};

/// What the picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum ViewMode {
    /// As in the game.
    #[default]
    Lit,
    /// The same with every texel 128 grey.
    Lighting,
    /// Where the light cap is reached.
    Cap,
}

impl ViewMode {
    pub const ALL: [Self; 3] = [Self::Lit, Self::Lighting, Self::Cap];
}

/// A part of the preview that can be switched on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    /// Fog, and the far culling that goes with it.
    Fog,
    Gizmos,
    Figure,
    /// Vertex colours with red and blue exchanged, as the game may read them. It starts off.
    SwappedColors,
    Areas,
    Blur,
    Contrast,
    /// Depth of field.
    Focus,
    /// Moving the figure loads the group of the area that it is in.
    AreasChooseGroup,
    /// An edit of a light changes it in every group that has it. It starts off for each selection.
    EditEverywhere,
}

/// What the inspector describes, other than the group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selected {
    Light(usize),
    Piece(usize),
    Figure,
    /// By its index in the CAM, which is not its number.
    Area(usize),
    StandIn(ParentName),
}

impl Selected {
    pub fn light(self) -> Option<usize> {
        if let Self::Light(index) = self { Some(index) } else { None }
    }
}

/// Everything about the editor that is not the room or derived from it.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// The slot asked for, which may be empty.
    pub slot: usize,
    /// Game frames since the group was loaded.
    pub frame: u32,
    pub playing: bool,
    /// Whether the viewport looks through the game's camera, and the keys steer the figure.
    pub walking: bool,
    /// The kinds of light that are switched off, as a room script would.
    pub kinds_off: BTreeSet<u8>,
    pub stand_ins: StandIns,
    pub rule_set: Option<RuleSet>,
    pub cap: Option<usize>,
    pub view: ViewMode,
    pub figure: Figure,
    pub selected: Option<Selected>,
    /// More lights, which follow the selected one in edits.
    pub(crate) also_selected: BTreeSet<usize>,
    /// Whether a click in the viewport places a new light.
    pub placing: bool,
    /// The point of a model that was last clicked.
    pub pick: Option<Pick>,
    pub comparison: Option<Comparison>,
    /// The light under the pointer.
    pub hovered: Option<usize>,
    pub hidden: BTreeSet<usize>,
    /// If there are any, the only lights shown.
    pub solo: BTreeSet<usize>,
    /// Those that the user has switched.
    pub(crate) layers: HashMap<Layer, bool>,
}

impl Choices {
    pub fn shows(&self, layer: Layer) -> bool {
        let starts_off = matches!(layer, Layer::SwappedColors | Layer::EditEverywhere);
        self.layers.get(&layer).copied().unwrap_or(!starts_off)
    }

    /// Whether a light is in the picture. One that is not still takes its place under the cap.
    pub fn shows_light(&self, index: usize) -> bool {
        if self.solo.is_empty() {
            !self.hidden.contains(&index)
        } else {
            self.solo.contains(&index)
        }
    }

    pub fn selected_lights(&self) -> BTreeSet<usize> {
        self.also_selected.iter().copied().chain(self.selected_light()).collect()
    }

    pub fn is_light_selected(&self, index: usize) -> bool {
        self.selected_light() == Some(index) || self.also_selected.contains(&index)
    }

    /// The one that the inspector shows.
    pub fn selected_light(&self) -> Option<usize> {
        self.selected?.light()
    }
}

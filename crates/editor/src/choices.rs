//! What the user has chosen to look at.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use litview_lighting::RuleChoice;
use litview_room::{Character, Who};
use strum::Display;

use crate::{AxisView, Comparison, Figure, ParentName, Pick, Snapping, StandIns, Tool};

/// What the picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum ViewMode {
    /// As in the game.
    #[default]
    Lit,
    /// The same with every texel 128 grey.
    Lighting,
    /// Textures at full brightness, with no lights and no fog.
    Unlit,
    /// Where the light cap is reached.
    Cap,
}

impl ViewMode {
    /// Every mode, in the order of the menu.
    pub const ALL: [Self; 4] = [Self::Lit, Self::Lighting, Self::Unlit, Self::Cap];

    /// Whether it has the game's fog, shadows and screen filters.
    pub fn has_effects(self) -> bool {
        matches!(self, Self::Lit | Self::Lighting)
    }
}

/// A part of the preview that can be switched on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    /// Fog, and the far culling that goes with it.
    Fog,
    /// The marks of lights, areas and wind.
    Gizmos,
    /// The stand-in character.
    Figure,
    /// The doors, crates and other props. Lights stay on those that are hidden.
    Props,
    /// Vertex colours with red and blue exchanged, as the game may read them. It starts off.
    SwappedColors,
    /// The outlines of the light areas and the camera areas, and in the top view their colours on the floor.
    Areas,
    /// The filter that blends in earlier frames.
    Blur,
    /// The filter that raises the contrast.
    Contrast,
    /// Depth of field.
    Focus,
    /// Moving the figure loads the group of the area that it is in.
    AreasChooseGroup,
    /// An edit of a light changes it in every group that has it. It starts off.
    EditEverywhere,
    /// A stand-in at each place where an enemy starts. It starts off.
    EnemyStarts,
    /// The table of lamps by groups. It starts off.
    LampTable,
}

/// What the inspector describes, other than the group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selected {
    /// By its index in the group.
    Light(usize),
    /// A piece or a prop, by its index in the scenery.
    Piece(usize),
    /// The stand-in character.
    Figure,
    /// By its index in the CAM, which is not its number.
    Area(usize),
    /// By its place among the room's starts.
    EnemyStart(usize),
    /// The stand-in for a missing parent.
    StandIn(ParentName),
}

impl Selected {
    /// The light's index, if it is a light.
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
    /// Whether game frames pass.
    pub playing: bool,
    /// Whether the viewport looks through the game's camera, and the keys steer the figure.
    pub walking: bool,
    /// The kinds of light that are switched off, as a room script would.
    pub kinds_off: BTreeSet<u8>,
    /// Where the user has put the parents that the room lacks.
    pub stand_ins: StandIns,
    /// What the user has said about the rules. [`Lighting`](crate::Lighting) has those in force.
    pub rules: RuleChoice,
    /// What the picture shows.
    pub view: ViewMode,
    /// Whether the view is unlit only because the room has no lights yet.
    pub awaits_first_light: bool,
    /// The orthographic view that the camera is in, if any.
    pub axis_view: Option<AxisView>,
    /// The stand-in character, whether or not it is shown.
    pub figure: Figure,
    /// Whose model the figure is to have.
    pub who: Who,
    /// The character that was loaded last. It stays until the chosen one has arrived.
    pub character: Arc<Character>,
    /// What the inspector describes. With `None`, that is the group.
    pub selected: Option<Selected>,
    /// More lights, which follow the selected one in edits.
    pub(crate) also_selected: BTreeSet<usize>,
    /// More pieces, which follow the selected one in edits.
    pub(crate) more_pieces: BTreeSet<usize>,
    /// What the pointer does in the viewport.
    pub tool: Tool,
    /// The steps in which handles move.
    pub snapping: Snapping,
    /// The point of a model that was last clicked.
    pub pick: Option<Pick>,
    /// The wipe, if there is one.
    pub comparison: Option<Comparison>,
    /// The light under the pointer.
    pub hovered: Option<usize>,
    /// The slots under the pointer, whose areas stand out in the viewport.
    pub pointed_groups: BTreeSet<usize>,
    /// The lights that are left out of the picture, by index.
    pub hidden: BTreeSet<usize>,
    /// If there are any, the only lights shown.
    pub solo: BTreeSet<usize>,
    /// Those that the user has switched.
    pub(crate) layers: HashMap<Layer, bool>,
}

impl Choices {
    /// Whether a layer is on.
    pub fn shows(&self, layer: Layer) -> bool {
        let starts_off = matches!(
            layer,
            Layer::SwappedColors | Layer::EditEverywhere | Layer::LampTable | Layer::EnemyStarts
        );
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

    pub(crate) fn show_all_lights(&mut self) {
        self.hidden.clear();
        self.solo.clear();
    }

    /// The indices of all selected lights.
    pub fn selected_lights(&self) -> BTreeSet<usize> {
        self.also_selected.iter().copied().chain(self.selected_light()).collect()
    }

    /// Whether a light is among the selected ones.
    pub fn is_light_selected(&self, index: usize) -> bool {
        self.selected_light() == Some(index) || self.also_selected.contains(&index)
    }

    /// The one that the inspector shows.
    pub fn selected_light(&self) -> Option<usize> {
        self.selected?.light()
    }
}

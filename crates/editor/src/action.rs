//! The ways to change an [`Editor`](crate::Editor).

use std::sync::Arc;

use glam::Vec3;
use litview_camera::Mode;
use litview_check::Report;
use litview_lighting::{Class, Placement, RuleSet};
use litview_room::Room;

use crate::{
    Comparison, Culprit, Figure, Layer, ParentName, Pick, Selected, Steering, ViewMode, Viewpoint,
};

/// One change.
#[derive(Clone, Debug)]
pub enum Action {
    /// Shows another room, from its first group.
    Open(Room),
    /// Shows a newer state of the same room. The group, selection and figure stay.
    Reload(Room),
    /// The same, for a change that was not a save: its textures, or another choice of its files.
    Replace(Room),
    /// Says why a file could not be opened or reloaded, or with `None` dismisses that.
    SetProblem(Option<String>),
    SetReport(Arc<Report>),

    ChooseGroup(usize),
    /// Moves this many slots on or back, stopping at the ends.
    StepGroup(isize),
    /// Loads the group of the area with this index, and stands the figure in it.
    ChooseArea(usize),
    ToggleKind(u8),

    SetFrame(u32),
    SetPlaying(bool),
    /// Lets this many game frames pass.
    Tick(u32),

    /// `None` follows the file's layout.
    SetRuleSet(Option<RuleSet>),
    /// `None` is the rule set's own cap.
    SetCap(Option<usize>),

    Select(Option<Selected>),
    /// Selects a model, at the point to explain.
    Pick(Pick),
    GoTo(Culprit),
    Hover(Option<usize>),
    ToggleHidden(usize),
    ToggleSolo(usize),
    ShowAllLights,

    SetView(ViewMode),
    Compare(Option<Comparison>),
    Show(Layer, bool),
    /// Sets the fog back if it would hide the room from this viewpoint. `None` restores it.
    SetOverview(Option<Viewpoint>),

    /// Moves the figure's feet on, as a player who walked there.
    MoveFigure(Vec3),
    /// Puts it down anew, as a player who enters the room.
    PlaceFigure(Figure),
    /// Faces it this way, in radians, and leaves its area as it is.
    TurnFigure(f32),
    SetMode(Mode),
    SetWalking(bool),
    Steer(Steering),
    /// Turns the figure by this many radians, and tilts its camera by this share of its range.
    Look {
        left: f32,
        up: f32,
    },
    /// Places a stand-in for a missing parent, or with `None` takes it away.
    SetStandIn(ParentName, Option<Placement>),
    SetClass(Class),
}

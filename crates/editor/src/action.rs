//! The ways to change an [`Editor`](crate::Editor).

use std::sync::Arc;

use glam::Vec3;
use litview_lighting::{Class, RuleSet};
use litview_room::Room;

use crate::{CapReport, Layer, Selected, ViewMode, Viewpoint};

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
    SetReport(Arc<CapReport>),

    ChooseGroup(usize),
    /// Moves this many slots on or back, stopping at the ends.
    StepGroup(isize),
    SetFrame(u32),
    /// `None` follows the file's layout.
    SetRuleSet(Option<RuleSet>),
    /// `None` is the rule set's own cap.
    SetCap(Option<usize>),

    Select(Option<Selected>),
    Hover(Option<usize>),
    ToggleHidden(usize),
    ToggleSolo(usize),
    ShowAllLights,

    SetView(ViewMode),
    Show(Layer, bool),
    /// Sets the fog back if it would hide the room from this viewpoint. `None` restores it.
    SetOverview(Option<Viewpoint>),

    MoveFigure(Vec3),
    SetClass(Class),
}

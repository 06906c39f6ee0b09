//! The settings by which an app chooses how its room is shown.

use bevy::prelude::*;
use litview_editor::{Action, Layer, ViewMode};

use crate::Preview;

/// How the [`ShownRoom`](crate::ShownRoom) is shown. Change it at any time; it lasts through
/// reloads and changes of room.
#[derive(Resource, Reflect, Clone, Debug, PartialEq, Eq)]
#[reflect(Resource, Default)]
pub struct RoomSettings {
    /// The slot of the light group to use. As in the game, an empty slot gives group 0. Default: 0.
    pub group: usize,
    /// Whether to draw the marks of lights, camera areas and wind. Default: off.
    pub gizmos: bool,
    /// Whether to tint the room by how near each place is to the cap on lights. Default: off.
    pub overlay: bool,
    /// Whether to draw the group's fog, and cull what lies beyond it. Default: on.
    pub fog: bool,
    /// Whether to draw a stand-in character, which also carries the player's lights. Default: off.
    pub figure: bool,
    /// Whether lights flicker, pulse and turn. Default: on.
    pub playing: bool,
}

impl Default for RoomSettings {
    fn default() -> Self {
        Self { group: 0, gizmos: false, overlay: false, fog: true, figure: false, playing: true }
    }
}

pub(super) fn apply(settings: Res<RoomSettings>, mut preview: ResMut<Preview>) {
    if !settings.is_changed() {
        return;
    }
    preview.apply(Action::ChooseGroup(settings.group));
    preview.apply(Action::Show(Layer::Gizmos, settings.gizmos));
    preview.apply(Action::Show(Layer::Fog, settings.fog));
    preview.apply(Action::Show(Layer::Figure, settings.figure));
    preview.apply(Action::SetPlaying(settings.playing));
    if settings.overlay {
        preview.apply(Action::SetView(ViewMode::Cap));
    } else if preview.choices().view == ViewMode::Cap {
        preview.apply(Action::SetView(ViewMode::Lit));
    }
}

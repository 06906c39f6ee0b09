//! Bevy plugins that draw a Resident Evil 4 (2005) room by the game's own rules.
//!
//! They need nothing but Bevy's default plugins. There are two ways in:
//!
//! - [`RoomAssetPlugin`] loads a room through the asset server, reloads it, plays it, and spawns
//!   its lights as entities. Start here; `examples/room_asset.rs` shows it.
//! - [`RoomPlugin`] only draws the [`Preview`] resource, which the app then inserts and drives
//!   itself, as `examples/embed.rs` does.
//!
//! Either way, the room is seen through every [`RoomCamera`]. The modules [`gizmos`] and
//! [`shading`] are for building an editor, or drawing other things in the room's manner.

#![warn(missing_docs)]

mod asset;
mod filters;
pub mod gizmos;
mod lines;
mod overlay;
pub mod shading;
mod shadows;

use bevy::camera::CompositingSpace;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use litview_editor::Editor;

pub use asset::{
    RoomAsset, RoomAssetPlugin, RoomLight, RoomLightKind, RoomLoadError, RoomLoader,
    RoomLoaderSettings, RoomSettings, RoomSystems, ShownRoom,
};
pub use filters::frames_remembered;
pub use gizmos::Caption;

/// The system that draws the room's gizmos.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomGizmos;

/// Draws the room of the [`Preview`] resource:
///
/// - its scenery and the stand-in figure, with the game's lighting and fog;
/// - the figure's shadows and the group's screen filters;
/// - the cap overlay, in that view;
/// - gizmos for the lights, the camera areas and the wind.
///
/// ```no_run
/// # use bevy::prelude::*;
/// # use litview_editor::Editor;
/// # use litview_room::Room;
/// # use litview_viewer::{Preview, RoomCamera, RoomPlugin};
/// let mut app = App::new();
/// app.add_plugins((DefaultPlugins, RoomPlugin)).insert_resource(Preview(Editor::new(Room::demo()?)));
/// let view = Transform::from_xyz(0.0, 4000.0, 9000.0).looking_at(Vec3::ZERO, Vec3::Y);
/// app.world_mut().spawn((RoomCamera, view));
/// app.run();
/// # Ok::<(), litview_room::Error>(())
/// ```
pub struct RoomPlugin;

impl Plugin for RoomPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            overlay::plugin,
            shadows::plugin,
            shading::plugin,
            filters::plugin,
            lines::plugin,
            gizmos::plugin,
        ));
    }
}

/// The room to draw, with the user's choices.
#[derive(Resource, Deref, DerefMut)]
pub struct Preview(pub Editor);

/// A camera that sees the room. Its units are millimetres.
#[derive(Component, Default)]
#[require(ExactCamera, shading::Picture, filters::ViewFilters)]
pub struct RoomCamera;

/// The game computes on stored bytes, so nothing may convert or dither the colours afterwards.
#[derive(Component, Default)]
#[require(Camera3d, CompositingSpace::Srgb, Tonemapping::None, DebandDither::Disabled)]
#[require(gizmos::Lines)]
pub struct ExactCamera;

/// Marks a [`RoomCamera`] that sees what the preview is being compared with.
#[derive(Component)]
pub struct OtherSide;

/// The filter for the camera that the user looks through.
pub type MainCamera = (With<RoomCamera>, Without<OtherSide>);

impl Preview {
    fn side(&self, is_other: bool) -> &Editor {
        self.other_side().filter(|_| is_other).unwrap_or(self)
    }
}

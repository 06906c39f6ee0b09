//! Which kind of document has the window. Each kind keeps its own systems and camera, and they
//! take turns.

use std::any::TypeId;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use litview_windowing::{Dormant, GraphicsFault};

use litview_viewer::Preview;

/// The kinds are told apart by the type of their resource. A room is the one at first, and takes
/// every path that no other kind claims.
#[derive(Resource)]
pub(crate) struct Desk {
    showing: TypeId,
    pub claims: Vec<fn(&Path) -> bool>,
}

/// The camera of one kind of document.
#[derive(Component)]
pub(crate) struct CameraOf(pub TypeId);

/// Asks whichever kind reads this path to load it, and then to take the window.
#[derive(Message)]
pub(crate) struct OpenPath(pub PathBuf);

/// Something that went wrong, for whichever kind has the window to show.
#[derive(Message)]
pub(crate) struct Problem(pub String);

impl Desk {
    pub fn show<R: Resource>(&mut self) {
        self.showing = TypeId::of::<R>();
    }

    pub fn is_claimed(&self, path: &Path) -> bool {
        self.claims.iter().any(|claims| claims(path))
    }
}

/// A run condition. An app with no desk has only one kind.
pub(crate) fn showing<R: Resource>(desk: Option<Res<Desk>>, document: Option<Res<R>>) -> bool {
    document.is_some() && desk.is_none_or(|desk| desk.showing == TypeId::of::<R>())
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Desk { showing: TypeId::of::<Preview>(), claims: Vec::new() })
        .add_message::<OpenPath>()
        .add_message::<Problem>()
        .add_systems(
            PreUpdate,
            (wake_one_camera, report_fault.run_if(resource_changed::<GraphicsFault>)),
        );
}

fn wake_one_camera(
    mut commands: Commands,
    desk: Res<Desk>,
    cameras: Query<(Entity, &CameraOf, Has<Dormant>)>,
) {
    for (camera, CameraOf(kind), is_dormant) in &cameras {
        match (*kind == desk.showing, is_dormant) {
            (true, true) => drop(commands.entity(camera).remove::<Dormant>()),
            (false, false) => drop(commands.entity(camera).insert(Dormant)),
            _ => {}
        }
    }
}

fn report_fault(fault: Res<GraphicsFault>, mut problems: MessageWriter<Problem>) {
    problems.write_batch(
        fault.0.iter().map(|cause| Problem(format!("The graphics adapter reported: {cause}"))),
    );
}

//! FreeSpace 2 lightning tables, played against a dark sky.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::camera::CameraUpdateSystems;
use bevy::prelude::*;
use litview_check::Finding;
use litview_editor::{Lens, Viewpoint};
use litview_freespace::{self as lightning, Frame, Show, Table};
use litview_lighting::Placement;
use litview_panels::listing::{Fact, ListItem};
use litview_room::Error;
use litview_scenery::{Blend, Mesh, Piece, Vertex};

use crate::listing::DrawGizmos;
use crate::{Listing, Shown};
use litview_viewer::gizmos::{Pen, ink};
use litview_viewer::shading::Picture;

const SKY: Color = Color::srgb_u8(6, 7, 14);
const PULSE: [u8; 3] = [120, 220, 255];
/// Just beyond the near plane, in millimetres.
const WASH_DEPTH: f32 = 150.0;

/// A `lightning.tbl` with its `*-ltng.tbm` files. Its entries are the bolts and then the storms.
#[derive(Clone)]
pub struct LightningDocument {
    table: Arc<Table>,
    first_entry: Option<usize>,
}

/// What to play of a table at first. With neither, it is the first storm.
#[derive(Clone, Debug, Default)]
pub struct LightningOptions {
    /// The name of a bolt.
    pub bolt: Option<String>,
    /// The name of a storm.
    pub storm: Option<String>,
}

/// A camera that sees the lightning. It keeps the frame that it last drew.
#[derive(Component, Default)]
#[require(Picture)]
pub struct LightningCamera(Frame);

impl LightningDocument {
    fn show(&self, entry: usize) -> Show {
        entry.checked_sub(self.table.bolts.len()).map_or(Show::Bolt(entry), Show::Storm)
    }
}

impl Listing for LightningDocument {
    const NAME: &str = "a lightning table";
    type Options = LightningOptions;
    type Camera = LightningCamera;

    fn plugin(app: &mut App) {
        let systems = compose.after(TransformSystems::Propagate).after(CameraUpdateSystems);
        app.add_systems(
            PostUpdate,
            systems.before(DrawGizmos).run_if(resource_exists::<Shown<Self>>),
        );
    }

    fn recognises(path: &Path) -> bool {
        lightning::is_table(path)
    }

    fn is_searched_for(path: &Path) -> bool {
        lightning::is_searched_for(path)
    }

    fn open(path: &Path, options: &LightningOptions) -> Result<Self, Error> {
        let table = Table::open(path)?;
        let is_named = options.bolt.is_some() || options.storm.is_some();
        let first_entry = match table.show_named(options.bolt.as_deref(), options.storm.as_deref())
        {
            Ok(Show::Bolt(index)) => Some(index),
            Ok(Show::Storm(index)) => Some(table.bolts.len() + index),
            Err(error) if is_named => return Err(error),
            Err(_) => None,
        };
        Ok(Self { table: Arc::new(table), first_entry })
    }

    fn reopen(&self) -> Result<Self, Error> {
        Self::open(self.path(), &default())
    }

    fn path(&self) -> &Path {
        &self.table.path
    }

    fn watched_paths(&self) -> &[PathBuf] {
        &self.table.watched_paths
    }

    fn describe(&self) -> String {
        self.table.describe()
    }

    fn json(&self) -> serde_json::Result<String> {
        serde_json::to_string_pretty(&*self.table)
    }

    fn findings(&self) -> Vec<Finding> {
        self.table.findings.clone()
    }

    fn entries(&self) -> Vec<ListItem> {
        let bolts = self.table.bolts.iter().map(|bolt| (&bolt.name, "bolt"));
        let all = bolts.chain(self.table.storms.iter().map(|storm| (&storm.name, "storm")));
        all.map(|(name, kind)| ListItem { name: name.clone(), kind: kind.into(), color: None })
            .collect()
    }

    fn first_entry(&self) -> Option<usize> {
        self.first_entry
    }

    fn facts(&self, entry: usize) -> Vec<Fact> {
        self.table.facts(self.show(entry))
    }

    fn first_frame(&self, entry: Option<usize>) -> Option<u32> {
        Some(entry.map_or(0, |entry| self.show(entry).first_busy_frame(&self.table)))
    }

    fn home_view(&self, entry: Option<usize>, lens: Lens) -> Viewpoint {
        let (eye, target) = self.show(entry.unwrap_or_default()).home_view(lens.aspect, lens.fov);
        Viewpoint { eye, target }
    }

    fn draw_gizmos(
        _: &Shown<Self>,
        LightningCamera(frame): &LightningCamera,
        faint: &mut Pen,
        strong: &mut Pen,
    ) {
        for (centre, radius) in frame.bolts.iter().filter_map(|bolt| bolt.pulse) {
            for axis in [Vec3::X, Vec3::Y, Vec3::Z] {
                faint.circle(centre, axis, radius, ink(PULSE, 0.6));
            }
            if strong.screen.project(centre).is_some() {
                let label = format!("EMP, {:.0} m", radius / 1000.0);
                strong.label(centre, Vec2::X * 20.0, &label, ink(PULSE, 1.0));
            }
        }
    }
}

type Eye<'a> =
    (&'a mut LightningCamera, &'a mut Picture, &'a mut Camera, &'a GlobalTransform, &'a Projection);

fn compose(shown: Res<Shown<LightningDocument>>, mut cameras: Query<Eye>) {
    let document = &shown.document;
    let controls = shown.controls;
    for (mut last, mut picture, mut camera, transform, projection) in &mut cameras {
        let Projection::Perspective(lens) = projection else { continue };
        let view = lightning::Camera {
            eye: transform.translation(),
            rotation: transform.rotation(),
            fov_degrees: lens.fov.to_degrees(),
            aspect: lens.aspect_ratio,
        };
        let playing = controls.selected.zip(controls.playback);
        last.0 = playing.map_or_else(default, |(entry, at)| {
            document.table.frame(document.show(entry), at.frame, &view)
        });
        let flash = (last.0.flash > 0).then(|| wash(last.0.flash, &view));
        *picture = Picture::glowing(last.0.scenery.pieces.iter().cloned().chain(flash).collect());
        camera.clear_color = SKY.into();
    }
}

/// A sheet over the whole picture that adds `level` to it.
fn wash(level: u8, view: &lightning::Camera) -> Piece {
    let size =
        3.0 * WASH_DEPTH * (view.fov_degrees.to_radians() / 2.0).tan() * view.aspect.max(1.0);
    let corners = [(-1.0, -1.0), (3.0, -1.0), (-1.0, 3.0)].map(|corner| Vertex {
        position: (Vec2::from(corner) * size).extend(-WASH_DEPTH),
        color: [level, level, level, 255],
        ..default()
    });
    let mesh = Mesh::new(corners.into(), vec![vec![[0, 1, 2]]], true);
    let placement = Placement { rotation: view.rotation, ..Placement::at(view.eye) };
    let mut piece = Piece::new(Arc::new(mesh), placement);
    piece.settings.blend = Blend::Add;
    piece
}

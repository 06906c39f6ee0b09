//! Light rigs, shaded per pixel with shadow maps and cookies.

mod gizmos;
mod gpu;
mod pass;
mod pipeline;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::asset::{embedded_asset, load_embedded_asset};
use bevy::core_pipeline::core_3d::main_opaque_pass_3d;
use bevy::prelude::*;
use bevy::render::extract_component::{ExtractComponent, ExtractComponentPlugin};
use litview_check::Finding;
use litview_editor::{Lens, Viewpoint};
use litview_panels::listing::{Fact, ListItem};
use litview_rig::{Kind, Rig, RigOptions, is_rig};
use litview_room::Error;
use litview_viewer::gizmos::Pen;
use litview_viewer::shading::add_pass;

use crate::{Listing, Shown};
use pipeline::RigPipeline;

const BACKGROUND: Color = Color::srgb_u8(16, 17, 20);

/// A `*.rig.toml` file.
#[derive(Clone, Deref)]
pub struct RigDocument(Arc<Rig>);

/// A camera that sees the rig.
#[derive(Component, Clone, Default, ExtractComponent)]
pub struct RigCamera(Option<RigDocument>);

impl Listing for RigDocument {
    const NAME: &str = "a light rig";
    type Options = RigOptions;
    type Camera = RigCamera;

    fn plugin(app: &mut App) {
        embedded_asset!(app, "rig.wgsl");
        let shader = load_embedded_asset!(app, "rig.wgsl");
        app.add_plugins(ExtractComponentPlugin::<RigCamera>::default())
            .add_systems(PostUpdate, hand_over.run_if(resource_exists_and_changed::<Shown<Self>>));
        let draw = pass::draw.before(main_opaque_pass_3d);
        add_pass(app, RigPipeline::new(shader), pass::prepare, draw);
    }

    fn recognises(path: &Path) -> bool {
        is_rig(path)
    }

    fn open(path: &Path, options: &RigOptions) -> Result<Self, Error> {
        Ok(Self(Arc::new(Rig::open(path, options)?)))
    }

    fn reopen(&self) -> Result<Self, Error> {
        Ok(Self(Arc::new(Rig::open_after(self)?)))
    }

    fn path(&self) -> &Path {
        &self.0.path
    }

    fn watched_paths(&self) -> &[PathBuf] {
        &self.0.watched_paths
    }

    fn describe(&self) -> String {
        self.0.describe()
    }

    fn json(&self) -> serde_json::Result<String> {
        serde_json::to_string_pretty(&*self.0)
    }

    fn findings(&self) -> Vec<Finding> {
        self.0.findings.clone()
    }

    fn notes(&self) -> &[String] {
        &self.0.notes
    }

    fn entries(&self) -> Vec<ListItem> {
        let entry = |(index, light): (usize, &litview_rig::Light)| ListItem {
            name: if light.name.is_empty() { format!("light {index}") } else { light.name.clone() },
            kind: light.kind.to_string(),
            color: Some(gizmos::color(light)),
        };
        self.lights.iter().enumerate().map(entry).collect()
    }

    fn facts(&self, entry: usize) -> Vec<Fact> {
        self.lights.get(entry).map(litview_rig::Light::facts).unwrap_or_default()
    }

    fn position(&self, entry: usize) -> Option<Vec3> {
        let light = self.lights.get(entry)?;
        (light.kind != Kind::Ambient).then_some(light.position)
    }

    fn home_view(&self, _: Option<usize>, lens: Lens) -> Viewpoint {
        let lamps =
            self.lights.iter().filter(|light| matches!(light.kind, Kind::Point | Kind::Spot));
        let corners = self.scenery.pieces.iter().flat_map(|piece| piece.box_corners());
        let points = lamps.map(|light| light.position).chain(corners);
        Viewpoint::framing(points.filter(|point| point.is_finite()), lens)
    }

    fn draw_gizmos(shown: &Shown<Self>, _: &RigCamera, faint: &mut Pen, strong: &mut Pen) {
        gizmos::draw(&shown.document.lights, shown.controls.selected, faint, strong);
    }
}

fn hand_over(shown: Res<Shown<RigDocument>>, mut cameras: Query<(&mut RigCamera, &mut Camera)>) {
    for (mut rig, mut camera) in &mut cameras {
        rig.0 = Some(shown.document.clone());
        camera.clear_color = BACKGROUND.into();
    }
}

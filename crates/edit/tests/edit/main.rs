//! Lamps and edits, from outside.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic, as the test itself may")]

mod brightness;
mod edits;
mod lamps;

use std::sync::Arc;

use glam::Vec3;
use litview_edit::Snapshot;
use litview_lit::{Group, Layout, Light, Lit, Shape};

fn point(x: f32) -> Light {
    Light { position: Vec3::new(x, 1000.0, 0.0), ..Light::default() }
}

fn sun(towards: Vec3) -> Light {
    let shape = Shape::Parallel { vector: towards * 1e6, camera_relative: false, edge: 0.0 };
    Light { shape, radius: 0.0, ..Light::default() }
}

fn spot(direction: Vec3) -> Light {
    Light { shape: Shape::Spot { direction, cone: 60.0, edge: 0.0 }, ..Light::default() }
}

fn snapshot(groups: impl IntoIterator<Item = Vec<Light>>) -> Snapshot {
    let slot = |lights| Some(Arc::new(Group { lights, ..Group::default() }));
    Snapshot::new(Lit::new(Layout::Pc, groups.into_iter().map(slot).collect()))
}

/// The number of each light's lamp, by slot.
fn lamp_numbers(snapshot: &Snapshot) -> Vec<Vec<usize>> {
    let in_slot = |slot| snapshot.lamps().in_slot(slot).iter().map(|lamp| lamp.number()).collect();
    (0..snapshot.lit().slots.len()).map(in_slot).collect()
}

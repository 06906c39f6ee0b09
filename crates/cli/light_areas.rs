//! Tells when a command has moved lights under the light areas that name them.

use std::path::Path;
use std::sync::Arc;

use litview_diff::light_area_warnings;
use litview_editor::words;
use litview_lighting::LightArea;
use litview_lit::{Layout, Lit};
use litview_room::{OpenOptions, Room, Saved, light_areas_at};

use crate::output;

/// A room's light areas, and its lights before a command replaces them.
pub struct DimmedLights {
    areas: Arc<[LightArea]>,
    lit: Lit,
}

impl DimmedLights {
    /// `None` if the room has no light areas, or `light_file` is not the LIT that they dim.
    pub fn of(room: &Path, layout: Option<Layout>, light_file: Option<usize>) -> Option<Self> {
        let areas = Some(light_areas_at(room)).filter(|areas| !areas.is_empty())?;
        let options = OpenOptions { layout, light_file, lights_only: true, ..Default::default() };
        let room = Room::open(room, &options).ok()?;
        (room.light_file() == Some(0)).then(|| Self { areas, lit: room.stored().clone() })
    }

    /// Prints the first warning, and counts the rest.
    pub fn warn(&self, saved: &Saved) {
        let Some(lights) = &saved.lights else { return };
        let warnings = light_area_warnings(&self.lit, &lights.lit, &self.areas);
        let [first, others @ ..] = &warnings[..] else { return };
        output::note(&format!("in group {}, {}", first.group, first.message));
        if !others.is_empty() {
            let groups = words::count(others.len(), "more group");
            output::note(&format!("light areas now dim other lights in {groups}"));
        }
    }
}

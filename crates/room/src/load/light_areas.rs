//! The room's first SAR.

use std::path::Path;
use std::sync::Arc;

use litview_contents::read_light_areas;
use litview_lighting::LightArea;

use super::cache::PartCache;
use crate::digest::Digest;
use crate::find::Files;
use crate::inventory::LoadLog;
use crate::{ItemKind, Tag};

#[derive(Default)]
pub(super) struct LightAreaReader {
    parsed: PartCache<Arc<[LightArea]>>,
}

impl LightAreaReader {
    /// `None` unless the room has a sound SAR.
    pub fn read(&self, files: &Files, log: &mut LoadLog) -> Option<(Digest, Arc<[LightArea]>)> {
        self.parsed.sweep();
        let part = files.get(Tag::Sar, 0)?;
        // An extractor may leave an empty file for an empty entry.
        let parse = |bytes: &[u8]| match bytes {
            [] => Ok(Arc::default()),
            _ => read_light_areas(bytes).map(Arc::from),
        };
        self.parsed.load(part, ItemKind::LightAreas, (), parse, log).ok()
    }
}

/// The light areas of the room that `path` is or belongs to, without loading the rest of it. There
/// are none if its SAR cannot be read.
pub fn light_areas_at(path: &Path) -> Arc<[LightArea]> {
    let Ok(files) = Files::find(path) else { return Arc::default() };
    let loaded = LightAreaReader::default().read(&files, &mut LoadLog::default());
    loaded.map(|(_, areas)| areas).unwrap_or_default()
}

//! Reads a glTF's lights together with the surfaces that they are fitted to.

use std::path::Path;

use litview_punctual::{Error, Import, LightUnits};
use litview_scenery::Draft;

/// How to read the lights of a glTF or GLB.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GltfReading<'a> {
    /// Where the file lies. Without it, its meshes are not read.
    pub path: Option<&'a Path>,
    /// The millimetres in one unit of the file.
    pub unit: Option<f32>,
    pub light_units: Option<LightUnits>,
}

impl GltfReading<'_> {
    /// Meshes that cannot be read do not cost the lights, whose notes say that they met no surface.
    pub fn import(self, bytes: &[u8]) -> Result<Import, Error> {
        let import = Import::read(bytes, self.unit)?.with_units(self.light_units);
        let path = self.path.filter(|_| import.needs_surfaces());
        let Some(Ok(scene)) = path.map(|path| Draft::from_scene_file(path, self.unit)) else {
            return Ok(import);
        };
        let triangles = scene.draft.pieces.iter().flat_map(|it| it.piece.triangles());
        Ok(import.with_surfaces(triangles.collect()))
    }
}

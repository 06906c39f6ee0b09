//! A glTF or GLB as a source of lights, and of the scene that they shine on.
//!
//! It is no [`Format`](crate::format::Format): it holds one group at most, among things of its own
//! that litview does not write. So its lights are imported, and never saved back.

use std::path::Path;

use litview_base::{ForFile, has_extension};
use litview_punctual::{Import, LightUnits};
use litview_scenery::Draft;

use crate::{Error, Tag};

/// Whether the name ends in `.gltf` or `.glb`, in any letter case.
pub(crate) fn is_gltf(path: &Path) -> bool {
    has_extension(path, "gltf") || has_extension(path, "glb")
}

/// Lights among geometry make a file as large as an SMD.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    litview_base::read(path, Tag::Smd.limit()).for_file(path)
}

/// The lights in `bytes`, fitted to the file's meshes. `unit` is the millimetres in one of its units.
///
/// Meshes that cannot be read do not cost the lights, whose notes say that they met no surface.
pub(crate) fn import(
    path: &Path,
    bytes: &[u8],
    unit: Option<f32>,
    light_units: Option<LightUnits>,
) -> Result<Import, Error> {
    let import = Import::read(bytes, unit).map_err(|cause| match cause {
        litview_punctual::Error::NotGltf(mistake) => mistake.in_file(path),
        cause => Error::new(path, cause),
    })?;
    let import = import.with_units(light_units);
    if import.needs_surfaces()
        && let Ok(scene) = Draft::from_scene_file(path, unit)
    {
        let triangles = scene.draft.pieces.iter().flat_map(|it| it.piece.triangles());
        return Ok(import.with_surfaces(triangles.collect()));
    }
    Ok(import)
}

/// The lights of a file that are to go into another. It fails if there are none to use.
pub(crate) fn import_to_convert(path: &Path, units: Option<LightUnits>) -> Result<Import, Error> {
    let import = import(path, &read(path)?, None, units)?;
    import.expect_lights().for_file(path)?;
    Ok(import)
}

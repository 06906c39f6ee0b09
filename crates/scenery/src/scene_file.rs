//! Geometry from modelling programs and from the modders' extractor. See `docs/other-geometry.md`.

pub(crate) mod budget;
pub(crate) mod images;
pub(crate) mod label;
pub(crate) mod links;
pub(crate) mod sources;

use std::path::{Path, PathBuf};

use crate::{Draft, Error, gltf, obj, teatime};
use sources::Sources;

/// What an OBJ, glTF or Teatime file holds.
#[derive(Clone, Debug)]
pub struct SceneFile {
    /// The pieces, with their images still to be loaded.
    pub draft: Draft,
    /// The file itself, then every other that was read or looked for in vain: a change to any of
    /// them can change the draft.
    pub files_read: Vec<PathBuf>,
}

enum Format {
    Obj,
    Gltf,
    Teatime,
}

impl Format {
    fn of(path: &Path) -> Option<Self> {
        if teatime::recognises(path) {
            return Some(Self::Teatime);
        }
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "obj" => Some(Self::Obj),
            "gltf" | "glb" => Some(Self::Gltf),
            _ => None,
        }
    }
}

/// Whether the name ends in `.obj`, `.gltf` or `.glb`, in any letter case, or the file starts as a
/// Teatime text model does.
pub fn is_scene_file(path: &Path) -> bool {
    Format::of(path).is_some()
}

impl Draft {
    /// Reads an OBJ with its MTL and idx files, a glTF or GLB with its buffers, or a Teatime model
    /// with its bones and points. `scale` is the millimetres in one unit of the file: by default 100
    /// for OBJ and 1000 for the others.
    pub fn from_scene_file(path: &Path, scale: Option<f32>) -> Result<SceneFile, Error> {
        if let Some(scale) = scale.filter(|scale| !scale.is_normal() || *scale < 0.0) {
            return Err(Error::BadScale(scale));
        }
        let mut sources = Sources::default();
        let of_pieces = |pieces| Self { pieces, ..Self::default() };
        let draft = match Format::of(path) {
            Some(Format::Obj) => of_pieces(obj::read(path, scale.unwrap_or(100.0), &mut sources)?),
            Some(Format::Gltf) => {
                of_pieces(gltf::read(path, scale.unwrap_or(1000.0), &mut sources)?)
            }
            Some(Format::Teatime) => teatime::read(path, scale.unwrap_or(1000.0), &mut sources)?,
            None => return Err(Error::NotASceneFile),
        };
        if draft.pieces.is_empty() {
            return Err(Error::NoFaces);
        }
        let (files_read, warnings) = sources.finish();
        Ok(SceneFile { draft: Self { warnings, ..draft }, files_read })
    }
}

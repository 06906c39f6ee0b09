//! An OBJ, glTF or Teatime model, which is read again only when one of its files has changed.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use litview_archive::Blob;
use litview_scenery::{Draft, Error as SceneryError, SceneFile};

use super::cache::Cache;
use super::shape::Shape;
use crate::digest::{Digest, Stamp};
use crate::find::name_of;
use crate::inventory::LoadLog;
use crate::{Error, Item, ItemKind};

/// No larger file is read as part of a scene.
const FILE_LIMIT: u64 = 1 << 30;

#[derive(Default)]
pub(super) struct SceneReader {
    contents: Cache<()>,
    last: Option<(Vec<PathBuf>, Arc<Shape>)>,
}

impl SceneReader {
    pub fn read(
        &mut self,
        path: &Path,
        scale: Option<f32>,
        log: &mut LoadLog,
    ) -> Result<Arc<Shape>, Error> {
        // A file is hashed once, and before it is parsed, so that a save in between is not missed.
        let mut hashed = HashMap::new();
        let mut digest_of = |files: &[PathBuf]| {
            let contents = files.iter().map(|file| {
                let read = || Blob::open(file)?.read(FILE_LIMIT);
                let hash = || self.contents.get(Stamp::of_file(file), (), read, |_| ()).ok();
                *hashed.entry(file.clone()).or_insert_with(hash)
            });
            Digest::of((path, scale.map(f32::to_bits), contents.collect::<Vec<_>>()))
        };
        let last = match &self.last {
            Some((files, shape)) if digest_of(files) == shape.digest => {
                (files.clone(), shape.clone())
            }
            last => {
                digest_of(&[path.to_owned()]);
                let SceneFile { draft, files_read } =
                    Draft::from_scene_file(path, scale).map_err(|cause| match cause {
                        SceneryError::AtLine(mistake) => mistake.in_file(path),
                        cause => Error::new(path, cause),
                    })?;
                let before = last.as_ref().map(|(_, shape)| &**shape);
                let shape = Shape::new(digest_of(&files_read), draft, before);
                (files_read, shape)
            }
        };
        self.contents.sweep();
        let (files, shape) = self.last.insert(last);
        log.watched.extend(files.iter().cloned());
        log.list(Item::found(ItemKind::SceneFile, name_of(path), path));
        Ok(shape.clone())
    }
}

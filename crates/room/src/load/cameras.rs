//! The CAM: the one that the user gave, else the room's own.

use std::path::Path;
use std::sync::Arc;

use litview_camera::{Cam, CamFile};

use super::cache::Latest;
use crate::digest::Digest;
use crate::find::{Files, Part};
use crate::inventory::LoadLog;
use crate::{Error, Item, ItemKind, Origin, Tag, UnreadableCam};

#[derive(Default)]
pub(super) struct CamReader {
    latest: Latest<LoadedCam>,
    /// What the areas of a text form came to.
    latest_of_text: Latest<Arc<Cam>>,
    /// For every load without a CAM, so that it too stays the same `Arc`.
    none: LoadedCam,
}

/// A room's CAM. Without a sound one, it has no file and no areas, and its origin is where a
/// save would put one.
#[derive(Clone, Default)]
pub(super) struct LoadedCam {
    pub digest: Option<Digest>,
    pub origin: Option<Origin>,
    pub file: Option<Arc<CamFile>>,
    pub cam: Arc<Cam>,
    pub unreadable: Option<UnreadableCam>,
}

impl CamReader {
    /// Only a CAM that was `given` can fail. The room's own is logged and left out.
    pub fn read(
        &mut self,
        files: &Files,
        given: Option<&Path>,
        log: &mut LoadLog,
    ) -> Result<LoadedCam, Error> {
        if let Some(path) = given {
            let part = Files::given_cam(path, log)?;
            let loaded = self.parse(&part)?;
            log.watched.insert(part.origin.path().to_owned());
            log.items.push(part.item(ItemKind::Cameras));
            return Ok(loaded);
        }
        let none = LoadedCam { origin: files.place_of(Tag::Cam), ..self.none.clone() };
        // An extractor may leave an empty file for an empty entry.
        let is_filled = |part: &&Part| !part.read().is_ok_and(|bytes| bytes.is_empty());
        let Some(part) = files.get(Tag::Cam, 0).filter(is_filled) else {
            log.items.push(Item::missing(ItemKind::Cameras, Tag::Cam));
            return Ok(none);
        };
        let loaded = self.parse(part);
        let problem = loaded.as_ref().err().map(|error| &error.cause);
        log.list(part.item(ItemKind::Cameras).with_problem(problem));
        Ok(loaded.unwrap_or_else(|error| {
            let unreadable = Some(UnreadableCam { name: part.name.clone(), error });
            LoadedCam { unreadable, ..none }
        }))
    }

    /// What the game would make of a file that has the areas of a text form.
    pub fn of_text(&mut self, file: &CamFile) -> Arc<Cam> {
        match file.to_bytes() {
            Ok(bytes) => self.latest_of_text.get(Digest::of(bytes), |_| Arc::new(file.cam())),
            Err(_) => Arc::new(file.cam()),
        }
    }

    /// A CAM has a few kilobytes, so it is read afresh each time.
    fn parse(&mut self, part: &Part) -> Result<LoadedCam, Error> {
        let bytes = part.read()?;
        let digest = Digest::of(&bytes);
        let loaded = self.latest.try_get(digest, || {
            let file = CamFile::read(&bytes).map_err(|cause| part.error(cause))?;
            let cam = Arc::new(file.cam());
            Ok(LoadedCam {
                digest: Some(digest),
                file: Some(Arc::new(file)),
                cam,
                ..LoadedCam::default()
            })
        })?;
        Ok(LoadedCam { origin: Some(part.origin.clone()), ..loaded })
    }
}

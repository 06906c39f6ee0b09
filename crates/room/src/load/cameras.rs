//! The CAM: the one that the user gave, else the room's own.

use std::path::Path;
use std::sync::Arc;

use litview_camera::{Cam, CamFile};

use super::cache::Latest;
use crate::digest::Digest;
use crate::find::{Files, Part};
use crate::inventory::Log;
use crate::{Error, Item, ItemKind, Origin, Tag};

/// The file, and the areas and cameras that the game makes of it.
type ParsedCam = (Arc<CamFile>, Arc<Cam>);

#[derive(Default)]
pub(super) struct CamReader {
    latest: Latest<Result<ParsedCam, litview_camera::Error>>,
    /// For every load without a CAM, so that it too stays the same `Arc`.
    none: Arc<Cam>,
}

/// A room's CAM. Without a sound one, it has no file and no areas.
pub(super) struct LoadedCam {
    pub digest: Option<Digest>,
    pub origin: Option<Origin>,
    pub file: Option<Arc<CamFile>>,
    pub cam: Arc<Cam>,
}

impl CamReader {
    /// Only a CAM that was `given` can fail. The room's own is logged and left out.
    pub fn read(
        &mut self,
        files: &Files,
        given: Option<&Path>,
        log: &mut Log,
    ) -> Result<LoadedCam, Error> {
        if let Some(path) = given {
            let part = Files::given_cam(path, log)?;
            let loaded = self.parse(&part).map_err(|cause| part.error(cause))?;
            log.watched.insert(part.origin.path().to_owned());
            log.items.push(part.item(ItemKind::Cameras));
            return Ok(loaded);
        }
        let none = LoadedCam { digest: None, origin: None, file: None, cam: self.none.clone() };
        let Some(part) = files.get(Tag::Cam, 0) else {
            log.items.push(Item::missing(ItemKind::Cameras, Tag::Cam));
            return Ok(none);
        };
        let loaded = self.parse(part);
        log.list(part.item(ItemKind::Cameras).with_problem(loaded.as_ref().err()));
        Ok(loaded.unwrap_or(none))
    }

    /// A CAM has a few kilobytes, so it is read afresh each time.
    fn parse(&mut self, part: &Part) -> Result<LoadedCam, String> {
        let bytes = part.read().map_err(|cause| cause.to_string())?;
        let digest = Digest::of(&bytes);
        let parsed = self.latest.get(digest, |_| {
            let file = CamFile::read(&bytes)?;
            let cam = file.cam();
            Ok((Arc::new(file), Arc::new(cam)))
        });
        let (file, cam) = parsed.map_err(|cause| cause.to_string())?;
        Ok(LoadedCam {
            digest: Some(digest),
            origin: Some(part.origin.clone()),
            file: Some(file),
            cam,
        })
    }
}

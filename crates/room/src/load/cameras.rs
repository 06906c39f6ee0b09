//! The CAM: the one that the user gave, else the room's own.

use std::path::Path;
use std::sync::Arc;

use litview_camera::Cam;

use super::cache::Latest;
use crate::digest::Digest;
use crate::find::{Files, Part};
use crate::inventory::Log;
use crate::{Error, Item, ItemKind, Tag};

#[derive(Default)]
pub(super) struct CamReader {
    latest: Latest<Result<Arc<Cam>, litview_camera::Error>>,
    /// For every load without a CAM, so that it too stays the same `Arc`.
    none: Arc<Cam>,
}

impl CamReader {
    /// Only a CAM that was `given` can fail. The room's own is logged and left out.
    pub fn read(
        &mut self,
        files: &Files,
        given: Option<&Path>,
        log: &mut Log,
    ) -> Result<(Option<Digest>, Arc<Cam>), Error> {
        let cam = if let Some(path) = given {
            let part = Files::given_cam(path)?;
            let cam = self.parse(&part).map_err(|cause| part.error(cause))?;
            log.watched.insert(part.origin.path().to_owned());
            log.items.push(part.item(ItemKind::Cameras));
            Some(cam)
        } else if let Some(part) = files.get(Tag::Cam, 0) {
            let cam = self.parse(part);
            log.list(part.item(ItemKind::Cameras).with_problem(cam.as_ref().err()));
            cam.ok()
        } else {
            log.items.push(Item::missing(ItemKind::Cameras, Tag::Cam));
            None
        };
        let (digest, cam) = cam.unzip();
        Ok((digest, cam.unwrap_or_else(|| self.none.clone())))
    }

    /// A CAM has a few kilobytes, so it is read afresh each time.
    fn parse(&mut self, part: &Part) -> Result<(Digest, Arc<Cam>), String> {
        let bytes = part.read().map_err(|cause| cause.to_string())?;
        let digest = Digest::of(&bytes);
        let cam = self.latest.get(digest, |_| Cam::read(&bytes).map(Arc::new));
        Ok((digest, cam.map_err(|cause| cause.to_string())?))
    }
}

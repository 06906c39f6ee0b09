//! The SMDs, the SMX and the SAT. A broken one is logged and left out.

use std::sync::Arc;

use litview_base::Cause;
use litview_scenery::{Collision, Draft, Error as SceneryError, Release, Smd, Smx};

use super::cache::{Latest, PartCache};
use super::shape::Shape;
use crate::digest::Digest;
use crate::find::{Files, Part};
use crate::inventory::LoadLog;
use crate::sat::Sat;
use crate::{Item, ItemKind, Tag};

#[derive(Default)]
pub(super) struct ModelReader {
    smds: PartCache<Arc<Smd>>,
    sats: PartCache<Arc<Sat>>,
    shape: Latest<Arc<Shape>>,
    has_shape: bool,
}

/// A room's SMDs, put together.
pub(super) struct AssembledSmds {
    pub shape: Arc<Shape>,
    pub main: Arc<Smd>,
}

impl ModelReader {
    /// Fails with the main SMD, and gives `None` without one.
    pub fn scenery(
        &mut self,
        files: &Files,
        log: &mut LoadLog,
    ) -> Result<Option<AssembledSmds>, Cause> {
        let Some(main) = files.get(Tag::Smd, 0) else {
            log.items.push(Item::missing(ItemKind::Scenery, Tag::Smd));
            return Ok(None);
        };
        let (digest, main) = self.smd(main, ItemKind::Scenery, log)?;
        let shared = files.get(Tag::Smd, 1);
        let shared = shared.and_then(|part| self.smd(part, ItemKind::SharedScenery, log).ok());
        let blocks = files.blocks(main.block_count(), log);
        let (block_digests, blocks): (Vec<_>, Vec<_>) =
            blocks.iter().filter_map(|part| self.smd(part, ItemKind::Block, log).ok()).unzip();
        let (shared_digest, shared) = shared.unzip();
        let shape = self.shape(Digest::of((digest, shared_digest, block_digests)), || {
            let blocks: Vec<_> = blocks.iter().map(Arc::as_ref).collect();
            Draft::from_smds(&main, shared.as_deref(), &blocks)
        });
        Ok(Some(AssembledSmds { shape, main }))
    }

    /// The release of a room whose own scenery is not drawn, and so is not logged either.
    pub fn release(&self, files: &Files) -> Option<Release> {
        let main = self.smd(files.get(Tag::Smd, 0)?, ItemKind::Scenery, &mut LoadLog::default());
        release_of(main.as_ref().map(|(_, smd)| Some(smd.as_ref())))
    }

    /// Only the release of the room's SMD tells how the SAT's attributes are stored.
    pub fn sat(
        &self,
        files: &Files,
        release: Option<Release>,
        log: &mut LoadLog,
    ) -> Option<(Digest, Arc<Sat>)> {
        let Some(part) = files.get(Tag::Sat, 0) else {
            log.items.push(Item::missing(ItemKind::Collision, Tag::Sat));
            return None;
        };
        let is_ps2 = matches!(release, Some(Release::Ps2 | Release::Pc2007));
        let read = if is_ps2 { Collision::read_ps2 } else { Collision::read };
        let parse = |bytes: &[u8]| read(bytes).map(Sat::new).map(Arc::new);
        self.sats.load(part, ItemKind::Collision, is_ps2, parse, log).ok()
    }

    /// The draft that `digest` stands for.
    pub fn shape(&mut self, digest: Digest, draft: impl FnOnce() -> Draft) -> Arc<Shape> {
        self.has_shape = true;
        self.shape.get(digest, |before| Shape::new(digest, draft(), before.as_deref()))
    }

    /// Drops what has not been asked for since the last call.
    pub fn sweep(&mut self) {
        self.smds.sweep();
        self.sats.sweep();
        if !std::mem::take(&mut self.has_shape) {
            self.shape = Latest::default();
        }
    }

    fn smd(
        &self,
        part: &Part,
        kind: ItemKind,
        log: &mut LoadLog,
    ) -> Result<(Digest, Arc<Smd>), Cause> {
        let parse = |bytes: &[u8]| Smd::read(&part.name, bytes).map(Arc::new);
        self.smds.load(part, kind, &part.name, parse, log)
    }
}

/// The release that a room's main SMD shows, even if its models cannot be read.
pub(super) fn release_of(main: Result<Option<&Smd>, &Cause>) -> Option<Release> {
    match main.map_err(|cause| cause.downcast_ref()) {
        Ok(smd) => smd?.release(),
        Err(Some(SceneryError::OtherRelease(release))) => Some(*release),
        Err(_) => None,
    }
}

/// An SMX has a few kilobytes, so it is read afresh each time.
pub(super) fn smx(
    part: Option<&Part>,
    smd: Option<&Smd>,
    log: &mut LoadLog,
) -> Option<(Digest, Arc<Smx>)> {
    let Some(part) = part else {
        log.items.push(Item::missing(ItemKind::Settings, Tag::Smx));
        return None;
    };
    let smx = part.parse(|bytes| {
        let smx = smd.map_or_else(|| Smx::read(bytes), |smd| Smx::read_beside(bytes, smd));
        smx.map(|smx| (Digest::of(bytes), Arc::new(smx)))
    });
    log.list_read(part.item(ItemKind::Settings), smx.map_err(|error| error.cause))
}

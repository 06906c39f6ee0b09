//! The files of one save, changed in memory and then written together.

use std::path::{Path, PathBuf};

use litview_archive::{Blob, Error as ReadError, Repack};
use litview_lit::{Layout, Lit, UpgradeChange};

use super::outcome::moved;
use super::{SaveError, Saved, lfs};
use crate::format::Format;
use crate::replace::Batch;
use crate::{Error, Origin, Tag};

pub(super) struct Writes {
    may_replace_unpacked: bool,
    loose: Vec<(PathBuf, Vec<u8>)>,
    /// Each is read once, however many of its entries change.
    archives: Vec<(PathBuf, Repack)>,
}

impl Writes {
    pub fn new(may_replace_unpacked: bool) -> Self {
        Self { may_replace_unpacked, loose: Vec::new(), archives: Vec::new() }
    }

    /// What is there now. `None` for a loose file that is missing.
    pub fn read(&mut self, origin: &Origin) -> Result<Option<Vec<u8>>, Error> {
        match origin {
            Origin::File(path) if !path.exists() => Ok(None),
            Origin::File(path) => open(path, |file| file.read(Tag::Lit.limit())).map(Some),
            Origin::Entry { archive, tag, nth } => {
                Ok(Some(entry(self.archive(archive)?, archive, *tag, *nth)?.1))
            }
        }
    }

    pub fn put(&mut self, origin: &Origin, bytes: Vec<u8>) -> Result<(), Error> {
        match origin {
            Origin::File(path) => self.loose.push((path.clone(), bytes)),
            Origin::Entry { archive: path, tag, nth } => {
                let archive = self.archive(path)?;
                let (number, _) = entry(archive, path, *tag, *nth)?;
                archive.replace(number, &bytes).map_err(|cause| Error::new(path, cause))?;
            }
        }
        Ok(())
    }

    /// Gives the lights as they will read back. A text form keeps the comments of `source` if that
    /// is one too, and else its own.
    pub fn put_lights(
        &mut self,
        to: &Origin,
        lit: &Lit,
        source: Option<&Origin>,
    ) -> Result<Lit, Error> {
        let (format, failed) = (to.format(), |cause| Error::new(to.path(), cause));
        let mut lit = lit.clone();
        if let Origin::Entry { archive, .. } = to {
            let layout = layout_for(self.archive(archive)?, lit.layout);
            lit = lit.converted(layout).map_err(|cause| failed(cause.to_string()))?;
            if lit.slots.is_empty() && self.read(to)?.is_some_and(|old| old.is_empty()) {
                return Ok(lit);
            }
        }
        let earlier = source.filter(|it| matches!(it, Origin::File(_)) && it.format() == format);
        let earlier = self.read(earlier.unwrap_or(to))?;
        let bytes = format.write(&lit, earlier.as_deref()).map_err(failed)?;
        let written = format.read(&bytes, Some(lit.layout)).map_err(failed)?;
        self.keep_if_broken(to)?;
        self.put(to, bytes)?;
        Ok(written)
    }

    /// The comments of a text form that does not parse cannot be carried over.
    fn keep_if_broken(&mut self, text: &Origin) -> Result<(), Error> {
        let old = if text.format() == Format::Toml { self.read(text)? } else { None };
        if let Some(old) =
            old.filter(|old| !old.is_empty() && Format::Toml.read(old, None).is_err())
        {
            self.loose.push((text.path().with_added_extension("broken.bak"), old));
        }
        Ok(())
    }

    pub fn commit(
        self,
        lit: Lit,
        lights_at: Option<Origin>,
        upgrade_changes: Vec<UpgradeChange>,
    ) -> Result<Saved, SaveError> {
        let loose = self.loose.iter().map(|(path, bytes)| (path, &bytes[..]));
        let archives = self.archives.iter().map(|(path, archive)| (path, archive.bytes()));
        let (mut batch, mut unpacked, mut shadowed_by) = (Batch::default(), Vec::new(), Vec::new());
        for (path, bytes) in loose.chain(archives) {
            let plain = lfs::unpacked(path);
            if let Some(plain) =
                plain.as_ref().filter(|it| it.exists() && !self.may_replace_unpacked)
            {
                return Err(SaveError::WouldReplace(plain.clone()));
            }
            let target = plain.as_ref().unwrap_or(path);
            batch.stage(target, bytes)?;
            shadowed_by.extend(lfs::shadow(target));
            unpacked.extend(plain.map(|plain| (path.clone(), plain)));
        }
        let (written, backups) = batch.commit()?;
        Ok(Saved {
            lit,
            lights_at: lights_at.map(|origin| moved(origin, &unpacked)),
            written,
            backups,
            upgrade_changes,
            shadowed_by,
            masks_left_out: false,
            notes: Vec::new(),
            unpacked,
        })
    }

    fn archive(&mut self, path: &Path) -> Result<&mut Repack, Error> {
        let index = self.archives.iter().position(|(known, _)| is_same_file(known, path));
        Ok(match index {
            Some(index) => &mut self.archives[index].1,
            None => &mut self.archives.push_mut((path.to_owned(), open(path, Repack::new)?)).1,
        })
    }
}

pub(super) fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

fn open<T>(path: &Path, read: impl FnOnce(&Blob) -> Result<T, ReadError>) -> Result<T, Error> {
    Blob::open(path).and_then(|file| read(&file)).map_err(|cause| Error::new(path, cause))
}

/// The number and the bytes of the `nth` entry with this tag.
fn entry(archive: &Repack, path: &Path, tag: Tag, nth: usize) -> Result<(usize, Vec<u8>), Error> {
    let tag = tag.to_string();
    let count = archive.tagged(&tag).count();
    let found = archive.tagged(&tag).nth(nth).map(|(number, bytes)| (number, bytes.to_vec()));
    found.ok_or_else(|| Error::new(path, format!("there is no {tag} {nth}: it has {count}")))
}

/// The layout that the game expects of a LIT in this archive.
fn layout_for(archive: &Repack, offered: Layout) -> Layout {
    if archive.is_big_endian() {
        return Layout::GameCube;
    }
    // A file with no groups fits every layout.
    let lits = archive.tagged("LIT").filter_map(|(_, bytes)| Lit::read(bytes).ok());
    let known =
        lits.filter(|lit| lit.slots.iter().any(Option::is_some)).map(|lit| lit.layout).next();
    let is_compact = known.map_or(offered.is_compact() && archive.is_bare(), Layout::is_compact);
    if is_compact { Layout::Ps2 } else { Layout::Pc }
}

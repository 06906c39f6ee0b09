//! The files of one save, changed in memory until they become a plan.

use std::path::Path;

use litview_archive::{Blob, Repack, Unpacked};
use litview_writer::{OldFile, Plan, VersionStore};

use super::{Loss, LossKind, SavePlan, Saved};
use crate::find::{hiding_lfs, is_lfs, is_same_file, twin_of};
use crate::{Error, Origin, Tag};

/// Each file is read once, however many of its entries change.
#[derive(Default)]
pub(super) struct Staging {
    files: Vec<StagedFile>,
    losses: Vec<Loss>,
    /// Whether a `.lfs` file gives way to the plain file, in place of being rewritten.
    pub unpacks_lfs: bool,
}

struct StagedFile {
    old: OldFile,
    /// `None` if there is no file yet.
    unpacked: Option<Unpacked>,
    /// Parsed when an entry is first asked for.
    archive: Option<Repack>,
    new_content: Option<Vec<u8>>,
}

impl Staging {
    /// What is there now. `None` for a loose file that is missing.
    pub fn read(&mut self, origin: &Origin) -> Result<Option<Vec<u8>>, Error> {
        let file = self.file(origin.path())?;
        match origin {
            Origin::File(_) => Ok(file.unpacked.as_ref().map(|it| it.content().to_vec())),
            Origin::Entry { tag, nth, .. } if file.may_gain(*tag, *nth)? => Ok(Some(Vec::new())),
            Origin::Entry { tag, nth, .. } => Ok(Some(file.entry(*tag, *nth)?.1)),
        }
    }

    /// What a loose file will hold after the changes that are staged so far.
    pub fn read_staged(&mut self, origin: &Origin) -> Result<Option<Vec<u8>>, Error> {
        match &self.file(origin.path())?.new_content {
            Some(content) => Ok(Some(content.clone())),
            None => self.read(origin),
        }
    }

    pub fn put(&mut self, origin: &Origin, bytes: Vec<u8>) -> Result<(), Error> {
        let file = self.file(origin.path())?;
        file.new_content = Some(match origin {
            Origin::File(_) => bytes,
            Origin::Entry { archive: path, tag, nth } => {
                if file.may_gain(*tag, *nth)? {
                    let added = file.archive()?.append(&tag.to_string());
                    added.map_err(|cause| Error::new(path, cause))?;
                }
                let (number, _) = file.entry(*tag, *nth)?;
                let archive = file.archive()?;
                archive.replace(number, &bytes).map_err(|cause| Error::new(path, cause))?;
                archive.bytes().to_vec()
            }
        });
        Ok(())
    }

    pub fn archive(&mut self, path: &Path) -> Result<&Repack, Error> {
        Ok(self.file(path)?.archive()?)
    }

    /// The place of the `nth` entry with this tag in the table of its archive.
    pub fn entry_number(&mut self, path: &Path, tag: Tag, nth: usize) -> Result<usize, Error> {
        Ok(self.file(path)?.entry(tag, nth)?.0)
    }

    /// Makes the plan wait for consent.
    pub fn note_loss(&mut self, path: &Path, kind: LossKind) {
        self.losses.push(Loss { path: path.to_owned(), kind });
    }

    /// `outcome` is what the save will report, besides its steps.
    pub fn into_plan(self, outcome: Saved) -> Result<SavePlan, Error> {
        let mut plan =
            SavePlan { files: Plan::new(VersionStore::of_user()), losses: self.losses, outcome };
        for StagedFile { old, unpacked, new_content, .. } in self.files {
            let Some(content) = new_content else { continue };
            if self.unpacks_lfs && is_lfs(old.path()) {
                let plain = OldFile::read(&twin_of(old.path()))?;
                if plain.bytes().is_some() {
                    let path = plain.path().to_owned();
                    plan.losses.push(Loss { path, kind: LossKind::UnpackedArchive });
                }
                plan.files.write(plain, content)?;
                plan.files.move_aside(old)?;
                continue;
            }
            let bytes = match unpacked {
                Some(unpacked) => unpacked.file_with(&content),
                None => Ok(content),
            };
            let bytes = bytes.map_err(|cause| Error::new(old.path(), cause))?;
            plan.write_for_the_game(old, bytes)?;
        }
        // A path that does not change loses nothing.
        plan.losses.retain(|loss| plan.files.steps().iter().any(|step| step.path() == loss.path));
        Ok(plan)
    }

    fn file(&mut self, path: &Path) -> Result<&mut StagedFile, Error> {
        let known = self.files.iter().position(|file| is_same_file(file.old.path(), path));
        Ok(match known {
            Some(index) => &mut self.files[index],
            None => self.files.push_mut(StagedFile::read(path)?),
        })
    }
}

impl SavePlan {
    /// Adds the writing of a file, and moves aside any `.lfs` that the game would load in its place.
    pub(super) fn write_for_the_game(&mut self, old: OldFile, bytes: Vec<u8>) -> Result<(), Error> {
        let lfs = hiding_lfs(old.path()).map(|path| OldFile::read(&path)).transpose()?;
        self.files.write(old.clone(), bytes)?;
        let Some(lfs) = lfs else { return Ok(()) };
        let unpacked = lfs.bytes().and_then(|bytes| Unpacked::read(bytes).ok());
        if unpacked.is_none_or(|lfs| Some(lfs.content()) != old.bytes()) {
            self.losses.push(Loss { path: lfs.path().to_owned(), kind: LossKind::HidingLfs });
        }
        Ok(self.files.move_aside(lfs)?)
    }
}

impl StagedFile {
    fn read(path: &Path) -> Result<Self, Error> {
        let old = OldFile::read(path)?;
        let unpacked = old.bytes().map(Unpacked::read).transpose();
        let unpacked = unpacked.map_err(|cause| Error::new(path, cause))?;
        Ok(Self { old, unpacked, archive: None, new_content: None })
    }

    fn archive(&mut self) -> Result<&mut Repack, Error> {
        let path = self.old.path();
        let archive = match (self.archive.take(), &self.unpacked) {
            (Some(archive), _) => archive,
            (None, Some(unpacked)) => Blob::new(unpacked.content().to_vec())
                .and_then(|content| Repack::new(&content))
                .map_err(|cause| Error::new(path, cause))?,
            (None, None) => return Err(Error::new(path, "there is no such file")),
        };
        Ok(self.archive.insert(archive))
    }

    /// Whether this is the CAM or the SMX of a room whose archive has no entry for it yet.
    fn may_gain(&mut self, tag: Tag, nth: usize) -> Result<bool, Error> {
        let archive = self.archive()?;
        let has = |tag: Tag| archive.tagged(&tag.to_string()).next().is_some();
        Ok(matches!(tag, Tag::Cam | Tag::Smx) && nth == 0 && !has(tag) && has(Tag::Lit))
    }

    /// The number and the bytes of the `nth` entry with this tag.
    fn entry(&mut self, tag: Tag, nth: usize) -> Result<(usize, Vec<u8>), Error> {
        let tag = tag.to_string();
        let archive = self.archive()?;
        let count = archive.tagged(&tag).count();
        let found = archive.tagged(&tag).nth(nth).map(|(number, bytes)| (number, bytes.to_vec()));
        let missing = || format!("there is no {tag} {nth}: it has {count}");
        found.ok_or_else(|| Error::new(self.old.path(), missing()))
    }
}

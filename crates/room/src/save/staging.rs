//! The files of one save, changed in memory until they become a plan.

use std::path::Path;

use litview_archive::{ArchiveEdit, Unpacked};
use litview_base::ForFile;
use litview_writer::{OldFile, Plan, VersionStore};

use super::{Loss, LossKind, SavePlan, Saved};
use crate::find::{Folders, is_lfs, is_same_file};
use crate::{Error, Origin, SaveRefusal, Tag};

/// Each file is read once, however many of its entries change.
#[derive(Default)]
pub(super) struct Staging {
    files: Vec<StagedFile>,
    losses: Vec<Loss>,
    /// Whether a `.lfs` file gives way to the plain file, in place of being rewritten.
    pub unpacks_lfs: bool,
    /// The folders that have been listed, for this save or for the batch that it is part of.
    pub folders: Folders,
}

struct StagedFile {
    old: OldFile,
    /// Parsed when an entry is first asked for.
    archive: Option<ArchiveEdit>,
    has_new_entry: bool,
    /// Of a loose file.
    new_content: Option<Vec<u8>>,
}

impl Staging {
    /// What is there now. `None` for a loose file that is missing.
    pub fn read(&mut self, origin: &Origin) -> Result<Option<Vec<u8>>, Error> {
        let file = self.file(origin.path())?;
        match origin {
            Origin::File(_) => Ok(file.unpacked()?.map(|it| it.content().to_vec())),
            Origin::Entry { tag, nth, .. } if file.may_gain(*tag, *nth)? => Ok(Some(Vec::new())),
            Origin::Entry { tag, nth, .. } => {
                let number = file.entry_number(*tag, *nth)?;
                file.archive()?.entry(number).map(Some).for_file(origin.path())
            }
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
        match origin {
            Origin::File(_) => file.new_content = Some(bytes),
            Origin::Entry { archive: path, tag, nth } => {
                if file.may_gain(*tag, *nth)? {
                    file.archive()?.append(&tag.to_string()).for_file(path)?;
                }
                let number = file.entry_number(*tag, *nth)?;
                file.archive()?.replace(number, &bytes).for_file(path)?;
                file.has_new_entry = true;
            }
        }
        Ok(())
    }

    pub fn archive(&mut self, path: &Path) -> Result<&ArchiveEdit, Error> {
        Ok(self.file(path)?.archive()?)
    }

    /// The place of the `nth` entry with this tag in the table of its archive.
    pub fn entry_number(&mut self, path: &Path, tag: Tag, nth: usize) -> Result<usize, Error> {
        self.file(path)?.entry_number(tag, nth)
    }

    /// Makes the plan wait for consent.
    pub fn note_loss(&mut self, path: &Path, kind: LossKind) {
        self.losses.push(Loss { path: path.to_owned(), kind });
    }

    /// `outcome` is what the save will report, besides its steps.
    pub fn into_plan(self, outcome: Saved) -> Result<SavePlan, Error> {
        let mut plan =
            SavePlan { files: Plan::new(VersionStore::of_user()), losses: self.losses, outcome };
        for file in self.files {
            let old = file.old.clone();
            let becomes_plain = self.unpacks_lfs && is_lfs(old.path());
            let Some(bytes) = file.into_new_bytes(becomes_plain)? else { continue };
            if becomes_plain {
                let plain = OldFile::read(&self.folders.twin_of(old.path()))?;
                if plain.bytes().is_some() {
                    let path = plain.path().to_owned();
                    plan.losses.push(Loss { path, kind: LossKind::UnpackedArchive });
                }
                plan.files.write(plain, bytes)?;
                plan.files.move_aside(old)?;
                continue;
            }
            plan.write_for_the_game(old, bytes, &self.folders)?;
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
    pub(super) fn write_for_the_game(
        &mut self,
        old: OldFile,
        bytes: Vec<u8>,
        folders: &Folders,
    ) -> Result<(), Error> {
        self.files.write(old.clone(), bytes)?;
        let twin = folders.twin_of(old.path());
        if is_lfs(old.path()) || !twin.is_file() {
            return Ok(());
        }
        let lfs = OldFile::read(&twin)?;
        let unpacked = lfs.bytes().and_then(|bytes| Unpacked::read(bytes).ok());
        if unpacked.is_none_or(|lfs| Some(lfs.content()) != old.bytes()) {
            self.losses.push(Loss { path: lfs.path().to_owned(), kind: LossKind::HidingLfs });
        }
        self.files.move_aside(lfs)
    }
}

impl StagedFile {
    fn read(path: &Path) -> Result<Self, Error> {
        let old = OldFile::read(path)?;
        Ok(Self { old, archive: None, has_new_entry: false, new_content: None })
    }

    /// The whole of a loose file. `None` if there is no file yet.
    fn unpacked(&self) -> Result<Option<Unpacked>, Error> {
        self.old.bytes().map(Unpacked::read).transpose().for_file(self.old.path())
    }

    /// What is to be written, if anything is staged. It keeps any LFS, unless it `becomes_plain`.
    fn into_new_bytes(mut self, becomes_plain: bool) -> Result<Option<Vec<u8>>, Error> {
        let changed_archive = self.archive.as_ref().filter(|_| self.has_new_entry);
        let bytes = match (self.new_content.take(), changed_archive) {
            (Some(content), _) => match self.unpacked()? {
                Some(old) if !becomes_plain => old.file_with(&content),
                _ => Ok(content),
            },
            (None, Some(archive)) if becomes_plain => archive.content(),
            (None, Some(archive)) => archive.file(),
            (None, None) => return Ok(None),
        };
        bytes.map(Some).for_file(self.old.path())
    }

    fn archive(&mut self) -> Result<&mut ArchiveEdit, Error> {
        let path = self.old.path();
        let archive = match (self.archive.take(), self.old.shared_bytes()) {
            (Some(archive), _) => archive,
            (None, Some(file)) => ArchiveEdit::new(file).for_file(path)?,
            (None, None) => return Err(Error::new(path, SaveRefusal::NoArchive)),
        };
        Ok(self.archive.insert(archive))
    }

    /// Whether this is the CAM or the SMX of a room whose archive has no entry for it yet.
    fn may_gain(&mut self, tag: Tag, nth: usize) -> Result<bool, Error> {
        let archive = self.archive()?;
        let has = |tag: Tag| !archive.numbers_of(&tag.to_string()).is_empty();
        Ok(matches!(tag, Tag::Cam | Tag::Smx) && nth == 0 && !has(tag) && has(Tag::Lit))
    }

    /// The number of the `nth` entry with this tag.
    fn entry_number(&mut self, tag: Tag, nth: usize) -> Result<usize, Error> {
        let numbers = self.archive()?.numbers_of(&tag.to_string());
        let missing = SaveRefusal::NoSuchEntry { tag, nth, count: numbers.len() };
        numbers.get(nth).copied().ok_or(missing).for_file(self.old.path())
    }
}

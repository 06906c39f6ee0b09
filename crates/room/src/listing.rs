//! Opening many rooms that lie in one folder.

use std::path::Path;
use std::sync::Arc;

use crate::find::{Files, Folder, Folders};
use crate::name::{Name, Role, is_backup};
use crate::{Error, Loader, OpenOptions, Progress, Room, Tag};

/// The files of a folder, listed once. The default is of no folder.
#[derive(Default)]
pub struct Listing {
    folder: Option<Arc<Folder>>,
    /// Any others that its rooms need, such as the one with the core archive.
    others: Folders,
}

impl Listing {
    /// A folder that cannot be listed has no files. The empty path is the current folder.
    pub fn of(folder: &Path) -> Self {
        Self::default().and(folder)
    }

    /// The listing of a folder, which `known` may have already.
    pub(crate) fn among(known: &Folders, folder: &Path) -> Self {
        Self { folder: known.get(folder), others: known.clone() }
    }

    /// The listing of another folder. No folder is listed twice for the rooms of the two.
    #[must_use]
    pub fn and(&self, folder: &Path) -> Self {
        Self::among(&self.others, folder)
    }

    /// Whether the folder has the archive of the room with this number, given in lower case.
    pub fn has_archive_of(&self, room: &str) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.archive_of(room).is_some())
    }

    /// The tag and slot of each file of a [family](crate::name::LooseName::family).
    pub fn family(&self, family: &str) -> impl Iterator<Item = (Tag, Option<u32>)> {
        let members = self.folder.as_ref().map(|folder| folder.family(family));
        members.into_iter().flatten().map(|member| (member.tag, member.name.slot))
    }

    /// A remark for the user, if both a plain file of this folder and its `.lfs` exist.
    pub fn twin_note(&self, file: &Path) -> Option<String> {
        self.folder.as_ref()?.twin_note(file)
    }

    /// What the game does with a loose LIT of this folder, which need not exist yet.
    pub fn role_of(&self, file: &Path) -> Role {
        let name = Name::of(file);
        let lits = self.family(&name.family).filter(|(tag, _)| *tag == Tag::Lit);
        let entries: Vec<_> = lits.filter_map(|(_, slot)| Some(slot? as usize)).collect();
        name.role(&entries)
    }

    /// As [`Room::open`] for a file of this folder, but images are not even looked for. A `.bak`
    /// is opened with the backups of its room's other files, where there are any.
    ///
    /// A save of the room relies on this listing too, so it should follow soon.
    pub fn open_bare(&self, file: &Path, options: &OpenOptions) -> Result<Room, Error> {
        let mut files = Files::find_in(self.folder.as_deref(), file)?;
        if is_backup(file) {
            files.prefer_backups();
        }
        files.folders = self.others.clone();
        let room = Loader::bare().load_files(Some(file), &files, options, &Progress::default())?;
        Ok(Room { folders: Some(self.others.clone()), ..room })
    }
}

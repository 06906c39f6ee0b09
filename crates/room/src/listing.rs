//! Opening many rooms that lie in one folder.

use std::path::Path;

use crate::find::{Files, Folder};
use crate::name::{Name, Role};
use crate::{Error, Loader, OpenOptions, Progress, Room, Tag};

/// The files of a folder, listed once. The default is of no folder.
#[derive(Default)]
pub struct Listing(Option<Folder>);

impl Listing {
    /// A folder that cannot be listed has no files. The empty path is the current folder.
    pub fn of(folder: &Path) -> Self {
        Self(Folder::list(folder).ok())
    }

    /// The tag and slot of each file of a [family](crate::name::LooseName::family).
    pub fn family(&self, family: &str) -> impl Iterator<Item = (Tag, Option<u32>)> {
        let members = self.0.as_ref().map(|folder| folder.family(family));
        members.into_iter().flatten().map(|member| (member.tag, member.name.slot))
    }

    /// A remark for the user, if both a plain file of this folder and its `.lfs` exist.
    pub fn twin_note(&self, file: &Path) -> Option<String> {
        self.0.as_ref()?.twin_note(file)
    }

    /// What the game does with a loose LIT of this folder, which need not exist yet.
    pub fn role_of(&self, file: &Path) -> Role {
        let name = Name::of(file);
        let lits = self.family(&name.family).filter(|(tag, _)| *tag == Tag::Lit);
        let entries: Vec<_> = lits.filter_map(|(_, slot)| Some(slot? as usize)).collect();
        name.role(&entries)
    }

    /// As [`Room::open`] for a file of this folder, but images are not even looked for.
    pub fn open_bare(&self, file: &Path, options: &OpenOptions) -> Result<Room, Error> {
        let files = Files::find_in(self.0.as_ref(), file)?;
        Loader::bare().load_files(Some(file), &files, options, &Progress::default())
    }
}

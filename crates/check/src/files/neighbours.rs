//! What lies beside the loose LITs. Each folder is listed once, however many it holds.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use litview_room::{Error, Listing, OpenOptions, Room, Tag};

use litview_room::name::{Name, Role};

/// The listings of the folders that some files lie in, for opening many rooms.
pub struct Neighbours<'a>(HashMap<&'a Path, Listing>);

impl<'a> Neighbours<'a> {
    /// Lists the folders of these files.
    pub fn of(files: &'a [PathBuf]) -> Self {
        let folders: BTreeSet<_> = files.iter().filter_map(|file| file.parent()).collect();
        let shared = Listing::default();
        Self(folders.into_iter().map(|folder| (folder, shared.and(folder))).collect())
    }

    /// What the game does with a loose LIT.
    pub fn role(&self, file: &Path) -> Role {
        self.beside(file).unwrap_or(&Listing::default()).role_of(file)
    }

    /// False if opening it as a room would find nothing but LITs.
    pub(super) fn has_room_files(&self, file: &Path, name: &Name) -> bool {
        self.family(file, name).any(|(tag, _)| tag != Tag::Lit)
            || self.beside(file).is_some_and(|listing| listing.has_archive_of(&name.family))
    }

    /// Opens the room of one of the files, without its images.
    pub fn open(&self, file: &Path, options: &OpenOptions) -> Result<Room, Error> {
        self.beside(file).unwrap_or(&Listing::default()).open_bare(file, options)
    }

    fn family(&self, file: &Path, name: &Name) -> impl Iterator<Item = (Tag, Option<u32>)> {
        self.beside(file).into_iter().flat_map(|listing| listing.family(&name.family))
    }

    pub(super) fn beside(&self, file: &Path) -> Option<&Listing> {
        self.0.get(file.parent()?)
    }
}

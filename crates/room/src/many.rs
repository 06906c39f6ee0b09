//! Opening many rooms, and asking about their files, with each folder listed once.

use std::path::Path;

use litview_base::folder_of;

use crate::find::Files;
use crate::name::{Name, Role, is_backup};
use crate::{Error, Folders, Loader, OpenOptions, Progress, Room, Tag};

impl Folders {
    /// False if opening a loose LIT as a room would find nothing but LITs.
    pub fn has_room_files(&self, lit: &Path) -> bool {
        let Some(folder) = self.get(folder_of(lit)) else { return false };
        let family = Name::of(lit).family;
        folder.family(&family).iter().any(|member| member.tag != Tag::Lit)
            || folder.archive_of(&family).is_some()
    }

    /// What the game does with a loose LIT, which need not exist yet.
    pub fn role_of(&self, lit: &Path) -> Role {
        let name = Name::of(lit);
        let folder = self.get(folder_of(lit));
        let family = folder.iter().flat_map(|folder| folder.family(&name.family));
        let lits = family.filter(|member| member.tag == Tag::Lit);
        let entries: Vec<_> = lits.filter_map(|lit| Some(lit.name.slot? as usize)).collect();
        name.role(&entries)
    }

    /// As [`Room::open`], but images are not even looked for. A `.bak` is opened with the backups
    /// of its room's other files, where there are any.
    ///
    /// A save of the room relies on these listings too, so it should follow soon.
    pub fn open_bare(&self, file: &Path, options: &OpenOptions) -> Result<Room, Error> {
        let mut files = Files::find_in(self, file)?;
        if is_backup(file) {
            files.prefer_backups();
        }
        let room = Loader::bare().load_files(Some(file), &files, options, &Progress::default())?;
        Ok(Room { folders: Some(self.clone()), ..room })
    }
}

//! What lies beside the loose LITs. Each folder is listed once, however many it holds.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use litview_room::Tag;
use rayon::prelude::*;

use crate::name::{Name, Role, lower_name};

pub(super) struct Neighbours<'a>(HashMap<&'a Path, Listing>);

#[derive(Default)]
struct Listing {
    /// The entry numbers of the LITs, by family.
    lits: HashMap<String, Vec<usize>>,
    /// The families that have a room's other files, such as an SMD or a CAM.
    rooms: BTreeSet<String>,
}

impl<'a> Neighbours<'a> {
    pub fn of(files: &'a [PathBuf]) -> Self {
        let folders: BTreeSet<_> = files.iter().filter_map(|file| file.parent()).collect();
        Self(folders.into_par_iter().map(|folder| (folder, Listing::of(folder))).collect())
    }

    pub fn role(&self, file: &Path, name: &Name) -> Role {
        let family = self.beside(file).and_then(|listing| listing.lits.get(&name.family));
        name.role(family.map_or(&[], Vec::as_slice))
    }

    /// False if opening it as a room would find nothing but LITs.
    pub fn has_room_files(&self, file: &Path) -> bool {
        let name = lower_name(file);
        let mut families = name.char_indices().map(|(end, _)| &name[..end]);
        self.beside(file).is_some_and(|listing| families.any(|it| listing.rooms.contains(it)))
    }

    fn beside(&self, file: &Path) -> Option<&Listing> {
        self.0.get(file.parent()?)
    }
}

impl Listing {
    fn of(folder: &Path) -> Self {
        let mut listing = Self::default();
        // The folder of a bare file name is the empty path.
        for entry in folder.join(".").read_dir().into_iter().flatten().flatten() {
            let name = Name::of(&entry.path());
            match name.extension.parse() {
                Ok(Tag::Lit) => listing.lits.entry(name.family).or_default().extend(name.entry),
                Ok(_) => drop(listing.rooms.insert(name.family)),
                Err(_) => {}
            }
        }
        listing
    }
}

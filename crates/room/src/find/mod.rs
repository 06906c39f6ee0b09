//! Finds the files of a room from any one of them. Nothing here parses more than a table.

mod blocks;
mod characters;
mod core;
mod enemy_lists;
mod folder;
mod images;
mod loose;
pub mod name;
mod new_file;
mod part;
mod role;
mod twins;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use litview_archive::{Archive, Blob, Error as ReadError};
use litview_base::{ForFile, lower_name};

use crate::digest::Stamp;
use crate::format::Format;
use crate::gltf::is_gltf;
use crate::inventory::LoadLog;
use crate::{Error, OpenRefusal};
pub use characters::CharacterFolders;
pub(crate) use characters::archive_of;
pub(crate) use core::PathTable;
pub(crate) use enemy_lists::EnemyList;
pub(crate) use folder::Folder;
pub use folder::Folders;
pub(crate) use images::{Image, ImageFile, find_images};
pub(crate) use litview_base::{folder_of, is_same_file};
use name::LooseName;
pub(crate) use name::{is_lfs, name_of};
pub(crate) use part::Part;
pub use part::{Origin, Tag};
use role::{Name, Role};

/// The files of one room.
#[derive(Default)]
pub(crate) struct Files {
    /// In the game's order.
    parts: Vec<Part>,
    /// Such as `r100`.
    pub room: String,
    /// Where they lie. An embedded room has no folder, and brings its pack instead.
    pub folder: Option<PathBuf>,
    pub embedded_pack: Option<Blob>,
    pub archive: Option<PathBuf>,
    /// Whether that archive is compressed with YZ2.
    pub is_yz2: bool,
    /// Which of the LITs the user named.
    pub named_lit: Option<usize>,
    pub notes: Vec<String>,
    pub watched: Vec<PathBuf>,
    /// The folders that were listed in search of its files, its blocks and the core archive.
    pub folders: Folders,
}

impl Files {
    /// The room that `path` is, holds or belongs to.
    pub fn find(path: &Path) -> Result<Self, Error> {
        Self::find_in(&Folders::default(), path)
    }

    /// The same, without listing again the folders that are known.
    pub fn find_in(folders: &Folders, path: &Path) -> Result<Self, Error> {
        let files = if fs::metadata(path).for_file(path)?.is_dir() {
            loose::in_folder(path)?
        } else if is_gltf(path) || Format::of(path).is_some() {
            loose::around(folders, path, Tag::Lit)
        } else if litview_scenery::is_scene_file(path) {
            return Err(Error::new(path, OpenRefusal::OnlyGeometry));
        } else if let Some(tag) = name::tag_of(path) {
            loose::around(folders, path, tag)
        } else {
            Self::of_archive_or_lit(folders, path)?
        };
        Ok(Self { folders: folders.clone(), ..files })
    }

    fn of_archive_or_lit(folders: &Folders, path: &Path) -> Result<Self, Error> {
        let stamp = Stamp::of_file(path);
        let archive = match Blob::open(path).and_then(Archive::read) {
            // A LIT has no signature, so it is what remains.
            Err(ReadError::NotAnArchive(_)) if !name::is_archive(&lower_name(path)) => {
                return Ok(loose::around(folders, path, Tag::Lit));
            }
            archive => archive.for_file(path)?,
        };
        Ok(Self {
            folder: Some(folder_of(path).to_owned()),
            notes: folders.twin_note(path).into_iter().collect(),
            watched: vec![path.to_owned(), folders.twin_of(path)],
            ..Self::of_archive(path, &archive, stamp)?
        })
    }

    /// The room that a loose light file belongs to, or would belong to if it were written.
    pub fn around_lights(folders: &Folders, path: &Path) -> Self {
        loose::around(folders, path, Tag::Lit)
    }

    /// The loose files that are named after the same room as another file, such as an OBJ.
    pub fn beside(path: &Path) -> Self {
        let Ok(folder) = Folder::list(folder_of(path)) else { return Self::default() };
        loose::of_family(&folder, &LooseName::of(path).family)
    }

    /// A CAM under any name, or the one in a room's archive or folder.
    pub fn given_cam(path: &Path, log: &mut LoadLog) -> Result<Part, Error> {
        if !path.is_dir() && !name::is_archive(&lower_name(path)) {
            return Ok(Part::new(Tag::Cam, Origin::File(path.to_owned())));
        }
        let files = Self::find(path)?;
        log.notes.extend_from_slice(&files.notes);
        let cam = files.get(Tag::Cam, 0).cloned();
        cam.ok_or(OpenRefusal::NoCam).for_file(path)
    }

    /// The room in the content of an archive or a light file, with nothing beside it.
    pub fn in_memory(name: &str, content: Blob) -> Result<Self, Error> {
        if name::is_archive(&name.to_lowercase()) {
            return Self::of_archive(name.as_ref(), &Archive::read(content).for_file(name)?, None);
        }
        let lit = Part::new(Tag::Lit, Origin::File(name.into()));
        if lit.origin.is_gltf() {
            return Err(Error::new(name, OpenRefusal::GltfInMemory));
        }
        Ok(Self { parts: vec![Part { opened: Some((content, None)), ..lit }], ..Self::default() })
    }

    /// Takes each loose file but the LITs as it was before its first save.
    pub fn prefer_backups(&mut self) {
        for part in self.parts.iter_mut().filter(|part| part.tag != Tag::Lit) {
            let Origin::File(path) = &part.origin else { continue };
            let backup = path.with_added_extension("bak");
            if backup.is_file() {
                part.origin = Origin::File(backup);
            }
        }
    }

    /// All with this tag, empty slots included.
    pub fn all(&self, tag: Tag) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(move |part| part.tag == tag)
    }

    /// What the game gets when it asks for the `nth` with this tag.
    pub fn get(&self, tag: Tag, nth: usize) -> Option<&Part> {
        self.all(tag).nth(nth).filter(|part| !part.is_empty)
    }

    /// What the game does with one of the LITs.
    pub fn role_of(&self, lit: &Part) -> Role {
        let entry_of = |part: &Part| Name::of(part.name.as_ref()).entry;
        match &lit.origin {
            Origin::Entry { archive, nth, .. } => {
                Role::in_archive(archive, entry_of(lit).unwrap_or_default(), *nth)
            }
            Origin::File(path) => {
                let entries: Vec<_> = self.all(Tag::Lit).filter_map(entry_of).collect();
                Name::of(path).role(&entries)
            }
        }
    }

    fn of_archive(path: &Path, archive: &Archive, stamp: Option<Stamp>) -> Result<Self, Error> {
        let file_name = name_of(path);
        let mut seen = HashMap::new();
        let parts = archive.entries().iter().filter_map(|entry| {
            let tag: Tag = entry.tag.parse().ok()?;
            let nth = *seen.entry(tag).and_modify(|nth| *nth += 1).or_insert(0);
            Some(Part {
                tag,
                name: format!("{}_{:03}.{tag}", name::stem(&file_name), entry.number),
                origin: Origin::Entry { archive: path.to_owned(), tag, nth },
                is_empty: entry.range.is_empty(),
                opened: Some((archive.content(entry), stamp)),
            })
        });
        let parts: Vec<_> = parts.collect();
        // The archives of characters have effects too.
        if parts.iter().all(|part| part.tag.is_prop_or_effect()) {
            return Err(Error::new(path, OpenRefusal::NothingInArchive));
        }
        let room = name::room_of(&file_name);
        let is_yz2 = archive.is_yz2();
        let archive = Some(path.to_owned());
        Ok(Self { parts, room, archive, is_yz2, ..Self::default() })
    }

    /// Finds a file that is outside the room's own archive or folder. Where it is both packed and
    /// extracted, it is taken in the same form as the room.
    fn in_same_form<T>(
        &self,
        packed: impl FnOnce() -> Option<T>,
        extracted: impl FnOnce() -> Option<T>,
    ) -> Option<T> {
        if self.archive.is_some() {
            packed().or_else(extracted)
        } else {
            extracted().or_else(packed)
        }
    }
}

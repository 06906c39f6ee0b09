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

use crate::Error;
use crate::digest::Stamp;
use crate::format::Format;
use crate::gltf::is_gltf;
use crate::inventory::LoadLog;
pub use characters::CharacterFolders;
pub(crate) use characters::archive_of;
pub(crate) use core::PathTable;
pub(crate) use enemy_lists::EnemyList;
pub(crate) use folder::{Folder, Folders, is_same_file};
pub(crate) use images::{Image, ImageFile, ImageSearch};
pub(crate) use litview_base::folder_of;
pub(crate) use name::{is_lfs, name_of};
pub(crate) use part::Part;
pub use part::{Origin, Tag};
use role::{Name, Role};
pub(crate) use twins::{hiding_lfs, twin_note, twin_of};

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
    /// The folders that were listed in search of its blocks and the core archive.
    pub folders: Folders,
}

impl Files {
    /// The room that `path` is, holds or belongs to.
    pub fn find(path: &Path) -> Result<Self, Error> {
        Self::find_in(None, path)
    }

    /// The same, given the folder that `path` lies in if that is listed already.
    pub fn find_in(folder: Option<&Folder>, path: &Path) -> Result<Self, Error> {
        if fs::metadata(path).map_err(|cause| Error::new(path, cause))?.is_dir() {
            return loose::in_folder(path);
        }
        if is_gltf(path) || Format::of(path).is_some() {
            return Ok(loose::around(folder, path, Tag::Lit));
        }
        if litview_scenery::is_scene_file(path) {
            let cause = "this is geometry, not lights: open a room, and give it this as its scene";
            return Err(Error::new(path, cause));
        }
        if let Some(tag) = name::tag_of(path) {
            return Ok(loose::around(folder, path, tag));
        }
        let stamp = Stamp::of_file(path);
        match Blob::open(path).and_then(Archive::read) {
            Ok(archive) => {
                Self::of_archive(path, &archive, stamp).map(|files| files.on_disk(folder, path))
            }
            // A LIT has no signature, so it is what remains.
            Err(ReadError::NotAnArchive(_)) if !name::is_archive(&name_of(path).to_lowercase()) => {
                Ok(loose::around(folder, path, Tag::Lit))
            }
            Err(cause) => Err(Error::new(path, cause)),
        }
    }

    /// The room that a loose light file belongs to, or would belong to if it were written.
    pub fn around_lights(folders: &Folders, path: &Path) -> Self {
        loose::around(folders.get(folder_of(path)).as_deref(), path, Tag::Lit)
    }

    /// The loose files that are named after the same room as another file, such as an OBJ.
    pub fn beside_scene(path: &Path) -> Self {
        loose::family_of(path)
    }

    /// A CAM under any name, or the one in a room's archive or folder.
    pub fn given_cam(path: &Path, log: &mut LoadLog) -> Result<Part, Error> {
        if !path.is_dir() && !name::is_archive(&name_of(path).to_lowercase()) {
            return Ok(Part::new(Tag::Cam, Origin::File(path.to_owned())));
        }
        let files = Self::find(path)?;
        log.notes.extend_from_slice(&files.notes);
        let cam = files.get(Tag::Cam, 0).cloned();
        cam.ok_or_else(|| Error::new(path, "this room has no CAM"))
    }

    pub fn embedded(name: &str, archive: Blob, pack: Blob) -> Result<Self, Error> {
        let archive = Archive::read(archive).map_err(|cause| Error::new(name, cause))?;
        Ok(Self { embedded_pack: Some(pack), ..Self::of_archive(name.as_ref(), &archive, None)? })
    }

    /// The room in the content of an archive or a light file, with nothing beside it.
    pub fn in_memory(name: &str, content: Blob) -> Result<Self, Error> {
        if name::is_archive(&name.to_lowercase()) {
            let archive = Archive::read(content).map_err(|cause| Error::new(name, cause))?;
            return Self::of_archive(name.as_ref(), &archive, None);
        }
        let lit = Part::new(Tag::Lit, Origin::File(name.into()));
        if lit.origin.is_gltf() {
            return Err(Error::new(
                name,
                "a glTF may name other files, so it is opened by its path",
            ));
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
            return Err(Error::new(path, "this archive holds no lights and no scenery"));
        }
        let room = name::room_of(&file_name);
        let is_yz2 = archive.is_yz2();
        let archive = Some(path.to_owned());
        Ok(Self { parts, room, archive, is_yz2, ..Self::default() })
    }

    /// Adds what lies beside the archive. `folder` is its folder, if that is listed already.
    fn on_disk(mut self, folder: Option<&Folder>, archive: &Path) -> Self {
        let twin = match folder {
            Some(_) => twins::twin_in(folder, archive),
            None => twin_of(archive),
        };
        self.notes.extend(twin_note(archive, &twin));
        self.watched = vec![archive.to_owned(), twin];
        Self { folder: Some(folder_of(archive).to_owned()), ..self }
    }
}

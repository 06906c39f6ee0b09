//! Rooms that have been extracted.

use std::collections::BTreeSet;
use std::path::Path;

use litview_base::{ForFile, absolute, folder_of, name_of};

use super::folder::{Folder, Folders, Member};
use super::name::{self, LooseName};
use super::{Files, Origin, Part, Tag};
use crate::format::Format;
use crate::gltf::is_gltf;
use crate::{Error, OpenRefusal};

/// The room of a file that the user named, which is used whatever else lies there.
pub(super) fn around(folders: &Folders, path: &Path, tag: Tag) -> Files {
    let family = LooseName::of(path).family;
    let folder = folders.get(folder_of(path));
    let mut files = folder.as_ref().map(|folder| of_family(folder, &family)).unwrap_or_default();
    let named = Part::new(tag, Origin::File(path.to_owned()));
    let parts = &mut files.parts;
    // A text form or a glTF stands in for the LIT of its name.
    let stands_in = Format::of(path) == Some(Format::Toml) || is_gltf(path);
    let name = if stands_in { name_of(&path.with_extension("LIT")) } else { named.name.clone() };
    // Only a file system that ignores case lets the user spell it otherwise than its folder does.
    let listed = (parts.iter().position(|part| part.name == name))
        .or_else(|| parts.iter().position(|part| part.name.eq_ignore_ascii_case(&name)));
    if let Some(index) = listed {
        parts.remove(index);
    }
    if tag == Tag::Lit {
        let index = listed.unwrap_or_else(|| {
            let own = LooseName::of(path);
            parts.partition_point(|part| LooseName::of(part.origin.path()) <= own)
        });
        files.named_lit = Some(parts[..index].iter().filter(|part| part.tag == tag).count());
        parts.insert(index, named);
    } else {
        let first = parts.iter().position(|part| part.tag == tag);
        if let Some(first) = first.filter(|&first| listed.is_none_or(|index| first < index)) {
            parts.remove(first);
        }
        parts.insert(0, named);
    }
    files.watched.push(path.to_owned());
    let needs_a_room = |tag: Tag| matches!(tag, Tag::Lit | Tag::Cns) || tag.is_prop_or_effect();
    let has_only_lights = files.parts.iter().all(|part| needs_a_room(part.tag));
    if has_only_lights
        && let Some(archive) = folder.and_then(|folder| folder.archive_of(&family))
        && let Ok(packed) = Files::find_in(folders, &archive)
    {
        files.parts.extend(packed.parts.into_iter().filter(|part| part.tag != Tag::Lit));
        files.watched.extend(packed.watched);
        files.notes.extend(packed.notes);
    }
    files
}

/// The one room in a folder.
pub(super) fn in_folder(path: &Path) -> Result<Files, Error> {
    let outer = Folder::list(path).for_file(path)?;
    // MarioKart64n's extractor goes one folder deeper.
    let inner = outer.find(&format!("{}_0", outer.name())).filter(|inner| inner.is_dir());
    let folder = match inner {
        Some(inner) if outer.members().is_empty() => Folder::list(&inner).for_file(&inner)?,
        _ => outer,
    };

    let with = |tag| -> BTreeSet<_> {
        let members = folder.members().iter().filter(|member| member.tag == tag);
        members.map(|member| member.name.family.clone()).collect()
    };
    let lit = with(Tag::Lit);
    let smd = with(Tag::Smd);
    let own_name = folder.name().to_lowercase();
    // The folder's own room goes before stray files, and so does the only one that is whole.
    let own: BTreeSet<_> = lit.union(&smd).filter(|&family| *family == own_name).cloned().collect();
    let choices = [own, &lit & &smd, lit, smd, with(Tag::Sat)];
    let Some(families) = choices.into_iter().find(|families| !families.is_empty()) else {
        return only_archive(&folder);
    };
    match Vec::from_iter(families).as_slice() {
        [family] => Ok(of_family(&folder, family)),
        several => Err(Error::new(path, OpenRefusal::SeveralRooms(several.to_vec()))),
    }
}

fn only_archive(folder: &Folder) -> Result<Files, Error> {
    let is_block = |name: &str| name.contains(".dat") && name::stem(name).contains("_0");
    let archives = folder
        .names()
        .filter(|(lower, _)| name::is_archive(lower) && !is_block(lower) && !folder.hides(lower));
    let archives: Vec<_> = archives.map(|(_, spelt)| folder.path.join(spelt)).collect();
    match Vec::from_iter(archives.into_iter().filter(|archive| archive.is_file())).as_slice() {
        [] => Err(Error::new(&folder.path, OpenRefusal::NoRoomInFolder)),
        [archive] => Files::find(archive),
        several => {
            let names = several.iter().map(|archive| name_of(archive)).collect();
            Err(Error::new(&folder.path, OpenRefusal::SeveralRooms(names)))
        }
    }
}

pub(super) fn of_family(folder: &Folder, family: &str) -> Files {
    let mut members = Vec::from_iter(folder.family(family));
    // Any LIT can be chosen, but a spare copy of the SMD must not pass for the shared one.
    let mut seen = Vec::new();
    members.retain(|Member { name, tag, .. }| {
        let is_first = !seen.contains(tag);
        seen.extend(is_first.then_some(*tag));
        is_first || *tag == Tag::Lit || !name.is_renamed
    });
    let parts = members.iter().map(|member| (member.tag, folder.path.join(&member.file)));
    let parts: Vec<_> = parts.map(|(tag, path)| Part::new(tag, Origin::File(path))).collect();
    let whole = absolute(&folder.path);
    Files {
        room: name::room_of(&if family.is_empty() { folder.name() } else { family.into() }),
        folder: Some(folder.path.clone()),
        // A file that is a link changes without its folder.
        watched: parts.iter().map(|part| part.origin.path().to_owned()).chain([whole]).collect(),
        parts,
        ..Files::default()
    }
}

//! The areas and pieces in `convert` and `inject`: taking them out of a room, putting them into an
//! archive, and saying what stays behind.

use std::path::Path;

use litview_base::ForFile;
use litview_camera::CamFile;
use litview_lit::Layout;
use litview_scenery::Smx;
use litview_text_form::{RoomParts, TextArea, TextPiece};

use super::staging::Staging;
use crate::editable::are_parts_for;
use crate::find::{Files, name_of};
use crate::{Error, FileKind, Origin, Room, Tag};

impl Room {
    /// As [`Room::smx`], but also for a room whose scenery litview cannot draw. The SMX of such a
    /// room has not been loaded, and is read now.
    pub fn read_smx(&self) -> Result<Option<Smx>, Error> {
        match (self.smx(), self.path()) {
            (None, Some(path)) => smx_of(&Files::find(path)?),
            (loaded, _) => Ok(loaded.cloned()),
        }
    }
}

/// Every area and piece of a room, with those of its text form laid over them.
pub(super) fn whole_room(files: &Files, of_text: &RoomParts) -> Result<RoomParts, Error> {
    if !are_parts_for(of_text, &files.room) {
        return Ok(of_text.clone());
    }
    let smx = smx_of(files)?.map(|smx| TextPiece::put_into(&of_text.pieces, &smx));
    let mut parts = RoomParts::of_room(&files.room, cam_of(files)?.as_ref(), smx.as_ref());
    parts.areas = of_text.areas.clone().or(parts.areas);
    if smx.is_none() {
        parts.pieces.clone_from(&of_text.pieces);
    }
    Ok(if files.has_only_lights() { of_text.clone() } else { parts })
}

/// Says what a room has that a conversion of its lights did not write. `written` went with them.
pub(super) fn left_by_convert(
    files: &Files,
    of_text: &RoomParts,
    written: &RoomParts,
) -> Option<String> {
    let has_areas = cam_of(files).ok().flatten().is_some_and(|cam| !cam.areas.is_empty());
    let has_pieces = smx_of(files).ok().flatten().is_some_and(|smx| !smx.records.is_empty());
    let mut left = vec![];
    for (kind, is_in_room) in [(FileKind::Cam, has_areas), (FileKind::Smx, has_pieces)] {
        if (is_in_room || kind.is_in(of_text)) && !kind.is_in(written) {
            left.push(kind);
        }
    }
    let left = names(&left)?;
    Some(format!("Left out the {left}; convert --whole writes them to a text, for inject"))
}

/// Says what the room of some lights has otherwise than the archive that they go into, and what
/// their text does not bring.
pub(super) fn left_by_inject(files: &Files, of_text: &RoomParts, archive: &Path) -> Option<String> {
    let target = Files::find(archive).ok()?;
    let areas_of = |files| cam_of(files).ok().flatten().map(|cam| TextArea::all_in(&cam));
    let pieces_of = |files| smx_of(files).ok().flatten();
    let mut left = vec![];
    if !FileKind::Cam.is_in(of_text)
        && areas_of(files).is_some_and(|own| own != areas_of(&target).unwrap_or_default())
    {
        left.push(FileKind::Cam);
    }
    if !FileKind::Smx.is_in(of_text)
        && let Some(own) = pieces_of(files)
        && !own.same_values(&pieces_of(&target).unwrap_or(Smx::empty(false)))
    {
        left.push(FileKind::Smx);
    }
    let left = names(&left)?;
    let archive = name_of(archive);
    Some(format!(
        "Left out the {left}, which differ in {archive}; convert --whole writes them to a text, for inject"
    ))
}

/// The kinds that these parts hold, in words.
pub(super) fn names_in(parts: &RoomParts) -> Option<String> {
    let kinds = [FileKind::Cam, FileKind::Smx].into_iter().filter(|kind| kind.is_in(parts));
    names(&kinds.collect::<Vec<_>>())
}

fn names(kinds: &[FileKind]) -> Option<String> {
    let name = |kind: &FileKind| match kind {
        FileKind::Smx => "SMX records of the pieces, with their select masks".to_owned(),
        _ => kind.to_string(),
    };
    let names: Vec<_> = kinds.iter().map(name).collect();
    (!names.is_empty()).then(|| names.join(" and the "))
}

fn cam_of(files: &Files) -> Result<Option<CamFile>, Error> {
    let Some(part) = files.get(Tag::Cam, 0) else { return Ok(None) };
    part.parse(|bytes| (!bytes.is_empty()).then(|| CamFile::read(bytes)).transpose())
}

/// An SMX does not state its byte order, so it is read in that of the room's other files.
fn smx_of(files: &Files) -> Result<Option<Smx>, Error> {
    let Some(part) = files.get(Tag::Smx, 0) else { return Ok(None) };
    let smx = part.parse(|bytes| match files.layout_of_scenery().or_else(|| files.layout()) {
        Some(layout) => Smx::read_as(bytes, layout == Layout::GameCube),
        None => Smx::read(bytes),
    });
    smx.map(Some)
}

impl Staging {
    /// Stages the areas and pieces of a text, if they are for the room in this archive. Gives a line
    /// for each change, or one that says why there is none.
    pub fn inject_parts(
        &mut self,
        parts: &RoomParts,
        archive: &Path,
        of_lights: Layout,
    ) -> Result<Vec<String>, Error> {
        let Some(names) = names_in(parts) else { return Ok(Vec::new()) };
        let files = Files::find(archive)?;
        if let Some(named) = parts.room.as_ref().filter(|_| !are_parts_for(parts, &files.room)) {
            let room = &files.room;
            return Ok(vec![format!(
                "Left out the {names}, since the text says that they are for {named}, and this is {room}"
            )]);
        }
        let mut changes = Vec::new();
        if let Some(areas) = &parts.areas {
            changes.extend(self.inject_areas(areas, &files, archive, of_lights)?);
        }
        if !parts.pieces.is_empty() {
            changes.extend(self.inject_pieces(&parts.pieces, &files, archive)?);
        }
        Ok(changes)
    }

    fn inject_areas(
        &mut self,
        areas: &[TextArea],
        files: &Files,
        archive: &Path,
        of_lights: Layout,
    ) -> Result<Option<String>, Error> {
        let old = cam_of(files)?;
        let old_areas = old.as_ref().map(TextArea::all_in).unwrap_or_default();
        if old_areas == areas {
            return Ok(None);
        }
        let target = Origin::Entry { archive: archive.into(), tag: Tag::Cam, nth: 0 };
        let mut new = TextArea::put_into(areas, &old.clone().unwrap_or_default());
        new.layout = self.cam_layout(old.as_ref(), &target, of_lights)?;
        self.put(&target, new.to_bytes().for_file(archive)?)?;
        let count = areas.len();
        Ok(Some(match old {
            Some(_) => format!("Changed the camera areas: {} before, {count} now", old_areas.len()),
            None => format!("Made a CAM with the camera areas: none before, {count} now"),
        }))
    }

    fn inject_pieces(
        &mut self,
        pieces: &[TextPiece],
        files: &Files,
        archive: &Path,
    ) -> Result<Option<String>, Error> {
        let is_big_endian = self.archive(archive)?.is_big_endian();
        let old = smx_of(files)?.unwrap_or(Smx::empty(is_big_endian));
        let new = TextPiece::put_into(pieces, &old);
        let ids =
            (0..=Smx::LAST_ID).filter(|&id| old.record_in_force(id) != new.record_in_force(id));
        let ids: Vec<_> = ids.map(|id| id.to_string()).collect();
        if ids.is_empty() {
            return Ok(None);
        }
        let target = Origin::Entry { archive: archive.into(), tag: Tag::Smx, nth: 0 };
        self.put(&target, new.to_bytes().for_file(archive)?)?;
        Ok(Some(format!("Changed the SMX records of the pieces with id {}", ids.join(", "))))
    }
}

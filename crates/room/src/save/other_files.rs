//! Saving a room's CAM and SMX: into the game's files, new ones included, or into a text form.

use std::sync::Arc;

use litview_base::ForFile;
use litview_camera::CamFile;
use litview_lit::Layout;

use super::outcome::SavedFile;
use super::staging::Staging;
use super::{LossKind, Saved, note_outside_changes};
use crate::editable::Values;
use crate::find::{Files, Folders, name_of};
use crate::format::Format;
use crate::{Error, FileKind, Geometry, Origin, Room, SaveRefusal, Tag};

impl Staging {
    /// Stages one file of a room if it has edits, after the lights. `new_home` is where those go, if
    /// that is not where they came from.
    pub fn put_other_file(
        &mut self,
        room: &Room,
        kind: FileKind,
        new_home: Option<&Origin>,
        outcome: &mut Saved,
    ) -> Result<(), Error> {
        let is_edited = room.files.is_edited(kind);
        let Some(target) = target_of(room, kind, new_home) else {
            outcome.left_out.extend(is_edited.then_some(kind));
            return Ok(());
        };
        outcome.notes.extend(new_home.and_then(|home| left_behind(room, kind, &target, home)));
        let values = match target.format() {
            _ if !is_edited => None,
            Format::Toml => Some(self.put_into_text(room, kind, &target)?),
            Format::Lit => Some(self.put_into_game_file(room, kind, &target)?),
        };
        outcome.other_files.push(SavedFile { kind, at: target, values });
        Ok(())
    }

    /// Gives the values that the file then holds.
    fn put_into_game_file(
        &mut self,
        room: &Room,
        kind: FileKind,
        target: &Origin,
    ) -> Result<Values, Error> {
        let on_disk = note_outside_changes(self, room, kind, target)?;
        let mut values = on_disk.clone();
        values.apply_changes(kind, &room.files.loaded, &room.files.current);
        if kind == FileKind::Cam {
            // An archive's entry may be empty, but a loose file must say that it has no areas.
            let is_loose = matches!(target, Origin::File(_));
            values.cam = values.cam.or_else(|| is_loose.then(Arc::default));
            if let Some(cam) = &mut values.cam {
                let old = on_disk.cam.as_deref();
                Arc::make_mut(cam).layout = self.cam_layout(old, target, room.lit().layout)?;
            }
        }
        let bytes = values.to_bytes(kind).map_err(SaveRefusal::Unwritable);
        self.put(target, bytes.for_file(target.path())?)?;
        Ok(values)
    }

    /// Gives the values that the text then stands for.
    fn put_into_text(
        &mut self,
        room: &Room,
        kind: FileKind,
        target: &Origin,
    ) -> Result<Values, Error> {
        let path = target.path();
        let text = self.read_staged(target)?.ok_or(SaveRefusal::TextIsGone(kind)).for_file(path)?;
        let mut form = Format::Toml.read(&text, None).for_file(path)?;

        let files = &room.files;
        let beneath = files.beneath_text(kind);
        let mut values = beneath.with_parts(kind, &form.parts);
        if files.loaded.changes_conflict(kind, &files.current, &values) {
            self.note_loss(path, LossKind::OutsideChanges(kind));
        }
        values.apply_changes(kind, &files.loaded, &files.current);
        values.describe_in(&mut form.parts, kind, beneath);
        self.put(target, Format::Toml.write(&form, Some(&text)).for_file(path)?)?;
        Ok(beneath.with_parts(kind, &form.parts))
    }

    /// The layout for a CAM that replaces `old` at `target`. A file without records does not show
    /// its own, so the room's other files decide, or else `of_lights`.
    pub fn cam_layout(
        &mut self,
        old: Option<&CamFile>,
        target: &Origin,
        of_lights: Layout,
    ) -> Result<Layout, Error> {
        if let Some(old) = old.filter(|old| !old.areas.is_empty() || !old.cameras.is_empty()) {
            return Ok(old.layout);
        }
        let layout = match target {
            Origin::Entry { archive, .. } if self.archive(archive)?.is_big_endian() => {
                Some(Layout::GameCube)
            }
            Origin::Entry { archive, .. } => Files::find(archive)?.layout(),
            Origin::File(path) => Files::beside(path).layout(),
        };
        let is_in_little_endian_archive =
            layout.is_none() && matches!(target, Origin::Entry { .. });
        Ok(match layout.unwrap_or(of_lights) {
            Layout::GameCube if is_in_little_endian_archive => Layout::Pc,
            layout => layout,
        })
    }
}

/// Where a file is saved. It goes along with lights that move if it shares their text, or if it has
/// edits and belongs to no room on disk.
fn target_of(room: &Room, kind: FileKind, new_home: Option<&Origin>) -> Option<Origin> {
    let cannot_go_back = room.files.is_edited(kind) && room.is_read_only(kind);
    let origin = room.origin(kind).filter(|_| !cannot_go_back).cloned();
    let Some(new_home) = new_home else { return origin };
    let is_new_cam_of_bare_lights = kind == FileKind::Cam
        && room.files.loaded.cam.is_none()
        && room.geometry() == Geometry::TiledFloor;
    let needs_a_place =
        room.files.is_edited(kind) && (origin.is_none() || is_new_cam_of_bare_lights);
    let shares_their_text = room.is_in_text(kind) && origin.as_ref() == room.origin(FileKind::Lit);

    if new_home.is_text_form() && (needs_a_place || shares_their_text) {
        return Some(new_home.clone());
    }
    if needs_a_place && kind == FileKind::Cam {
        let files = Files::around_lights(&Folders::default(), new_home.path());
        let is_free = files.all(Tag::Cam).next().is_none();
        let place = files.place_of(Tag::Cam).filter(|place| matches!(place, Origin::File(_)));
        return place.filter(|_| is_free).or(origin);
    }
    origin
}

/// A remark if the lights go to `new_home` without something that their look depends on.
fn left_behind(room: &Room, kind: FileKind, target: &Origin, new_home: &Origin) -> Option<String> {
    let mut records = room.smx().into_iter().flat_map(|smx| &smx.records);
    let what = match kind {
        _ if target == new_home => return None,
        FileKind::Smx if records.any(|record| record.select_mask != u32::MAX) => {
            "select masks".to_owned()
        }
        _ if room.is_in_text(kind) && kind.is_in(room.text_parts()) => kind.to_string(),
        _ => return None,
    };
    let lights = name_of(new_home.path());
    Some(format!("{lights} does not hold the {what}, which are in {}.", name_of(target.path())))
}

//! Compares two rooms: their lights, camera areas and SMX records.

use litview_camera::CamFile;
use litview_lit::Lit;
use litview_room::name::LooseName;
use litview_room::{Error, FileKind, Geometry, OpenOptions, Origin, Room};
use litview_scenery::Smx;
use litview_text_form::PieceKey;

use crate::{Diff, Difference, light_area_warnings};

impl Diff {
    /// The way from one room to another, as `litview diff` gives it. This reads their later LITs.
    ///
    /// An archive or a folder stands for its whole room. A room that was opened by its light file
    /// stands for that file alone, and so for areas and pieces only if it is a text that has them.
    pub fn between_rooms(old: &Room, new: &Room) -> Result<Self, Error> {
        let mut diff = Self::between(old.stored(), new.stored());
        // New lights that lie outside any room are meant for the old one.
        let areas = if new.light_areas().is_empty() && is_light_file(new) {
            old.light_areas()
        } else {
            new.light_areas()
        };
        if new.light_file().unwrap_or(0) == 0 {
            diff.warnings.extend(light_area_warnings(old.stored(), new.stored(), areas));
        }
        let rooms = [old, new];
        let texts = |kind| rooms.into_iter().filter(move |room| room.is_in_text(kind));

        if let (Some(old_cam), Some(new_cam)) = (cam_of(old), cam_of(new)) {
            let with_cameras = texts(FileKind::Cam).next().is_none();
            diff.add_areas(&old_cam, &new_cam, with_cameras);
        }
        if let (Some(old_smx), Some(new_smx)) = (smx_of(old), smx_of(new)) {
            let counts = |id, key| {
                texts(FileKind::Smx).next().is_none()
                    || texts(FileKind::Smx).any(|room| states(room, id, key))
            };
            diff.add_pieces(&old_smx, &new_smx, counts);
        }
        if !rooms.into_iter().any(is_light_file) {
            diff.add_later_lits(old, new)?;
        }
        Ok(diff)
    }

    /// The differences in the camera areas and the SMX records of two states of one room.
    pub fn between_parts(old: &Room, new: &Room) -> Self {
        let mut diff = Self::default();
        diff.add_areas(&old.cam_file(), &new.cam_file(), true);
        let none = Smx::empty(false);
        diff.add_pieces(old.smx().unwrap_or(&none), new.smx().unwrap_or(&none), |_, _| true);
        diff
    }

    /// The game does not upgrade the LITs after the first, and no SMX mask names their lights.
    fn add_later_lits(&mut self, old: &Room, new: &Room) -> Result<(), Error> {
        for index in 1..count_lits(old).max(count_lits(new)) {
            let (Some(old), Some(new)) = (later_lit(old, index)?, later_lit(new, index)?) else {
                self.notes.push(format!("LIT {index} is not compared: one side has no such file"));
                continue;
            };
            let found = Self::between(&old.restamped(), &new.restamped()).differences;
            let numbered = found.into_iter().map(|it| Difference { lit: Some(index), ..it });
            self.differences.extend(numbered);
        }
        Ok(())
    }
}

fn is_light_file(room: &Room) -> bool {
    matches!(room.origin(FileKind::Lit), Some(Origin::File(file)) if room.path() == Some(file))
}

fn is_archive(room: &Room) -> bool {
    matches!(room.origin(FileKind::Lit), Some(Origin::Entry { .. }))
}

/// Whether a room's text form has areas or pieces that are shown.
fn has_in_text(room: &Room, kind: FileKind) -> bool {
    room.is_in_text(kind) && kind.is_in(room.text_parts())
}

/// Whether a file that the room lacks is known to be missing. A folder without scenery may be just
/// a part of its room.
fn is_complete(room: &Room) -> bool {
    is_archive(room) || room.geometry() == Geometry::Scenery
}

/// `None` if the room does not say what its CAM holds.
fn cam_of(room: &Room) -> Option<CamFile> {
    let is_known = if is_light_file(room) {
        has_in_text(room, FileKind::Cam)
    } else {
        is_complete(room) || !room.cam().areas.is_empty()
    };
    is_known.then(|| room.cam_file())
}

/// `None` if the room does not say what its SMX holds. A damaged one counts as none, as it does in
/// the picture.
fn smx_of(room: &Room) -> Option<Smx> {
    if is_light_file(room) {
        return room.smx().filter(|_| has_in_text(room, FileKind::Smx)).cloned();
    }
    let smx = room.read_smx().ok().flatten();
    smx.or_else(|| is_complete(room).then(|| Smx::empty(false)))
}

/// Whether the text form of a room has this key in a piece.
fn states(room: &Room, id: u8, key: Option<PieceKey>) -> bool {
    let mut pieces = room.text_parts().pieces.iter();
    key.is_some_and(|key| pieces.any(|piece| piece.id() == id && piece.states(key)))
}

/// A spare copy such as `r101_002 - Copy.LIT` is not one of the room's.
fn count_lits(room: &Room) -> usize {
    room.light_files().iter().filter(|name| !LooseName::of(name.as_ref()).is_renamed).count()
}

/// An archive without that LIT has no lights there. A folder may just hold a part of its room, so
/// it gives `None`.
fn later_lit(room: &Room, index: usize) -> Result<Option<Lit>, Error> {
    let Some(path) = room.path().filter(|_| index < count_lits(room)) else {
        return Ok(is_archive(room).then(|| Lit::new(room.stored().layout, Vec::new())));
    };
    let options = OpenOptions { light_file: Some(index), ..room.options().clone() };
    Ok(Some(Room::open(path, &options)?.stored().clone()))
}

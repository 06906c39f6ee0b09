//! Puts edits back on disk without losing anything. `docs/saving.md` has the rules.
//!
//! Every save is first a [`SavePlan`], which lists the paths that change and whatever needs the
//! user's consent.

mod commands;
mod lights;
mod names;
mod one_group;
mod other_files;
mod outcome;
mod overflow;
mod parts;
mod plan;
mod read_only;
mod restore;
mod staging;
mod transfer;
mod version;

use std::path::PathBuf;

use litview_base::ForFile;

use crate::editable::Values;
use crate::find::is_same_file;
use crate::format::Format;
use crate::{Error, FileKind, Origin, Room, SaveRefusal};
pub use commands::{ConvertOptions, InjectOptions, convert, inject, inject_lit, write_lit};
pub use one_group::{convert_into, write_into};
pub use outcome::{SaveError, Saved, SavedLights};
pub use plan::{Loss, LossKind, SavePlan};
pub use read_only::ReadOnlyArchive;
pub use restore::restore;
use staging::Staging;
pub use version::Version;

/// Where a room's lights are saved. Its other files go back where they came from, unless they
/// share a text form with the lights, or have no file yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// Where they came from.
    Home,
    /// A `.lit` or a `.toml`.
    As(PathBuf),
}

/// How to [`save`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SaveOptions {
    /// Which values to write for a light file of an old version.
    pub version: Version,
}

/// Writes all of a room's edits, or none. It fails if that needs consent, which only the
/// [plan](plan_save) can be given.
///
/// Carry on with [`Room::as_saved`], since `room` no longer describes what is on disk.
pub fn save(room: &Room, to: &Destination, options: SaveOptions) -> Result<Saved, SaveError> {
    plan_save(room, to, options)?.execute()
}

/// Works out what saving a room would do, and changes nothing.
pub fn plan_save(
    room: &Room,
    to: &Destination,
    options: SaveOptions,
) -> Result<SavePlan, SaveError> {
    if let Some(archive) = room.read_only_archive().filter(|_| *to == Destination::Home) {
        return Err(archive.clone().into());
    }
    let mut staging = Staging::default();
    staging.folders = room.folders.clone().unwrap_or_default();
    let mut outcome = Saved::default();
    let home = room.origin(FileKind::Lit);
    let is_home = |path: &PathBuf| matches!(home, Some(Origin::File(it)) if is_same_file(it, path));
    let mut new_home = None;
    match to {
        Destination::As(path) if !is_home(path) => {
            Format::of(path).ok_or(SaveRefusal::NotALightFileName).for_file(path)?;
            let target = Origin::File(path.clone());
            staging.note_other_lights(&target)?;
            outcome.lights = Some(staging.put_lights_of(room, &target, options.version)?);
            new_home = Some(target);
        }
        _ if is_only_renamed(room) => {
            let home = home.ok_or(SaveError::NoHome)?;
            let loaded = &room.files.loaded.lights;
            if home.is_text_form() {
                note_outside_changes(&mut staging, room, FileKind::Lit, home)?;
                outcome.lights = Some(staging.put_lights_of(room, home, Version::KeepVersion)?);
            } else {
                let names = room.current_lights().names();
                staging.put_names(home, &loaded.stored, &names, Some(loaded))?;
            }
        }
        _ if must_write_lights(room) || must_restore_text(&mut staging, room)? => {
            let home = home.ok_or(SaveError::NoHome)?;
            note_outside_changes(&mut staging, room, FileKind::Lit, home)?;
            outcome.lights = Some(staging.put_lights_of(room, home, options.version)?);
        }
        _ => {}
    }
    for kind in FileKind::PARTS {
        staging.put_other_file(room, kind, new_home.as_ref(), &mut outcome)?;
    }
    Ok(staging.into_plan(outcome)?)
}

/// Whether names are all that has changed in the lights. The game's file is then left as it is.
fn is_only_renamed(room: &Room) -> bool {
    room.files.is_edited(FileKind::Lit)
        && room.current_lights().has_same_values_as(&room.files.loaded.lights)
}

/// Unedited lights are written only if the save has nothing else to do. That upgrades an old file,
/// brings back a deleted one, or asks where the demo's should go.
fn must_write_lights(room: &Room) -> bool {
    let edited = room.edited_files();
    let saves_another_file = edited.iter().any(|&kind| room.origin(kind).is_some());
    edited.contains(&FileKind::Lit) || (!saves_another_file && room.lit().group(0).is_some())
}

/// Whether edited areas or pieces belong in the text form of the lights, and that is gone or has a
/// mistake in it.
fn must_restore_text(staging: &mut Staging, room: &Room) -> Result<bool, Error> {
    let Some(home) = room.origin(FileKind::Lit) else { return Ok(false) };
    let goes_there = |&kind: &FileKind| room.is_in_text(kind) && room.origin(kind) == Some(home);
    Ok(room.edited_files().iter().any(goes_there) && staging.text_at(home)?.is_none())
}

/// Asks for consent if saving this file would undo another program's changes. Gives the values that
/// are on disk now, or else those that were loaded.
///
/// Values count, not bytes: a new comment in a text form is no conflict, and is kept.
fn note_outside_changes(
    staging: &mut Staging,
    room: &Room,
    kind: FileKind,
    origin: &Origin,
) -> Result<Values, Error> {
    let loaded = &room.files.loaded;
    // Writing a deleted file afresh loses nothing.
    let Some(bytes) = staging.read(origin)? else { return Ok(loaded.clone()) };
    let on_disk = loaded.with_bytes(kind, &bytes, origin.format()).ok();
    let undoes_changes = on_disk.as_ref().is_none_or(|on_disk| match kind {
        FileKind::Lit => !on_disk.lights.is_same_file_as(&loaded.lights),
        _ => loaded.changes_conflict(kind, &room.files.current, on_disk),
    });
    if undoes_changes {
        staging.note_loss(origin.path(), LossKind::OutsideChanges(kind));
    }
    Ok(on_disk.unwrap_or_else(|| loaded.clone()))
}

//! Puts lights and masks back on disk without losing anything. `docs/saving.md` has the rules.

mod commands;
mod lfs;
mod one_group;
mod outcome;
mod version;
mod writes;

use std::path::{Path, PathBuf};

use crate::format::Format;
use crate::masks::Masks;
use crate::{Error, Origin, Room};
pub use commands::{ConvertOptions, InjectOptions, convert, inject, write_lit};
pub use lfs::retire_lfs;
pub use one_group::{convert_into, write_into};
pub use outcome::{SaveError, Saved};
pub use version::Version;
use writes::{Writes, is_same_file};

/// Where a room's lights are saved. Its masks always go back to their SMX.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// Where they came from.
    Home,
    /// A `.lit` or a `.toml`.
    As(PathBuf),
}

/// The answers to the questions that a save can raise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SaveOptions {
    pub version: Version,
    /// Goes ahead despite [`SaveError::ChangedOnDisk`].
    pub force: bool,
    /// Goes ahead despite [`SaveError::WouldReplace`].
    pub replace_unpacked: bool,
}

/// Writes a room's lights, and its select masks if they were edited: all of that, or nothing.
///
/// Carry on with [`Room::as_saved`], since `room` no longer describes what is on disk.
pub fn save(room: &Room, to: &Destination, options: SaveOptions) -> Result<Saved, SaveError> {
    let mut writes = Writes::new(options.replace_unpacked);
    let (mut lit, changes) = options.version.of_room(room);
    let (lights_at, masks) = (lights_destination(room, to), edited_masks(room));
    if let Destination::As(path) = to {
        Format::for_saving(path).map_err(|cause| Error::new(path, cause))?;
    }
    if let Some(origin) = &lights_at {
        if Some(origin) == room.lit_origin() && !options.force {
            expect_loaded_lights(room, origin, &mut writes)?;
        }
        lit = writes.put_lights(origin, &lit, room.lit_origin())?;
    } else if masks.is_none() || !room.lit().same_values(&room.loaded.lights.in_game) {
        return Err(SaveError::NoHome);
    }
    if let Some((origin, masks)) = masks {
        let missing = || Error::new(origin.path(), "the SMX is gone, so masks cannot be saved");
        let old = writes.read(origin)?.ok_or_else(missing)?;
        if !options.force && !room.loaded.masks.as_ref().is_some_and(|it| it.are_in(&old)) {
            return Err(SaveError::ChangedOnDisk(origin.path().to_owned()));
        }
        let new = masks.written_into(&old).map_err(|cause| Error::new(origin.path(), cause))?;
        writes.put(origin, new)?;
    }
    let masks_left_out = masks.is_none() && room.masks != room.loaded.masks;
    Ok(Saved { masks_left_out, ..writes.commit(lit, lights_at, changes)? })
}

/// The file that [`save`] would name in [`SaveError::WouldReplace`].
pub fn would_replace(room: &Room, to: &Destination) -> Option<PathBuf> {
    let smx = edited_masks(room).map(|(origin, _)| origin.clone());
    let origins = lights_destination(room, to).into_iter().chain(smx);
    origins.filter_map(|origin| lfs::unpacked(origin.path())).find(|plain| plain.exists())
}

fn lights_destination(room: &Room, to: &Destination) -> Option<Origin> {
    let is_home = |path: &Path| match room.lit_origin() {
        Some(Origin::File(home)) => is_same_file(home, path),
        _ => false,
    };
    match to {
        Destination::As(path) if !is_home(path) => Some(Origin::File(path.clone())),
        _ => room.lit_origin().cloned(),
    }
}

fn edited_masks(room: &Room) -> Option<(&Origin, &Masks)> {
    room.smx_origin().zip(room.masks.as_deref()).filter(|_| room.masks != room.loaded.masks)
}

/// Values count, not bytes: a new comment in a text form is no conflict, and is kept.
fn expect_loaded_lights(
    room: &Room,
    origin: &Origin,
    writes: &mut Writes,
) -> Result<(), SaveError> {
    let loaded = &room.loaded.lights.stored;
    let is_same = match writes.read(origin)? {
        // Writing a deleted file afresh loses nothing.
        None => true,
        Some(bytes) if bytes.is_empty() => loaded.slots.is_empty(),
        Some(bytes) => {
            origin.format().read(&bytes, Some(loaded.layout)).is_ok_and(|it| it.same_values(loaded))
        }
    };
    if is_same { Ok(()) } else { Err(SaveError::ChangedOnDisk(origin.path().to_owned())) }
}

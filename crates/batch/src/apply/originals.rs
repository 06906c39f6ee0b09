//! The lights that a room had before: its original's, and those of its earlier versions.

use litview_base::FileError;
use litview_lit::Group;
use litview_room::{FileKind, OpenOptions, Originals, Room};
use litview_writer::VersionStore;

/// The user's masks or areas would mean something else under the original lights.
#[derive(Debug, thiserror::Error)]
#[error(
    "its {0} were edited for other lights or groups than the original has: \
     apply the recipe on top, or restore the whole room first"
)]
struct PartsDoNotFit(FileKind);

/// The room as its original has it, if that has other lights.
pub(super) fn original_if_modified(
    room: &Room,
    originals: &Originals,
) -> Result<Option<Room>, FileError> {
    let original = room.as_original(originals)?;
    // Lights that a save added to a room without any are all that there is to start from.
    let has_lights = |original: &Room| original.groups().next().is_some();
    Ok(original.filter(|original| has_lights(original) && !original.same_lights_as(room)))
}

/// The kept versions of the room's lights, the newest first and its `.bak` last. Unreadable ones are left out.
pub(super) fn earlier_versions(room: &Room) -> impl Iterator<Item = Room> {
    let file = room.origin(FileKind::Lit).map(|origin| origin.path());
    let versions = file.map(|file| VersionStore::of_user().versions_of(file)).unwrap_or_default();
    let options = OpenOptions {
        layout: Some(room.stored().layout),
        lights_only: true,
        skip_textures: true,
        ..OpenOptions::default()
    };
    versions.into_iter().filter_map(move |version| Room::open(&version.kept_at, &options).ok())
}

/// Masks name lights by their numbers, and areas name groups. Both stay when the lights go back to
/// the original's. This fails if they were edited, and those numbers would then mean other things.
pub(super) fn check_that_parts_fit(
    room: &Room,
    original: &Room,
    originals: &Originals,
) -> Result<(), FileError> {
    let loses_group = room.groups().any(|(slot, _)| original.lit().group(slot).is_none());
    let renumbers_lights = room.groups().any(|(slot, group)| {
        original.lit().group(slot).is_some_and(|old| !have_same_numbers(group, old))
    });
    if !loses_group && !renumbers_lights {
        return Ok(());
    }
    let whole = room.with_scenery()?;
    let edited = whole.as_original(originals)?.map(|it| it.edited_files()).unwrap_or_default();
    if loses_group && edited.contains(&FileKind::Cam) {
        return Err(room.error(PartsDoNotFit(FileKind::Cam)));
    }
    if renumbers_lights && edited.contains(&FileKind::Smx) {
        return Err(room.error(PartsDoNotFit(FileKind::Smx)));
    }
    Ok(())
}

/// Whether each light of `original` still has its number. Lights that were added after the last one
/// renumber nothing.
fn have_same_numbers(group: &Group, original: &Group) -> bool {
    let is_original_place =
        |position| original.lights.iter().any(|light| light.position == position);
    let mut pairs = group.lights.iter().zip(&original.lights);
    group.lights.len() >= original.lights.len()
        && pairs.all(|(new, old)| new.position == old.position || !is_original_place(new.position))
}

//! Decides which of a room's files a text form stands in for.

use litview_text_form::RoomParts;

use super::OpenOptions;
use crate::editable::are_parts_for;
use crate::find::Files;
use crate::inventory::LoadLog;
use crate::{FileKind, Tag};

/// The files that come from the text and are saved to it: those that it has parts for. A text that
/// is alone, or that has other parts, also takes the areas of a room that has no CAM.
pub(super) fn kinds_in_text(
    parts: &RoomParts,
    files: &Files,
    options: &OpenOptions,
    log: &mut LoadLog,
) -> Vec<FileKind> {
    let is_alone = files.has_only_lights();
    if !is_alone && !are_parts_for(parts, &files.room) {
        if let Some(named) = parts.room.as_ref().filter(|_| !parts.is_empty()) {
            let room = &files.room;
            log.notes.push(format!(
                "The text's areas and pieces are for {named}, so they are not shown in {room}"
            ));
        }
        return Vec::new();
    }
    let takes_new_areas = (is_alone || !parts.is_empty()) && files.get(Tag::Cam, 0).is_none();
    let mut kinds = Vec::new();
    if FileKind::Smx.is_in(parts) {
        kinds.push(FileKind::Smx);
    }
    if options.cam.is_none() && (FileKind::Cam.is_in(parts) || takes_new_areas) {
        kinds.push(FileKind::Cam);
    }
    kinds
}

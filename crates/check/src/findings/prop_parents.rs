//! Lights that ride on a prop which the room's ETS does not give them.

use litview_lit::{Layout, Parent, ParentKind};
use litview_room::Room;

use super::references::LAST_ETC_SLOT;
use crate::Severity::Warning;
use crate::subject::Subject;
use crate::trace::Traced;
use crate::{TracedFinding, prop_anchor};

/// Judged only where all the props are known.
pub(super) fn missing_prop(subject: &Subject, parent: Parent) -> Option<TracedFinding> {
    let room = subject.room.filter(|room| room.has_all_props())?;
    let Parent { kind, id: slot, part } = parent;
    // A slot that no prop can have is reported even without the ETS.
    if kind != ParentKind::EtcModel || slot > LAST_ETC_SLOT {
        return None;
    }
    // Sources disagree on which half of the word is the id in a PC file. `missing-part` says so.
    let may_be_swapped = subject.lit.layout == Layout::Pc && slot == 0 && part != 0;
    if may_be_swapped && prop_anchor(room, part).is_some() {
        return None;
    }
    let cause = match prop_anchor(room, slot) {
        None => no_carrier(room, slot),
        Some(_) if part != 0 => format!("but with part {part} it names no slot"),
        Some(_) => return None,
    };
    let message =
        format!("rides on the prop in slot {slot}, {cause}, so it shines from the world's origin");
    let remedy =
        "give it the slot of a torch, lamp or lantern and part 0, or the world as its parent";
    Some(TracedFinding::new("missing-parent", Warning, message, remedy).about(slot))
}

fn no_carrier(room: &Room, slot: u16) -> String {
    let scenery = room.scenery();
    match scenery.first_in_slot(slot) {
        Some(index) => format!("but {} cannot carry a light", scenery.name_of(index)),
        None => "but no prop has that slot".to_owned(),
    }
}

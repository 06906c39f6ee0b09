//! Numbers by which a light names something else: its parent's id and part, and its path.

use litview_lit::{Behaviour, Layout, Light, Parent, ParentKind};

use super::prop_parents::missing_prop;
use super::unusual;
use crate::Severity::{Note, Warning};
use crate::TracedFinding;
use crate::subject::Subject;
use crate::trace::Traced;

const LAST_SPECIES: u16 = 255;
/// The highest id by which a light can name a piece as its parent.
pub const LAST_SCENERY_ID: u16 = 249;
pub(super) const LAST_ETC_SLOT: u16 = 63;
/// The most parts that any model has.
const MOST_PARTS: u16 = 100;

/// For a light of a full layout that is on.
pub(super) fn check(subject: &Subject, light: &Light) -> impl Iterator<Item = TracedFinding> {
    let parent = parent_id(light.parent)
        .or_else(|| missing_prop(subject, light.parent))
        .or_else(|| parent_part(subject, light.parent));
    parent.into_iter().chain(path(subject, light))
}

fn parent_id(Parent { kind, id, .. }: Parent) -> Option<TracedFinding> {
    let (last, effect) = match kind {
        ParentKind::Enemy => (LAST_SPECIES, "switches off"),
        ParentKind::Scenery => (LAST_SCENERY_ID, "switches off"),
        ParentKind::EtcModel => (LAST_ETC_SLOT, "shines from the world's origin"),
        _ => return None,
    };
    (id > last).then(|| {
        let message = format!("rides on {kind} id {id}, but ids end at {last}, so it {effect}");
        let remedy = "correct the id, or give it the world as its parent";
        TracedFinding::new("missing-parent", Warning, message, remedy).about(id)
    })
}

fn parent_part(subject: &Subject, Parent { kind, id, part }: Parent) -> Option<TracedFinding> {
    let known_parts = match kind {
        ParentKind::World | ParentKind::Unknown(_) => return None,
        // The game takes the id and the part together for the slot's number.
        ParentKind::EtcModel => Some(1),
        ParentKind::Scenery => parts_of_piece(subject, id),
        ParentKind::Enemy | ParentKind::Object => None,
    };
    let lead = format!("rides on part {part} of {kind} id {id}");
    let remedy = "give it part 0, which every model has";
    let parts = known_parts.unwrap_or(MOST_PARTS);
    if part < parts {
        let is_doubtful = kind == ParentKind::Scenery && known_parts.is_none() && part > 0;
        let message = format!("{lead}, but scenery normally has part 0 alone");
        return is_doubtful.then(|| unusual("parent.part", message, remedy));
    }
    let message = format!("{lead}, whose parts end at {}", parts - 1);
    // Sources disagree on which half is the id in a PC file, so this may be id `part`, part 0.
    let may_be_swapped = subject.lit.layout == Layout::Pc && id == 0 && part < MOST_PARTS;
    let severity = if may_be_swapped { Note } else { Warning };
    Some(TracedFinding::new("missing-part", severity, message, remedy).about(part))
}

fn parts_of_piece(subject: &Subject, id: u16) -> Option<u16> {
    let scenery = subject.room.filter(|_| subject.has_game_pieces())?.scenery();
    let piece = &scenery.pieces[scenery.first_with_id(id.try_into().ok()?)?];
    Some(piece.mesh.joint_count().into())
}

/// Judged only where the core archive's table of paths was found.
fn path(subject: &Subject, light: &Light) -> Option<TracedFinding> {
    let Behaviour::Path { number, .. } = light.behaviour else { return None };
    let paths = Some(subject.room?.paths()).filter(|paths| !paths.is_empty())?;
    paths.get(usize::from(number)).is_none_or(Vec::is_empty).then(|| {
        let message = format!("follows path {number}, which the core archive does not have");
        TracedFinding::new("missing-path", Warning, message, "choose another path").about(number)
    })
}

//! What concerns a file as a whole.

use std::collections::BTreeSet;

use litview_base::words::listed;
use litview_lit::{DamagedGroup, Lit};
use litview_room::name::Role;
use litview_room::{Item, ItemKind, Room};

use crate::Severity::{Error, Note};
use crate::TracedFinding;
use crate::subject::Subject;
use crate::trace::Traced;

/// The one LIT of the core archive that the game upgrades.
const CORE_LIGHTS: Role = Role::Core(7);

pub(super) fn check(subject: &Subject) -> Vec<TracedFinding> {
    let items = subject.room.into_iter().flat_map(Room::inventory);
    let own = no_group_0(subject).into_iter().chain(overridden(subject)).chain(max_lights(subject));
    let damaged = subject.stored.damaged.iter().map(|(&slot, group)| damaged_group(slot, group));
    own.chain(damaged).chain(items.filter_map(partly_checked)).collect()
}

fn damaged_group(slot: usize, group: &DamagedGroup) -> TracedFinding {
    let message =
        format!("{group}, so the game reads other data as lights. Saving keeps its bytes");
    let remedy = format!(
        "restore the file from a backup, or use a hex editor to set the count at byte 4 of the \
         group to {}",
        group.stored_lights()
    );
    TracedFinding::new("damaged-group", Error, message, remedy).in_group(slot)
}

fn no_group_0(subject: &Subject) -> Option<TracedFinding> {
    let needs_it = matches!(subject.source.role, Role::Main | Role::Cutscene);
    (needs_it && subject.lit.is_slot_empty(0)).then(|| {
        let message =
            "the slot is empty, and the game loads it unchecked wherever no other applies";
        let remedy = "copy another group into slot 0";
        TracedFinding::new("no-group-0", Error, message, remedy).in_group(0)
    })
}

/// The game works this count out afresh for a room's LIT, but trusts a cutscene's.
fn max_lights(subject: &Subject) -> Option<TracedFinding> {
    let stated = subject.stored.max_lights;
    let needed = subject.stored.restamped().max_lights;
    (subject.source.role == Role::Cutscene && stated < needed).then(|| {
        let message = format!(
            "the header allows for {stated} lights and a group has {needed}, which in a cutscene \
             is likely to crash the game"
        );
        let remedy = format!("set byte 3 of the file to {needed}");
        TracedFinding::new("invalid-value", Error, message, remedy).about("max_lights")
    })
}

fn overridden(subject: &Subject) -> Option<TracedFinding> {
    let version = subject.stored.version;
    if version >= Lit::CURRENT_VERSION || !matches!(subject.source.role, Role::Main | CORE_LIGHTS) {
        return None;
    }
    let changes = subject.stored.upgrade_changes();
    let count = changes.len();
    (count > 0).then(|| {
        let names = listed(changes.iter().map(|change| change.key).collect::<BTreeSet<_>>());
        let message = format!(
            "the file has version {version}, so on loading the game overwrites {count} of its \
             values, in {names}"
        );
        let remedy = format!("save it as version {} before you change these", Lit::CURRENT_VERSION);
        TracedFinding::new("overridden-on-load", Note, message, remedy).of_size(count)
    })
}

/// Says that a file which some checks need could not be used.
fn partly_checked(Item { kind, name, found, problem }: &Item) -> Option<TracedFinding> {
    use ItemKind::{Block, Cameras, Collision, Limits, Props, Scenery, Settings, SharedScenery};
    let cause = match (kind, problem) {
        (
            Block | Cameras | Collision | Limits | Props | Scenery | Settings | SharedScenery,
            Some(problem),
        ) => problem,
        (Block, None) if found.is_none() => "it is missing",
        _ => return None,
    };
    let message = format!("the checks ran without {name}: {cause}");
    let remedy = "restore that file, or give a stand-in with --scene or --cam";
    Some(TracedFinding::new("partly-checked", Note, message, remedy).about(kind))
}

//! Groups and lights that use up the pool which the game keeps its lights in.

use litview_lit::{Group, State};
use litview_room::name::Role;
use litview_room::{LightPool, Room};

use crate::Severity::{Error, Warning};
use crate::TracedFinding;
use crate::subject::Subject;
use crate::trace::Traced;

pub(super) fn check(subject: &Subject, group: &Group) -> Vec<TracedFinding> {
    let mut found = Vec::from_iter(overflow(subject, group));
    if subject.source.role == Role::Main && !subject.lit.layout.is_compact() {
        found.extend(not_room_owned(group));
    }
    found
}

fn overflow(subject: &Subject, group: &Group) -> Option<TracedFinding> {
    let pool = subject.room.map(Room::light_pool).unwrap_or_default();
    let count = LightPool::places_for(group);
    let most = pool.most_lights();
    (subject.source.role.fills_the_pool() && count > most).then(|| {
        let surplus = count - most;
        let message = format!(
            "{count} lights are likely to crash the game: it keeps {} places of the room's pool \
             of {} for itself, which leaves {most} at most",
            LightPool::RESERVED,
            pool.size
        );
        let remedy = format!("delete {surplus} of them; those that are off count too");
        TracedFinding::new("pool-overflow", Error, message, remedy).of_size(surplus)
    })
}

fn not_room_owned(group: &Group) -> impl Iterator<Item = TracedFinding> {
    let outliving = group.lights.iter().enumerate().filter(|(_, light)| {
        light.state.contains(State::LIVE) && !light.state.contains(State::ROOM_OWNED)
    });
    outliving.map(|(index, light)| {
        let message = "is not room owned, so it stays when the group changes, and each load of \
                       the group takes one more place in the pool";
        let remedy = "add \"room owned\" to its state";
        TracedFinding::new("not-room-owned", Warning, message, remedy).of_light(index, light)
    })
}

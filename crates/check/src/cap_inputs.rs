//! What the cap report judges, for a program that wants to try other lights on the same models.

use litview_camera::Territory;
use litview_lighting::{Ground, LiveLight, Model};
use litview_lit::Group;
use litview_room::Room;

use crate::ALWAYS_CHECKED;
use crate::subject::{SharedGroup, Subject};

/// The models, places and lights from which a [`CapReport`](crate::CapReport) is made.
pub struct CapInputs<'a> {
    /// The game's own pieces and props, in the scenery's order. The tiles of a stand-in
    /// floor are left out, or if props follow them, take no lights.
    pub pieces: Vec<Model>,
    /// Where a character's feet can be.
    pub ground: Ground,
    /// Each group once, in the order of their first slots.
    pub groups: Vec<GroupInputs<'a>>,
}

/// The part of [`CapInputs`] that belongs to one group.
pub struct GroupInputs<'a> {
    /// The group itself.
    pub group: &'a Group,
    /// The slots that hold it, ascending. There is at least one.
    pub slots: Vec<usize>,
    /// The part of the ground on which it can be active.
    pub territory: Territory,
    /// All of its lights, as the scenery meets them.
    pub scenery_lights: Vec<LiveLight>,
    /// All of its lights, as each class of [`ALWAYS_CHECKED`] meets them on a walk.
    pub character_lights: [Vec<LiveLight>; ALWAYS_CHECKED.len()],
}

impl<'a> CapInputs<'a> {
    /// The inputs for the LIT that the room shows.
    pub fn new(room: &'a Room) -> Self {
        let subject = Subject::of_room(room);
        let of_group = |shared: &SharedGroup<'a>| GroupInputs {
            group: shared.group,
            slots: shared.slots.clone(),
            territory: subject.territory(shared),
            scenery_lights: subject.lights(shared.group, None),
            character_lights: ALWAYS_CHECKED
                .map(|class| subject.lights_on_a_walk(shared.group, class)),
        };
        let groups = subject.groups.iter().map(of_group).collect();
        Self { ground: subject.ground(), groups, pieces: subject.pieces }
    }
}

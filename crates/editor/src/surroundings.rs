//! The models that lights can ride on or aim at.

use std::collections::BTreeMap;

use litview_check::room_surroundings;
use litview_lighting::{Anchor, LiveLight, ModelId, Placement, Surroundings, live_lights};
use litview_lit::{Behaviour, Group, Light, ParentKind};
use litview_room::Room;

use crate::{Choices, Layer};

/// A model by the name that lights know it under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
#[display("{} {id}", ParentKind::from_code(*kind))]
pub struct ParentName {
    kind: u8,
    id: u16,
}

/// Where the user has put models that the room itself does not have.
pub type StandIns = BTreeMap<ParentName, Placement>;

impl ParentName {
    /// The model that a light rides on, or else the one that it aims at.
    pub fn of(light: &Light) -> Option<Self> {
        match (light.parent.kind, light.behaviour) {
            (ParentKind::World, Behaviour::SpotLock { enemy, .. }) => {
                Some(Self { kind: ParentKind::Enemy.code(), id: enemy.into() })
            }
            (ParentKind::World | ParentKind::Unknown(_), _) => None,
            (kind, _) => Some(Self { kind: kind.code(), id: light.parent.id }),
        }
    }
}

/// The lights of a slot at the moment when the game loads them, with no character about.
pub(crate) fn lights_on_loading(room: &Room, slot: usize) -> Vec<LiveLight> {
    let Some(group) = room.lit().group(slot) else { return Vec::new() };
    live_lights(group, room.lit().layout, 0, &room_surroundings(room, group))
}

/// What surrounds the lights of `group` at the chosen frame: the pieces that they name, the figure
/// if it is there, and the user's stand-ins.
pub(crate) fn surroundings(room: &Room, group: &Group, choices: &Choices) -> Surroundings {
    let mut around = room_surroundings(room, group);
    for anchor in &mut around.anchors {
        if let (ParentKind::Scenery, Some(ModelId::Piece(index))) = (anchor.kind, anchor.model) {
            anchor.placement = room.scenery().pieces[index].placement_at(choices.frame);
        }
    }
    if choices.figure.placed || choices.shows(Layer::Figure) {
        let joints = choices.joint_anchors();
        if joints.is_empty() {
            around.anchors.extend(choices.figure.anchor());
        }
        around.anchors.extend(joints);
    }
    around.anchors.extend(choices.stand_ins.iter().map(|(name, &placement)| Anchor {
        kind: ParentKind::from_code(name.kind),
        id: name.id,
        part: None,
        placement,
        model: None,
    }));
    Surroundings { kinds_off: choices.kinds_off.clone(), ..around }
}

//! The models that lights can ride on or aim at.

use std::collections::BTreeMap;

use litview_check::piece_anchors;
use litview_lighting::{Anchor, ModelId, Placement, Surroundings};
use litview_lit::{Behaviour, Group, Light, ParentKind};
use litview_room::Room;

use crate::Figure;

/// A model by the name that lights know it under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

impl std::fmt::Display for ParentName {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}", ParentKind::from_code(self.kind), self.id)
    }
}

/// What surrounds the lights of `group`: the pieces that they name, the figure if it is there,
/// and the user's stand-ins.
pub(crate) fn surroundings(
    room: &Room,
    group: &Group,
    figure: Option<&Figure>,
    stand_ins: &StandIns,
) -> Surroundings {
    let stand_ins = stand_ins.iter().map(|(name, &placement)| Anchor {
        kind: ParentKind::from_code(name.kind),
        id: name.id,
        part: None,
        placement,
        model: None,
    });
    Surroundings {
        anchors: piece_anchors(room, group)
            .into_iter()
            .chain(figure.and_then(Figure::anchor))
            .chain(stand_ins)
            .collect(),
        has_all_props: room.has_all_props(),
        paths: room.paths().to_vec(),
        ..Default::default()
    }
}

/// Takes the pieces that lights ride on from frame 0 to `frame`.
pub(crate) fn follow_moving_pieces(surroundings: &mut Surroundings, room: &Room, frame: u32) {
    for anchor in &mut surroundings.anchors {
        if let (ParentKind::Scenery, Some(ModelId::Piece(index))) = (anchor.kind, anchor.model) {
            anchor.placement = room.scenery().pieces[index].placement_at(frame);
        }
    }
}

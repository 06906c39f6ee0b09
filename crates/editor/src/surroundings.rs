//! The models that lights can ride on.

use litview_lighting::{Anchor, ModelId, Surroundings};
use litview_lit::{Group, ParentKind};
use litview_room::Room;

use crate::Figure;

/// What surrounds the lights of `group`: the pieces that they name, and the figure if it is there.
pub(crate) fn surroundings(room: &Room, group: &Group, figure: Option<&Figure>) -> Surroundings {
    let parents = group.lights.iter().map(|light| light.parent);
    let pieces = parents.filter(|parent| parent.kind == ParentKind::Scenery).filter_map(|parent| {
        let index = room.scenery().first_with_id(parent.id.try_into().ok()?)?;
        Some(Anchor {
            kind: parent.kind,
            id: parent.id,
            part: None,
            placement: room.scenery().pieces[index].placement,
            model: Some(ModelId::Piece(index)),
        })
    });
    let anchors = pieces.chain(figure.and_then(Figure::anchor)).collect();
    Surroundings { anchors, ..Default::default() }
}

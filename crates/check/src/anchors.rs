//! The models that lights ride on.

use std::collections::BTreeSet;

use glam::Vec3;
use litview_lighting::{Anchor, Class, LiveLight, Model, ModelId, Placement, Surroundings};
use litview_lit::{Group, ParentKind};
use litview_room::Room;

/// The pieces and props that the lights of `group` name as their parents.
pub fn piece_anchors(room: &Room, group: &Group) -> Vec<Anchor> {
    let parents = group.lights.iter().map(|light| light.parent);
    let ids: BTreeSet<_> =
        parents.filter(|parent| parent.kind == ParentKind::Scenery).map(|it| it.id).collect();
    let anchor = |id: u16| {
        let index = room.scenery().first_with_id(id.try_into().ok()?)?;
        let placement = room.scenery().pieces[index].placement;
        let model = ModelId::Piece(index);
        Some(Anchor { kind: ParentKind::Scenery, id, part: None, placement, model: Some(model) })
    };
    let mut anchors: Vec<_> = ids.into_iter().filter_map(anchor).collect();
    let on_props = group.lights.iter().filter(|light| light.parent.kind == ParentKind::EtcModel);
    let slots: BTreeSet<_> = on_props.map(|light| light.parent.id).collect();
    anchors.extend(slots.into_iter().filter_map(|slot| prop_anchor(room, slot)));
    anchors
}

/// What the lights of a group find in their room while no character is there.
pub fn room_surroundings(room: &Room, group: &Group) -> Surroundings {
    Surroundings {
        anchors: piece_anchors(room, group),
        has_all_props: room.has_all_props(),
        paths: room.paths().to_vec(),
        ..Default::default()
    }
}

/// The first prop in this slot as a parent, if it is of a kind that carries lights.
pub fn prop_anchor(room: &Room, slot: u16) -> Option<Anchor> {
    let index = room.scenery().first_in_slot(slot)?;
    let piece = &room.scenery().pieces[index];
    let prop = piece.prop.filter(|prop| prop.rule.kind.carries_lights())?;
    Some(Anchor {
        kind: ParentKind::EtcModel,
        id: slot,
        // The game compares the slot with the id and the part together.
        part: Some(0),
        placement: prop.root(piece.placement),
        model: Some(ModelId::Piece(index)),
    })
}

/// The player or the partner as a parent, with its root bone at `placement` standing for every
/// part. Other classes have no species of their own by which a light could name them.
pub fn character_anchor(class: Class, placement: Placement) -> Option<Anchor> {
    let id = match class {
        Class::Player => 0,
        Class::Partner => 3,
        _ => return None,
    };
    let model = Some(ModelId::Character(class));
    Some(Anchor { kind: ParentKind::Enemy, id, part: None, placement, model })
}

/// The lights as `figure` would meet them on a walk: those that ride on it reach it everywhere or
/// nowhere.
pub fn carried_everywhere(lights: &[LiveLight], figure: &Model) -> Vec<LiveLight> {
    let on_a_walk = |light: &LiveLight| {
        if light.parent.is_none() || light.parent != figure.id {
            return *light;
        }
        let shortfall = figure.volume.shortfall(light.position.unwrap_or(Vec3::NAN), light.radius);
        LiveLight { on: light.on && shortfall.is_none(), radius: 0.0, ..*light }
    };
    lights.iter().map(on_a_walk).collect()
}

//! Giving lights another parent, so that they stay where they are in the world.

use glam::Vec3;
use litview_edit::{Snapshot, unit_length};
use litview_lighting::Placement;
use litview_lit::{Group, Light, Parent, ParentKind};
use litview_scenery::{Prop, Scenery};

use super::Refusal;
use crate::Editor;
use crate::surroundings::surroundings;

/// Why a piece or a prop cannot be the parent of a light.
#[derive(Debug, thiserror::Error)]
pub(super) enum ParentError {
    #[error("{0} cannot carry a light: the game allows only torches, lamps and lanterns")]
    NotACarrier(Prop),
    #[error("{0} cannot carry a light: an earlier prop has the same slot, {slot}", slot = .0.slot)]
    RepeatedSlot(Prop),
    #[error("piece {0} cannot carry a light: it has no id by which a light could name it")]
    NoId(usize),
    #[error("piece {piece} cannot carry a light: piece {first} has the same id, and comes first")]
    RepeatedId { piece: usize, first: usize },
    #[error("piece {0} cannot carry a light: it is scaled flat")]
    Flat(usize),
    #[error("the lights of this file's layout have no parents")]
    NoParents,
}

impl Editor {
    /// The lights after the selected ones have been put on the piece or prop with this index, or
    /// with `None` into the world.
    pub(super) fn with_parent(&self, model: Option<usize>) -> Result<Snapshot, Refusal> {
        let layout = self.room().lit().layout;
        if layout.is_compact() {
            return Err(ParentError::NoParents.into());
        }
        let parent = match model {
            Some(index) => parent_for(self.room().scenery(), index)?,
            None => Parent::default(),
        };
        let lamps = self.selected_lamps();
        let groups = self.groups_to_edit();
        let moved = self.room().light_snapshot().map_lights(&groups, |light, _, lamp| {
            if lamps.contains(&lamp) {
                self.move_to_parent(light, parent);
            }
            Ok(())
        });
        Ok(moved?)
    }

    /// A light whose parent is missing has no place in the world, so it keeps its offset.
    fn move_to_parent(&self, light: &mut Light, parent: Parent) {
        let frames = self.frame_of_parent(light.parent).zip(self.frame_of_parent(parent));
        light.parent = parent;
        let Some((old, new)) = frames.filter(|(old, new)| old != new) else { return };

        let into_new_frame = |vector: Vec3| new.rotation.inverse() * vector / new.scale;
        let offset = into_new_frame(old.point(light.position) - new.origin);
        // The turn leaves noise in the last digits. Adding 0 turns -0 into 0.
        light.position = (offset * 1000.0).round() / 1000.0 + 0.0;
        if let Some(direction) = light.shape.direction_mut() {
            let turned = into_new_frame(old.vector(*direction));
            if turned != *direction {
                *direction = unit_length(turned).unwrap_or(*direction);
            }
        }
    }

    /// The space that a light's position and direction are stored in, unless it is unplaced.
    pub fn frame_of_light(&self, index: usize) -> Option<Placement> {
        self.frame_of_parent(self.group().lights.get(index)?.parent)
    }

    /// The space of the lights that ride on `parent`, unless it is missing.
    fn frame_of_parent(&self, parent: Parent) -> Option<Placement> {
        if matches!(parent.kind, ParentKind::World | ParentKind::Unknown(_)) {
            return Some(Placement::IDENTITY);
        }
        let rider = Light { parent, ..Light::default() };
        let group = Group { lights: vec![rider], ..Group::default() };
        Some(surroundings(self.room(), &group, &self.choices).anchor(parent)?.placement)
    }
}

/// The name by which a light finds the piece or prop with this index, and no other.
fn parent_for(scenery: &Scenery, index: usize) -> Result<Parent, ParentError> {
    let piece = scenery.pieces.get(index).ok_or(ParentError::NoId(index))?;
    if let Some(prop) = piece.prop {
        if !prop.rule.kind.carries_lights() {
            return Err(ParentError::NotACarrier(prop));
        }
        if scenery.first_in_slot(prop.slot) != Some(index) {
            return Err(ParentError::RepeatedSlot(prop));
        }
        return Ok(Parent { kind: ParentKind::EtcModel, id: prop.slot, part: 0 });
    }
    let id = piece.identity.id.filter(|&id| u16::from(id) <= litview_check::LAST_SCENERY_ID);
    let id = id.ok_or(ParentError::NoId(index))?;
    if let Some(first) = scenery.first_with_id(id).filter(|&first| first != index) {
        return Err(ParentError::RepeatedId { piece: index, first });
    }
    if !piece.placement.scale.recip().is_finite() {
        return Err(ParentError::Flat(index));
    }
    Ok(Parent { kind: ParentKind::Scenery, id: id.into(), part: 0 })
}

//! The models to bring under the cap, and how much each one's look counts.

use std::sync::Arc;

use glam::Vec3;
use litview_check::{ALWAYS_CHECKED, CapInputs, GroupInputs};
use litview_lighting::{Class, Corner, Model};
use litview_room::{FileKind, Room};
use rayon::prelude::*;

use crate::samples::{character_samples, floor_samples, sample_piece};

/// A piece weighs as much as it is wide, in metres, within these limits. A large piece fills more
/// of the picture than a small one, but not by its area, since most of it is far away.
const LIGHTEST_PIECE: f32 = 0.1;
const HEAVIEST_PIECE: f32 = 30.0;
/// This many places stand for all those where a character can be while a group is active.
const PLACES: usize = 128;
/// What a character at one place weighs. At all of them together, it is a piece 10 m wide.
const PLACE_WEIGHT: f32 = 10.0 / PLACES as f32;

/// A model, with what it takes to judge its brightness.
#[derive(Clone)]
pub(super) struct SampledModel {
    pub model: Model,
    pub samples: Arc<[Corner]>,
    /// The colour that multiplies its light.
    pub material: [u8; 3],
    /// How much a level of its brightness counts.
    pub weight: f32,
    /// The SMX id of its select mask, if that can be edited.
    pub mask_id: Option<u8>,
    /// For a character on a walk, the place of its class in [`ALWAYS_CHECKED`].
    pub walker: Option<usize>,
}

/// The models that stand in the same place in every group. The pieces come first, in their order.
pub(super) fn standing_models(room: &Room, inputs: &CapInputs) -> Vec<SampledModel> {
    let has_masks = has_own_masks(room);
    let pieces = inputs.pieces.par_iter().zip(&room.scenery().pieces);
    let sampled = pieces.map(|(&model, piece)| {
        let surface = sample_piece(piece);
        let id = piece.identity.id;
        SampledModel {
            model,
            samples: surface.corners.into(),
            material: piece.settings.color,
            weight: (surface.area.sqrt() / 1000.0).clamp(LIGHTEST_PIECE, HEAVIEST_PIECE),
            mask_id: id.filter(|_| has_masks && room.can_mask(id)),
            walker: None,
        }
    });
    sampled.collect()
}

/// Whether a mask would be saved, and would reach the game together with these lights. Lights from
/// a glTF or a text without pieces, or over the scenery of another file, have to work without one.
fn has_own_masks(room: &Room) -> bool {
    let is_game_file = room.origin(FileKind::Lit).is_some_and(|it| !it.is_text_form());
    let travel_together = is_game_file || room.is_in_text(FileKind::Smx);
    travel_together && room.origin(FileKind::Smx).is_some() && room.options().scene.is_none()
}

/// A character with its feet here. `walker` is the place of its class in [`ALWAYS_CHECKED`].
pub(super) fn character(walker: usize, feet: Vec3) -> SampledModel {
    SampledModel {
        model: Model::character(ALWAYS_CHECKED[walker], feet),
        samples: character_samples(feet).into(),
        material: [255; 3],
        weight: PLACE_WEIGHT,
        mask_id: None,
        walker: Some(walker),
    }
}

/// Places all over the floor on which a group can be active.
pub(super) fn places_on_the_floor(room: &Room, group: &GroupInputs) -> Vec<Vec3> {
    floor_samples(&group.territory.clip(room.floor()), PLACES)
}

/// The floor under each light, so that even the smallest lamp is worth something to a character.
/// Enemies can be seen outside the part of the room where the player is.
pub(super) fn places_under_lights(room: &Room, group: &GroupInputs, class: Class) -> Vec<Vec3> {
    let lamps = group.scenery_lights.iter().filter(|light| light.on && light.radius != 0.0);
    let positions = lamps.filter_map(|light| light.position);
    let places = positions.filter_map(|at| Some(at.with_y(room.floor_under(at)?)));
    places.filter(|&feet| class == Class::Enemy || group.territory.holds(feet)).collect()
}

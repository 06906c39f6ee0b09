//! The game's rules, applied to one group of a room.

use litview_lighting::{
    LiveLight, Model, ModelId, Pressure, Rules, Selection, live_lights, select,
};
use litview_room::Room;

use crate::Choices;
use crate::editor::group_in_force;
use crate::surroundings::surroundings;

/// A model and the lights that it gets.
#[derive(Clone, Debug)]
pub struct LitModel {
    /// The model as the rules see it.
    pub model: Model,
    /// The lights that it uses, and those that the cap drops.
    pub selection: Selection,
    /// Whether it is under, at or over the cap.
    pub pressure: Pressure,
}

/// Which lights every model gets, in one group at one frame.
#[derive(Clone, Debug)]
pub struct Lighting {
    /// The rule set and the cap in force.
    pub rules: Rules,
    /// One for each light of the group.
    pub lights: Vec<LiveLight>,
    /// One for each piece of the room.
    pub pieces: Vec<LitModel>,
    /// The stand-in character.
    pub figure: LitModel,
    /// One for each of the room's enemy starts.
    pub enemy_starts: Vec<LitModel>,
}

impl LitModel {
    pub(crate) fn new(model: Model, lights: &[LiveLight], rules: Rules) -> Self {
        let selection = select(lights, &model, rules);
        Self { model, pressure: rules.pressure(selection.qualified()), selection }
    }
}

impl Lighting {
    pub(crate) fn new(room: &Room, choices: &Choices) -> Self {
        let Choices { rules, frame, figure, .. } = *choices;
        let layout = room.lit().layout;
        let rules = rules.for_layout(layout);
        let group = group_in_force(room, choices);
        let lights = live_lights(group, layout, frame, &surroundings(room, group, choices));

        let light = |model| LitModel::new(model, &lights, rules);
        let piece_models = room.scenery().pieces.iter().enumerate().map(|(index, piece)| Model {
            id: Some(ModelId::Piece(index)),
            ..piece.model_at(frame)
        });
        let pieces = piece_models.map(light).collect();
        let enemy_starts = crate::enemy_starts::models(room).map(light).collect();
        Self { rules, pieces, enemy_starts, figure: light(figure.model()), lights }
    }

    /// The lights that the other rule set would give a model, if they are not the same.
    pub fn under_other_rules(&self, model: &LitModel) -> Option<Vec<usize>> {
        model.selection.differs_under(&self.lights, self.rules.other())
    }
}

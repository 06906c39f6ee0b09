//! The game's rules, applied to one group of a room.

use litview_lighting::{
    LiveLight, Model, ModelId, Pressure, Rules, Selection, Surroundings, live_lights, select,
};
use litview_lit::Group;
use litview_room::Room;

use crate::Figure;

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

impl Lighting {
    pub(crate) fn new(
        room: &Room,
        group: &Group,
        frame: u32,
        surroundings: &Surroundings,
        figure: &Figure,
        rules: Rules,
    ) -> Self {
        let lights = live_lights(group, room.lit().layout, frame, surroundings);
        let light = |model| {
            let selection = select(&lights, &model, rules);
            LitModel { model, pressure: rules.pressure(selection.qualified()), selection }
        };
        let pieces = room.scenery().pieces.iter().enumerate();
        let pieces = pieces
            .map(|(index, piece)| {
                light(Model { id: Some(ModelId::Piece(index)), ..piece.model_at(frame) })
            })
            .collect();
        let enemy_starts = crate::enemy_starts::models(room).map(light).collect();
        Self { rules, pieces, enemy_starts, figure: light(figure.model()), lights }
    }

    /// The lights that the other rule set would give a model, if they are not the same.
    pub fn under_other_rules(&self, model: &LitModel) -> Option<Vec<usize>> {
        model.selection.differs_under(&self.lights, self.rules.other())
    }
}

//! What a room knows of its props and effects, besides the pieces that stand for the props.

use litview_contents::EffectLight;

use crate::Room;

#[derive(Clone, Debug, Default)]
pub(crate) struct PropFacts {
    pub has_all: bool,
    pub effect_lights: Vec<EffectLight>,
}

impl Room {
    /// Whether the props in [`Self::scenery`] are all that the game makes. They are not while they
    /// are still to be loaded, or if the ETS is broken or missing.
    pub fn has_all_props(&self) -> bool {
        self.prop_facts.has_all
    }

    /// How many props have a model to draw.
    pub fn drawn_prop_count(&self) -> usize {
        let props = self.scenery.props().map(|(index, _)| &self.scenery.pieces[index]);
        props.filter(|piece| !piece.mesh.triangles().is_empty()).count()
    }

    /// The lights that the effects of the room and of its props create. They are not drawn, and
    /// never push one of the room's own lights out.
    pub fn effect_lights(&self) -> &[EffectLight] {
        &self.prop_facts.effect_lights
    }
}

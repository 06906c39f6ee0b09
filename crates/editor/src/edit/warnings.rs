//! Where a light that was just placed or copied will not shine as meant.

use litview_edit::LightAt;
use litview_lighting::{
    LiveLight, Model, Pressure, Rejection, Selection, character_spots, live_lights, select,
};

use crate::surroundings::surroundings;
use crate::{Editor, StandIns, words};

impl Editor {
    /// A line for each of these lights that is masked out or over the cap.
    pub(super) fn placement_warnings(&self, placed: &[LightAt]) -> Vec<String> {
        let warn = |&LightAt { slot, index }: &LightAt| {
            let group = self.room().lit().group(slot)?;
            let around = surroundings(self.room(), group, None, &StandIns::new());
            let lights = live_lights(group, self.room().lit().layout, 0, &around);
            let troubles = self.troubles(&lights, lights.get(index)?);
            (!troubles.is_empty())
                .then(|| format!("Group {slot}: light {index} is {}.", troubles.join(", and ")))
        };
        placed.iter().filter_map(warn).collect()
    }

    fn troubles(&self, lights: &[LiveLight], light: &LiveLight) -> Vec<String> {
        let rules = self.lighting().rules;
        let class = self.choices.figure.class;
        let Some(position) = light.position else { return Vec::new() };
        let overflows = |it: &Selection| {
            !it.dropped.is_empty() && it.used.iter().chain(&it.dropped).any(|&at| at == light.index)
        };
        let mut masked = Vec::new();
        let mut over = Vec::new();
        let pieces = self.room().scenery().pieces.iter().filter(|_| self.has_game_pieces());
        for (index, model) in pieces.map(|piece| piece.model()).enumerate() {
            if model.volume.shortfall(position, light.radius).is_none() {
                let selection = select(lights, &model, rules);
                masked.extend(
                    selection
                        .rejected
                        .contains(&(light.index, Rejection::SelectMask))
                        .then_some(index),
                );
                over.extend(overflows(&selection).then_some(index));
            }
        }
        let spots = character_spots(lights, class, rules, self.room().floor(), Pressure::Over);
        let under_it = self.room().floor_under(position).map(|height| position.with_y(height));
        let mut places = under_it.into_iter().chain(spots.iter().map(|spot| spot.feet));
        let crowded =
            places.find(|&feet| overflows(&select(lights, &Model::character(class, feet), rules)));
        let troubles = [
            (!masked.is_empty())
                .then(|| format!("shut out by the SMX mask of piece {}", words::list(masked))),
            (!over.is_empty()).then(|| format!("over the cap on piece {}", words::list(over))),
            crowded
                .map(|feet| format!("over the cap for the {class} at {}", words::position(feet))),
        ];
        troubles.into_iter().flatten().collect()
    }
}

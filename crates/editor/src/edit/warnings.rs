//! Where a light that was just placed or copied will not shine as meant.

use std::collections::BTreeSet;

use glam::Vec3;
use litview_camera::Territory;
use litview_edit::LightAt;
use litview_lighting::{Ground, LiveLight, Model, ModelId, Pressure, Rejection, Selection, select};
use litview_scenery::Scenery;

use crate::surroundings::lights_on_loading;
use crate::{Culprit, Detail, Editor, Notice, words};

/// The most pieces that one sentence links to.
const MOST_LINKS: usize = 8;

/// What keeps one light from shining everywhere in its reach.
struct Troubles {
    light: LightAt,
    /// The pieces whose select mask shuts it out.
    masked: Vec<usize>,
    /// The pieces and props that it reaches and that are over the cap.
    crowded_pieces: Vec<usize>,
    /// A place in its reach where a character is over the cap.
    crowded_place: Option<Vec3>,
}

impl Troubles {
    fn is_masked(&self) -> bool {
        !self.masked.is_empty()
    }

    fn is_over_the_cap(&self) -> bool {
        !self.crowded_pieces.is_empty() || self.crowded_place.is_some()
    }
}

impl Editor {
    /// One warning for all of these lights that are masked out or over the cap.
    pub(super) fn placement_warning(&self, placed: &[LightAt]) -> Option<Notice> {
        let mut troubled: Vec<_> = placed.iter().filter_map(|&at| self.troubles(at)).collect();
        troubled.retain(|troubles| troubles.is_masked() || troubles.is_over_the_cap());
        let summary = |what: &str, applies: fn(&Troubles) -> bool| {
            let affected = troubled.iter().filter(|troubles| applies(troubles));
            let slots: BTreeSet<_> = affected.map(|troubles| troubles.light.slot).collect();
            let line = format!("{what} in {}.", words::groups(&slots));
            (!slots.is_empty()).then(|| Notice::warning(line))
        };
        let summaries = [
            summary("Over the cap", Troubles::is_over_the_cap),
            summary("Shut out by a mask", Troubles::is_masked),
        ];
        let warning = summaries.into_iter().flatten().reduce(Notice::followed_by)?;
        Some(warning.with_details(troubled.iter().map(|troubles| self.describe(troubles))))
    }

    /// Whether a light competes for some model that is over the cap.
    pub(super) fn is_over_the_cap(&self, light: LightAt) -> bool {
        self.troubles(light).is_some_and(|troubles| troubles.is_over_the_cap())
    }

    fn describe(&self, troubles: &Troubles) -> Detail {
        let LightAt { slot, index } = troubles.light;
        let class = self.choices.figure.class;
        let scenery = self.room().scenery();
        let mut clauses = Vec::new();
        if troubles.is_masked() {
            let pieces = name_pieces(scenery, &troubles.masked);
            clauses.push(format!("shut out by the SMX mask of {pieces}"));
        }
        if !troubles.crowded_pieces.is_empty() {
            let pieces = name_pieces(scenery, &troubles.crowded_pieces);
            clauses.push(format!("over the cap on {pieces}"));
        }
        if let Some(feet) = troubles.crowded_place {
            clauses.push(format!("over the cap for the {class} at {}", words::position(feet)));
        }

        let text = format!("Group {slot}: light {index} is {}.", clauses.join(", and "));
        let mut detail =
            Detail::new(text).with_link(format!("light {index}"), Culprit::light(slot, index));
        for &piece in troubles.masked.iter().chain(&troubles.crowded_pieces).take(MOST_LINKS) {
            detail = detail.with_link(scenery.name_of(piece), Culprit::piece(slot, piece));
        }
        if let Some(feet) = troubles.crowded_place {
            detail = detail.with_link("the place", Culprit::place(slot, feet));
        }
        detail
    }

    fn troubles(&self, at: LightAt) -> Option<Troubles> {
        let room = self.room();
        let lights = lights_on_loading(room, at.slot);
        let light = lights.get(at.index)?;
        let position = light.position?;

        let mut masked = Vec::new();
        let mut crowded_pieces = Vec::new();
        let pieces = room.scenery().pieces.iter().enumerate();
        for (index, piece) in pieces.filter(|(_, it)| room.has_game_pieces() || it.prop.is_some()) {
            let model = Model { id: Some(ModelId::Piece(index)), ..piece.model() };
            if model.volume.shortfall(position, light.radius).is_some() {
                continue;
            }
            let selection = select(&lights, &model, self.lighting().rules);
            if selection.rejected.contains(&(light.index, Rejection::SelectMask)) {
                masked.push(index);
            }
            if overflows_with(&selection, light) {
                crowded_pieces.push(index);
            }
        }
        let crowded_place = self.crowded_place(&lights, light);
        Some(Troubles { light: at, masked, crowded_pieces, crowded_place })
    }

    fn crowded_place(&self, lights: &[LiveLight], light: &LiveLight) -> Option<Vec3> {
        let rules = self.lighting().rules;
        let class = self.choices.figure.class;
        let position = light.position?;
        let ground = Ground::floor(self.room().floor());
        let spots = ground.spots(&Territory::EVERYWHERE, lights, class, rules, Pressure::Over);
        let under_it = self.room().floor_under(position).map(|height| position.with_y(height));
        let mut places = under_it.into_iter().chain(spots.iter().map(|spot| spot.feet));
        places.find(|&feet| {
            overflows_with(&select(lights, &Model::character(class, feet), rules), light)
        })
    }
}

/// Whether a model is over the cap, and this light is one of those that compete.
fn overflows_with(selection: &Selection, light: &LiveLight) -> bool {
    let mut competing = selection.used.iter().chain(&selection.dropped);
    !selection.dropped.is_empty() && competing.any(|&index| index == light.index)
}

fn name_pieces(scenery: &Scenery, indices: &[usize]) -> String {
    if let [only] = indices {
        return scenery.name_of(*only);
    }
    let props = indices.iter().filter(|&&index| scenery.prop(index).is_some()).count();
    let counts = [(indices.len() - props, "piece"), (props, "prop")];
    let present = counts.into_iter().filter(|&(number, _)| number > 0);
    let phrases: Vec<_> = present.map(|(number, noun)| words::count(number, noun)).collect();
    phrases.join(" and ")
}

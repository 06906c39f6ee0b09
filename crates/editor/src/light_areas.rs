//! What the room's light areas do to the characters, and to edits of the lights.

use litview_diff::light_area_warnings;
use litview_lighting::Dimming;
use litview_lit::Lit;

use crate::{Culprit, Detail, Editor, Notice, words};

/// The figure's dimming while it has not come to rest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Easing(Option<Dimming>);

impl Editor {
    /// A sentence on the light area that the selected character is in, if it is in one.
    pub fn light_area_note(&self) -> Option<String> {
        let dimming = self.selected_model()?.model.dimming?;
        let remark = match self.lighting().lights.get(dimming.light) {
            None => ", but this group has no such light",
            Some(light) if !dimming.scales(light) => ", but a local ambient is never dimmed",
            Some(_) => "",
        };
        Some(format!("Here {dimming}{remark}."))
    }

    /// What dims one of the figure's lights now.
    pub(crate) fn figure_dimming(&self) -> Option<Dimming> {
        match self.tour.easing {
            Some(Easing(dimming)) => dimming,
            None => self.figure_dimming_at_rest(),
        }
    }

    /// Takes the figure's dimming one frame on from `before`.
    pub(crate) fn ease_dimming(&mut self, before: Option<Dimming>) {
        let at_rest = self.figure_dimming_at_rest();
        let eased = Dimming::eased(before, at_rest);
        self.tour.easing = (eased != at_rest).then_some(Easing(eased));
    }

    /// Says so if light areas dim other lights under `new` than under `old`. Both are as the game
    /// holds them.
    pub(crate) fn light_area_warning(&self, old: &Lit, new: &Lit) -> Option<Notice> {
        let areas = self.room().light_areas();
        let warnings = light_area_warnings(&old.restamped(), &new.restamped(), areas);
        let line = match &warnings[..] {
            [] => return None,
            [only] => format!("In group {}, {}.", only.group, only.message),
            several => {
                let groups = words::count(several.len(), "group");
                format!("Light areas now dim other lights in {groups}.")
            }
        };
        let details = warnings.iter().filter(|_| warnings.len() > 1).map(|warning| {
            let text = format!("Group {}: {}.", warning.group, warning.message);
            Detail::new(text).with_link("the group", Culprit::group(warning.group))
        });
        Some(Notice::warning(line).with_details(details))
    }

    /// What refers to lights by their indices in this room, to start a sentence with.
    pub(crate) fn users_of_indices(&self) -> &'static str {
        if self.room().light_areas().is_empty() { "SMX masks" } else { "SMX masks and light areas" }
    }

    fn figure_dimming_at_rest(&self) -> Option<Dimming> {
        let figure = self.choices.figure;
        Dimming::at_rest(self.room().light_areas(), figure.class, figure.feet)
    }
}

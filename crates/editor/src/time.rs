//! The passing of game frames.

use litview_lighting::{Filters, Model, is_animated, live_lights};

use crate::{Editor, Layer, LitModel};

impl Editor {
    /// Whether the next game frame would look different.
    pub fn needs_ticks(&self) -> bool {
        self.is_walker_moving() || (self.choices.playing && self.changes_with_time())
    }

    /// Whether anything in the picture depends on the frame.
    fn changes_with_time(&self) -> bool {
        let group = self.group();
        is_animated(group, self.room().lit().layout)
            || !self.posed.moving().is_empty()
            || self.tour.fog_blend.is_some_and(|blend| !blend.is_over(self.choices.frame))
            || (group.wind.power > 0 && self.choices.shows(Layer::Gizmos))
            || self.filters().blur.is_some()
    }

    /// The group's screen filters, less those that are switched off.
    pub fn filters(&self) -> Filters {
        let shows = |layer| self.choices.shows(layer) && self.choices.view.has_effects();
        let has_distance = self.choices.axis_view.is_none();
        let Filters { blur, contrast, focus } = Filters::of(self.group());
        Filters {
            blur: blur.filter(|_| shows(Layer::Blur)),
            contrast: contrast.filter(|_| shows(Layer::Contrast)),
            focus: if shows(Layer::Focus) && has_distance { focus } else { Vec::new() },
        }
    }

    /// Follows a change of the frame alone. While the lights stay as they were, only the pieces that
    /// move need their lights chosen again.
    pub(crate) fn relight_for_frame(&mut self) {
        let frame = self.choices.frame;
        let layout = self.room().lit().layout;
        let lights = live_lights(self.group(), layout, frame, &self.surroundings());
        if lights != self.lighting.lights {
            return self.relight();
        }
        self.pose_scenery();
        for &index in self.posed.moving() {
            let lit = &mut self.lighting.pieces[index];
            let model = Model { id: lit.model.id, ..self.posed.scenery().pieces[index].model() };
            *lit = LitModel::new(model, &lights, self.lighting.rules);
        }
        self.update_other_side();
    }

    pub(crate) fn tick(&mut self, frames: u32) {
        for _ in 0..frames {
            self.choices.frame = self.choices.frame.saturating_add(self.choices.playing.into());
            if self.choices.walking {
                self.walk_a_frame();
            }
        }
    }
}

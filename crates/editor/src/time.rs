//! The passing of game frames.

use litview_lighting::{Filters, is_animated};

use crate::{Editor, Layer};

impl Editor {
    /// Whether the next game frame would look different.
    pub fn needs_ticks(&self) -> bool {
        self.is_walker_moving() || (self.choices.playing && self.changes_with_time())
    }

    /// Whether anything in the picture depends on the frame.
    fn changes_with_time(&self) -> bool {
        let group = self.group();
        is_animated(group, self.room().lit().layout)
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

    pub(crate) fn tick(&mut self, frames: u32) {
        for _ in 0..frames {
            self.choices.frame = self.choices.frame.saturating_add(self.choices.playing.into());
            if self.choices.walking {
                self.walk_a_frame();
            }
        }
    }
}

//! The glide of the fog from one group's to the next's.

use glam::FloatExt;
use litview_lit::Group;

use crate::Atmosphere;

/// The fog in the frames after a group is loaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FogBlend {
    from: Atmosphere,
    to: Atmosphere,
    steps: u32,
}

impl FogBlend {
    /// From the fog as it is now, which may be in the middle of a blend, to that of `group`.
    pub fn new(from: Atmosphere, group: &Group) -> Self {
        Self { from, to: Atmosphere::of(group), steps: group.fog_blend_frames.into() }
    }

    /// Whether the fog is the new group's own from this frame on.
    pub fn is_over(&self, frame: u32) -> bool {
        frame >= self.steps.saturating_sub(1)
    }

    /// The fog at a frame. As with behaviours, frame 0 has taken the first step.
    pub fn at(&self, frame: u32) -> Atmosphere {
        if self.is_over(frame) {
            return self.to;
        }
        let taken = frame + 1;
        let share = taken as f32 / self.steps as f32;
        // The engine truncates the colour after every step, so it has no closed form.
        let channel = |i: usize| {
            let target = u32::from(self.to.color[i]);
            let step = |value: u32, left: u32| (left * value + target) / (left + 1);
            (self.steps - taken..self.steps).rev().fold(self.from.color[i].into(), step) as u8
        };
        Atmosphere {
            start: self.from.start.lerp(self.to.start, share),
            end: self.from.end.lerp(self.to.end, share),
            color: [0, 1, 2].map(channel),
            ..self.to
        }
    }
}

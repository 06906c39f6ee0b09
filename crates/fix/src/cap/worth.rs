//! What one light is worth to one model.
//!
//! It is the brightness that the light adds on top of the model's other lights. Where those fill a
//! colour channel already, more of it is worth little. So a crowded model keeps lights that
//! complement each other, and not six alike.

use glam::{Quat, U8Vec3, U16Vec3, Vec3, Vec3A};
use litview_lighting::{LiveLight, brightness, illuminate, pixel};
use litview_lit::Group;

use super::models::SampledModel;

/// The texel with which brightness is judged.
const MID_GREY: [u8; 3] = [128; 3];
/// Light that a full channel hides keeps this share of its worth, since the other lights may go.
const HIDDEN_WORTH: f32 = 0.1;

/// A colour for each of a model's samples.
pub(super) type Colors = Vec<U8Vec3>;

/// What each light adds to one model in one group.
pub(super) struct Rater {
    unlit: Colors,
    /// The brightest that the model can be.
    full: U8Vec3,
    /// Each light that the model gets, with what it adds on its own.
    added: Vec<(usize, Colors)>,
    /// The sum of those.
    total: Vec<U16Vec3>,
    cap: usize,
}

impl Rater {
    /// For a model that has no lights yet.
    pub fn new(group: &Group, sampled: &SampledModel, cap: usize) -> Self {
        let dark = illuminate(group, &[], &sampled.model, &[], Quat::IDENTITY);
        let full = pixel(sampled.material, MID_GREY, dark.scale).into();
        let unlit = shade(group, &[], sampled);
        Self { total: vec![U16Vec3::ZERO; unlit.len()], unlit, full, added: Vec::new(), cap }
    }

    /// What a light adds on its own, from the model's colours under that light alone.
    pub fn added_by(&self, mut lit: Colors) -> Colors {
        for (color, &unlit) in lit.iter_mut().zip(&self.unlit) {
            *color = (*color).max(unlit) - (*color).min(unlit);
        }
        lit
    }

    /// Notes what a light adds now, or with `None` that the model does not get it.
    pub fn set(&mut self, light: usize, added: Option<Colors>) {
        if let Some(place) = self.added.iter().position(|(other, _)| *other == light) {
            for (total, old) in self.total.iter_mut().zip(self.added.swap_remove(place).1) {
                *total = total.saturating_sub(old.as_u16vec3());
            }
        }
        if let Some(added) = added {
            for (total, new) in self.total.iter_mut().zip(&added) {
                *total = total.saturating_add(new.as_u16vec3());
            }
            self.added.push((light, added));
        }
    }

    /// Each light that the model gets, with its worth in levels.
    pub fn worths(&self) -> impl Iterator<Item = (usize, f32)> {
        self.added.iter().map(|(light, added)| (*light, self.worth_in_place_of(added, added)))
    }

    /// The worth that one of the model's lights would have if it added `instead`.
    pub fn worth_if_changed(&self, light: usize, instead: &Colors) -> Option<f32> {
        let (_, own) = self.added.iter().find(|(other, _)| *other == light)?;
        Some(self.worth_in_place_of(own, instead))
    }

    fn worth_in_place_of(&self, own: &Colors, instead: &Colors) -> f32 {
        // Of a crowded model's other lights, only so many will stay.
        let others = self.added.len().saturating_sub(1).max(1);
        let staying = (self.cap.saturating_sub(1) as f32 / others as f32).min(1.0);
        let full = self.full.as_vec3a();
        let mut sum = Vec3A::ZERO;
        for sample in 0..self.unlit.len() {
            let from_others = self.total[sample].as_vec3a() - own[sample].as_vec3a();
            let headroom = full - self.unlit[sample].as_vec3a() - from_others * staying;
            let added = instead[sample].as_vec3a();
            let shown = added.min(headroom.max(Vec3A::ZERO));
            sum += shown + (added - shown) * HIDDEN_WORTH;
        }
        brightness(sum.into()) / self.unlit.len().max(1) as f32
    }
}

/// A model's colours under all of these lights, which are in index order.
pub(super) fn shade(group: &Group, lights: &[LiveLight], sampled: &SampledModel) -> Colors {
    let used: Vec<_> = lights.iter().map(|light| light.index).collect();
    let lit = illuminate(group, lights, &sampled.model, &used, Quat::IDENTITY);
    let colors = sampled.samples.iter().map(|sample| {
        let color =
            lit.vertex_color(sample.position, sample.normal, sample.color, sampled.material);
        U8Vec3::from(pixel(color, MID_GREY, lit.scale))
    });
    colors.collect()
}

pub(super) fn mean_brightness(colors: &Colors) -> f32 {
    let sum: Vec3 = colors.iter().map(|color| color.as_vec3()).sum();
    brightness(sum) / colors.len().max(1) as f32
}

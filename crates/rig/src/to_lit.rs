//! A rig as the game's lights, each of which agrees with the rig's at half its radius.

use std::sync::Arc;

use glam::Vec3;
use litview_base::words::listed;
use litview_lit::{ColorScale, Group, Layout, Lit};
use litview_punctual::{Beam, Spread, matching_distance, new_group, scale_for};

use crate::{Falloff, Kind, Light, Rig};

/// Something that the game's lights lack, and whether a light has it.
type Loss = (&'static str, fn(&Light) -> bool);

const LOSSES: [Loss; 7] = [
    ("highlights", |light| light.highlights),
    ("cast shadows", |light| light.shadow.is_some()),
    ("cookies", |light| light.cookie.is_some()),
    ("shadow colours", |light| light.shadow_color != Vec3::ZERO),
    ("cosine bias", |light| light.cosine_bias != 0.0),
    ("fading in", |light| light.near_end > 0.0),
    ("a directional light's end", |it| it.kind == Kind::Directional && it.far_end.is_some()),
];

impl Rig {
    /// A PC file of one group, and notes of what could not be carried. The ambient lights add up
    /// to the group's ambient, and the others keep their order.
    pub fn to_lit(&self) -> (Lit, Vec<String>) {
        let scale = scale_for(self.lights.iter().filter_map(Light::beam));
        let ambient = self.ambient_lights().map(|light| light.intensity * light.diffuse).sum();
        let (lights, notes) = self.fitted(scale);
        let group = Group { lights, ..new_group(ambient, scale) };
        (Lit::new(Layout::Pc, vec![Some(Arc::new(group))]), notes)
    }

    /// The lights to put in place of those of `group`, whose ambient and colour scale stay.
    pub fn lights_for(&self, group: &Group) -> (Vec<litview_lit::Light>, Vec<String>) {
        let (lights, mut notes) = self.fitted(group.model_scale);
        notes.extend(
            self.ambient_lights()
                .map(|light| format!("{} is left out: the group keeps its ambient", light.name)),
        );
        (lights, notes)
    }

    fn ambient_lights(&self) -> impl Iterator<Item = &Light> {
        self.lights.iter().filter(|light| light.kind == Kind::Ambient)
    }

    fn fitted(&self, scale: ColorScale) -> (Vec<litview_lit::Light>, Vec<String>) {
        let losses = LOSSES.iter().filter_map(|(what, has)| {
            let affected = self.lights.iter().filter(|light| has(light));
            let names = listed(affected.map(|light| &light.name));
            (!names.is_empty()).then(|| format!("A LIT cannot carry {what}: {names}"))
        });
        let mut notes = losses.collect();
        let fit = |light: &Light| Some(light.beam()?.fit(scale, &light.name, &mut notes));
        (self.lights.iter().filter_map(fit).collect(), notes)
    }
}

impl Light {
    fn beam(&self) -> Option<Beam> {
        let (spread, radius) = match self.kind {
            Kind::Ambient => return None,
            Kind::Directional => (Spread::Sun, None),
            Kind::Point => (Spread::Point, self.far_end),
            Kind::Spot => (Spread::Spot { cone: self.spot_outer / 2.0 }, self.far_end),
        };
        // Fading in is lost, so it must not dim the light.
        let left = |radius| self.falloff_at(matching_distance(radius).max(self.near_end));
        Some(Beam {
            spread,
            position: self.position,
            direction: self.direction,
            color: self.diffuse,
            radius: radius.unwrap_or(0.0),
            fades: self.falloff != Falloff::None,
            brightness: self.intensity * radius.map_or(1.0, left),
        })
    }
}

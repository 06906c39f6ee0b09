//! What the game overwrites when it loads a file of an old version.

use std::{collections::HashMap, sync::Arc};

use crate::{
    Behaviour, ColorScale, Contrast, Group, Light, Lit, Mipmaps, Targets, Tune, Wind,
    lit::largest_light_count,
};

impl Lit {
    /// The file as the game holds it after loading a room: old versions have some fields
    /// overwritten and become the current version. A newer version keeps its number, and a compact
    /// file is left as it is.
    #[must_use]
    pub fn upgraded(&self) -> Self {
        let mut lit = self.clone();
        if self.layout.is_compact() {
            return lit;
        }
        let mut done = HashMap::new();
        for group in lit.slots.iter_mut().flatten() {
            let upgraded = done
                .entry(Arc::as_ptr(group))
                .or_insert_with(|| Arc::new(upgrade_group(Group::clone(group), self.version)));
            *group = Arc::clone(upgraded);
        }
        lit.max_lights = largest_light_count(&lit.slots);
        lit.version = self.version.max(Self::CURRENT_VERSION);
        lit
    }
}

fn upgrade_group(mut group: Group, version: u8) -> Group {
    if version <= 0x20 {
        group.mipmaps = Mipmaps { max_level: 5, ..Mipmaps::default() };
    }
    if version <= 0x23 {
        group.actor_ambient = group.scenery_ambient;
        group.effect_ambient = group.scenery_ambient;
    }
    for scale in [&mut group.model_scale, &mut group.player_scale] {
        if version <= 0x25 || scale.code() > ColorScale::X4.code() {
            *scale = ColorScale::X4;
        }
    }
    if version <= 0x26 {
        group.tune = Tune { spare: group.tune.spare, ..Tune::default() };
    }
    if version <= 0x27 {
        group.contrast = Contrast::default();
    }
    if version <= 0x28 {
        group.fog_blend_frames = 0;
    }
    if version <= 0x2B {
        group.wind = Wind::default();
    }
    for light in &mut group.lights {
        upgrade_light(light, version);
    }
    group
}

fn upgrade_light(light: &mut Light, version: u8) {
    if version <= 0x22 {
        light.kind = 0;
    }
    if version <= 0x24
        && let Behaviour::Flicker { former_color, .. } = light.behaviour
    {
        light.color = former_color;
    }
    if version <= 0x29 && light.targets.contains(Targets::PLAYER) {
        light.targets |= Targets::PARTNER;
    }
    if version <= 0x2A {
        light.priority = 3;
    }
}

//! What the game overwrites when it loads a file of an old version.

use std::{collections::HashMap, fmt, sync::Arc};

use crate::{
    Behaviour, ColorScale, Contrast, Field, Group, Light, Lit, Mipmaps, Targets, Tune, Value, Wind,
    lit::largest_light_count,
};

/// A field that the game overwrites on load.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UpgradeChange {
    /// The slot.
    pub group: usize,
    /// `None` for a field of the group itself.
    pub light: Option<usize>,
    /// The field's key, such as `wind.power`.
    pub key: &'static str,
    /// What the file holds.
    pub stored: Value,
    /// What the game puts in its place.
    pub in_game: Value,
}

impl fmt::Display for UpgradeChange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { group, light, key, stored, in_game } = self;
        let light = light.map(|light| format!(", light {light}")).unwrap_or_default();
        write!(f, "group {group}{light}: {key} {stored} → {in_game}")
    }
}

impl Lit {
    /// The file as the game holds it after loading a room: old versions have some fields
    /// overwritten and become the current version. A newer version keeps its number, and a compact
    /// file is left as it is.
    #[must_use]
    pub fn upgraded(&self) -> Self {
        let mut lit = self.restamped();
        if self.layout.is_compact() {
            return lit;
        }
        let mut done = HashMap::new();
        let is_old = self.version < Self::CURRENT_VERSION;
        let may_change = |group: &Group| {
            is_old || [group.model_scale, group.player_scale].into_iter().any(is_too_large)
        };
        for group in lit.slots.iter_mut().flatten().filter(|group| may_change(group)) {
            let upgraded = done
                .entry(Arc::as_ptr(group))
                .or_insert_with(|| Arc::new(upgrade_group(Group::clone(group), self.version)));
            *group = Arc::clone(upgraded);
        }
        lit
    }

    /// The stored values under the current version, so that the game leaves them alone. A newer
    /// version keeps its number, and a compact file is left as it is.
    #[must_use]
    pub fn restamped(&self) -> Self {
        let mut lit = self.clone();
        if !self.layout.is_compact() {
            lit.max_lights = largest_light_count(&lit.slots);
            lit.version = self.version.max(Self::CURRENT_VERSION);
        }
        lit
    }

    /// The fields in which [`Lit::upgraded`] differs, in the order of the slots.
    pub fn upgrade_changes(&self) -> Vec<UpgradeChange> {
        let upgraded = self.upgraded();
        let mut changes = Vec::new();
        for (group, pair) in self.slots.iter().zip(&upgraded.slots).enumerate() {
            let (Some(old), Some(new)) = pair else { continue };
            let mut compare = |light, old: Vec<Field>, new: Vec<Field>| {
                let changed = old.into_iter().zip(new).filter(|(old, new)| old.value != new.value);
                changes.extend(changed.map(|(old, new)| UpgradeChange {
                    group,
                    light,
                    key: old.info.key,
                    stored: old.value,
                    in_game: new.value,
                }));
            };
            compare(None, old.fields(self.layout), new.fields(self.layout));
            let lights = old.lights.iter().zip(&new.lights).enumerate();
            for (index, (old, new)) in lights.filter(|(_, (old, new))| old != new) {
                compare(Some(index), old.fields(self.layout), new.fields(self.layout));
            }
        }
        changes
    }
}

fn is_too_large(scale: ColorScale) -> bool {
    scale.code() > ColorScale::X4.code()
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
        if version <= 0x25 || is_too_large(*scale) {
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

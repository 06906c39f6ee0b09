//! Warnings that lights have moved under the light areas that name them by index.

use std::collections::{BTreeMap, BTreeSet};

use litview_base::words::numbered;
use litview_lighting::LightArea;
use litview_lit::{Light, Lit};

use crate::fields::Layouts;
use crate::{Warning, align};

/// One warning for each group in which an area dims another light in `new` than it did in `old`.
pub fn light_area_warnings(old: &Lit, new: &Lit, areas: &[LightArea]) -> Vec<Warning> {
    let mut areas_by_light: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (index, area) in areas.iter().enumerate() {
        let dimmed = LightArea::CLASSES.into_iter().filter_map(|class| area.light_for(class));
        for light in BTreeSet::from_iter(dimmed) {
            areas_by_light.entry(light).or_default().push(index);
        }
    }
    if areas_by_light.is_empty() {
        return Vec::new();
    }

    let old = old.upgraded();
    let new = new.upgraded();
    let layouts = Layouts { old: old.layout, new: new.layout };
    let mut warnings = Vec::new();
    for group in 0..old.slots.len() {
        let (Some(old), Some(new)) = (old.group(group), new.group(group)) else { continue };
        if old.lights == new.lights {
            continue;
        }
        let (before, after) = layouts.signatures(old, new);
        let new_index = align::pairs(&before, &after).into_iter().collect();
        let moves = Moves { old: &old.lights, new: &new.lights, new_index };
        let clauses = areas_by_light.iter().filter_map(|(&light, areas)| {
            let verb = if areas.len() == 1 { "dims" } else { "dim" };
            let areas = numbered("light area", areas);
            Some(format!("{areas} {verb} light {light}, {}", moves.describe(light)?))
        });
        let message = clauses.collect::<Vec<_>>().join("; ");
        if !message.is_empty() {
            warnings.push(Warning { group, message });
        }
    }
    warnings
}

/// Where the lights of one group went.
struct Moves<'a> {
    old: &'a [Light],
    new: &'a [Light],
    /// The new index of each old light that is still there.
    new_index: BTreeMap<usize, usize>,
}

impl Moves<'_> {
    /// What has become of an index, unless it stands for the same light as before.
    fn describe(&self, index: usize) -> Option<String> {
        let was = self.old.get(index);
        if was == self.new.get(index) {
            return None;
        }
        let Some(was) = was else { return Some("which is new".into()) };
        // The diff lists two lights that changed places as changes to each, or as one that is new.
        let mut places = self.new.iter().enumerate();
        let moved = places.find(|&(place, light)| light == was && self.old.get(place) != Some(was));
        match moved.map(|(place, _)| place).or(self.new_index.get(&index).copied()) {
            Some(now) if now == index => None,
            Some(now) => Some(format!("but that light is now light {now}")),
            None if index < self.new.len() => Some("which is now another light".into()),
            None => Some("which is gone".into()),
        }
    }
}

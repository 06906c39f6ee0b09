//! The places where a character would be at or over the light cap.

mod floor;
mod light_set;
mod search;

use glam::Vec3;
use litview_camera::Territory;

use crate::{Class, LiveLight, Model, Pressure, Rules, candidates, qualifies};
use floor::Floor;
use search::Reach;

type Triangle = [Vec3; 3];

/// The worst point of one knot of overlapping lights.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    /// Where the character stands.
    pub feet: Vec3,
    /// Every light that qualifies there, dropped ones included, ascending.
    pub lights: Vec<usize>,
    /// Those, and the lights of the lesser overlaps around it, ascending.
    pub knot: Vec<usize>,
}

/// Where a character's feet can be, ready for any number of searches.
#[derive(Debug)]
pub struct Ground(Option<Floor>);

impl Ground {
    /// Any place at any height, within 8 km of the origin.
    pub const SPACE: Self = Self(None);

    /// These triangles, of any size and slope.
    pub fn floor(triangles: &[Triangle]) -> Self {
        Self(Some(Floor::new(triangles)))
    }

    /// The places in `territory` where a character would be under `at_least` that pressure, worst
    /// first.
    ///
    /// Overlaps that have enough lights in common to give that pressure form one knot, and a knot
    /// gives one spot. Overlaps from about 6 mm across are found. The search follows the first 256
    /// candidates of limited radius. Its work is bounded: input far beyond a real room's is
    /// searched more coarsely.
    pub fn spots(
        &self,
        territory: &Territory,
        lights: &[LiveLight],
        class: Class,
        rules: Rules,
        at_least: Pressure,
    ) -> Vec<Spot> {
        let (unlimited, limited): (Vec<_>, Vec<_>) =
            candidates(lights, class).into_iter().partition(|light| light.radius == 0.0);
        let reaches: Vec<_> = limited.into_iter().filter_map(Reach::of).collect();
        let needed = rules.threshold(at_least).saturating_sub(unlimited.len());

        let spot = |found: search::Knot| {
            let character = Model::character(class, found.feet);
            let qualified = lights.iter().filter(|light| qualifies(light, &character));
            let lights: Vec<_> = qualified.map(|light| light.index).collect();
            let members = (0..reaches.len()).filter(|&member| found.lights.contains(member));
            let mut knot: Vec<_> = members.map(|member| reaches[member].light).collect();
            knot.extend(&lights);
            knot.sort_unstable();
            knot.dedup();
            Spot { feet: found.feet, lights, knot }
        };
        let knots = search::knots(&reaches, self.0.as_ref(), territory, needed);
        let mut spots: Vec<_> = knots.into_iter().map(spot).collect();
        spots.retain(|spot| rules.pressure(spot.lights.len()) >= at_least);
        spots.sort_by(|a, b| b.lights.len().cmp(&a.lights.len()).then(a.lights.cmp(&b.lights)));
        spots
    }
}

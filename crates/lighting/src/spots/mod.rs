//! The places on a floor where a character would be at or over the light cap.

mod light_set;
mod search;

use glam::Vec3;

use crate::selection::qualifying;
use crate::{Class, LiveLight, Model, Pressure, Rules, candidates};
use search::{Peak, Reach};

/// A spot lies this far inside each of its lights, so rounding it to millimetres loses none.
const MARGIN: f32 = 1.0;

/// The worst point of one connected area of trouble.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    /// Where the character stands.
    pub feet: Vec3,
    /// Every light that qualifies there, dropped ones included, ascending.
    pub lights: Vec<usize>,
}

/// The areas of `floor` where a character would be under `at_least` that pressure, worst first.
///
/// Overlaps from about 6 mm across are found, on triangles of any size and slope. The search
/// follows the first 256 candidates of limited radius. Its work is bounded: input far beyond a
/// real room's is searched more coarsely.
pub fn character_spots(
    lights: &[LiveLight],
    class: Class,
    rules: Rules,
    floor: &[[Vec3; 3]],
    at_least: Pressure,
) -> Vec<Spot> {
    let (unlimited, limited): (Vec<_>, Vec<_>) =
        candidates(lights, class).into_iter().partition(|light| light.radius == 0.0);
    let reaches: Vec<_> = limited.into_iter().filter_map(reach).collect();
    let needed = rules.threshold(at_least).saturating_sub(unlimited.len());

    let mut spots: Vec<_> = summits(search::peaks(&reaches, floor, needed), needed)
        .map(|feet| Spot { feet, lights: qualifying(lights, &Model::character(class, feet)) })
        .filter(|spot| rules.pressure(spot.lights.len()) >= at_least)
        .collect();
    spots.sort_by(|a, b| b.lights.len().cmp(&a.lights.len()).then(a.lights.cmp(&b.lights)));
    spots
}

fn reach(light: &LiveLight) -> Option<Reach> {
    let position = light.position?;
    Some(Reach {
        centres: [position, position - Vec3::Y * (2.0 * Model::CHARACTER_SIZE)],
        radius: light.radius + Model::CHARACTER_SIZE - MARGIN,
    })
}

/// The highest peak of each connected area.
///
/// Two peaks that share `needed` lights are connected, because those lights also cover the way
/// from one to the other.
fn summits(mut peaks: Vec<Peak>, needed: usize) -> impl Iterator<Item = Vec3> {
    peaks.sort_by_key(|peak| peak.lights.len());
    std::iter::from_fn(move || {
        let summit = peaks.pop()?;
        let mut frontier = vec![summit.lights];
        while let Some(lights) = frontier.pop() {
            let joined = peaks.extract_if(.., |peak| peak.lights.shared(&lights) >= needed);
            frontier.extend(joined.map(|peak| peak.lights));
        }
        Some(summit.feet)
    })
}

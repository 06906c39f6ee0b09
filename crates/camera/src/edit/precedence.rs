//! Which of two areas on the same ground the game chooses.
//!
//! The game keeps the player's area for as long as it matches, so walking never reaches an area
//! inside another. The inner one needs [`Attributes::AHEAD`], and must come first in the search
//! order in case the outer one has that too.

use glam::Vec2;

use crate::outline::signed_size;
use crate::{Area, Attributes, CamFile};

/// An area's ground is sampled on a grid with this many places each way.
const GRID: u8 = 24;

/// How much precedence an area asks for.
#[derive(Clone, Copy)]
pub(super) enum Claim<'a> {
    /// It is to be chosen wherever it was drawn, but for the areas inside it.
    New,
    /// It had this shape before. Only what has come to lie inside something is given precedence,
    /// since rooms overlap their areas a little on purpose.
    Reshaped(&'a Area),
}

/// The indices of the areas that share ground with one area.
#[derive(Default)]
struct Neighbours {
    /// Those that are smaller, and lie mostly in it.
    inner: Vec<usize>,
    /// The rest.
    outer: Vec<usize>,
    /// Whether those cover most of it.
    is_covered: bool,
}

impl CamFile {
    /// Gives the area precedence over those around it, and those inside it precedence over it.
    /// Returns its new index.
    pub(super) fn settle_precedence(&mut self, index: usize, claim: Claim) -> usize {
        let areas = self.cam().areas;
        let area = &areas[index];
        let Neighbours { mut inner, mut outer, is_covered } = neighbours(area, &areas);
        if let Claim::Reshaped(old_area) = claim {
            let before = neighbours(old_area, &areas);
            let has_new_outer = outer.iter().any(|other| !before.outer.contains(other));
            if !is_covered || (before.is_covered && !has_new_outer) {
                outer.clear();
            }
            if outer.is_empty() && inner.iter().all(|other| before.inner.contains(other)) {
                inner.clear();
            }
        }
        if !can_go_ahead(area) {
            outer.clear();
        }
        inner.retain(|&other| can_go_ahead(&areas[other]));
        inner.sort_by(|&a, &b| size(&areas[a]).total_cmp(&size(&areas[b])));

        let covered_area = (!outer.is_empty()).then_some(index);
        for winner in inner.iter().copied().chain(covered_area) {
            self.upgrade();
            let stored = Attributes::from_bits_retain(self.areas[winner].area.attributes);
            self.areas[winner].set_attributes(stored | Attributes::AHEAD);
        }

        // The inner areas and then the area itself go where the first of all concerned was.
        let start = inner.iter().chain(&outer).copied().fold(index, usize::min);
        let mut moved = inner;
        moved.push(index);
        let rest = (start..areas.len()).filter(|other| !moved.contains(other));
        let order = (0..start).chain(moved.iter().copied()).chain(rest);
        self.areas = order.map(|old_index| self.areas[old_index].clone()).collect();
        start + moved.len() - 1
    }
}

/// [`Attributes::AHEAD`] would make an area for one mode match in the other too.
fn can_go_ahead(area: &Area) -> bool {
    area.attributes.contains(Attributes::AHEAD)
        || area.attributes.contains(Attributes::CALM | Attributes::BATTLE)
}

fn neighbours(area: &Area, areas: &[Area]) -> Neighbours {
    let mut found = Neighbours::default();
    let own_places = places_in(area);
    for (index, other) in areas.iter().enumerate().filter(|(_, other)| competes(area, other)) {
        let other_places = places_in(other);
        let shared = other_places.iter().filter(|&&place| area.covers(place)).count();
        if size(other) < size(area) && 2 * shared > other_places.len() {
            found.inner.push(index);
        } else if shared > 0 || own_places.iter().any(|&place| other.covers(place)) {
            found.outer.push(index);
        }
    }
    let is_in_outer = |&&place: &&Vec2| found.outer.iter().any(|&other| areas[other].covers(place));
    found.is_covered = 2 * own_places.iter().filter(is_in_outer).count() > own_places.len();
    found
}

/// Whether the game may have to choose between the two. An area for arriving by a door is soon
/// switched off, and so takes no part.
fn competes(area: &Area, other: &Area) -> bool {
    let lasts = |area: &Area| area.is_walkable() && !area.attributes.contains(Attributes::DOOR);
    lasts(area)
        && lasts(other)
        && !area.shares_camera_with(other)
        && area.characters.intersects(other.characters)
        && area.base < other.top()
        && other.base < area.top()
        && area.is_near(other)
}

fn size(area: &Area) -> f64 {
    signed_size(&area.corners).abs()
}

/// Places spread evenly over the ground of an area.
fn places_in(area: &Area) -> Vec<Vec2> {
    let Some((min, max)) = area.extent() else { return Vec::new() };
    let cell_size = (max - min) / f32::from(GRID);
    let cells = (0..GRID).flat_map(|x| (0..GRID).map(move |z| Vec2::new(x.into(), z.into())));
    let middles = cells.map(|cell| min + (cell + 0.5) * cell_size);
    middles.filter(|&place| area.covers(place)).collect()
}

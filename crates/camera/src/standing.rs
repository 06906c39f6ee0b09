//! Where to put a figure so that it shows an area well.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::triangle::{lowest_within, nearest_on_edge};
use crate::{Area, Attributes, Cam, Mode, Player, Search};

/// Places tried along each side of an area's box. It is odd so that the middle is one of them.
const GRID: u8 = 15;

impl Area {
    /// Feet well inside the area: on `floor` if some of it is inside, else on the base.
    pub fn standing_place(&self, floor: &[[Vec3; 3]]) -> Vec3 {
        self.standing_places(floor).next().unwrap_or_else(|| self.middle(floor))
    }

    /// A yaw for feet in the area: its direction if it has one, else towards its farthest side.
    pub fn standing_yaw(&self, feet: Vec3) -> f32 {
        if self.attributes.contains(Attributes::DIRECTION) && self.direction.is_finite() {
            return self.direction;
        }
        let ways = self.edges().map(|(a, b)| a.midpoint(b) - feet.xz()).filter(|w| w.is_finite());
        // Of sides that are equally far, the one towards +Z.
        let score = |way: &Vec2| way.length() + way.y * 1e-3;
        ways.max_by(|a, b| score(a).total_cmp(&score(b))).map_or(0.0, |way| way.x.atan2(way.y))
    }

    /// Feet that the area holds, the best first. They are all on the floor, or all on the base.
    fn standing_places(&self, floor: &[[Vec3; 3]]) -> impl Iterator<Item = Vec3> {
        let heights = self.feet_heights();
        let floor = self.clip(floor);
        let (min, max) = self.extent().unwrap_or_default();
        let cell = |i: u8| Vec2::new((i % GRID).into(), (i / GRID).into()) + 0.5;
        let grid = (0..GRID * GRID).map(|i| min + (max - min) * cell(i) / f32::from(GRID));
        // The grid can miss a narrow floor.
        let sample = floor.iter().step_by(floor.len() / 64 + 1);
        let centres = sample.map(|&[a, b, c]| ((a + b + c) / 3.0).xz());

        // The even-odd test also accepts hairlines through some corners, outside the outline.
        let inside = |&point: &Vec2| self.covers(point) && self.covers(point + Vec2::X);
        let score = |point: Vec2| {
            let gaps = self.edges().map(|edge| nearest_on_edge(edge, point).distance(point));
            gaps.fold(f32::MAX, f32::min) - 0.01 * point.distance(min.midpoint(max))
        };
        let points = grid.chain(centres).filter(inside);
        let mut ranked: Vec<_> = points.map(|point| (score(point), point)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));

        let places = ranked.into_iter().filter_map(move |(_, point)| match floor.is_empty() {
            true => Some(on_base(point, self.base, &heights)),
            false => lowest_within(&floor, point, &heights),
        });
        places.filter(|&feet| feet.is_finite() && self.holds(feet))
    }

    /// For an area that holds nothing, such as one wound backwards.
    fn middle(&self, floor: &[[Vec3; 3]]) -> Vec3 {
        let (min, max) = self.extent().unwrap_or_default();
        let point = min.midpoint(max);
        let heights = self.feet_heights();
        let feet = lowest_within(floor, point, &heights);
        let feet = feet.unwrap_or_else(|| on_base(point, self.base, &heights));
        Vec3::select(feet.is_finite_mask(), feet, Vec3::ZERO)
    }
}

/// Feet on the base, or as much lower as a very thin area needs.
pub(crate) fn on_base(point: Vec2, base: f32, heights: &Range<f32>) -> Vec3 {
    Vec3::new(point.x, base.min(heights.start.midpoint(heights.end)), point.y)
}

impl Cam {
    /// `player` moved into an area and turned, if possible to where the search picks this area and
    /// not one that overlaps it. The character and the mode change only if the area needs others.
    pub fn player_in(&self, index: usize, floor: &[[Vec3; 3]], player: Player) -> Player {
        let Some(area) = self.areas.get(index) else { return player };
        let mut characters = [player.character].into_iter().chain(area.characters.members());
        let character = characters.find(|character| area.characters.contains(character.bit()));
        let mode = [player.mode].into_iter().chain(Mode::ALL).find(|&m| area.is_searched_in(m));
        let at = |feet| Player {
            feet,
            yaw: area.standing_yaw(feet),
            character: character.unwrap_or(player.character),
            mode: mode.unwrap_or(player.mode),
        };
        let mut choices = area.standing_places(floor).map(at).peekable();
        let roomiest = choices.peek().copied().unwrap_or_else(|| at(area.middle(floor)));
        choices.find(|p| Search::placed(self, p).area() == Some(index)).unwrap_or(roomiest)
    }
}

//! The base and height that suit the floor under a new area.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec3Swizzles};
use litview_camera::{FloorMap, Grid};

/// How far a new area reaches below its lowest floor, in millimetres.
pub(super) const BELOW_THE_FLOOR: f32 = 500.0;
/// How far it reaches above its highest floor. The next storey must stay outside.
const ABOVE_THE_FLOOR: f32 = 2000.0;
/// Floors with no other floor between them that are farther apart than this are different storeys.
const STOREY_GAP: f32 = 2000.0;
/// The floor is sampled in this many places along the outline's longer side.
const SAMPLES: u32 = 128;
/// The base and the top are rounded outwards to this.
const STEP: f32 = 100.0;

/// From the base to the top of an area with this outline, which was drawn at about the height `level`.
pub(super) fn fit(floor: &[[Vec3; 3]], outline: &[Vec2], level: f32) -> Range<f32> {
    let min = outline.iter().copied().fold(Vec2::MAX, Vec2::min);
    let max = outline.iter().copied().fold(Vec2::MIN, Vec2::max);
    let map = FloorMap::new(floor, Grid::over(min, max, SAMPLES), level);
    let samples = map.grid().all_cells().filter_map(|cell| map.feet_in(cell));
    let inside = samples.filter(|feet| encloses(outline, feet.xz()));
    let mut heights: Vec<_> = inside.map(|feet| feet.y.round()).collect();
    heights.sort_by(f32::total_cmp);

    let storeys = heights.chunk_by(|lower, upper| upper - lower <= STOREY_GAP);
    let spans = storeys.map(|storey| (storey[0], storey[storey.len() - 1]));
    let distance = |&(lowest, highest): &(f32, f32)| (level.clamp(lowest, highest) - level).abs();
    let nearest = spans.min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let (lowest, highest) = nearest.unwrap_or((level, level));
    let base = ((lowest - BELOW_THE_FLOOR) / STEP).floor() * STEP;
    let top = ((highest + ABOVE_THE_FLOOR) / STEP).ceil() * STEP;
    base..top
}

/// The even-odd rule without the engine's quirks, since the outline has not been repaired yet.
fn encloses(outline: &[Vec2], point: Vec2) -> bool {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let crossed = edges.filter(|&(a, b)| {
        let spans_the_ray = (a.y > point.y) != (b.y > point.y);
        spans_the_ray && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    });
    crossed.count() % 2 == 1
}

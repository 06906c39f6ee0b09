//! The stand-in for a room without geometry: a level floor of tiles under the lights and areas.
//!
//! The game chooses lights per piece and shades per vertex, so the tiles are separate pieces, finely
//! divided, and smallest where there are lamps.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock};

use glam::{Vec2, Vec3, Vec3Swizzles};
use litview_camera::{Area, Cam};
use litview_lighting::Placement;
use litview_lit::{Light, Lit, ParentKind, Shape};
use litview_scenery::{Bounds, Mesh, Piece, Scenery, Vertex};

use crate::floor::Floor;

const SMALLEST_TILE: f32 = 2000.0;
const MOST_TILES: usize = 1200;
/// The most tiles along a side before any is divided.
const MOST_COARSE_TILES: f32 = 12.0;
const SQUARES_PER_SIDE: u32 = 12;
/// The gap between tiles, which shows where one piece ends.
const JOINT: f32 = 16.0;
/// A light that reaches farther than this lights the whole room rather than a place in it.
const LAMP_RADIUS_LIMIT: f32 = 50_000.0;
/// Beyond this, a position is a mistake and would stretch the tiled floor to nothing.
const POSITION_LIMIT: f32 = 5_000_000.0;

/// Whether a light stands somewhere in the room. Suns and fill lights, which editors leave at the
/// origin, do not, and neither do lights that ride on a parent.
pub fn has_real_position(light: &Light) -> bool {
    let in_world = matches!(light.parent.kind, ParentKind::World | ParentKind::Unknown(_));
    let everywhere = light.radius == 0.0 || light.radius > LAMP_RADIUS_LIMIT;
    let is_sun = matches!(light.shape, Shape::Parallel { .. });
    let left_at_origin = light.position == Vec3::ZERO && (everywhere || is_sun);
    in_world
        && !left_at_origin
        && !(is_sun && everywhere)
        && light.position.length() < POSITION_LIMIT
}

#[derive(Clone, Debug)]
pub(crate) struct TiledFloor {
    pub tiles: Arc<Scenery>,
    pub floor: Arc<Floor>,
}

impl TiledFloor {
    /// One tiled floor for all groups, so that it holds still while they are scrubbed.
    pub fn under(lit: &Lit, cam: &Cam) -> Self {
        let lights = lit.slots.iter().flatten().flat_map(|group| &group.lights);
        let mut pools: Vec<_> = lights
            .filter(|light| light.is_on() && has_real_position(light))
            .map(Pool::of)
            .collect();
        let areas: Vec<_> = cam.areas.iter().filter(|area| is_in_the_room(area)).collect();
        let corners: Vec<_> = areas.iter().flat_map(|area| corners_on_base(area)).collect();
        if pools.is_empty() {
            let centre = Bounds::around(corners.iter().copied()).unwrap_or_default().centre();
            pools.push(Pool { centre: centre.with_y(0.0), radius: 2.0 * SMALLEST_TILE });
        }
        let height = height_within(&areas, floor_height(&pools));
        let tiles = divide(coarse_tiles(&pools, corners), &pools);
        let pieces = tiles.iter().map(|tile| {
            let side = tile.side - JOINT;
            let origin = Vec3::new(tile.centre.x, height, tile.centre.y);
            Piece::new(
                TILE_MESH.clone(),
                Placement { scale: Vec3::new(side, 1.0, side), ..Placement::at(origin) },
            )
        });
        let corners = tiles.iter().flat_map(|tile| {
            [-0.5, 0.5].map(|half| (tile.centre + half * tile.side).extend(height).xzy())
        });
        let [a, b, _, _, c, d, ..] = Bounds::around(corners).unwrap_or_default().corners();
        Self {
            tiles: Arc::new(Scenery::of(pieces.collect())),
            floor: Arc::new(Floor { triangles: vec![[a, c, b], [b, c, d]], height }),
        }
    }
}

/// The part of the floor that a lamp needs.
struct Pool {
    centre: Vec3,
    radius: f32,
}

impl Pool {
    fn of(light: &Light) -> Self {
        let limited = light.radius > 0.0 && light.radius <= LAMP_RADIUS_LIMIT;
        // A character is lit from a metre beyond the radius.
        Self {
            centre: light.position,
            radius: if limited { light.radius + 1000.0 } else { 4000.0 },
        }
    }
}

#[derive(Clone, Copy)]
struct Tile {
    centre: Vec2,
    side: f32,
}

impl Tile {
    fn is_too_coarse_for(&self, pool: &Pool) -> bool {
        let gap = ((pool.centre.xz() - self.centre).abs() - self.side / 2.0).max(Vec2::ZERO);
        gap.length() < pool.radius && self.side > SMALLEST_TILE.max(pool.radius / 4.0)
    }

    fn quarters(&self) -> [Self; 4] {
        [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0), Vec2::ONE].map(
            |corner| Self { centre: self.centre + corner * self.side / 4.0, side: self.side / 2.0 },
        )
    }
}

/// Rooms are usually built on 0. Otherwise the floor goes a little under the lowest lamp.
fn floor_height(pools: &[Pool]) -> f32 {
    let lowest = pools.iter().map(|pool| pool.centre.y).fold(f32::INFINITY, f32::min);
    let reaches_zero = pools.iter().any(|pool| pool.centre.y < pool.radius);
    if lowest >= 0.0 && reaches_zero { 0.0 } else { ((lowest - 1000.0) / 500.0).floor() * 500.0 }
}

/// The preferred height, unless a figure would be inside more areas on the base of one.
fn height_within(areas: &[&Area], preferred: f32) -> f32 {
    let missed = |y: &f32| areas.iter().filter(|area| !area.feet_heights().contains(y)).count();
    let heights = [preferred].into_iter().chain(areas.iter().map(|area| area.base));
    heights.min_by_key(missed).unwrap_or(preferred)
}

fn is_in_the_room(area: &Area) -> bool {
    let is_sane = |corner: Vec3| corner.length() < POSITION_LIMIT;
    area.is_walkable() && !area.corners.is_empty() && corners_on_base(area).all(is_sane)
}

fn corners_on_base(area: &Area) -> impl Iterator<Item = Vec3> {
    area.corners.iter().map(|corner| corner.extend(area.base).xzy())
}

/// Equal tiles on a grid through the origin, so that moving a lamp does not shift them.
fn coarse_tiles(pools: &[Pool], area_corners: Vec<Vec3>) -> VecDeque<Tile> {
    let extremes =
        pools.iter().flat_map(|pool| [pool.centre - pool.radius, pool.centre + pool.radius]);
    let bounds = Bounds::around(extremes.chain(area_corners)).unwrap_or_default();
    let doublings =
        (bounds.size().xz().max_element() / MOST_COARSE_TILES / SMALLEST_TILE).log2().ceil();
    let side = SMALLEST_TILE * doublings.max(0.0).exp2();
    let first = (bounds.min.xz() / side).floor().as_ivec2();
    let end = (bounds.max.xz() / side).ceil().as_ivec2();
    let cells =
        (first.y..end.y).flat_map(|z| (first.x..end.x).map(move |x| Vec2::new(x as f32, z as f32)));
    cells.map(|cell| Tile { centre: (cell + 0.5) * side, side }).collect()
}

/// Quarters the tiles near lamps, largest first, for as long as the budget lasts.
fn divide(mut waiting: VecDeque<Tile>, pools: &[Pool]) -> Vec<Tile> {
    let mut done = Vec::new();
    while let Some(tile) = waiting.pop_front() {
        if done.len() + waiting.len() + 4 <= MOST_TILES
            && pools.iter().any(|pool| tile.is_too_coarse_for(pool))
        {
            waiting.extend(tile.quarters());
        } else {
            done.push(tile);
        }
    }
    done
}

/// A square of side 1 about the origin, facing up.
static TILE_MESH: LazyLock<Arc<Mesh>> = LazyLock::new(|| {
    Arc::new(Mesh::grid(SQUARES_PER_SIDE, SQUARES_PER_SIDE, |uv| Vertex {
        position: Vec3::new(uv.x - 0.5, 0.0, uv.y - 0.5),
        normal: Vec3::Y,
        ..Vertex::default()
    }))
});

#[cfg(test)]
mod tests {
    use litview_lit::{Group, Layout};

    use super::*;

    fn tiled_floor(lights: Vec<Light>) -> TiledFloor {
        let group = Arc::new(Group { lights, ..Default::default() });
        TiledFloor::under(&Lit::new(Layout::Pc, vec![Some(group)]), &Cam::default())
    }

    fn lamp(x: f32, y: f32, z: f32) -> Light {
        Light { position: Vec3::new(x, y, z), ..Default::default() }
    }

    #[test]
    fn lamps_far_apart_each_stand_over_a_smallest_tile() {
        let lamps = vec![lamp(-116_700.0, 1200.0, 3800.0), lamp(45_600.0, 4000.0, -9400.0)];
        let tiled_floor = tiled_floor(lamps.clone());
        for lamp in lamps {
            let down = litview_scenery::Ray { origin: lamp.position, direction: Vec3::NEG_Y };
            let hit = tiled_floor.tiles.hit(down).unwrap();
            assert_eq!(
                tiled_floor.tiles.pieces[hit.piece].placement.scale.x,
                SMALLEST_TILE - JOINT
            );
            assert!(
                tiled_floor.floor.triangles.iter().any(|triangle| down.hit(*triangle).is_some())
            );
        }
    }

    #[test]
    fn the_floor_is_under_the_lamps_wherever_they_are() {
        assert_eq!(tiled_floor(vec![lamp(0.0, 2000.0, 0.0)]).floor.height, 0.0);
        assert_eq!(tiled_floor(vec![lamp(0.0, -7000.0, 0.0)]).floor.height, -8000.0);
        assert_eq!(tiled_floor(vec![lamp(0.0, 30_000.0, 0.0)]).floor.height, 29_000.0);
    }

    #[test]
    fn absurd_lights_leave_a_usable_tiled_floor() {
        let huge = Light { radius: f32::INFINITY, ..lamp(1.0, 1.0, 1.0) };
        let tiled_floor = tiled_floor(vec![
            lamp(f32::NAN, 0.0, 0.0),
            lamp(1e30, 0.0, 0.0),
            lamp(4e6, 0.0, 0.0),
            huge,
        ]);
        assert!((1..=MOST_TILES).contains(&tiled_floor.tiles.pieces.len()));
        assert!(tiled_floor.floor.triangles.iter().flatten().all(|corner| corner.is_finite()));
    }
}

//! The floor coloured by group.

use glam::{UVec2, Vec2};
use litview_camera::{Character, Coverage, FloorMap, Grid, Player};

use super::{at, cam, corridor, polygon, slab};

#[test]
fn the_corridor_has_its_gaps_overlaps_and_kept_lights() {
    let floor = slab([-1000.0, 13_000.0], 0.0, [0.0, 4000.0]);
    let grid =
        Grid { origin: Vec2::new(-2000.0, 1500.0), cell_size: 1000.0, cells: [15, 1].into() };
    let map = FloorMap::new(&floor, grid, 0.0);
    let coverage = corridor().coverage(&map, Player::default());
    let at_x = |x: f32| coverage[((x + 2000.0) / 1000.0) as usize];
    assert_eq!(at_x(-1500.0), None);
    assert_eq!(at_x(-500.0), Some(Coverage::Gap));
    assert_eq!(at_x(1500.0), Some(Coverage::Slot(1)));
    assert_eq!(at_x(3500.0), Some(Coverage::Overlap { slot: 1, other_slot: 2 }));
    assert_eq!(at_x(5500.0), Some(Coverage::Slot(3)));
    assert_eq!(at_x(9500.0), Some(Coverage::KeepsLights(4)));
    assert_eq!(at_x(12_500.0), Some(Coverage::Gap));

    let ada = Player { character: Character::Ada, ..Player::default() };
    assert!(corridor().coverage(&map, ada).iter().flatten().all(|&it| it == Coverage::Gap));
}

#[test]
fn the_map_follows_areas_that_match_outside_their_corners() {
    let floor = slab([-20_000.0, 6000.0], 0.0, [-20_000.0, 6000.0]);
    let grid = Grid::over(Vec2::splat(-20_000.0), Vec2::splat(6000.0), 104);
    let map = FloorMap::new(&floor, grid, 0.0);
    let one_axis_edge = polygon(&[(0, 0), (-500, 3000), (2000, 4000), (4500, 3100), (4000, 0)]);
    let one_point = polygon(&[(5, 5); 3]);
    for area in [one_axis_edge, one_point] {
        let cam = cam([area]);
        assert_eq!(cam.coverage_at(&at(-13_000.0, 0.0, -15_000.0)), Coverage::Slot(1));
        let coverage = cam.coverage(&map, Player::default());
        for cell in grid.all_cells() {
            let player = Player { feet: map.feet_in(cell).unwrap(), ..Player::default() };
            assert_eq!(coverage[grid.index_of(cell)], Some(cam.coverage_at(&player)), "{cell}");
        }
    }
}

#[test]
fn the_map_has_the_storey_nearest_to_its_level() {
    let storeys = [0.0, 3000.0, 6000.0].map(|y| slab([0.0, 1000.0], y, [0.0, 1000.0])).concat();
    let grid = Grid::over(Vec2::ZERO, Vec2::splat(1000.0), 1);
    let height = |level| FloorMap::new(&storeys, grid, level).feet_in(UVec2::ZERO).unwrap().y;
    assert_eq!([-900.0, 2800.0, 4400.0, 9000.0].map(height), [0.0, 3000.0, 3000.0, 6000.0]);
}

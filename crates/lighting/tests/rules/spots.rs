//! The search for places where a character is over the cap.

use glam::{Vec3, vec3};
use litview_camera::Territory;
use litview_lighting::*;
use litview_lit::Light;
use proptest::prelude::*;

use crate::{PC, light_at, live};

/// A square about the origin in `tiles`² squares, rising by `slope` along X.
fn floor(half: f32, tiles: u16, slope: f32) -> Vec<[Vec3; 3]> {
    let along = |i: u16| half * (2.0 * f32::from(i) / f32::from(tiles) - 1.0);
    let corner = |i, j| vec3(along(i), along(i) * slope, along(j));
    let squares = (0..tiles).flat_map(|i| (0..tiles).map(move |j| (i, j)));
    let halves = |(i, j)| {
        [corner(i + 1, j), corner(i, j + 1)].map(|apex| [corner(i, j), corner(i + 1, j + 1), apex])
    };
    squares.flat_map(halves).collect()
}

fn spots(lights: &[LiveLight], floor: &[[Vec3; 3]], at_least: Pressure) -> Vec<Spot> {
    Ground::floor(floor).spots(&Territory::EVERYWHERE, lights, Class::Player, PC, at_least)
}

fn stack(count: usize, position: Vec3, radius: f32) -> Vec<Light> {
    vec![light_at(position, radius); count]
}

fn qualified_at(lights: &[LiveLight], feet: Vec3) -> usize {
    select(lights, &Model::character(Class::Player, feet), PC).qualified()
}

#[test]
fn a_sliver_of_overlap_is_found_on_any_floor() {
    // Each stack reaches feet within 3000 of it, so the two meet in a lens `overlap` wide.
    let two_stacks = |overlap: f32| {
        let west = vec3(12_345.0, 0.0, -6789.0);
        let east = west + vec3(0.6, 0.0, 0.8) * (6000.0 - overlap);
        live([stack(3, west, 2000.0), stack(4, east, 2000.0)].concat())
    };
    for floor in [floor(100_000.0, 1, 0.0), floor(100_000.0, 224, 0.0)] {
        let found = spots(&two_stacks(8.0), &floor, Pressure::Over);
        assert_eq!(found.len(), 1);
        assert_eq!(qualified_at(&two_stacks(8.0), found[0].feet.round()), 7);
        assert_eq!(spots(&two_stacks(-1.0), &floor, Pressure::At), []);
    }
}

#[test]
fn lights_that_graze_a_slope_from_either_side_are_found() {
    let ramp = floor(50_000.0, 1, 0.75);
    let normal = vec3(-0.6, 0.8, 0.0);
    let feet = vec3(4000.0, 3000.0, 777.0);
    let head = feet + Vec3::Y * 2000.0;
    for (distance, expected) in [(2995.0, 1), (3001.0, 0)] {
        for position in [head + normal * distance, feet - normal * distance] {
            let lights = live(stack(6, position, 2000.0));
            assert_eq!(spots(&lights, &ramp, Pressure::At).len(), expected);
        }
    }
}

#[test]
fn separate_areas_come_worst_first() {
    let at = |count, x| stack(count, Vec3::X * x, 2000.0);
    let lights = live([at(6, -20_000.0), at(5, 0.0), at(8, 20_000.0)].concat());
    let sets = |at_least| -> Vec<Vec<usize>> {
        let found = spots(&lights, &floor(30_000.0, 3, 0.0), at_least);
        found.into_iter().map(|spot| spot.lights).collect()
    };
    assert_eq!(sets(Pressure::At), [Vec::from_iter(11..19), Vec::from_iter(0..6)]);
    assert_eq!(sets(Pressure::Over), [Vec::from_iter(11..19)]);
}

#[test]
fn a_corridor_of_overlaps_is_one_spot() {
    let lights = live((0..67u8).map(|i| light_at(Vec3::X * f32::from(i) * 700.0, 2000.0)));
    let found = spots(&lights, &floor(60_000.0, 4, 0.0), Pressure::Over);
    // A reach 6000 across holds nine lights that are 700 apart.
    assert_eq!(found.iter().map(|spot| spot.lights.len()).collect::<Vec<_>>(), [9]);
}

#[test]
fn unlimited_lights_count_everywhere_but_a_spot_needs_a_floor() {
    let lights = live([stack(6, Vec3::splat(1e7), 0.0), stack(1, Vec3::X * 9000.0, 1.0)].concat());
    for at_least in [Pressure::At, Pressure::Over] {
        let found = spots(&lights, &floor(30_000.0, 2, 0.0), at_least);
        assert_eq!(found.iter().map(|spot| spot.lights.len()).collect::<Vec<_>>(), [7]);
        assert_eq!(spots(&lights, &[], at_least), []);
        assert_eq!(spots(&lights, &[[Vec3::NAN; 3]], at_least), []);
    }
}

#[test]
fn a_search_too_big_to_finish_still_ends_with_the_trouble() {
    let ring = (0..2000u16).map(|i| f32::from(i).sin_cos()).map(|(x, z)| vec3(x, 0.0, z) * 9000.0);
    let lights = live(ring.map(|position| light_at(position, 7000.0)));
    assert_eq!(spots(&lights, &floor(30_000.0, 2, 0.0), Pressure::Over).len(), 1);
}

fn in_space(lights: &[LiveLight]) -> Vec<Spot> {
    Ground::SPACE.spots(&Territory::EVERYWHERE, lights, Class::Player, PC, Pressure::Over)
}

#[test]
fn a_sliver_of_overlap_is_found_at_any_height() {
    let two_stacks = |overlap: f32| {
        let low = vec3(12_345.0, 40_000.0, -6789.0);
        let high = low + Vec3::Y * 2000.0 + vec3(0.48, 0.6, 0.64) * (6000.0 - overlap);
        let sun = stack(1, Vec3::ZERO, 180_000.0);
        live([stack(3, low, 2000.0), stack(3, high, 2000.0), sun].concat())
    };
    let found = in_space(&two_stacks(8.0));
    assert_eq!(found.len(), 1);
    assert_eq!(qualified_at(&two_stacks(8.0), found[0].feet.round()), 7);
    assert_eq!(in_space(&two_stacks(-1.0)), []);
    assert_eq!(in_space(&live(stack(7, Vec3::X, 0.0)))[0].feet, Vec3::ZERO);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn no_grid_point_is_worse_than_the_worst_spot(
        lights in prop::collection::vec((prop::array::uniform3(-1f32..1.0), 500f32..6000.0), 10..68),
        slope in 0f32..0.3,
    ) {
        let scattered = |grow: f32| {
            let place = |unit| Vec3::from(unit) * vec3(15_000.0, 3000.0, 15_000.0);
            live(lights.iter().map(|&(unit, radius)| light_at(place(unit), radius + grow)))
        };
let lights = scattered(0.0);
let shrunk = scattered(-3.0);
        let found = spots(&lights, &floor(15_000.0, 3, slope), Pressure::At);
        for spot in &found {
            prop_assert!((spot.feet.y - spot.feet.x * slope).abs() < 0.1);
            prop_assert_eq!(qualified_at(&lights, spot.feet), spot.lights.len());
        }
        let worst = found.first().map_or(PC.cap - 1, |spot| spot.lights.len());
        for [feet, ..] in floor(15_000.0, 40, slope) {
            prop_assert!(qualified_at(&shrunk, feet) <= worst);
        }
        let in_space = in_space(&lights);
        for [feet, ..] in floor(15_000.0, 40, slope) {
            let here = select(&shrunk, &Model::character(Class::Player, feet), PC);
            let has_them = |spot: &Spot| {
                spot.lights.len() >= here.qualified()
                    && here.used.iter().chain(&here.dropped).all(|light| spot.knot.contains(light))
            };
            prop_assert!(here.dropped.is_empty() || in_space.iter().any(has_them));
        }
    }
}

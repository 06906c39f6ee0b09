//! The SAT, and the scenery that stands in for a room that is not read.

use glam::Vec3;
use litview_scenery::{Collision, Ray};

use crate::support::*;

const SLOPE: [[f32; 3]; 3] = [[0.0, 0.0, 0.0], [0.0, 0.0, 1000.0], [1000.0, 500.0, 0.0]];

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Pc,
    Ps2,
    BigEndian,
}

/// A set of one mesh. Each attribute word, as 0xYYRRGGBB, makes one copy of [`SLOPE`].
pub fn sat(family: Family, slopes: &[u32], walls: &[u32]) -> Vec<u8> {
    let ordered = |bytes: &[u8], size: usize| {
        let mut bytes = bytes.to_vec();
        if family == Family::BigEndian {
            bytes.chunks_mut(size).for_each(<[u8]>::reverse);
        }
        bytes
    };
    let halves = |values: &[usize]| {
        ordered(&values.iter().flat_map(|&n| (n as u16).to_le_bytes()).collect::<Vec<_>>(), 2)
    };
    let mut bytes = [vec![0x80, 1, 0x23, 0], ordered(&words([8]), 4), vec![0x20, 0]].concat();
    let slope_count = slopes.len();
    let wall_count = walls.len();
    bytes.extend(halves(&[3, 1, 3, 0, slope_count + wall_count, 0, slope_count, wall_count, 0]));
    bytes.extend(ordered(&floats(SLOPE.as_flattened()), 4));
    bytes.extend([0; 4 * 12]);
    for attributes in [slopes, walls].concat() {
        let [y, r, g, b] = attributes.to_be_bytes();
        bytes.extend(halves(&[0, 1, 2, 0, 0, 1, 2, 0]));
        bytes.extend(match family {
            Family::Pc => [r, y, b, g],
            Family::Ps2 => [b, g, r, y],
            Family::BigEndian => [y, r, g, b],
        });
    }
    bytes
}

#[test]
fn the_floor_is_found_from_600_above_the_feet() {
    let floor = Collision::read(&sat(Family::Pc, &[0], &[])).unwrap().floor();
    assert_eq!(floor, [SLOPE.map(Vec3::from)]);
    let height = |x, y: f32, z| {
        let ray = Ray { origin: Vec3::new(x, y + 600.0, z), direction: Vec3::NEG_Y };
        ray.hit(floor[0]).map(|(distance, _)| ray.at(distance).y.round())
    };
    assert_eq!(height(400.0, 0.0, 100.0), Some(200.0));
    assert_eq!(height(400.0, -500.0, 100.0), None);
    assert_eq!(height(800.0, 0.0, 800.0), None);
}

#[test]
fn attributes_mean_the_same_in_each_family() {
    for family in [Family::Pc, Family::Ps2, Family::BigEndian] {
        let read = if family == Family::Ps2 { Collision::read_ps2 } else { Collision::read };
        for (attributes, floor_camera_player) in [
            (0xFF00_0000, [1, 1, 1]),
            (0x00_0400, [0, 1, 0]),
            (0x80_0000, [1, 0, 1]),
            (0x40_0000, [1, 1, 0]),
            (0x00_0010, [1, 0, 1]),
        ] {
            let mesh = read(&sat(family, &[attributes], &[attributes])).unwrap();
            let lists = [mesh.floor(), mesh.camera_walls(), mesh.player_walls()];
            assert_eq!(lists.map(|list| list.len()), floor_camera_player, "{attributes:#X}");
        }
    }
}

#[test]
fn a_single_mesh_reads_like_a_set() {
    let set = sat(Family::Pc, &[0], &[0]);
    let mut single = set[8..].to_vec();
    for first_byte in [0x20, 0xFF] {
        single[0] = first_byte;
        assert_eq!(Collision::read(&single).unwrap(), Collision::read(&set).unwrap());
    }
    assert_says(Collision::read(&set[..set.len() - 1]).unwrap_err(), "too soon for the triangles");
}

#[test]
fn the_stand_in_covers_the_same_area_in_small_triangles() {
    let draft = Collision::read(&sat(Family::Pc, &[0], &[0x400])).unwrap().draft();
    let mut area = 0.0;
    for piece in pieces(&draft) {
        for [a, b, c] in piece.triangles() {
            assert!([a - b, b - c, c - a].iter().all(|edge| edge.length() <= 500.0));
            area += (b - a).cross(c - a).y / 2.0;
        }
        assert_within(1e-3, piece.mesh.vertices()[0].normal, Vec3::new(-0.447, 0.894, 0.0));
    }
    assert_eq!(area.round(), 500_000.0);
}

//! Which points lie in an area.

use glam::vec3;
use litview_camera::*;

use crate::{assert_near, cam, corridor, polygon, slab, strip};

#[test]
fn five_corners_take_either_winding() {
    let mut area = polygon(&[(0, 3000), (3000, 1000), (2000, -3000), (-2000, -2500), (-3000, 500)]);
    for _ in 0..2 {
        let holds = |x, z| area.holds(vec3(x, 0.0, z));
        assert!(holds(0.0, 0.0) && !holds(-4000.0, -3000.0) && !holds(4000.0, 0.0));
        assert!(!area.has_axis_edge() && !area.is_wound_backwards());
        area.corners.reverse();
    }
}

#[test]
fn edges_along_an_axis_are_overlooked() {
    let area = polygon(&[(0, 0), (0, 4000), (2000, 4000), (2000, 2000), (4000, 2000), (4000, 0)]);
    assert!(area.has_axis_edge() && !area.holds(vec3(1000.0, 0.0, 500.0)));
    assert!(!strip(1, [0.0, 1000.0], 3).has_axis_edge());
}

#[test]
fn areas_are_found_by_number() {
    let room = cam([(4, 1), (-1, 0), (4, 0)]
        .map(|(number, suffix)| Area { suffix, ..strip(number, [0.0, 1.0], 3) }));
    assert!(room.areas.iter().map(Area::label).eq(["4-1", "-1", "4"]));
    assert_eq!((room.first_numbered(4), room.first_numbered(0)), (Some(0), None));
    assert_eq!(room.areas[1].slot(), 0);
}

#[test]
fn a_figure_stands_in_the_middle_on_the_floor_or_the_base() {
    let area = strip(1, [0.0, 9000.0], 3);
    let storeys = [-3000.0, 0.0, 250.0, 3000.0].map(|y| slab([-1e4, 1e4], y, [-1e4, 1e4])).concat();
    assert_near(area.standing_place(&storeys), vec3(4500.0, 250.0, 2000.0));
    assert_near(area.standing_place(&storeys[..2]), vec3(4500.0, 0.0, 2000.0));

    let plank = area.standing_place(&slab([10.0, 60.0], 40.0, [0.0, 4000.0]));
    assert!((10.0..60.0).contains(&plank.x) && plank.y == 40.0, "{plank}");
    let yaw = area.standing_yaw(plank);
    assert!(Player { yaw, ..Default::default() }.forward().x > 0.9);
}

#[test]
fn a_figure_stands_inside_a_hollow_outline_and_amid_a_backward_one() {
    let chevron = polygon(&[(0, 0), (4000, 8000), (8000, 10), (7000, 0), (4000, 6000), (1000, 10)]);
    assert!(chevron.holds(chevron.standing_place(&[])));
    let backwards = polygon(&[(0, 0), (2000, 0), (2000, 2000), (0, 2000)]);
    assert_near(backwards.standing_place(&[]), vec3(1000.0, 0.0, 1000.0));
}

#[test]
fn the_player_is_put_where_the_search_picks_that_area() {
    let mut room = corridor();
    room.areas[4].characters = Characters::ADA;
    room.areas[4].attributes = Attributes::BATTLE | Attributes::DIRECTION;
    room.areas[4].direction = -1.0;
    for index in 0..5 {
        let player = room.player_in(index, &[], Player::default());
        assert_eq!(Search::placed(&room, &player).area(), Some(index));
        assert_eq!(player.character == Character::Ada, index == 4);
    }
}

#[test]
fn neighbours_meet_or_overlap() {
    let borders = corridor().borders(&slab([0.0, 12_000.0], 50.0, [0.0, 4000.0]), &[]);
    assert!(borders.iter().map(|border| border.areas).eq([[0, 1], [1, 2], [1, 3], [3, 4]]));
    assert_near(borders[2].point, vec3(8000.0, 50.0, 2000.0));

    let upstairs = Area { base: 3000.0, ..strip(2, [1000.0, 2000.0], 3) };
    let apart = strip(3, [1200.0, 2000.0], 3);
    assert_eq!(cam([strip(1, [0.0, 1000.0], 3), upstairs, apart]).borders(&[], &[]), []);
}

#[test]
fn a_border_is_crossed_at_its_doorway_and_a_whole_wall_is_none() {
    let room = cam([strip(1, [0.0, 1000.0], 3), strip(2, [1000.0, 2000.0], 3)]);
    let wall_up_to = |z: f32| {
        let [a, b, c, d] =
            [(0.0, 0.0), (0.0, z), (3000.0, z), (3000.0, 0.0)].map(|(y, z)| vec3(1000.0, y, z));
        [[a, b, c], [a, c, d]]
    };
    let doorway = room.borders(&[], &wall_up_to(3000.0))[0].point;
    assert!(doorway.x == 1000.0 && (3300.0..3500.0).contains(&doorway.z), "{doorway}");
    assert_eq!(room.borders(&[], &wall_up_to(4000.0)), []);
}

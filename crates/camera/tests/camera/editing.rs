//! Editing areas. Each result is written, read back, and walked through with the game's search.

use glam::{Vec2, vec2};
use litview_camera::*;
use proptest::prelude::*;

use crate::writing::{LAYOUTS, assemble};
use crate::{at, seeded};

fn shape(corners: &[(i32, i32)]) -> Shape {
    let corners = corners.iter().map(|&(x, z)| vec2(x as f32, z as f32)).collect();
    Shape { corners, base: -500.0, height: 3000.0 }
}

/// A box from `from` to `to` along x, and as wide along z around 0. It is wound backwards.
fn square(from: i32, to: i32) -> Shape {
    let half = (to - from) / 2;
    shape(&[(from, -half), (to, -half), (to, half), (from, half)])
}

fn file_of(shapes: &[Shape]) -> CamFile {
    let mut file = CamFile::default();
    for (number, shape) in (1..).zip(shapes) {
        file.add_area(number, shape).unwrap();
    }
    file
}

fn reread(file: &CamFile) -> CamFile {
    CamFile::read(&file.to_bytes().unwrap()).unwrap()
}

/// The groups that a player gets who walks along z = 0 from x = −500 to 10,500 and back. It is the
/// same in every layout.
fn groups_there_and_back(file: &CamFile) -> Vec<usize> {
    let walks = LAYOUTS.map(|layout| {
        let mut file = file.clone();
        file.layout = layout;
        let cam = reread(&file).cam();
        let mut search = Search::placed(&cam, &at(-500.0, 0.0, 0.0));
        let there = (-5..=105).map(|step| step as f32 * 100.0 + 7.0);
        let mut groups = Vec::new();
        for x in there.clone().chain(there.rev()) {
            search.step(&cam, &at(x, 0.0, 0.0));
            groups.push(search.slot());
        }
        groups.dedup();
        groups
    });
    assert!(walks.iter().all(|walk| *walk == walks[0]));
    walks[0].clone()
}

fn index_of(file: &CamFile, number: usize) -> usize {
    file.cam().first_numbered(number).unwrap()
}

#[test]
fn a_new_area_has_the_records_that_the_format_asks_for() {
    let bytes = file_of(&[square(0, 4000)]).to_bytes().unwrap();
    assert_eq!(bytes[..7], *b"B404\x01\x01\x00");
    assert_eq!(bytes[0x10], 0x03);
    assert_eq!(bytes[0x20..0x2A], [1, 1, 0, 0x03, 0, 0, 0, 0, 0x7F, 0xFF]);
    assert_eq!(bytes[0x50..0x54], [1, 1, 8, 0]);
    assert_eq!(bytes.len(), 0x84 + 4 * 12);
}

#[test]
fn nested_areas_switch_on_the_way_in_and_out_in_whatever_order_they_are_drawn() {
    let nested = [square(0, 10_000), square(2000, 8000), square(4000, 6000)];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut file = CamFile::default();
        for depth in order {
            let index = file.add_area(depth as i8 + 1, &nested[depth]).unwrap();
            assert_eq!(file.areas[index].area.number, depth as i8 + 1);
        }
        let one_way = [1, 2, 3, 2, 1, 0];
        assert_eq!(groups_there_and_back(&file), [&[0][..], &one_way, &one_way].concat());
    }
}

#[test]
fn an_area_across_the_border_of_two_others_is_reached_from_both() {
    let file = file_of(&[square(0, 5000), square(5000, 10_000), square(4000, 6000)]);
    assert_eq!(groups_there_and_back(&file), [0, 1, 3, 2, 0, 2, 3, 1, 0]);
    // Areas that only touch need no precedence.
    assert_eq!(file.areas[index_of(&file, 2)].area.attributes, 0x03);
}

#[test]
fn an_area_that_is_moved_into_another_or_grown_around_it_stays_reachable() {
    let apart = file_of(&[square(0, 10_000), square(20_000, 22_000)]);
    let mut moved = apart.clone();
    assert_eq!(moved.reshape_area(1, &square(4000, 6000)), Ok(0));
    assert_eq!(groups_there_and_back(&moved), [0, 1, 2, 1, 0, 1, 2, 1, 0]);

    let mut grown = apart;
    grown.reshape_area(1, &square(-2000, 12_000)).unwrap();
    assert_eq!(groups_there_and_back(&grown), [2, 1, 2, 1, 2]);
}

#[test]
fn a_small_overlap_leaves_attributes_and_order_alone() {
    let mut file = file_of(&[square(0, 5000), square(5000, 10_000)]);
    assert_eq!(file.reshape_area(1, &square(4500, 10_000)), Ok(1));
    assert!(file.areas.iter().all(|linked| linked.area.attributes == 0x03));
}

#[test]
fn an_area_for_battles_only_is_not_made_to_match_in_calm() {
    let mut file = file_of(&[square(4000, 6000)]);
    file.set_area_field(0, AreaField::Attributes(Attributes::BATTLE)).unwrap();
    file.add_area(2, &square(0, 10_000)).unwrap();
    assert_eq!(groups_there_and_back(&file), [0, 2, 0, 2, 0]);
}

#[test]
fn an_l_shape_on_the_grid_and_a_concave_quad_hold_what_they_outline() {
    let l_shape = shape(&[(0, 0), (0, 4000), (2000, 4000), (2000, 2000), (4000, 2000), (4000, 0)]);
    let area = file_of(&[l_shape]).cam().areas.remove(0);
    let holds = |area: &Area, x, z| area.holds(at(x, 0.0, z).feet);
    assert!(holds(&area, 1000.0, 500.0) && holds(&area, 900.0, 3500.0));
    assert!(!holds(&area, 3100.0, 3000.0) && !holds(&area, -1000.0, 500.0));
    // No corner has moved inwards, which would open a gap towards a neighbour.
    assert!(holds(&area, 0.1, 3000.0) && holds(&area, 3000.0, 0.1) && holds(&area, 3999.9, 900.0));

    let dart = shape(&[(0, 0), (4000, 2000), (0, 4000), (2000, 2000)]);
    let area = file_of(&[dart]).cam().areas.remove(0);
    assert!(holds(&area, 1000.0, 700.0) && holds(&area, 1000.0, 3300.0));
    assert!(!holds(&area, 1000.0, 2100.0));
}

#[test]
fn a_repair_changes_only_an_outline_that_the_game_misreads() {
    let mut file = file_of(&[square(0, 10_000)]);
    assert_eq!(file.repair_outline(0), Ok(false));
    file.areas[0].area.corners.reverse();
    assert_eq!(groups_there_and_back(&file), [0]);
    assert_eq!(file.repair_outline(0), Ok(true));
    assert_eq!(groups_there_and_back(&file), [0, 1, 0, 1, 0]);
}

#[test]
fn adding_an_area_and_deleting_it_gives_back_the_very_bytes() {
    for layout in LAYOUTS {
        let bytes = assemble(layout, &[(1, 4), (2, 5), (3, 3)]);
        let mut file = CamFile::read(&bytes).unwrap();
        let index = file.add_area(file.free_numbers()[0], &square(20_000, 22_000)).unwrap();

        let written = file.to_bytes().unwrap();
        assert!(written.windows(12).any(|run| run == b"odd bytes..."));
        let mut read_back = CamFile::read(&written).unwrap();
        assert_eq!(read_back.layout, layout);
        read_back.delete_area(index).unwrap();
        assert_eq!(read_back.to_bytes().unwrap(), bytes);
    }
}

#[test]
fn a_renumbered_area_keeps_its_view_and_its_blends() {
    for layout in LAYOUTS {
        // Areas 1 and 3 share a camera, and a blend leads from area 1 to area 2.
        let mut file = CamFile::read(&assemble(layout, &[(1, 4), (2, 5), (3, 3)])).unwrap();
        let before = file.cam();
        file.renumber_area(0, 10).unwrap();
        file.renumber_area(1, 20).unwrap();
        let cam = reread(&file).cam();
        for (index, number) in [(0, 10), (1, 20), (2, 1)] {
            let old_camera = before.areas[index].camera.clone().unwrap();
            assert_eq!(cam.areas[index].camera, Some(Camera { number, ..old_camera }));
        }
        assert_eq!(cam.blend_frames(&cam.areas[0], &cam.areas[1]), 15);

        file.delete_area(1).unwrap();
        assert_eq!((reread(&file).cameras.len(), reread(&file).blends.len()), (4, 2));
    }
}

#[test]
fn a_duplicate_shares_the_group_until_it_is_renumbered() {
    let mut file = file_of(&[square(0, 5000)]);
    let copy = file.duplicate_area(0).unwrap();
    assert_eq!(file.cam().areas[copy].label(), "1-1");
    assert_eq!(groups_there_and_back(&file), [0, 1, 0, 1, 0]);
    file.renumber_area(copy, 7).unwrap();
    assert_eq!(groups_there_and_back(&file), [0, 1, 7, 0, 7, 1, 0]);
    file.renumber_area(copy, 1).unwrap();
    assert_eq!((file.cam().areas[copy].label(), file.cameras.len()), ("1-1".into(), 1));
}

#[test]
fn an_old_version_gives_the_game_the_same_areas_after_one_is_added() {
    for magic in [b"B402", b"B403"] {
        let mut old = file_of(&[square(0, 5000)]);
        old.set_area_field(0, AreaField::Attributes(Attributes::EVENT)).unwrap();
        let mut bytes = old.to_bytes().unwrap();
        bytes[..4].copy_from_slice(magic);
        let mut file = CamFile::read(&bytes).unwrap();
        let before = file.cam().areas.remove(0);
        file.add_area(2, &square(6000, 8000)).unwrap();
        let cam = reread(&file).cam();
        assert_eq!((&cam.areas[0], cam.areas[1].characters), (&before, Characters::all()));
    }
}

#[test]
fn a_big_endian_file_with_only_a_camera_keeps_it_when_it_gets_an_area() {
    let mut file = CamFile::default();
    file.layout = Layout::GameCube;
    file.camera_for_number(5).unwrap();
    let mut file = reread(&file);
    file.assume_layout(Layout::GameCube);
    file.add_area(1, &square(0, 5000)).unwrap();
    let file = reread(&file);
    assert_eq!((file.layout, file.cameras[0].aim_offset), (Layout::GameCube, [0.0, 1000.0, 0.0]));
}

#[test]
fn what_is_over_a_limit_is_refused_and_changes_nothing() {
    let place = |index: i32| square(index * 2000, index * 2000 + 1000);
    let refuses = |file: &CamFile, number, shape: &Shape| {
        let mut edited = file.clone();
        let error = edited.add_area(number, shape).unwrap_err();
        assert!(edited.same_values(file));
        error
    };
    let mut file = CamFile::default();
    let many =
        Shape { corners: (0..17).map(|i| Vec2::from_angle(i as f32 / 3.0)).collect(), ..place(0) };
    assert_eq!(refuses(&file, 1, &many), AreaError::CornerCount(17));
    assert_eq!(refuses(&file, 1, &shape(&[(0, 0), (1, 1), (5, 5)])), AreaError::NoGround);
    assert_eq!(refuses(&file, 1, &Shape { height: 0.0, ..place(0) }), AreaError::NoHeight);
    assert_eq!(refuses(&file, 1, &Shape { base: f32::NAN, ..place(0) }), AreaError::NotFinite);
    assert_eq!(refuses(&file, 64, &place(0)), AreaError::BadNumber(64));

    let mut full_of_cameras = file_of(&[place(0)]);
    full_of_cameras.cameras.resize(64, CameraRecord::shoulder(9));
    assert_eq!(refuses(&full_of_cameras, 2, &place(1)), AreaError::TooManyCameras);
    for index in 0..96 {
        file.add_area((index % 64) as i8, &place(index)).unwrap();
    }
    assert_eq!(refuses(&file, 1, &place(97)), AreaError::TooManyAreas);
    assert!(file.free_numbers().is_empty());
}

proptest! {
    #![proptest_config(seeded())]

    /// The corners are on a coarse grid far from the origin, so that many edges lie along an axis.
    #[test]
    fn any_outline_holds_what_the_even_odd_rule_puts_inside_it(
        cells in prop::collection::vec((0..5, 0..5), 3..=16),
    ) {
        let far: Vec<_> = cells.iter().map(|&(x, z)| (80_000 + x * 1000, z * 1000)).collect();
        let drawn = shape(&far);
        let mut file = CamFile::default();
        prop_assume!(file.add_area(1, &drawn) != Err(AreaError::NoGround));
        let area = file.cam().areas.remove(0);
        prop_assert!(!area.has_axis_edge() && !area.is_wound_backwards());

        let outline = Area { corners: drawn.corners, ..area.clone() };
        for cell in 0..36 {
            let point = vec2(79_137.0 + (cell % 6 * 1000) as f32, (cell / 6 * 1000) as f32 - 419.0);
            let crosses = |&(a, b): &(Vec2, Vec2)| {
                (a.y > point.y) != (b.y > point.y)
                    && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
            };
            let is_inside = outline.edges().filter(crosses).count() % 2 == 1;
            prop_assert_eq!(area.holds(at(point.x, 0.0, point.y).feet), is_inside, "at {}", point);
        }
    }
}

//! Enemy starts, under the groups from which they can be seen.

use glam::vec3;
use litview_check::{Finding, Options};
use litview_lit::{Fog, FogKind, Group, Targets};
use litview_maker as maker;

use crate::{check_file, group, lit, square, stack, strip, udas, write};

/// Seven lamps and two enemies are in area 1, and the other groups' areas lie to the west of it.
fn over_cap(fog_end: f32, walls: &[[glam::Vec3; 3]]) -> Vec<Finding> {
    let feet = vec3(8000.0, 0.0, 0.0);
    let crowded = |radius_step: u8| {
        let mut lights = stack(7, feet.with_y(1000.0), Targets::ENEMY);
        lights[0].radius += f32::from(radius_step);
        let fog = Fog { kind: FogKind::Linear, start: 0.0, end: fog_end, ..Fog::default() };
        Some(Group { fog, far_cull_ratio: 0.0, ..group(lights) })
    };
    let lights = lit([Some(group([])), Some(group([])), crowded(2), crowded(3)]);
    let areas = [strip(1, 4000.0, 1e4), strip(2, -3000.0, 4000.0), strip(3, -1e4, -3000.0)];
    let floor = [vec3(-3e4, 0.0, -3e4), vec3(0.0, 0.0, 3e4), vec3(3e4, 0.0, -3e4)];
    let archive = udas(&[
        ("LIT", &lights.to_bytes().unwrap()),
        ("SMD", &square()),
        ("CAM", &maker::cam(&areas).unwrap()),
        ("SAT", &maker::sat(&[&[floor], walls].concat()).unwrap()),
    ]);
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "Etc/emleon00.esl", &maker::esl(0x100, &[feet, feet.with_z(200.0)]));
    let mut findings =
        check_file(&write(folder.path(), "St1/r100.udas", &archive), &Options::default());
    findings.retain(|finding| finding.code == "over-cap");
    findings
}

#[test]
fn a_pack_that_two_groups_can_see_is_one_finding() {
    let [finding] = &over_cap(100_000.0, &[])[..] else { panic!("{:?}", over_cap(1e5, &[])) };
    assert_eq!((finding.group, finding.enemy_start), (Some(2), Some(0)));
    assert_eq!(
        finding.message,
        "the enemy emleon00 #0 at 8000,0,0 gets 7 lights, over the cap of 6, and loses light 6 \
         (likewise emleon00 #1; also over it in group 3)"
    );
}

#[test]
fn groups_that_cannot_see_a_start_do_not_count() {
    assert_eq!(over_cap(2000.0, &[]), []);
    let wall = [vec3(5000.0, -1e3, -9e4), vec3(5000.0, -1e3, 9e4), vec3(5000.0, 9e4, 0.0)];
    let [a, b, c] = wall;
    assert_eq!(over_cap(100_000.0, &[wall, [a, c, b]]), []);
}

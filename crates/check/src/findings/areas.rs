//! The camera areas, and how they meet the groups.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ptr;

use glam::{Quat, U8Vec3, Vec3};
use litview_camera::{Area, Attributes, Border, Cam};
use litview_lighting::{
    Class, Dimming, Model, Placement, Rules, brightness, illuminate, pixel, select,
};
use litview_lit::Group;
use litview_room::Room;

use super::{or_fix, point};
use crate::Severity::{Note, Warning};
use crate::subject::Subject;
use crate::trace::Traced;
use crate::{TracedFinding, character_anchor};

/// A leap is a change of at least this many levels, and by at least this factor.
const LEAP_LEVELS: f32 = 32.0;
const LEAP_FACTOR: f32 = 1.5;
/// The levels by which a leap can grow and still be the same one.
const LEAP_SLACK: usize = 8;
/// The figure's brightness is measured round its chest.
const CHEST_HEIGHT: f32 = 1300.0;
const CHEST_RADIUS: f32 = 200.0;

pub(super) fn check(subject: &Subject, rules: Rules) -> Vec<TracedFinding> {
    let Some(cam) = subject.cam() else {
        return if subject.lacks_areas() { never_used(subject, &[]) } else { Vec::new() };
    };
    let mut found = Vec::new();
    for (index, area) in cam.areas.iter().enumerate() {
        let (min, max) = area.extent().unwrap_or_default();
        let middle = min.midpoint(max);
        let all = [winding(area), axis_edge(area), without_group(subject, area)];
        found.extend(all.into_iter().flatten().map(|finding| {
            let message = format!("area {} {}", area.label(), finding.message);
            let finding = TracedFinding { area: Some(index), message, ..finding };
            finding.about(area.number).blaming(index, Vec3::new(middle.x, area.base, middle.y))
        }));
    }
    found.extend(never_used(subject, &cam.areas));
    found.extend(jumps(subject, cam, rules));
    found
}

fn winding(area: &Area) -> Option<TracedFinding> {
    let message = "is wound backwards, so the player is never inside it";
    let remedy = or_fix("reverse the order of its corners");
    area.is_wound_backwards().then(|| TracedFinding::new("area-winding", Warning, message, remedy))
}

fn axis_edge(area: &Area) -> Option<TracedFinding> {
    let message = "has 5 or more corners and an edge exactly along X or Z, which the game \
                   overlooks, so it matches in the wrong places";
    let remedy = or_fix("move one end of that edge sideways by 1 mm");
    area.has_axis_edge().then(|| TracedFinding::new("area-axis-edge", Warning, message, remedy))
}

fn without_group(subject: &Subject, area: &Area) -> Option<TracedFinding> {
    let slot = area.slot();
    let is_empty = slot != 0 && subject.lit.is_slot_empty(slot);
    (is_empty && !keeps_lights(area)).then(|| {
        let message = format!("asks for group {slot}, which is empty, so it gets group 0");
        let remedy = format!("add a group {slot} if it should have lighting of its own");
        TracedFinding::new("area-without-group", Note, message, remedy)
    })
}

fn keeps_lights(area: &Area) -> bool {
    area.attributes.contains(Attributes::KEEP_LIGHTS)
}

fn never_used(subject: &Subject, areas: &[Area]) -> Vec<TracedFinding> {
    let asked: BTreeSet<_> = areas.iter().map(Area::slot).chain([0]).collect();
    let unused =
        subject.groups.iter().filter(|it| !it.slots.iter().any(|slot| asked.contains(slot)));
    let finding = |slot| {
        let message = if areas.is_empty() {
            "the room has no camera areas, so walking never loads any group but 0"
        } else {
            "no camera area has this group's number, so walking never loads it"
        };
        let remedy = format!("give an area the number {slot}, unless effects borrow its lights");
        TracedFinding::new("group-never-used", Note, message, remedy).in_group(slot)
    };
    unused.map(|shared| finding(shared.slot())).collect()
}

/// The worst leap between each two groups.
fn jumps(subject: &Subject, cam: &Cam, rules: Rules) -> Vec<TracedFinding> {
    let walls = subject.room.map(Room::player_walls).unwrap_or_default();
    let borders = cam.borders(subject.floor().unwrap_or_default(), walls);
    let mut found: Vec<_> = borders.iter().filter_map(|it| jump(subject, cam, it, rules)).collect();
    found.sort_by_key(|finding| Reverse(finding.trace.size));
    let mut seen = BTreeSet::new();
    found.retain(|finding| seen.insert(finding.trace.topic.clone()));
    found
}

fn jump(subject: &Subject, cam: &Cam, border: &Border, rules: Rules) -> Option<TracedFinding> {
    let mut sides =
        border.areas.map(|index| (subject.slot_in_force(cam.areas[index].slot()), index));
    sides.sort_unstable();
    let [(slot_a, a), (slot_b, b)] = sides.map(|(slot, index)| (slot, &cam.areas[index]));
    let groups = [subject.lit.group(slot_a)?, subject.lit.group(slot_b)?];
    if ptr::eq(groups[0], groups[1])
        || keeps_lights(a)
        || keeps_lights(b)
        || a.shares_camera_with(b)
    {
        return None;
    }
    let feet = border.point.round();
    let [from, to] = groups.map(|group| figure_brightness(subject, group, feet, rules));
    let leap = (from - to).abs();
    (leap >= LEAP_LEVELS && from.max(to) >= LEAP_FACTOR * from.min(to)).then(|| {
        let message = format!(
            "at {} the player's brightness leaps from {from:.0} in area {} (group {slot_a}) to \
             {to:.0} in area {} (group {slot_b})",
            point(feet),
            a.label(),
            b.label()
        );
        let remedy = "copy the lights near the border into both groups, and bring their actor \
                      ambients and player scales closer";
        let mut finding = TracedFinding::new("zone-jump", Note, message, remedy).in_group(slot_a);
        finding.area = Some(sides[0].1);
        finding.feet = Some(feet);
        finding.trace.slack = LEAP_SLACK;
        finding.about(format!("{slot_a} {slot_b}")).of_size(leap as usize)
    })
}

/// The mean over four sides and the top of a grey player.
fn figure_brightness(subject: &Subject, group: &Group, feet: Vec3, rules: Rules) -> f32 {
    let areas = subject.room.map_or(&[][..], |room| room.light_areas());
    let dimming = Dimming::at_rest(areas, Class::Player, feet);
    let figure = Model { dimming, ..Model::character(Class::Player, feet) };
    let lights =
        subject.lights(group, character_anchor(Class::Player, Placement::at(figure.origin)));
    let used = select(&lights, &figure, rules).used;
    let lit = illuminate(group, &lights, &figure, &used, Quat::IDENTITY);
    let sides = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z, Vec3::Y].map(|normal| {
        let position = feet + Vec3::Y * CHEST_HEIGHT + normal * CHEST_RADIUS;
        let color = pixel(lit.vertex_color(position, normal, None, [255; 3]), [128; 3], lit.scale);
        brightness(U8Vec3::from(color).as_vec3())
    });
    sides.iter().sum::<f32>() / sides.len() as f32
}

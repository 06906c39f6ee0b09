//! A map's point lists, as markers.

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

use glam::Vec3;

use super::mistake::Mistake;
use super::text::{Remarks, Span, right_handed};
use crate::{Error, Marker, OverLimit};

const MOST_POINTS: usize = 100_000;

/// Each section's name, the start of its labels, and the numbers in its rows.
pub(super) const LISTS: [(&str, &str, usize); 3] =
    [("rootpoint", "root", 15), ("area", "area", 9), ("eventpoint", "event", 8)];

pub(super) fn read(
    sections: &BTreeMap<String, Span>,
    scale: f32,
    remarks: &mut Remarks,
) -> Result<Vec<Marker>, Error> {
    let mut markers = Vec::new();
    let mut are_degrees = false;
    for (name, kind, width) in LISTS {
        let Some(&section) = sections.get(name) else { continue };
        for (index, row) in rows(section, kind, width, remarks)?.chunks_exact(width).enumerate() {
            are_degrees |= Vec3::from_slice(&row[3..]).abs().max_element() > TAU + 0.001;
            let position = right_handed(Vec3::from_slice(row)) * scale;
            let radius = (name == "area").then(|| row[6].abs() * scale);
            if !position.is_finite() || radius.is_some_and(f32::is_infinite) {
                return Err(section.error(Mistake::PointTooLarge { kind, index }));
            }
            let spawn = (name == "eventpoint").then(|| spawn(row[7] as i32));
            let label = format!("{kind} {index}{}", spawn.unwrap_or_default());
            markers.push(Marker { label, position, yaw: row[4], radius });
        }
    }
    for marker in &mut markers {
        // What faced +Z faces −Z once it is mirrored, and turns the other way.
        let angle = if are_degrees { marker.yaw.to_radians() } else { marker.yaw };
        marker.yaw = (PI - angle).rem_euclid(TAU);
    }
    Ok(markers)
}

/// The numbers of all rows, one after another.
fn rows(section: Span, kind: &str, width: usize, remarks: &mut Remarks) -> Result<Vec<f32>, Error> {
    let words = section.words().skip(1).take(MOST_POINTS * width + 1);
    let numbers = words.map(Span::float).collect::<Result<Vec<_>, _>>()?;
    if numbers.len() > MOST_POINTS * width {
        return Err(section.error(OverLimit { limit: MOST_POINTS, what: "points in a list" }));
    }
    if numbers.len() % width != 0 {
        return Err(section.error(Mistake::PartialRow { count: numbers.len(), width }));
    }
    remarks.compare(section, numbers.len() / width, &format!("{kind} points"))?;
    Ok(numbers)
}

/// An id is a 1, two digits for the order and two for the kind.
fn spawn(id: i32) -> String {
    let order = id / 100 % 100;
    let kind = id % 100;
    match (id, kind) {
        (0, _) => ": player".into(),
        (10_000..20_000, 60..) => format!(": order {order}, human {}", kind - 60),
        (10_000..20_000, 50..) => format!(": order {order}, boss {}", kind - 50),
        (10_000..20_000, _) => format!(": order {order}, kind {kind}"),
        _ => format!(": spawn {id}"),
    }
}

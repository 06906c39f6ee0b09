//! What a scene file has besides its surfaces: a skeleton, and places for the figure.

use bevy::prelude::*;
use litview_scenery::{Marker, Scenery};

use super::pen::{Pen, ink, polygon};
use super::{Label, LabelRank, Labels, Screen, marker};

const BONE: [u8; 3] = [240, 230, 190];
const PLACE: [u8; 3] = [110, 230, 170];
/// In pixels.
const PLACE_RADIUS: f32 = 6.0;
/// With more places than this, their names would cover the room.
const MOST_LABELS: usize = 40;
const MOST_MARKS: usize = 2000;

pub(super) fn draw(scenery: &Scenery, faint: &mut Pen, strong: &mut Pen) {
    for &[from, to] in scenery.bones.iter().take(MOST_MARKS) {
        strong.line(from, to, ink(BONE, 1.0));
        strong.flat_path(from, polygon(8, 2.5), ink(BONE, 1.0));
    }
    let color = ink(PLACE, 1.0);
    let screen = strong.screen;
    let places = scenery.markers.iter().take(MOST_MARKS);
    for place in places.filter(|place| screen.project(place.position).is_some()) {
        let ahead =
            Quat::from_rotation_y(place.yaw) * Vec3::Z * 24.0 * screen.pixel_at(place.position);
        strong.flat_path(place.position, polygon(6, PLACE_RADIUS), color);
        strong.arrow(place.position, place.position + ahead, color);
        if let Some(radius) = place.radius {
            faint.circle(place.position, Vec3::Y, radius, ink(PLACE, 0.6));
        }
    }
}

pub(super) fn add_labels(scenery: &Scenery, screen: &Screen, labels: &mut Labels) {
    for place in scenery.markers.iter().take(MOST_MARKS) {
        let Some(pixel) = screen.project(place.position) else { continue };
        labels.add_mark(pixel, PLACE_RADIUS);
        if scenery.markers.len() <= MOST_LABELS {
            labels.wanted.push(Label {
                text: place.label.clone(),
                color: PLACE,
                pixel,
                clearance: PLACE_RADIUS + 3.0,
                rank: LabelRank::Other,
            });
        }
    }
}

/// The place whose mark is at a pixel.
pub fn place_at<'a>(scenery: &'a Scenery, screen: &Screen, pixel: Vec2) -> Option<&'a Marker> {
    let distances = scenery
        .markers
        .iter()
        .filter_map(|it| Some((screen.project(it.position)?.distance(pixel), it)));
    let near = distances.filter(|(distance, _)| *distance <= marker::Marker::REACH);
    near.min_by_key(|(distance, _)| *distance as u32).map(|(_, place)| place)
}

//! Lines on what stands in for the game's own models: the floor, the figure and missing parents.

use bevy::prelude::*;
use litview_editor::{Editor, Figure, Layer, Selected};
use litview_lighting::{mean_wind, wind_at};
use litview_room::Geometry;
use litview_scenery::Bounds;

use super::pen::{Pen, ink};
use super::{Label, LabelRank, Labels, Screen};

const WIND: [u8; 3] = [190, 225, 255];

/// The box of a stand-in parent, about its origin.
const PARENT_BOX: Bounds = Bounds { min: Vec3::splat(-220.0), max: Vec3::splat(220.0) };

pub(super) fn draw(editor: &Editor, faint: &mut Pen, strong: &mut Pen) {
    if editor.room().geometry() == Geometry::TiledFloor {
        draw_tiles(editor, faint);
    }
    if editor.choices().shows(Layer::Figure) {
        draw_footing(editor, faint, strong);
    }
    draw_wind(editor, strong);
    for (&name, place) in &editor.choices().stand_ins {
        let is_selected = editor.choices().selected == Some(Selected::StandIn(name));
        let ink = ink([255; 3], if is_selected { 1.0 } else { 0.6 });
        strong.cuboid(PARENT_BOX.corners().map(|corner| place.point(corner)), ink);
        strong.arrow(place.origin, place.point(Vec3::Z * 600.0), ink);
    }
}

pub(super) fn add_labels(editor: &Editor, screen: &Screen, labels: &mut Labels) {
    const CLEARANCE: f32 = 10.0;
    let mut add = |point, text: String, color, rank| {
        if let Some(pixel) = screen.project(point) {
            labels.add_mark(pixel, CLEARANCE);
            labels.wanted.push(Label { text, color, pixel, clearance: CLEARANCE, rank });
        }
    };
    for (&name, place) in &editor.choices().stand_ins {
        let is_selected = editor.choices().selected == Some(Selected::StandIn(name));
        let rank = if is_selected { LabelRank::Selected } else { LabelRank::Other };
        add(place.origin, name.to_string(), [255; 3], rank);
    }
    if mean_wind(editor.group().wind).try_normalize().is_some() {
        add(start_of_wind(editor), "wind".into(), WIND, LabelRank::Other);
    }
}

fn start_of_wind(editor: &Editor) -> Vec3 {
    editor.choices().figure.feet + Vec3::Y * (Figure::HEIGHT + 250.0)
}

/// The floor would otherwise be lost where there is no light.
fn draw_tiles(editor: &Editor, pen: &mut Pen) {
    for tile in editor.room().scenery().own_pieces() {
        let [a, b, _, _, c, ..] = tile.box_corners();
        if pen.screen.pixel_at(a) * 12.0 < a.distance(b) {
            pen.path([b, a, c], ink([128; 3], 0.22));
        }
    }
}

fn draw_footing(editor: &Editor, faint: &mut Pen, strong: &mut Pen) {
    let figure = editor.choices().figure;
    let white = ink([255; 3], 0.85);
    if editor.choices().selected == Some(Selected::Figure) && !editor.choices().walking {
        strong.circle(figure.feet, Vec3::Y, 450.0, white);
        let [from, to] = [450.0, 800.0].map(|ahead| figure.placement().point(Vec3::Z * ahead));
        strong.arrow(from, to, white);
    } else {
        faint.circle(figure.feet + Vec3::Y * 10.0, Vec3::Y, 450.0, ink([200; 3], 0.5));
    }
}

/// Wind is the same everywhere and moves only hair and clothes, so it is shown over the figure.
fn draw_wind(editor: &Editor, pen: &mut Pen) {
    let wind = editor.group().wind;
    let start = start_of_wind(editor);
    if let (Some(way), Some(_)) = (mean_wind(wind).try_normalize(), pen.screen.project(start)) {
        let pixels = 14.0 + 6.0 * wind_at(wind, editor.choices().frame).length().sqrt();
        let ink = ink(WIND, 0.9);
        pen.arrow(start, start + way * pixels * pen.screen.pixel_at(start), ink);
    }
}

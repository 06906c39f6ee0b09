//! Light areas, as dashed outlines on their bases.

use bevy::prelude::*;
use litview_editor::area_tools::at_height;
use litview_editor::{Editor, Layer, palette};
use litview_lighting::{Class, Footprint, LightArea};

use super::pen::{Pen, ink, ring};
use super::{Label, LabelRank, Labels, Screen};

/// The sides of a drawn cylinder.
const SIDES: u16 = 16;
/// An outline is drawn this far over its base, in millimetres, so that a floor does not hide it.
const LIFT: f32 = 20.0;

/// Only the area that the figure is in shows its height, and shows through walls.
pub(super) fn draw(editor: &Editor, faint: &mut Pen, strong: &mut Pen) {
    for (index, area) in shown(editor) {
        let outline = outline(area);
        let is_current = is_current(editor, index);
        let line_ink = ink(palette::LIGHT_AREA, 0.8);
        for edge in outline.windows(2) {
            if is_current {
                strong.dashed_line(edge[0], edge[1], line_ink);
            } else {
                faint.dashed_line(edge[0], edge[1], line_ink);
            }
        }
        if is_current {
            let top = |point: &Vec3| point.with_y(area.base + area.height);
            let faint_ink = ink(palette::LIGHT_AREA, 0.5);
            faint.path(outline.iter().map(top), faint_ink);
            for post in outline.iter().step_by((outline.len() / 4).max(1)).take(4) {
                faint.line(*post, top(post), faint_ink);
            }
        }
    }
}

pub(super) fn add_labels(editor: &Editor, screen: &Screen, labels: &mut Labels) {
    let class = editor.choices().figure.class;
    for (index, area) in shown(editor) {
        let Some(centre) = area.footprint.centre() else { continue };
        let Some(pixel) = screen.project(at_height(centre, area.base)) else { continue };
        let Some(text) = describe(area, class) else { continue };
        let rank = if is_current(editor, index) { LabelRank::Named } else { LabelRank::Other };
        labels.wanted.push(Label { text, color: palette::LIGHT_AREA, pixel, clearance: 0.0, rank });
    }
}

/// The areas that concern anyone. Like the camera areas, they stay out of the game's view.
fn shown(editor: &Editor) -> impl Iterator<Item = (usize, &LightArea)> {
    let choices = editor.choices();
    let is_shown = choices.shows(Layer::Areas) && !choices.walking;
    let concerns_anyone =
        |area: &LightArea| LightArea::CLASSES.iter().any(|&class| area.light_for(class).is_some());
    let areas = editor.room().light_areas().iter().enumerate();
    areas.filter(move |(_, area)| is_shown && concerns_anyone(area))
}

fn is_current(editor: &Editor, index: usize) -> bool {
    let character = editor.selected_model().unwrap_or(&editor.lighting().figure);
    character.model.dimming.is_some_and(|dimming| dimming.area == index)
}

/// What it does to the figure's class, or else to the first class that it concerns.
fn describe(area: &LightArea, figure: Class) -> Option<String> {
    let mut classes = [figure].into_iter().chain(LightArea::CLASSES);
    let (class, light) = classes.find_map(|class| Some((class, area.light_for(class)?)))?;
    let text = format!("light {light} at {} %", area.percent);
    Some(if class == figure { text } else { format!("{class}: {text}") })
}

/// Points around the base, with the first again at the end.
fn outline(area: &LightArea) -> Vec<Vec3> {
    let on_base = |point| at_height(point, area.base + LIFT);
    let points: Vec<_> = match area.footprint {
        Footprint::Corners(corners) => [0, 1, 2, 3, 0].map(|index| on_base(corners[index])).into(),
        Footprint::Circle { centre, radius } => {
            ring(on_base(centre), Vec3::Y, radius, SIDES).collect()
        }
        Footprint::Unknown => Vec::new(),
    };
    let is_drawable = area.height.is_finite() && points.iter().all(|point| point.is_finite());
    if is_drawable { points } else { Vec::new() }
}

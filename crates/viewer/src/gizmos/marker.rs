//! The small mark of constant size by which each light is seen and clicked.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use litview_editor::{Editor, ParentName, ViewMode, palette};
use litview_lighting::{LiveLight, ModelId, Pressure};
use litview_lit::Shape;

use super::pen::{Pen, ink, polygon, shade};
use super::{Label, LabelRank, Labels, Screen};

/// Sizes are in pixels.
const RADIUS: f32 = 5.5;
/// How far a parallel light's mark stands off, towards the light. Suns often share the origin.
const SUN_DISTANCE: f32 = 70.0;
/// The most markers that are drawn. The game's pool holds 100 lights.
const MOST_MARKERS: usize = 1000;

/// A light as it appears on the screen.
pub struct Marker<'a> {
    /// The light that it marks.
    pub light: &'a LiveLight,
    /// Where the light is.
    position: Vec3,
    /// Where its mark is.
    anchor: Vec3,
    /// Where its mark appears on the [`Screen`].
    pub pixel: Vec2,
}

impl<'a> Marker<'a> {
    /// How near to a marker the pointer must be, in pixels.
    pub const REACH: f32 = 11.0;

    /// The markers in front of the camera, the ones to draw on top last.
    pub fn all(editor: &'a Editor, screen: &Screen) -> Vec<Self> {
        let shown = editor
            .lighting()
            .lights
            .iter()
            .filter(|light| editor.choices().shows_light(light.index));
        let mut markers: Vec<_> =
            shown.take(MOST_MARKERS).filter_map(|light| Self::new(light, screen)).collect();
        markers.sort_by_key(|marker| {
            (
                is_singled_out(editor, marker.light),
                marker.is_on(),
                -screen.depth(marker.anchor) as i64,
            )
        });
        markers
    }

    fn new(light: &'a LiveLight, screen: &Screen) -> Option<Self> {
        let position = light.position?;
        let sunlight = light
            .direction(screen.rotation)
            .filter(|_| matches!(light.shape, Shape::Parallel { .. }));
        let anchor =
            position - sunlight.unwrap_or_default() * SUN_DISTANCE * screen.pixel_at(position);
        Some(Self { light, position, anchor, pixel: screen.project(anchor)? })
    }

    fn is_on(&self) -> bool {
        self.light.on && self.light.kind_on
    }

    fn draw(&self, pen: &mut Pen) {
        let color =
            ink(if self.is_on() { palette::light(self.light.color.rgb()) } else { [165; 3] }, 1.0);
        let (sides, radius, turn) = match self.light.shape {
            Shape::Spot { .. } | Shape::SpotQuad { .. } => (3, RADIUS * 1.35, 0.0),
            Shape::Custom { .. } => (4, RADIUS * 1.2, 0.0),
            Shape::LocalAmbient { .. } => (4, RADIUS * 1.2, FRAC_PI_4),
            _ => (16, RADIUS, 0.0),
        };
        let outline = |radius| {
            polygon(sides, radius).map(move |corner| Vec2::from_angle(turn).rotate(corner))
        };
        if let Shape::Parallel { camera_relative, .. } = self.light.shape {
            self.draw_sunlight(pen, color, camera_relative);
        }
        pen.flat_path(self.anchor, outline(radius * 1.28), shade());
        pen.flat_path(self.anchor, outline(radius), color);
        if !self.is_on() {
            pen.flat_path(self.anchor, [Vec2::splat(-radius), Vec2::splat(radius)], color);
            return;
        }
        for step in 1..=6u8 {
            let inner = radius * (1.0 - f32::from(step) / 6.3);
            pen.flat_path(self.anchor, outline(inner), color);
            if let Shape::Shadow(_) = self.light.shape {
                pen.flat_path(self.anchor, outline(inner).take(9), ink([20; 3], 1.0));
            }
        }
        if self.light.radius == 0.0 {
            let ring: Vec<_> = polygon(24, RADIUS + 7.5).collect();
            ring.chunks_exact(3)
                .for_each(|dash| pen.flat_path(self.anchor, dash.iter().copied(), color));
        }
    }

    fn draw_sunlight(&self, pen: &mut Pen, color: Color, camera_relative: bool) {
        pen.arrow(self.anchor, self.anchor.lerp(self.position, 0.88), color);
        for ray in polygon(8, 1.0).skip(1) {
            pen.flat_path(self.anchor, [ray * (RADIUS + 2.0), ray * (RADIUS + 5.0)], color);
        }
        for side in [-1.0, 1.0].into_iter().filter(|_| camera_relative) {
            let bracket = [(11.0, 13.0), (15.0, 13.0), (15.0, -13.0), (11.0, -13.0)];
            pen.flat_path(self.anchor, bracket.map(|(x, y)| Vec2::new(x * side, y)), color);
        }
    }

    fn draw_ring(&self, pen: &mut Pen, radius: f32, color: Color) {
        for extra in [0.0, 1.2] {
            pen.flat_path(self.anchor, polygon(24, radius + extra), color);
        }
    }

    /// The radius of its mark with what surrounds it.
    fn clearance(&self) -> f32 {
        let is_wide =
            self.light.radius == 0.0 || matches!(self.light.shape, Shape::Parallel { .. });
        if is_wide { RADIUS + 10.0 } else { RADIUS + 5.0 }
    }
}

/// Whether a light is selected or under the pointer.
pub(super) fn is_singled_out(editor: &Editor, light: &LiveLight) -> bool {
    editor.choices().is_light_selected(light.index) || editor.choices().hovered == Some(light.index)
}

pub(super) fn draw(editor: &Editor, pen: &mut Pen) {
    let markers = Marker::all(editor, &pen.screen);
    let dropped =
        if editor.choices().view == ViewMode::Cap { editor.dropped_lights() } else { default() };
    for marker in &markers {
        let index = marker.light.index;
        if let Some(parent) = parent_origin(editor, marker.light) {
            pen.dashed_line(parent, marker.position, ink([230; 3], 0.8));
        }
        marker.draw(pen);
        if dropped.contains(&index) {
            marker.draw_ring(pen, RADIUS + 6.5, shade());
            marker.draw_ring(pen, RADIUS + 4.0, ink(palette::pressure(Pressure::Over), 1.0));
        } else if editor.choices().is_light_selected(index) {
            marker.draw_ring(pen, RADIUS + 4.0, ink([255; 3], 1.0));
        }
        if let Some((_, strength)) =
            editor.highlight().filter(|(changes, _)| changes.in_light(editor.slot(), index))
        {
            marker.draw_ring(pen, RADIUS + 12.0, ink(palette::CHANGED, strength));
        }
    }
}

/// Labels the lights that are on or singled out, the most prominent first.
pub(super) fn add_labels(
    editor: &Editor,
    screen: &Screen,
    can_write: fn(&str) -> bool,
    labels: &mut Labels,
) {
    let choices = editor.choices();
    for marker in Marker::all(editor, screen).iter().rev() {
        let index = marker.light.index;
        let clearance = marker.clearance();
        labels.add_mark(marker.pixel, clearance - 2.0);
        let name = editor.light_name(index).filter(|name| can_write(name));
        let rank = if choices.hovered == Some(index) {
            LabelRank::Hovered
        } else if choices.selected_light() == Some(index) {
            LabelRank::Selected
        } else if choices.is_light_selected(index) || (marker.is_on() && name.is_some()) {
            LabelRank::Named
        } else if marker.is_on() {
            LabelRank::Light
        } else {
            continue;
        };
        let text = name.map_or_else(|| index.to_string(), |name| format!("{index} {name}"));
        labels.wanted.push(Label { text, color: [255; 3], pixel: marker.pixel, clearance, rank });
    }
}

fn parent_origin(editor: &Editor, light: &LiveLight) -> Option<Vec3> {
    let lighting = editor.lighting();
    match light.parent {
        Some(ModelId::Piece(index)) => Some(lighting.pieces.get(index)?.model.origin),
        Some(ModelId::Character(_)) => Some(lighting.figure.model.origin),
        None => {
            let name = ParentName::of(editor.group().lights.get(light.index)?)?;
            Some(editor.choices().stand_ins.get(&name)?.origin)
        }
    }
}

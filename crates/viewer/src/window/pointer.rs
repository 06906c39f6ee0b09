//! Hovering, selecting and dragging in the viewport.

use bevy::prelude::*;
use bevy_egui::egui::{CursorIcon, PointerButton, Pos2, Response};
use litview_editor::{Action, Editor, Figure, Layer, Pick, Selected};
use litview_scenery::{Hit, Ray};

use crate::gizmos::{Marker, Screen};
use crate::stage;

/// How close to the figure's axis the pointer must be, in millimetres and at least in pixels.
const FIGURE_RADIUS: f32 = 280.0;
const FIGURE_PIXELS: f32 = 5.0;

#[derive(Default)]
pub(super) struct Pointer {
    /// What is being dragged over the floor, and from the pointer to its foot, in pixels.
    grip: Option<(Selected, Vec2)>,
    last_click: Option<Vec2>,
}

#[derive(Default)]
pub(super) struct Outcome {
    pub hovered: Option<usize>,
    pub action: Option<Action>,
    /// A point for the camera to turn to.
    pub focus: Option<Vec3>,
}

impl Pointer {
    pub fn is_dragging(&self) -> bool {
        self.grip.is_some()
    }

    pub fn follow(&mut self, viewport: &Response, screen: &Screen, editor: &Editor) -> Outcome {
        let to_pixel = |position: Pos2| {
            let offset = (position - viewport.rect.center()) * viewport.ctx.pixels_per_point();
            Vec2::new(offset.x, -offset.y)
        };
        let (pressed_at, modifiers) = viewport
            .ctx
            .input(|input| (input.pointer.press_origin().map(to_pixel), input.modifiers));
        if viewport.drag_started_by(PointerButton::Primary)
            && !modifiers.shift
            && !editor.choices().walking
        {
            self.grip = pressed_at.and_then(|pixel| {
                let thing = movables_under(editor, screen, pixel).next()?;
                Some((thing, screen.project(foot(editor, thing)?)? - pixel))
            });
        } else if !viewport.dragged() {
            self.grip = None;
        }

        let Some(pixel) = viewport.interact_pointer_pos().or(viewport.hover_pos()).map(to_pixel)
        else {
            return default();
        };
        if let Some((thing, grip)) = self.grip {
            viewport.ctx.set_cursor_icon(CursorIcon::Grabbing);
            return Outcome {
                action: floor_under(editor, screen.ray_through(pixel + grip))
                    .and_then(|to| moved(editor, thing, to)),
                ..default()
            };
        }
        if viewport.dragged() {
            return default();
        }

        let mut under = marks_under(editor, screen, pixel);
        let mut outcome = Outcome::default();
        match under.first() {
            Some(&Selected::Light(index)) => outcome.hovered = Some(index),
            Some(Selected::Figure | Selected::StandIn(_)) => {
                viewport.ctx.set_cursor_icon(CursorIcon::Grab)
            }
            _ => {}
        }
        if viewport.clicked() {
            let ray = screen.ray_through(pixel);
            let hits = editor.room().scenery().hits(ray);
            if modifiers.command {
                let figure = editor.choices().figure;
                outcome.action = floor_under(editor, ray)
                    .map(|feet| Action::PlaceFigure(Figure { feet, ..figure }));
            } else if viewport.double_clicked() {
                let light =
                    outcome.hovered.and_then(|index| editor.lighting().lights.get(index)?.position);
                outcome.focus = light.or(hits.first().map(|hit| hit.position));
            } else {
                if under.is_empty() {
                    under.extend(hits.iter().map(|hit| Selected::Piece(hit.piece)));
                }
                let again =
                    self.last_click.replace(pixel).is_some_and(|last| last.distance(pixel) < 4.0);
                let next = next_after(&under, editor.choices().selected.filter(|_| again));
                let on_pieces = hits.iter().map(|&Hit { piece, triangle, weights, .. }| {
                    Pick::Piece { piece, triangle, weights }
                });
                let mut picks = on_pieces.chain(stage::pick_figure(&editor.choices().figure, ray));
                let pick = picks.find(|pick| Some(pick.model()) == next);
                outcome.action = Some(pick.map_or(Action::Select(next), Action::Pick));
            }
        }
        outcome
    }
}

/// Clicking again moves on through things that lie on top of each other.
fn next_after(under: &[Selected], selected: Option<Selected>) -> Option<Selected> {
    let after = under.iter().skip_while(|&&thing| Some(thing) != selected).nth(1);
    after.or(under.first()).copied()
}

/// The lights at a pixel, those that are on and nearest to it first, and then what can be dragged.
fn marks_under(editor: &Editor, screen: &Screen, pixel: Vec2) -> Vec<Selected> {
    let mut markers = if editor.choices().shows(Layer::Gizmos) {
        Marker::all(editor, screen)
    } else {
        Vec::new()
    };
    markers.retain(|marker| marker.pixel.distance(pixel) <= Marker::REACH);
    markers.sort_by_key(|marker| {
        (!marker.light.on, marker.pixel.distance(pixel) as u32, marker.light.index)
    });
    let lights = markers.into_iter().map(|marker| Selected::Light(marker.light.index));
    lights.chain(movables_under(editor, screen, pixel)).collect()
}

fn movables_under(editor: &Editor, screen: &Screen, pixel: Vec2) -> impl Iterator<Item = Selected> {
    let ray = screen.ray_through(pixel);
    let stand_ins = editor.choices().stand_ins.iter().filter(move |(_, place)| {
        ray.passes(place.origin, FIGURE_RADIUS.max(Marker::REACH * screen.pixel_at(place.origin)))
    });
    let figure = touches_figure(editor, screen, pixel).then_some(Selected::Figure);
    stand_ins.map(|(&name, _)| Selected::StandIn(name)).chain(figure)
}

/// The point of the floor that a movable thing stands on or hangs over.
fn foot(editor: &Editor, thing: Selected) -> Option<Vec3> {
    let Selected::StandIn(name) = thing else { return Some(editor.choices().figure.feet) };
    let origin = editor.choices().stand_ins.get(&name)?.origin;
    Some(origin.with_y(editor.room().floor_under(origin).unwrap_or(origin.y)))
}

fn moved(editor: &Editor, thing: Selected, to: Vec3) -> Option<Action> {
    let Selected::StandIn(name) = thing else { return Some(Action::MoveFigure(to)) };
    let mut place = *editor.choices().stand_ins.get(&name)?;
    place.origin += to - foot(editor, thing)?;
    Some(Action::SetStandIn(name, Some(place)))
}

fn touches_figure(editor: &Editor, screen: &Screen, pixel: Vec2) -> bool {
    let feet = editor.choices().figure.feet;
    let (ray, radius) =
        (screen.ray_through(pixel), FIGURE_RADIUS.max(FIGURE_PIXELS * screen.pixel_at(feet)));
    let mut spine = (1..8u8).map(|step| feet + Vec3::Y * Figure::HEIGHT * f32::from(step) / 8.0);
    editor.choices().shows(Layer::Figure) && spine.any(|point| ray.passes(point, radius))
}

fn floor_under(editor: &Editor, ray: Ray) -> Option<Vec3> {
    let beyond_the_floor = || ray.at_height(editor.choices().figure.feet.y);
    editor.room().floor_hit(ray).or_else(beyond_the_floor).map(Vec3::round)
}

//! Hovering, selecting and dragging in the viewport.

use bevy::prelude::*;
use bevy_egui::egui::{CursorIcon, Event, PointerButton, Pos2, Response};
use litview_editor::{Action, Edit, Editor, Figure, Layer, Pick, Selected, Snapping, Tool};
use litview_lit::{Light, Rgba};
use litview_panels::{RightClick, is_drag_cancelled};
use litview_scenery::{Hit, Ray};

use litview_viewer::gizmos::{AreasUnder, Drag, Handles, Marker, Screen, place_at};
use litview_windowing::pixel_of;

use super::area_pointer::{AreaPointer, View};
use super::box_select;

/// How close to the figure's axis the pointer must be, in millimetres and at least in pixels.
const FIGURE_RADIUS: f32 = 280.0;
const FIGURE_PIXELS: f32 = 5.0;

/// A new light stands this far in front of the surface that was clicked.
const STAND_OFF: f32 = 700.0;

#[derive(Default)]
pub(super) struct Pointer {
    held: Option<Held>,
    areas: AreaPointer,
    /// What puts the held figure or stand-in back where the drag began.
    way_back: Vec<Action>,
    last_click: Option<Vec2>,
    /// Whether a key was pressed while the right button was down, which flies and so is no right click.
    has_flown: bool,
}

#[derive(Clone, Copy)]
enum Held {
    Handle(Drag),
    /// Something that slides over the floor, and from the pointer to its foot, in pixels.
    Movable(Selected, Vec2),
    /// A box of lights to select, from this corner.
    Box(Pos2),
}

#[derive(Default)]
pub(super) struct Outcome {
    pub hovered: Option<usize>,
    pub actions: Vec<Action>,
    /// A point for the camera to turn to.
    pub focus: Option<Vec3>,
    pub right_click: Option<RightClick>,
}

impl Pointer {
    pub fn is_dragging(&self) -> bool {
        self.held.is_some() || self.areas.is_dragging()
    }

    pub fn follow(&mut self, viewport: &Response, screen: &Screen, editor: &Editor) -> Outcome {
        let pressed_at = viewport.ctx.input(|input| input.pointer.press_origin());
        let keys = viewport.ctx.input(|input| input.modifiers);
        self.notice_flying(viewport);
        let chosen = editor.choices().snapping;
        let snapping = Snapping { is_on: chosen.is_on != keys.command, ..chosen };
        let view = View { viewport, screen, editor, snapping };
        if let Some(actions) = self.areas.follow(view) {
            self.held = None;
            return Outcome { actions, ..default() };
        }
        let tool = &editor.choices().tool;
        if viewport.drag_started_by(PointerButton::Primary) && !editor.choices().walking {
            self.held = pressed_at.and_then(|at| {
                let is_box_armed = *tool == Tool::BoxSelect;
                let may_grab = !keys.shift && !is_box_armed && *tool != Tool::PickParent;
                let grabbed = grab(editor, screen, pixel_of(viewport, at)).filter(|_| may_grab);
                grabbed.or((is_box_armed || keys.command).then_some(Held::Box(at)))
            });
            self.way_back = self.held.map(|held| way_back(editor, held)).unwrap_or_default();
        }
        if is_drag_cancelled(&viewport.ctx) && self.held.take().is_some() {
            return Outcome { actions: std::mem::take(&mut self.way_back), ..default() };
        }
        let held = self.held;
        self.held.take_if(|_| !viewport.dragged());
        if let Some(Held::Box(start)) = held {
            let actions = box_select::follow(viewport, screen, editor, start);
            return Outcome { actions, ..default() };
        }

        let Some(pixel) = view.pointer() else { return default() };
        if let Some(held) = held {
            viewport.ctx.set_cursor_icon(CursorIcon::Grabbing);
            let action = match held {
                Held::Handle(drag) => drag.edit(editor, screen, pixel, snapping).map(Action::Edit),
                Held::Movable(thing, grip) => slide(editor, screen, thing, pixel + grip),
                Held::Box(_) => None,
            };
            return Outcome { actions: Vec::from_iter(action), ..default() };
        }
        if viewport.dragged() {
            return default();
        }

        let under = marks_under(editor, screen, pixel);
        let hovered = under.first().and_then(|thing| thing.light());
        let place = place_at(editor.scenery(), screen, pixel)
            .filter(|_| editor.choices().shows(Layer::Gizmos));
        if *tool != Tool::Select {
            viewport.ctx.set_cursor_icon(CursorIcon::Crosshair);
        } else if place.is_some() {
            viewport.ctx.set_cursor_icon(CursorIcon::PointingHand);
        } else if grab(editor, screen, pixel).is_some() {
            viewport.ctx.set_cursor_icon(CursorIcon::Grab);
        }
        let mut outcome = Outcome { hovered, ..default() };
        let ray = screen.ray_through(pixel);
        if viewport.secondary_clicked() && !self.has_flown && !editor.choices().walking {
            return right_click(editor, under, ray);
        }
        if !view.is_clicked() {
            return outcome;
        }
        if matches!(tool, Tool::Place(_)) {
            let placing = new_light(editor, ray).map(|light| editor.edit_that_places(light));
            outcome.actions.extend(placing.map(Action::Edit));
        } else if *tool == Tool::PickParent {
            let parent = editor.hit(ray).map(|hit| Edit::Parent(Some(hit.piece)));
            outcome.actions.extend(parent.map(Action::Edit));
        } else if keys.command {
            let figure = editor.choices().figure;
            let moved = floor_under(editor, ray).map(|feet| Figure { feet, ..figure });
            outcome.actions.extend(moved.map(Action::PlaceFigure));
        } else if let Some(place) = place.filter(|_| hovered.is_none()) {
            let figure = Figure { feet: place.position, yaw: place.yaw, ..editor.choices().figure };
            outcome.actions.push(Action::PlaceFigure(figure));
        } else if keys.shift {
            // A click that misses a light must not cost the lights that are selected already.
            let takes_pieces = editor.choices().selected_light().is_none();
            let piece = editor.hit(ray).filter(|_| takes_pieces);
            let toggle_piece = piece.map(|hit| Action::TogglePiece(hit.piece));
            outcome.actions.extend(hovered.map(Action::ToggleSelected).or(toggle_piece));
        } else if viewport.double_clicked() {
            let light = hovered.and_then(|index| editor.lighting().lights.get(index)?.position);
            outcome.focus = light.or_else(|| Some(editor.hit(ray)?.position));
        } else {
            let again =
                self.last_click.replace(pixel).is_some_and(|last| last.distance(pixel) < 4.0);
            let under = if under.is_empty() { scenery_under(editor, screen, pixel) } else { under };
            outcome.actions.push(select(editor, under, ray, again));
        }
        outcome
    }

    fn notice_flying(&mut self, viewport: &Response) {
        viewport.ctx.input(|input| {
            if input.pointer.secondary_pressed() {
                self.has_flown = false;
            }
            let is_key_press = |event: &Event| matches!(event, Event::Key { pressed: true, .. });
            self.has_flown |=
                input.pointer.secondary_down() && input.events.iter().any(is_key_press);
        });
    }
}

/// Selects what is under the pointer, and opens the menu for it. A light that is one of several
/// selected leaves them all selected, so that the menu is for them all.
fn right_click(editor: &Editor, under: Vec<Selected>, ray: Ray) -> Outcome {
    let is_selected =
        |thing: &Selected| thing.light().is_some_and(|it| editor.choices().is_light_selected(it));
    let selected_light = under.iter().copied().find(is_selected);
    let piece = || editor.hit(ray).map(|hit| Selected::Piece(hit.piece));
    let thing = selected_light.or(under.first().copied()).or_else(piece);
    let click =
        RightClick { thing, new_light: new_light(editor, ray), floor: floor_under(editor, ray) };
    let mut outcome = Outcome { right_click: Some(click), ..default() };
    if thing.is_some() && selected_light.is_none() {
        outcome.actions.push(select(editor, Vec::from_iter(thing), ray, false));
    }
    outcome
}

/// Moves a thing over the floor, so that its foot comes to `pixel`.
fn slide(editor: &Editor, screen: &Screen, thing: Selected, pixel: Vec2) -> Option<Action> {
    let ray = screen.ray_through(pixel);
    let sees_floor_edge_on = screen.is_orthographic() && ray.direction.y.abs() < 0.01;
    let to = if sees_floor_edge_on {
        let from = foot(editor, thing)?;
        let sideways = pixel.x - screen.project(from)?.x;
        let beside = screen.beside(from, Vec2::X * sideways).round();
        beside.with_y(editor.room().floor_under(beside).unwrap_or(from.y))
    } else {
        floor_under(editor, ray)?
    };
    moved(editor, thing, to)
}

/// The actions that undo a drag of `held` which starts now.
fn way_back(editor: &Editor, held: Held) -> Vec<Action> {
    let choices = editor.choices();
    match held {
        // A handle's edits are a step of undo, which the panels cancel as for any other drag.
        Held::Handle(_) | Held::Box(_) => Vec::new(),
        Held::Movable(Selected::StandIn(name), _) => {
            vec![Action::SetStandIn(name, choices.stand_ins.get(&name).copied())]
        }
        // On its way the figure may enter other areas, and so load other groups.
        Held::Movable(..) => {
            vec![Action::PlaceFigure(choices.figure), Action::ChooseGroup(choices.slot)]
        }
    }
}

fn grab(editor: &Editor, screen: &Screen, pixel: Vec2) -> Option<Held> {
    let handle = Handles::of(editor).and_then(|handles| handles.grab(screen, pixel));
    handle.map(Held::Handle).or_else(|| {
        let thing = movables_under(editor, screen, pixel).next()?;
        Some(Held::Movable(thing, screen.project(foot(editor, thing)?)? - pixel))
    })
}

/// The pieces and the camera areas at a pixel, in the order in which clicks come to them.
fn scenery_under(editor: &Editor, screen: &Screen, pixel: Vec2) -> Vec<Selected> {
    let areas = AreasUnder::at(editor, screen, pixel);
    let hits = editor.hits(screen.ray_through(pixel));
    let pieces = hits.iter().map(|hit| Selected::Piece(hit.piece));
    areas.in_front.into_iter().chain(pieces).chain(areas.behind).collect()
}

/// Selects one of the things `under` the pointer. A model is picked where the ray meets it.
fn select(editor: &Editor, under: Vec<Selected>, ray: Ray, again: bool) -> Action {
    let hits = editor.hits(ray);
    let next = next_after(&under, editor.choices().selected.filter(|_| again));
    let on_pieces = hits.iter().map(|&Hit { piece, triangle, weights, .. }| Pick::Piece {
        piece,
        triangle,
        weights,
    });
    let mut picks = on_pieces.chain(editor.pick_figure(ray)).chain(editor.pick_enemy_starts(ray));
    picks.find(|pick| Some(pick.model()) == next).map_or(Action::Select(next), Action::Pick)
}

/// A warm lamp in front of the surface that a ray meets.
fn new_light(editor: &Editor, ray: Ray) -> Option<Light> {
    let on_scenery = editor.hit(ray).and_then(|hit| {
        let [a, b, c] = editor.scenery().pieces[hit.piece].triangles().nth(hit.triangle)?;
        let normal = (b - a).cross(c - a).normalize_or(Vec3::Y);
        Some((hit.position, normal * -normal.dot(ray.direction).signum()))
    });
    let (point, normal) = on_scenery.or_else(|| Some((floor_under(editor, ray)?, Vec3::Y)))?;
    let position = (point + normal * STAND_OFF).round() + 0.0;
    Some(Light { position, intensity: 2.0, color: Rgba::new(255, 200, 140, 128), ..default() })
}

/// Clicking again moves on through things that lie on top of each other.
fn next_after(under: &[Selected], selected: Option<Selected>) -> Option<Selected> {
    let after = under.iter().skip_while(|&&thing| Some(thing) != selected).nth(1);
    after.or(under.first()).copied()
}

/// The lights at a pixel, those that are on and nearest to it first, then what can be dragged,
/// and then the enemy starts.
fn marks_under(editor: &Editor, screen: &Screen, pixel: Vec2) -> Vec<Selected> {
    let has_gizmos = editor.choices().shows(Layer::Gizmos);
    let mut markers = if has_gizmos { Marker::all(editor, screen) } else { Vec::new() };
    markers.retain(|marker| marker.pixel.distance(pixel) <= Marker::REACH);
    markers.sort_by_key(|marker| {
        (!marker.light.on, marker.pixel.distance(pixel) as u32, marker.light.index)
    });
    let lights = markers.into_iter().map(|marker| Selected::Light(marker.light.index));
    let starts = editor.pick_enemy_starts(screen.ray_through(pixel)).into_iter().map(Pick::model);
    lights.chain(movables_under(editor, screen, pixel)).chain(starts).collect()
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
    let ray = screen.ray_through(pixel);
    let radius = FIGURE_RADIUS.max(FIGURE_PIXELS * screen.pixel_at(feet));
    let mut spine = (1..8u8).map(|step| feet + Vec3::Y * Figure::HEIGHT * f32::from(step) / 8.0);
    editor.choices().shows(Layer::Figure) && spine.any(|point| ray.passes(point, radius))
}

fn floor_under(editor: &Editor, ray: Ray) -> Option<Vec3> {
    let beyond_the_floor = || ray.at_height(editor.choices().figure.feet.y);
    editor.room().floor_hit(ray).or_else(beyond_the_floor).map(Vec3::round)
}

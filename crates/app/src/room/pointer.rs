//! Hovering, selecting and dragging in the viewport.

use std::mem;

use bevy::prelude::*;
use bevy_egui::egui::{CursorIcon, Event, Modifiers, PointerButton, Popup, Pos2, Response};
use litview_editor::{Action, Edit, Editor, Figure, Layer, Pick, Selected, Snapping, Tool};
use litview_lit::{Light, Rgba};
use litview_panels::{RightClick, is_drag_cancelled};
use litview_scenery::{Hit, Ray};

use litview_viewer::gizmos::{
    AreaDrag, AreaHandles, AreasUnder, Drag, Handles, Marker, Screen, place_at,
};
use litview_windowing::pixel_of;

use super::{area_drawing, box_select};

/// How close to the figure's axis the pointer must be, in millimetres and at least in pixels.
const FIGURE_RADIUS: f32 = 280.0;
const FIGURE_PIXELS: f32 = 5.0;

/// A new light stands this far in front of the surface that was clicked.
const STAND_OFF: f32 = 700.0;

#[derive(Default)]
pub(super) struct Pointer {
    held: Option<Held>,
    last_click: Option<Vec2>,
    /// A double click edits an area's handle only if both clicks were on it. The first may instead
    /// have finished the area or selected it.
    was_last_click_on_handle: bool,
    /// Whether a key was pressed while the right button was down, which flies and so is no right click.
    has_flown: bool,
}

/// What is being dragged.
pub(super) enum Held {
    LightHandle(Drag),
    AreaHandle(AreaDrag),
    /// The figure or a stand-in, which slides over the floor.
    Movable {
        thing: Selected,
        /// From the pointer to its foot, in pixels.
        grip: Vec2,
        /// What puts it back where the drag began.
        way_back: Vec<Action>,
    },
    /// A box of lights to select, from this corner.
    Box(Pos2),
    /// The second corner of an area that is drawn as a box.
    NewArea,
}

/// What the pointer works on in one frame.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub viewport: &'a Response,
    pub screen: &'a Screen,
    pub editor: &'a Editor,
    pub keys: Modifiers,
}

impl View<'_> {
    pub fn pointer(&self) -> Option<Vec2> {
        let position = self.viewport.interact_pointer_pos().or(self.viewport.hover_pos())?;
        Some(pixel_of(self.viewport, position))
    }

    /// Where the button went down, in the frame in which a drag begins.
    pub fn start_of_drag(&self) -> Option<Pos2> {
        let pressed_at = self.viewport.ctx.input(|input| input.pointer.press_origin());
        pressed_at.filter(|_| self.viewport.drag_started_by(PointerButton::Primary))
    }

    /// A click beside a menu only closes it.
    pub fn is_clicked(&self) -> bool {
        self.viewport.clicked() && !Popup::is_any_open(&self.viewport.ctx)
    }

    /// Holding Ctrl does the opposite of what the Snap menu says.
    pub fn snapping(&self) -> Snapping {
        let chosen = self.editor.choices().snapping;
        Snapping { is_on: chosen.is_on != self.keys.command, ..chosen }
    }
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
        self.held.is_some()
    }

    pub fn follow(&mut self, viewport: &Response, screen: &Screen, editor: &Editor) -> Outcome {
        let keys = viewport.ctx.input(|input| input.modifiers);
        let view = View { viewport, screen, editor, keys };
        self.notice_flying(viewport);
        let is_second_click_on_handle = viewport.clicked()
            && mem::take(&mut self.was_last_click_on_handle)
            && viewport.double_clicked();
        let drag_actions = self.follow_drag(view);
        self.held.take_if(|_| !viewport.dragged());
        if let Some(actions) = drag_actions {
            return Outcome { actions, ..default() };
        }

        let Some(pixel) = view.pointer().filter(|_| !viewport.dragged()) else { return default() };
        let grabbed = grab(editor, screen, pixel);
        if let Some(Held::AreaHandle(handle)) = &grabbed
            && viewport.clicked()
        {
            self.was_last_click_on_handle = true;
            let edit = handle.double_click().filter(|_| is_second_click_on_handle);
            let action = edit.map(|edit| Edit::Area(edit).into());
            return Outcome { actions: Vec::from_iter(action), ..default() };
        }
        let tool = &editor.choices().tool;
        let under = marks_under(editor, screen, pixel);
        let hovered = under.first().and_then(|thing| thing.light());
        let place = place_at(editor.scenery(), screen, pixel)
            .filter(|_| editor.choices().shows(Layer::Gizmos));
        if *tool != Tool::Select {
            viewport.ctx.set_cursor_icon(CursorIcon::Crosshair);
        } else if place.is_some() {
            viewport.ctx.set_cursor_icon(CursorIcon::PointingHand);
        } else if grabbed.is_some() {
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

    /// Gives nothing if the pointer neither draws an area nor holds anything.
    fn follow_drag(&mut self, view: View) -> Option<Vec<Action>> {
        let View { viewport, screen, editor, keys } = view;
        let choices = editor.choices();
        if let Some(drawing) = choices.drawing() {
            let steps = area_drawing::follow(view, drawing, &mut self.held);
            return Some(steps.into_iter().map(Action::Draw).collect());
        }
        if let Some(start) = view.start_of_drag().filter(|_| !choices.walking) {
            let is_box_armed = choices.tool == Tool::BoxSelect;
            let may_grab = !keys.shift && !is_box_armed && choices.tool != Tool::PickParent;
            let grabbed = grab(editor, screen, pixel_of(viewport, start)).filter(|_| may_grab);
            self.held = grabbed.or((is_box_armed || keys.command).then_some(Held::Box(start)));
        }
        if is_drag_cancelled(&viewport.ctx) {
            return match self.held.take()? {
                Held::Movable { way_back, .. } => Some(way_back),
                // A handle's edits are a step of undo, which the panels cancel as for any other drag.
                _ => Some(Vec::new()),
            };
        }
        match self.held.as_ref()? {
            Held::Box(start) => Some(box_select::follow(viewport, screen, editor, *start)),
            held => Some(Vec::from_iter(drag(held, view))),
        }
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

/// What brings a held handle or thing under the pointer.
fn drag(held: &Held, view: View) -> Option<Action> {
    let View { viewport, screen, editor, .. } = view;
    let pixel = view.pointer()?;
    viewport.ctx.set_cursor_icon(CursorIcon::Grabbing);
    match held {
        Held::LightHandle(drag) => Some(drag.edit(editor, screen, pixel, view.snapping())?.into()),
        Held::AreaHandle(drag) => {
            Some(Edit::Area(drag.edit(screen, pixel, view.snapping())?).into())
        }
        Held::Movable { thing, grip, .. } => slide(editor, screen, *thing, pixel + grip),
        Held::Box(_) | Held::NewArea => None,
    }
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

/// What a drag from this pixel would take hold of.
fn grab(editor: &Editor, screen: &Screen, pixel: Vec2) -> Option<Held> {
    let choices = editor.choices();
    let area_handles = AreaHandles::of(editor).filter(|_| choices.tool == Tool::Select);
    if let Some(drag) = area_handles.and_then(|handles| handles.grab(screen, pixel)) {
        return Some(Held::AreaHandle(drag));
    }
    if let Some(drag) = Handles::of(editor).and_then(|handles| handles.grab(screen, pixel)) {
        return Some(Held::LightHandle(drag));
    }
    let thing = movables_under(editor, screen, pixel).next()?;
    let way_back = match thing {
        Selected::StandIn(name) => {
            vec![Action::SetStandIn(name, choices.stand_ins.get(&name).copied())]
        }
        // On its way the figure may enter other areas, and so load other groups.
        _ => vec![Action::PlaceFigure(choices.figure), Action::ChooseGroup(choices.slot)],
    };
    Some(Held::Movable { thing, grip: screen.project(foot(editor, thing)?)? - pixel, way_back })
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

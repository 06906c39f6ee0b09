//! The pointer and the keys while a camera area is drawn, or one of its handles is dragged.

use std::mem;

use bevy::prelude::*;
use bevy_egui::egui::{CursorIcon, Key, PointerButton, Popup, Response};
use litview_editor::area_tools::{DrawStep, Drawing, DrawnShape};
use litview_editor::{Action, Edit, Editor, Snapping, Tool};
use litview_panels::is_drag_cancelled;
use litview_viewer::gizmos::{AreaDrag, AreaHandles, Screen};
use litview_windowing::pixel_of;

/// A click this near to the first or the last corner ends the outline, in points.
const CLOSING_REACH: f32 = 8.0;

#[derive(Default)]
pub(super) struct AreaPointer {
    held: Option<Held>,
    /// A double click edits a handle only if both clicks were on it. The first may instead have
    /// finished the area or selected it.
    was_last_click_on_handle: bool,
}

enum Held {
    /// The second corner of a new box.
    Box,
    Handle(AreaDrag),
}

/// What the pointer works on in one frame.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub viewport: &'a Response,
    pub screen: &'a Screen,
    pub editor: &'a Editor,
    pub snapping: Snapping,
}

impl View<'_> {
    pub fn pointer(&self) -> Option<Vec2> {
        let position = self.viewport.interact_pointer_pos().or(self.viewport.hover_pos())?;
        Some(pixel_of(self.viewport, position))
    }

    /// Where the button went down, in the frame in which a drag begins. With Shift a drag pans.
    fn start_of_drag(&self) -> Option<Vec2> {
        let context = &self.viewport.ctx;
        let pans = context.input(|input| input.modifiers.shift);
        let begins = self.viewport.drag_started_by(PointerButton::Primary) && !pans;
        let position = context.input(|input| input.pointer.press_origin()).filter(|_| begins)?;
        Some(pixel_of(self.viewport, position))
    }

    /// A click beside a menu only closes it.
    pub fn is_clicked(&self) -> bool {
        self.viewport.clicked() && !Popup::is_any_open(&self.viewport.ctx)
    }

    fn corner_at(&self, pixel: Vec2) -> Option<Vec3> {
        self.editor.next_corner(self.screen.ray_through(pixel), self.snapping)
    }

    fn handle_at(&self, pixel: Vec2) -> Option<AreaDrag> {
        AreaHandles::of(self.editor)?.grab(self.screen, pixel)
    }
}

impl AreaPointer {
    pub fn is_dragging(&self) -> bool {
        self.held.is_some()
    }

    /// Gives nothing if the pointer is not busy with an area, and so is free for other things.
    pub fn follow(&mut self, view: View) -> Option<Vec<Action>> {
        let choices = view.editor.choices();
        let is_second_click = view.viewport.clicked()
            && mem::take(&mut self.was_last_click_on_handle)
            && view.viewport.double_clicked();
        let actions = match &choices.tool {
            Tool::Draw(drawing) => {
                Some(self.draw(view, drawing).into_iter().map(Action::Draw).collect())
            }
            Tool::Place(_) | Tool::BoxSelect | Tool::PickParent => None,
            Tool::Select => self.use_handles(view, is_second_click),
        };
        self.held.take_if(|_| !view.viewport.dragged());
        actions
    }

    fn draw(&mut self, view: View, drawing: &Drawing) -> Vec<DrawStep> {
        let context = &view.viewport.ctx;
        if is_drag_cancelled(context) {
            self.held = None;
            return vec![DrawStep::Cancel];
        }
        let mut steps = Vec::new();
        let pixel = view.pointer();
        if pixel.is_some() {
            context.set_cursor_icon(CursorIcon::Crosshair);
        }
        let corner = pixel.and_then(|pixel| view.corner_at(pixel));
        if corner != drawing.pointer {
            steps.push(DrawStep::PointAt(corner));
        }

        if let Some(start) = view.start_of_drag().filter(|_| drawing.shape == DrawnShape::Box)
            && let Some(first_corner) = view.corner_at(start)
        {
            self.held = Some(Held::Box);
            if drawing.corners.is_empty() {
                steps.push(DrawStep::AddCorner(first_corner));
            }
        }
        let drops_box = matches!(self.held, Some(Held::Box)) && view.viewport.drag_stopped();
        if view.is_clicked() && pixel.is_some_and(|pixel| closes(view, drawing, pixel)) {
            steps.push(DrawStep::Finish);
        } else if view.is_clicked() || drops_box {
            steps.extend(corner.map(DrawStep::AddCorner));
        }

        if !context.egui_wants_keyboard_input() {
            let keys = [(Key::Enter, DrawStep::Finish), (Key::Backspace, DrawStep::TakeBack)];
            let is_pressed = |key| context.input(|input| input.key_pressed(key));
            steps
                .extend(keys.into_iter().filter(|&(key, _)| is_pressed(key)).map(|(_, step)| step));
        }
        steps
    }

    fn use_handles(&mut self, view: View, is_second_click: bool) -> Option<Vec<Action>> {
        let viewport = view.viewport;
        if let Some(start) = view.start_of_drag() {
            self.held = view.handle_at(start).map(Held::Handle);
        }
        // A handle's edits are a step of undo, which the panels cancel as for any other drag.
        if is_drag_cancelled(&viewport.ctx) && self.held.take().is_some() {
            return Some(Vec::new());
        }
        let pixel = view.pointer()?;
        let edit = if let Some(Held::Handle(drag)) = &self.held {
            viewport.ctx.set_cursor_icon(CursorIcon::Grabbing);
            drag.edit(view.screen, pixel, view.snapping)
        } else if viewport.dragged() || viewport.drag_stopped() {
            return None;
        } else {
            let handle = view.handle_at(pixel)?;
            viewport.ctx.set_cursor_icon(CursorIcon::Grab);
            if !viewport.clicked() {
                return None;
            }
            self.was_last_click_on_handle = true;
            handle.double_click().filter(|_| is_second_click)
        };
        Some(Vec::from_iter(edit.map(|edit| Edit::Area(edit).into())))
    }
}

/// Whether a click here is on the first corner, or on the last as the second of a double click is.
fn closes(view: View, drawing: &Drawing, pixel: Vec2) -> bool {
    let reach = CLOSING_REACH * view.viewport.ctx.pixels_per_point();
    let ends = drawing.corners.first().into_iter().chain(drawing.corners.last());
    let is_on_an_end =
        ends.filter_map(|&end| view.screen.project(end)).any(|end| end.distance(pixel) <= reach);
    // Snapping can put a corner some way from where it was clicked.
    let repeats_a_corner = view.corner_at(pixel).is_some_and(|it| drawing.corners.contains(&it));
    is_on_an_end || repeats_a_corner
}

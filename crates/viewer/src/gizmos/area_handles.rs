//! The handles of the selected camera area, as they appear in the picture.

use std::f32::consts::{FRAC_PI_4, PI};

use bevy::prelude::*;
use litview_camera::Area;
use litview_editor::area_tools::{AreaHandle, at_height, outline_level};
use litview_editor::{AreaEdit, Editor, Layer, Snapping, palette};

use super::Screen;
use super::handles::{GRIP, WHITE, draw_knob, on_plane};
use super::pen::{Pen, ink};

/// The handles of the base and the top keep this many pixels from the one between them.
const LEAST_SPACING: f32 = 24.0;
/// They are hidden when the sine of the angle between the line of sight and the vertical is less.
const FROM_ABOVE: f32 = 0.2;
/// Seen at a smaller sine than this, the floor is too thin to drag things over.
const FLOOR_EDGE_ON: f32 = 0.02;
/// How near to an edge the pointer must be, in pixels.
pub(super) const EDGE_GRIP: f32 = 5.0;

/// The selected area, as its handles see it.
#[derive(Clone)]
pub struct AreaHandles {
    area: Area,
}

/// A handle of an area in the user's hand.
#[derive(Clone)]
pub struct AreaDrag {
    handle: AreaHandle,
    /// The area when the drag began.
    start: AreaHandles,
    /// Where it was grabbed, and from the pointer to there in pixels.
    from: Vec3,
    grip: Vec2,
}

impl AreaHandles {
    /// The handles of the selected area, if they are shown.
    pub fn of(editor: &Editor) -> Option<Self> {
        let choices = editor.choices();
        let (_, area) = editor.selected_area()?;
        let is_shown =
            choices.shows(Layer::Gizmos) && !choices.walking && choices.drawing().is_none();
        is_shown.then(|| Self { area: area.clone() })
    }

    /// Each handle that can be seen, with its place.
    fn places(&self, screen: &Screen) -> Vec<(AreaHandle, Vec3)> {
        let Some(middle) = AreaHandle::Whole.place(&self.area) else { return Vec::new() };
        let upright_share = screen.towards_eye(middle).xz().length();
        let spacing = LEAST_SPACING * screen.pixel_at(middle) / upright_share;
        let shown_place = |handle: AreaHandle| {
            let place = handle.place(&self.area)?;
            let place = match handle {
                _ if handle.is_vertical() && upright_share < FROM_ABOVE => return None,
                AreaHandle::Base => place.with_y(place.y.min(middle.y - spacing)),
                AreaHandle::Top => place.with_y(place.y.max(middle.y + spacing)),
                _ => place,
            };
            screen.project(place).map(|_| (handle, place))
        };
        AreaHandle::all_of(&self.area).filter_map(shown_place).collect()
    }

    /// Takes hold of the handle at a pixel. An edge can be taken anywhere along it.
    pub fn grab(self, screen: &Screen, pixel: Vec2) -> Option<AreaDrag> {
        let distance =
            |place: Vec3| screen.project(place).map_or(f32::MAX, |it| it.distance(pixel));
        let knobs = self.places(screen).into_iter().filter(|&(_, place)| distance(place) <= GRIP);
        let knob = knobs.min_by_key(|&(_, place)| distance(place) as u32);
        let (handle, from) = knob.or_else(|| self.edge_at(screen, pixel))?;
        Some(AreaDrag { handle, start: self, from, grip: screen.project(from)? - pixel })
    }

    fn edge_at(&self, screen: &Screen, pixel: Vec2) -> Option<(AreaHandle, Vec3)> {
        let level = outline_level(&self.area);
        self.area.edges().enumerate().find_map(|(index, (from, to))| {
            let ends = [from, to].map(|corner| at_height(corner, level));
            Some((AreaHandle::Edge(index), screen.point_on_line(ends, pixel, EDGE_GRIP)?))
        })
    }

    /// Where the handles appear.
    pub(super) fn pixels(&self, screen: &Screen) -> Vec<Vec2> {
        self.places(screen).into_iter().filter_map(|(_, place)| screen.project(place)).collect()
    }

    pub(super) fn draw(&self, pen: &mut Pen) {
        let level = outline_level(&self.area);
        let corners = self.area.corners.iter().chain(self.area.corners.first());
        let outline: Vec<_> = corners.map(|&corner| at_height(corner, level)).collect();
        pen.bordered_path(&outline, ink(WHITE, 1.0));

        let places = self.places(&pen.screen);
        let mut vertical = places.iter().filter(|(handle, _)| handle.is_vertical());
        if let Some((&(_, base), &(_, top))) = vertical.next().zip(vertical.next()) {
            pen.with_shadow(|pen| pen.dashed_line(base, top, ink(WHITE, 0.8)));
        }
        for (handle, place) in places.into_iter().rev() {
            match handle {
                AreaHandle::Corner(_) => draw_knob(pen, place, 4, FRAC_PI_4, WHITE),
                AreaHandle::Edge(_) => draw_knob(pen, place, 4, 0.0, palette::AREA),
                AreaHandle::Whole => draw_knob(pen, place, 12, 0.0, WHITE),
                AreaHandle::Base => draw_knob(pen, place, 3, PI, WHITE),
                AreaHandle::Top => draw_knob(pen, place, 3, 0.0, WHITE),
            }
        }
    }
}

impl AreaDrag {
    /// The edit that brings the handle under the pointer.
    pub fn edit(&self, screen: &Screen, pixel: Vec2, snapping: Snapping) -> Option<AreaEdit> {
        let towards_eye = screen.towards_eye(self.from);
        let moves_upright = self.handle.is_vertical() || towards_eye.y.abs() < FLOOR_EDGE_ON;
        let normal = if moves_upright { towards_eye.with_y(0.0) } else { Vec3::Y };
        let to = on_plane(screen.ray_through(pixel + self.grip), self.from, normal)?;
        self.handle.dragged(&self.start.area, to - self.from, snapping)
    }

    /// What a double click does: it adds a corner on an edge, and removes a corner.
    pub fn double_click(&self) -> Option<AreaEdit> {
        match self.handle {
            AreaHandle::Corner(corner) => Some(AreaEdit::RemoveCorner(corner)),
            AreaHandle::Edge(edge) => {
                Some(AreaEdit::InsertCorner { after: edge, at: self.from.xz().round() })
            }
            _ => None,
        }
    }
}

//! Drawing a new camera area on the floor.

use glam::{BVec3, Vec2, Vec3, Vec3Swizzles};
use litview_camera::{CORNER_COUNTS, FloorMap, Shape};
use litview_room::Room;
use litview_scenery::Ray;

use super::heights;
use crate::{AreaEdit, Edit, Editor, Layer, Snapping, Tool};

/// A ray that falls less steeply than this runs along the floor, and points at no part of it.
const FLATTEST_RAY: f32 = 0.002;

/// How an area is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawnShape {
    /// By two opposite corners, with its sides along X and Z.
    Box,
    /// By each of its corners.
    Corners,
}

/// One step in drawing an area.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrawStep {
    /// Begins a new drawing, and shows the areas.
    Start(DrawnShape),
    /// Says which point of the floor is under the pointer.
    PointAt(Option<Vec3>),
    /// Adds a corner. A box's second corner finishes it, and so does the last that an area can have.
    AddCorner(Vec3),
    /// Removes the last corner.
    TakeBack,
    /// Adds the area to the room, if it has enough corners.
    Finish,
    /// Ends the drawing without adding anything.
    Cancel,
}

/// An area that is being drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// How it is drawn.
    pub shape: DrawnShape,
    /// The points of the floor that have been chosen so far.
    pub corners: Vec<Vec3>,
    /// Where the next corner would go.
    pub pointer: Option<Vec3>,
}

impl Drawing {
    /// The outline that it would have with the next corner where the pointer is.
    pub fn live_outline(&self) -> Vec<Vec3> {
        let corners = self.corners.iter().copied().chain(self.pointer);
        self.outline_of(corners.collect())
    }

    /// Whether the corners so far make an area.
    fn can_finish(&self) -> bool {
        self.outline_of(self.corners.clone()).len() >= *CORNER_COUNTS.start()
    }

    /// One line that says what to do next.
    pub fn hint(&self) -> &'static str {
        match (self.shape, self.corners.len()) {
            (DrawnShape::Box, 0) => "Drag a box over the floor. Esc cancels.",
            (DrawnShape::Box, _) => "Go to the opposite corner. Esc cancels.",
            (DrawnShape::Corners, 0) => "Click each corner on the floor. Esc cancels.",
            (DrawnShape::Corners, 1 | 2) => "Click the next corner. Backspace takes one back.",
            (DrawnShape::Corners, _) => "Click more corners, or end with Enter. Esc cancels.",
        }
    }

    fn outline_of(&self, corners: Vec<Vec3>) -> Vec<Vec3> {
        match (self.shape, &corners[..]) {
            (DrawnShape::Box, &[from, to]) => vec![from, to.with_z(from.z), to, from.with_z(to.z)],
            _ => corners,
        }
    }

    /// Whether a corner here would add anything: a box needs a width and a depth.
    fn accepts(&self, corner: Vec3) -> bool {
        let is_new = |earlier: &Vec3| match self.shape {
            DrawnShape::Box => earlier.xz().cmpne(corner.xz()).all(),
            DrawnShape::Corners => earlier.xz() != corner.xz(),
        };
        corner.is_finite() && self.corners.iter().all(is_new)
    }

    fn is_full(&self) -> bool {
        match self.shape {
            DrawnShape::Box => self.corners.len() == 2,
            DrawnShape::Corners => self.corners.len() == *CORNER_COUNTS.end(),
        }
    }

    fn edit(&self, room: &Room) -> AreaEdit {
        let outline = self.outline_of(self.corners.clone());
        let level = outline.iter().map(|corner| corner.y).sum::<f32>() / outline.len() as f32;
        let corners: Vec<Vec2> = outline.into_iter().map(Vec3Swizzles::xz).collect();
        let heights = heights::fit(room.floor(), &corners, level);
        AreaEdit::Add(Shape { corners, base: heights.start, height: heights.end - heights.start })
    }
}

impl Editor {
    /// Where a ray through the pointer would put the next corner of the area that is being drawn.
    pub fn next_corner(&self, ray: Ray, snapping: Snapping) -> Option<Vec3> {
        let drawing = self.choices.drawing()?;
        let direction = ray.direction.try_normalize().filter(|way| way.y.abs() > FLATTEST_RAY)?;
        let last_corner = drawing.corners.last();
        let level = last_corner.unwrap_or(&self.choices.figure.feet).y;
        let is_from_above = direction.abs_diff_eq(Vec3::NEG_Y, 1e-3);
        let point = if drawing.shape == DrawnShape::Box && last_corner.is_some() {
            // A box stays level, so that it does not jump as the pointer passes over things.
            ray.at_height(level)?
        } else if is_from_above {
            // From above, the first floor that the ray meets is often a roof.
            let point = ray.at_height(level)?;
            let height = FloorMap::height_at(self.room().floor(), point.xz(), level);
            point.with_y(height.unwrap_or(level))
        } else {
            self.room().floor_hit(ray).or_else(|| ray.at_height(level))?
        };
        Some(snapping.position(point, point, BVec3::new(true, false, true)).round() + 0.0)
    }

    pub(crate) fn draw(&mut self, step: DrawStep) {
        if let DrawStep::Start(shape) = step {
            self.start_drawing(shape);
        }
        let Tool::Draw(drawing) = &mut self.choices.tool else { return };
        match step {
            DrawStep::Start(_) => {}
            DrawStep::PointAt(point) => drawing.pointer = point,
            DrawStep::AddCorner(corner) => {
                if drawing.accepts(corner) && !drawing.is_full() {
                    drawing.corners.push(corner);
                }
                if drawing.is_full() {
                    self.finish_drawing();
                }
            }
            DrawStep::TakeBack => drop(drawing.corners.pop()),
            DrawStep::Finish => self.finish_drawing(),
            DrawStep::Cancel => self.choices.tool = Tool::Select,
        }
    }

    fn start_drawing(&mut self, shape: DrawnShape) {
        self.set_walking(false);
        let choices = &mut self.choices;
        choices.tool = Tool::Draw(Drawing { shape, corners: Vec::new(), pointer: None });
        choices.layers.insert(Layer::Areas, true);
        choices.layers.insert(Layer::Gizmos, true);
    }

    fn finish_drawing(&mut self) {
        let Some(drawing) = self.choices.drawing().filter(|it| it.can_finish()) else { return };
        let edit = Edit::Area(drawing.edit(self.room()));
        let areas_before = self.room().cam().areas.len();
        self.end_step();
        self.edit(edit);
        self.end_step();
        if self.room().cam().areas.len() > areas_before {
            self.choices.tool = Tool::Select;
        } else if let Tool::Draw(drawing) = &mut self.choices.tool
            && drawing.is_full()
        {
            // It was refused, with a reason. The other corners stay, so that the user can mend them.
            drawing.corners.pop();
        }
    }
}

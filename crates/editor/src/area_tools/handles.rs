//! The handles of a camera area: where they are, and what dragging one does.

use glam::{Vec2, Vec3, Vec3Swizzles};
use litview_camera::Area;

use super::at_height;
use super::heights::BELOW_THE_FLOOR;
use crate::{AreaEdit, Snapping};

/// A drag leaves at least this much between the base and the top, in millimetres.
const LEAST_HEIGHT: f32 = 100.0;

/// A part of an area that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AreaHandle {
    /// The corner with this index.
    Corner(usize),
    /// The edge from this corner to the next. It moves at a right angle to itself.
    Edge(usize),
    /// All the corners together.
    Whole,
    /// The underside. The top stays where it is.
    Base,
    /// The top.
    Top,
}

/// The height at which an area has its handles and its label. For a drawn one that is its floor.
pub fn outline_level(area: &Area) -> f32 {
    area.base + BELOW_THE_FLOOR.min(area.height / 2.0)
}

impl AreaHandle {
    /// Every handle of an area, those that win a click first.
    pub fn all_of(area: &Area) -> impl Iterator<Item = Self> + use<> {
        let corners = (0..area.corners.len()).map(Self::Corner);
        let edges = (0..area.corners.len()).map(Self::Edge);
        corners.chain([Self::Whole, Self::Base, Self::Top]).chain(edges)
    }

    /// Whether it moves up and down rather than over the floor.
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Base | Self::Top)
    }

    /// Where it is, if the area has it.
    pub fn place(self, area: &Area) -> Option<Vec3> {
        let middle = area.corners.iter().sum::<Vec2>() / area.corners.len() as f32;
        let level = outline_level(area);
        let place = match self {
            Self::Corner(index) => at_height(*area.corners.get(index)?, level),
            Self::Edge(index) => {
                let (from, to) = area.edges().nth(index)?;
                at_height(from.midpoint(to), level)
            }
            Self::Whole => at_height(middle, level),
            Self::Base => at_height(middle, area.base),
            Self::Top => at_height(middle, area.top()),
        };
        place.is_finite().then_some(place)
    }

    /// The edit that moves it by `shift`. `area` is the selected one, as it was when the drag began.
    pub fn dragged(self, area: &Area, shift: Vec3, snapping: Snapping) -> Option<AreaEdit> {
        let snapped = |length: f32| snapping.length(length).round() + 0.0;
        let moved = |corner: Vec2| (corner + shift.xz()).map(snapped);
        let mut corners = area.corners.clone();
        match self {
            Self::Base => {
                let base = snapped(area.base + shift.y).min(area.top() - LEAST_HEIGHT);
                return Some(AreaEdit::SetBase(base));
            }
            Self::Top => {
                let top = snapped(area.top() + shift.y).max(area.base + LEAST_HEIGHT);
                return Some(AreaEdit::SetTop(top));
            }
            Self::Corner(corner) => {
                let corner = corners.get_mut(corner)?;
                *corner = moved(*corner);
            }
            Self::Edge(first) => {
                let (from, to) = area.edges().nth(first)?;
                let normal = (to - from).perp().try_normalize()?;
                // An edge along an axis lands on the grid, and any other moves by whole steps.
                let is_along_axis = normal.abs().max_element() > 0.9999;
                let start = if is_along_axis { from.dot(normal.round()) } else { 0.0 };
                let normal = if is_along_axis { normal.round() } else { normal };
                let distance = snapped(start + shift.xz().dot(normal)) - start;
                let second = (first + 1) % corners.len();
                corners[first] += (normal * distance).round();
                corners[second] += (normal * distance).round();
            }
            Self::Whole => {
                let first = *corners.first()?;
                let offset = moved(first) - first;
                corners.iter_mut().for_each(|corner| *corner += offset);
            }
        }
        Some(AreaEdit::SetCorners(corners))
    }
}

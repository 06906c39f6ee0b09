//! Which camera areas a click can mean.

use bevy::prelude::*;
use litview_camera::{Area, FloorMap};
use litview_editor::area_tools::at_height;
use litview_editor::{Editor, Layer, Selected};

use super::Screen;
use super::area_handles::EDGE_GRIP;

/// A line this little behind a surface is still seen on it, in millimetres.
const ON_THE_SURFACE: f32 = 50.0;

/// The areas at a pixel, while their layer is on.
#[derive(Debug, Default)]
pub struct AreasUnder {
    /// Those that are drawn there, which a click takes before the scenery.
    pub in_front: Vec<Selected>,
    /// The others that hold the point, which clicking again comes to after the scenery.
    pub behind: Vec<Selected>,
}

impl AreasUnder {
    /// Those at this pixel.
    pub fn at(editor: &Editor, screen: &Screen, pixel: Vec2) -> Self {
        let choices = editor.choices();
        if !choices.shows(Layer::Areas) || !choices.shows(Layer::Gizmos) || choices.walking {
            return default();
        }
        let room = editor.room();
        let ray = screen.ray_through(pixel);
        let surface = editor.hit(ray).map(|hit| hit.position);
        let is_coloured = editor.colours_floor_by_group();
        let feet = if is_coloured {
            let level = choices.figure.feet.y;
            let point = ray.at_height(level).unwrap_or(ray.origin);
            FloorMap::height_at(room.floor(), point.xz(), level).map(|height| point.with_y(height))
        } else {
            surface
        };
        let farthest_seen = surface.map_or(f32::MAX, |it| screen.depth(it) + ON_THE_SURFACE);
        let has_line_here = |area: &Area| {
            let mut near = lines(area).filter_map(|it| screen.point_on_line(it, pixel, EDGE_GRIP));
            near.any(|point| screen.depth(point) <= farthest_seen)
        };

        let mut under = Self::default();
        let mut holding = Vec::new();
        for (index, area) in room.cam().areas.iter().enumerate() {
            if has_line_here(area) {
                under.in_front.push(Selected::Area(index));
            } else if feet.is_some_and(|feet| area.holds(feet)) {
                holding.push(Selected::Area(index));
            }
        }
        if is_coloured {
            under.in_front.extend(holding);
        } else {
            under.behind = holding;
        }
        under
    }
}

/// The lines of an area's prism.
fn lines(area: &Area) -> impl Iterator<Item = [Vec3; 2]> {
    area.edges().flat_map(|(from, to)| {
        let base = [from, to].map(|corner| at_height(corner, area.base));
        let top = [from, to].map(|corner| at_height(corner, area.top()));
        [base, top, [base[0], top[0]]]
    })
}

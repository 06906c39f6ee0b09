//! A room's collision mesh, sorted by what it stops.

use std::sync::Arc;

use glam::Vec3;
use litview_scenery::Collision;

use crate::floor::Floor;

#[derive(Debug)]
pub(crate) struct Sat {
    pub collision: Collision,
    pub floor: Option<Arc<Floor>>,
    pub camera_walls: Vec<[Vec3; 3]>,
    pub player_walls: Vec<[Vec3; 3]>,
}

impl Sat {
    pub fn new(collision: Collision) -> Self {
        Self {
            floor: Floor::new(collision.floor()).map(Arc::new),
            camera_walls: collision.camera_walls(),
            player_walls: collision.player_walls(),
            collision,
        }
    }
}

//! The scenery at the chosen frame.

use std::sync::Arc;

use litview_scenery::Scenery;

/// A room's scenery with its moving pieces in the pose of one frame.
///
/// The list of pieces is copied once, and from then on a frame costs only the pieces that move.
/// Meshes and images are always the room's own.
#[derive(Clone, Debug)]
pub(crate) struct PosedScenery {
    source: Arc<Scenery>,
    posed: Arc<Scenery>,
    /// The numbers of the pieces that move.
    moving: Vec<usize>,
    frame: u32,
}

impl PosedScenery {
    /// At frame 0, as a room's scenery is.
    pub fn new(source: &Arc<Scenery>) -> Self {
        let moving = (0..source.pieces.len()).filter(|&index| source.pieces[index].moves());
        Self { source: source.clone(), posed: source.clone(), moving: moving.collect(), frame: 0 }
    }

    /// Becomes `source` at `frame`.
    pub fn update(&mut self, source: &Arc<Scenery>, frame: u32) {
        if !Arc::ptr_eq(source, &self.source) {
            *self = Self::new(source);
        }
        if frame == self.frame {
            return;
        }
        self.frame = frame;
        for &index in &self.moving {
            Arc::make_mut(&mut self.posed).pieces[index].pose(frame);
        }
    }

    pub fn scenery(&self) -> &Scenery {
        &self.posed
    }

    pub fn moving(&self) -> &[usize] {
        &self.moving
    }
}

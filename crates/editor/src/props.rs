//! Finding pieces and props under the pointer, when props may be hidden.

use litview_scenery::{Hit, Prop, Ray};

use crate::{Editor, Layer, Selected};

impl Editor {
    /// Whether the piece or prop with this index in the scenery is in the picture.
    pub fn shows_piece(&self, index: usize) -> bool {
        self.choices.shows(Layer::Props) || self.room().scenery().prop(index).is_none()
    }

    /// Where a ray meets each piece or prop that is shown, in the order of
    /// [`Scenery::hits`](litview_scenery::Scenery::hits).
    pub fn hits(&self, ray: Ray) -> Vec<Hit> {
        let mut hits = self.scenery().hits(ray);
        hits.retain(|hit| self.shows_piece(hit.piece));
        hits
    }

    /// The surface that is seen along a ray.
    pub fn hit(&self, ray: Ray) -> Option<Hit> {
        self.hits(ray).into_iter().next()
    }

    /// The selected prop, if a prop is selected.
    pub fn selected_prop(&self) -> Option<&Prop> {
        match self.choices.selected? {
            Selected::Piece(index) => self.room().scenery().prop(index),
            _ => None,
        }
    }
}

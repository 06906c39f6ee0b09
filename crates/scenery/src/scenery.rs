//! The geometry of a room, whichever file it came from.

use glam::Vec3;

use crate::{Hit, Marker, Piece, Ray};

/// The pieces that the game draws and lights one by one.
#[derive(Clone, Debug, Default)]
pub struct Scenery {
    /// Everything that is drawn: the scenery's own pieces, and then the props.
    pub pieces: Vec<Piece>,
    /// The lines of a skeleton, in the world, each from a joint to its child.
    pub bones: Vec<[Vec3; 2]>,
    /// The named points of a Teatime model.
    pub markers: Vec<Marker>,
}

impl Scenery {
    /// Scenery that has pieces and nothing else.
    pub fn of(pieces: Vec<Piece>) -> Self {
        Self { pieces, ..Self::default() }
    }

    /// The triangles of its own pieces. A mesh counts each time it is placed.
    pub fn triangle_count(&self) -> usize {
        self.own_pieces().iter().map(|piece| piece.mesh.triangles().len()).sum()
    }

    /// The number of the piece that a light with this parent number rides on.
    pub fn first_with_id(&self, id: u8) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.identity.id == Some(id))
    }

    /// The surface that is seen along a ray.
    pub fn hit(&self, ray: Ray) -> Option<Hit> {
        self.hits(ray).into_iter().next()
    }

    /// Where a ray meets each piece, nearest first. Mist and glows come after all that is solid.
    pub fn hits(&self, ray: Ray) -> Vec<Hit> {
        let pieces = self.pieces.iter().enumerate();
        let mut hits: Vec<_> = pieces.filter_map(|(index, piece)| piece.hit(index, ray)).collect();
        hits.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        hits.sort_by_key(|hit| !self.pieces[hit.piece].is_solid_at(hit));
        hits
    }

    /// The numbers of the pieces in the order in which the game draws them from `eye`.
    pub fn draw_order(&self, eye: Vec3) -> Vec<usize> {
        let mut order: Vec<_> = self.pieces.iter().enumerate().rev().collect();
        order.sort_by_cached_key(|(_, piece)| {
            let class = piece.settings.draw_class;
            let distance = if class.is_depth_sorted() {
                piece.model().volume.centre().distance(eye)
            } else {
                0.0
            };
            (class.turn(), std::cmp::Reverse(distance as u32))
        });
        order.into_iter().map(|(index, _)| index).collect()
    }
}

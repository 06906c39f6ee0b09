//! Props: the doors, crates and torches that a room's ETS places.
//!
//! A prop is a [`Piece`] that has a [`Prop`] in [`Piece::prop`]. Props stand after the scenery's own
//! pieces in [`Scenery::pieces`], so whatever draws or picks pieces serves them too, and no piece's
//! number depends on them.

use std::sync::Arc;

use glam::{Quat, Vec3};
use litview_lighting::{Placement, PropKind, PropRule};

use crate::{Blend, Mesh, Piece, Scenery};

/// A ladder lies flat in its file, and the game turns it about X by this many degrees.
const LADDER_TILT: f32 = -110.0;

/// What marks a piece as a prop.
#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
#[display("prop {record} ({})", rule.kind)]
pub struct Prop {
    /// The place of its record in the ETS, counting records that make no prop.
    pub record: usize,
    /// Says what kind of thing it is, and which model it has.
    pub id: u16,
    /// The number by which a light names it as its parent.
    pub slot: u16,
    /// The offset of its model's root joint.
    pub joint: Vec3,
    /// How it is lit.
    pub rule: PropRule,
}

impl Prop {
    /// Whether the game leaves out the root joint's offset when it draws this prop.
    fn is_drawn_without_joint(&self) -> bool {
        use PropKind::{Barrel, Crate, ExplosiveBarrel, Torch, Vase};
        matches!(self.rule.kind, Crate | Barrel | ExplosiveBarrel | Vase | Torch)
    }

    /// The frame of the root joint, for a prop whose mesh is drawn at `placement`. Its capsule is
    /// centred there, and its lights are placed in it.
    pub fn root(&self, placement: Placement) -> Placement {
        if self.is_drawn_without_joint() {
            Placement { origin: placement.point(self.joint), ..placement }
        } else {
            placement
        }
    }
}

impl Piece {
    /// A prop with no images, placed as the game places an ETS record that asks for
    /// `placement`. The origin of `mesh` is its root joint.
    pub fn of_prop(prop: Prop, mesh: Arc<Mesh>, mut placement: Placement) -> Self {
        if !prop.is_drawn_without_joint() {
            placement.origin = placement.point(prop.joint);
        }
        if prop.rule.kind == PropKind::Ladder {
            placement.rotation *= Quat::from_rotation_x(LADDER_TILT.to_radians());
        }
        let mut piece = Self::new(mesh, placement);
        if matches!(prop.id, 0x52 | 0x53) {
            piece.settings.blend = Blend::Add;
        }
        piece.identity.entry = prop.record;
        piece.prop = Some(prop);
        piece
    }
}

impl Scenery {
    /// The pieces that are not props. They come first, so their numbers are their places here.
    pub fn own_pieces(&self) -> &[Piece] {
        let count = self.pieces.partition_point(|piece| piece.prop.is_none());
        &self.pieces[..count]
    }

    /// Each prop in the order of the ETS, with its index in [`Self::pieces`].
    pub fn props(&self) -> impl Iterator<Item = (usize, &Prop)> {
        let pieces = self.pieces.iter().enumerate().skip(self.own_pieces().len());
        pieces.filter_map(|(index, piece)| Some((index, piece.prop.as_ref()?)))
    }

    /// The prop with this index in [`Self::pieces`], unless that is one of the scenery's own.
    pub fn prop(&self, index: usize) -> Option<&Prop> {
        self.pieces.get(index)?.prop.as_ref()
    }

    /// The index in [`Self::pieces`] of the prop that this record of the ETS places.
    pub fn index_of_prop(&self, record: usize) -> Option<usize> {
        self.props().find(|(_, prop)| prop.record == record).map(|(index, _)| index)
    }

    /// The index in [`Self::pieces`] of the prop that a light with this parent number names.
    pub fn first_in_slot(&self, slot: u16) -> Option<usize> {
        self.props().find(|(_, prop)| prop.slot == slot).map(|(index, _)| index)
    }

    /// What messages call the piece or prop with this index: "piece 20" or "prop 3 (crate)".
    pub fn name_of(&self, index: usize) -> String {
        match self.prop(index) {
            Some(prop) => prop.to_string(),
            None => format!("piece {index}"),
        }
    }

    /// The same scenery with these props in the place of any that it had.
    pub fn with_props(&self, props: impl IntoIterator<Item = Piece>) -> Self {
        let mut scenery = self.clone();
        scenery.pieces.truncate(self.own_pieces().len());
        scenery.pieces.extend(props);
        scenery
    }
}

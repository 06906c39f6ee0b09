//! A BIN and a TPL that are files of their own, as those of props are.

use std::sync::Arc;

use glam::Vec3;
use litview_base::{ByteError, ByteReader};

use super::bin::Bin;
use super::tpl::{TextureNumbers, Tpl};
use crate::{DraftPiece, Mesh, Piece};

/// One model.
#[derive(Debug)]
pub struct BinFile(pub(super) Bin);

/// One texture list.
#[derive(Clone, Debug)]
pub struct TplFile(pub(super) Tpl);

impl BinFile {
    /// Reads the model that begins at `start`.
    pub fn read(file: ByteReader, start: u64) -> Result<Self, ByteError> {
        Bin::read(file, start).map(Self)
    }

    /// Its triangles. Their origin is the root joint.
    pub fn mesh(&self) -> &Arc<Mesh> {
        &self.0.mesh
    }

    /// The offset of its root joint.
    pub fn root_joint(&self) -> Vec3 {
        self.0.joint
    }

    /// Gives a piece of [`Self::mesh`] the model's materials, with the images that `tpl` names.
    pub fn draft(&self, piece: Piece, tpl: Option<&TplFile>) -> DraftPiece {
        let own = tpl.map(|tpl| &tpl.0.images[..]);
        self.0.draft(piece, TextureNumbers { own, shared: Some(&[]) })
    }
}

impl TplFile {
    /// Reads the list that begins at `start`.
    pub fn read(file: ByteReader, start: u64) -> Result<Self, ByteError> {
        Tpl::read(file, start).map(Self)
    }
}

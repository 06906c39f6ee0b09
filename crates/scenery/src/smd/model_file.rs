//! A part of a character: a BIN with its joints, and the images of its TPL.

use binrw::Endian;
use glam::Vec3;
use litview_base::{ByteError, ByteReader};
use litview_lighting::Placement;

use super::bin::{self, Bin};
use super::tpl::{TextureNumbers, Tpl};
use crate::{DraftPiece, ImageRef, Piece};

/// One model with its skeleton.
#[derive(Clone, Debug)]
pub struct ModelFile {
    /// It stands at the origin, and the origin of its mesh is its first joint.
    pub piece: DraftPiece,
    /// In the order of the file.
    pub joints: Vec<Joint>,
    /// Whether it follows one joint as a whole, rather than being skinned.
    pub is_rigid: bool,
}

/// A joint of a model.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    /// Its number in the skeleton of the whole character.
    pub id: u8,
    /// The joint that it hangs on. A root has none.
    pub parent: Option<u8>,
    /// From its parent, in millimetres.
    pub offset: Vec3,
}

impl ModelFile {
    /// Reads a BIN in either byte order. A broken TPL only leaves its images absent.
    pub fn read(bin: &[u8], tpl: &[u8]) -> Result<Self, ByteError> {
        let big = ByteReader { bytes: bin, endian: Endian::Big };
        let endian = if bin::starts_at(big, 0) { Endian::Big } else { Endian::Little };
        let file = ByteReader { bytes: bin, endian };
        let model = Bin::read(file, 0)?;
        let (joints, is_rigid) = bin::read_skeleton(file)?;

        let list = Self::images_of(tpl);
        let numbers = TextureNumbers { own: list.as_deref(), shared: Some(&[]) };
        let piece = Piece::new(model.mesh.clone(), Placement::at(Vec3::ZERO));
        Ok(Self { piece: model.draft(piece, numbers), joints, is_rigid })
    }

    /// The images that a TPL in either byte order lists, unless it is broken.
    pub fn images_of(tpl: &[u8]) -> Option<Vec<ImageRef>> {
        // The magic is taken in both orders, but only one gives a list that lies in the file.
        let read = |endian| Tpl::read(ByteReader { bytes: tpl, endian }, 0).ok();
        read(Endian::Little).or_else(|| read(Endian::Big)).map(|tpl| tpl.images)
    }
}

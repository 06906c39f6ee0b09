//! A BIN and a TPL that are files of their own, as those of props and characters are.

use std::sync::Arc;

use binrw::Endian;
use glam::Vec3;
use litview_base::{ByteError, ByteReader};

use super::bin::Bin;
use super::bin_layout::{self, Header};
use super::format::Format;
use super::tpl::{TextureNumbers, Tpl};
use super::{gamecube, ps2};
use crate::{DraftPiece, ImageRef, Mesh, Piece, texture};

/// One model with its skeleton.
#[derive(Debug)]
pub struct BinFile {
    model: Bin,
    joints: Vec<Joint>,
    is_rigid: bool,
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

/// One texture list.
#[derive(Clone, Debug)]
pub struct TplFile(Tpl);

impl BinFile {
    /// Reads the model that begins at `start`, in the format of the PC, the GameCube or the PS2.
    pub fn read(file: ByteReader, start: u64) -> Result<Self, ByteError> {
        if !bin_layout::starts_at(file, start)
            && let Ok(header) = ps2::Header::read(file, start)
        {
            return Ok(Self {
                model: ps2::read_bin(file, start)?,
                joints: header.joints(file, start)?,
                is_rigid: header.is_rigid(),
            });
        }
        let header = Header::read(file, start)?;
        let is_gamecube = gamecube::has_display_lists(file, start);
        let format = if is_gamecube { Format::GameCube } else { Format::Pc };
        Ok(Self {
            model: format.read_bin(file, start)?,
            joints: header.joints(file, start)?,
            is_rigid: header.is_rigid(),
        })
    }

    /// Reads a whole file, in either byte order.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ByteError> {
        let is_big_endian = bin_layout::starts_at(ByteReader { bytes, endian: Endian::Big }, 0);
        let endian = if is_big_endian { Endian::Big } else { Endian::Little };
        Self::read(ByteReader { bytes, endian }, 0)
    }

    /// Its triangles. Their origin is the root joint.
    pub fn mesh(&self) -> &Arc<Mesh> {
        &self.model.mesh
    }

    /// The offset of its root joint.
    pub fn root_joint(&self) -> Vec3 {
        self.model.joint
    }

    /// In the order of the file.
    pub fn joints(&self) -> &[Joint] {
        &self.joints
    }

    /// Whether it follows one joint as a whole, rather than being skinned.
    pub fn is_rigid(&self) -> bool {
        self.is_rigid
    }

    /// Gives a piece of [`Self::mesh`] the model's materials, with the images that `tpl` names.
    pub fn draft(&self, piece: Piece, tpl: Option<&TplFile>) -> DraftPiece {
        let own = tpl.map(TplFile::images);
        self.model.draft(piece, TextureNumbers { own, shared: Some(&[]) })
    }
}

impl TplFile {
    /// Reads the list of any release that begins at `start`.
    pub fn read(file: ByteReader, start: u64) -> Result<Self, ByteError> {
        let format = match file.read(start, "the TPL header")? {
            texture::gamecube::MAGIC => Format::GameCube,
            texture::ps2::MAGIC => Format::Ps2,
            _ => Format::Pc,
        };
        format.read_tpls(file, &[start]).swap_remove(0).map(Self)
    }

    /// Reads a whole file, in either byte order.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ByteError> {
        // The PC's magic is taken in both orders, but only one gives a list that lies in the file.
        let read = |endian| Self::read(ByteReader { bytes, endian }, 0);
        read(Endian::Little).or_else(|_| read(Endian::Big))
    }

    /// Its images, by texture number.
    pub fn images(&self) -> &[ImageRef] {
        &self.0
    }
}

//! The BIN of the PS2: a header, joints, and materials that each point at their packets.
//!
//! Each material has its own vertices, which have either baked colours or normals.

mod packets;

use std::sync::Arc;

use binrw::{BinRead, Endian};
use glam::Vec3;
use litview_base::{ByteError, ByteReader};
use litview_lighting::Baked;

use super::bin::{Bin, Surface};
use super::bin_layout;
use crate::error::Damage;
use crate::{Joint, Mesh};
use packets::Geometry;

const MAGIC: u16 = 0x0030;
/// What the game's own tools leave in unused fields. It marks a BIN that has another magic.
const FILLER: u32 = 0xCDCD_CDCD;
const HAS_NO_AMBIENT: u32 = 0x4000_0000;
const MATERIAL_SIZE: u64 = 16;
const USES_DIFFUSE_ALPHA: u8 = 0x04;
const NO_TEXTURE: u8 = 0xFF;

/// Offsets count from the BIN's start.
#[derive(BinRead)]
pub(super) struct Header {
    magic: u16,
    #[br(pad_before = 2)]
    joints: u32,
    #[br(pad_before = 1)]
    joint_count: u8,
    material_count: u16,
    materials: u32,
    unused: u32,
    #[br(pad_before = 16)]
    flags: u32,
}

#[derive(BinRead)]
struct StoredMaterial {
    flags: u8,
    diffuse: u8,
    #[br(pad_before = 10)]
    packets: u32,
}

pub(super) fn read_bin(file: ByteReader, start: u64) -> Result<Bin, ByteError> {
    let header = Header::read(file, start)?;
    let mut geometry = Geometry::default();
    let mut surfaces = Vec::new();
    let mut parts = Vec::new();
    // Materials could all point at the same packets, and so ask for far more memory than the size
    // of the file warrants.
    let mut bytes_left = (file.bytes.len() as u64).saturating_sub(start);
    for index in 0..u64::from(header.material_count) {
        let record = start + u64::from(header.materials) + index * MATERIAL_SIZE;
        let material: StoredMaterial = file.read(record, "a material")?;
        let packets = start + u64::from(material.packets);
        let (triangles, end) = geometry.read_packets(file, packets)?;
        bytes_left = bytes_left
            .checked_sub(end - packets)
            .ok_or_else(|| Damage::PacketsOverlap.at(record))?;
        if !triangles.is_empty() {
            surfaces.push(material.surface());
            parts.push(triangles);
        }
    }

    geometry.vertices.shrink_to_fit();
    let mut mesh = Mesh::new(geometry.vertices, parts, false);
    if geometry.has_colors {
        mesh = mesh.with_baked_colors(header.baked());
    }
    mesh.set_joint_count(header.joint_count);
    // The root joint's offset moves no vertex. A skinned model still has its origin there, as in
    // the other releases.
    let mut joint = Vec3::ZERO;
    if !header.is_rigid() {
        joint = bin_layout::read_joint(file, start + u64::from(header.joints), 0)?.offset;
        mesh.shift_vertices(-joint);
    }
    Ok(Bin { mesh: Arc::new(mesh), joint, surfaces })
}

impl Header {
    pub fn read(file: ByteReader, start: u64) -> Result<Self, ByteError> {
        let header: Self = file.read(start, "the BIN header")?;
        let is_marked = header.magic == MAGIC || header.unused == FILLER;
        if file.endian != Endian::Little || !is_marked {
            return Err(Damage::NoStartOf("BIN").at(start));
        }
        Ok(header)
    }

    pub fn is_rigid(&self) -> bool {
        self.joint_count <= 1
    }

    pub fn joints(&self, file: ByteReader, start: u64) -> Result<Vec<Joint>, ByteError> {
        let array = start + u64::from(self.joints);
        (0..self.joint_count).map(|index| bin_layout::read_joint(file, array, index)).collect()
    }

    fn baked(&self) -> Baked {
        if self.flags & HAS_NO_AMBIENT == 0 { Baked::WithAmbient } else { Baked::Alone }
    }
}

impl StoredMaterial {
    fn surface(&self) -> Surface {
        Surface {
            diffuse: (self.diffuse != NO_TEXTURE).then_some(self.diffuse),
            alpha_from_diffuse: self.flags & USES_DIFFUSE_ALPHA != 0,
            opacity: None,
            alpha_threshold: 0,
            specular: None,
        }
    }
}

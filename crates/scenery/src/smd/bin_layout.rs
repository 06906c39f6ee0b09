//! What the BINs of the GameCube and of its PC port share: the header, the joints and the heads of
//! the materials. Only the vertex arrays and the materials' bodies differ.

use std::ops::Range;
use std::sync::Arc;

use binrw::BinRead;
use glam::Vec3;
use litview_base::{ByteError, ByteReader};
use litview_lighting::{Specular, SpecularMode};

use super::bin::{Bin, SphereMap, Surface};
use super::runs::Run;
use crate::error::Damage;
use crate::{Joint, Mesh, Vertex};

const HEADER_SIZES: [u32; 3] = [0x40, 0x50, 0x60];
const HAS_COLORS: u32 = 0x4000_0000;
const HAS_OPACITY_MAP: u8 = 0x04;
/// Bump, specular and own sphere map: each makes a material sample a sphere map.
const SHINES: u8 = 0x01 | 0x02 | HAS_OWN_SPHERE_MAP;
const HAS_OWN_SPHERE_MAP: u8 = 0x10;
const IS_EMBOSSED: u8 = 0x80;
const JOINT_SIZE: u64 = 0x10;
const NO_PARENT: u8 = 0xFF;
const MATERIAL_HEAD_SIZE: u64 = 0x20;

/// Offsets count from the BIN's start. The vertex counts that follow are of no use, since they
/// stick at 65535.
#[derive(BinRead)]
pub(super) struct Header {
    joints: u32,
    #[br(pad_before = 8)]
    pub colors: u32,
    pub uvs: u32,
    #[br(pad_before = 4)]
    weight_count: u8,
    joint_count: u8,
    material_count: u16,
    materials: u32,
    pub flags: u32,
    /// How many bits of a GameCube position are its fraction.
    #[br(pad_before = 4, pad_after = 3)]
    pub shift: u8,
    morphs: u32,
    pub positions: u32,
    pub normals: u32,
}

/// A material whose triangles have not been read yet.
pub(super) struct StoredMaterial {
    pub surface: Surface,
    /// Where its triangles are in the file. The bodies of a model do not overlap.
    pub body: Range<u64>,
}

#[derive(BinRead)]
struct MaterialHead {
    #[br(pad_before = 11)]
    flags: u8,
    diffuse: u8,
    #[br(pad_before = 1)]
    opacity: u8,
    stock_sphere_map: u8,
    specular_color: [u8; 3],
    specular_mode: u8,
    alpha_threshold: u8,
    specular_spread: u8,
    #[br(pad_before = 1)]
    own_sphere_map: u8,
    body_size: u32,
}

impl MaterialHead {
    fn specular(&self) -> Option<(Specular, SphereMap)> {
        if self.flags & SHINES == 0 || self.flags & IS_EMBOSSED != 0 {
            return None;
        }
        let mode = match self.specular_mode {
            0 => SpecularMode::Add,
            1 => SpecularMode::Brighten,
            _ => return None,
        };
        let sphere_map = match self.stock_sphere_map {
            _ if self.flags & HAS_OWN_SPHERE_MAP != 0 => SphereMap::Own(self.own_sphere_map),
            0xFF => SphereMap::Stock(0),
            index => SphereMap::Stock(index),
        };
        let specular = Specular { mode, color: self.specular_color, spread: self.specular_spread };
        Some((specular, sphere_map))
    }
}

pub(super) fn starts_at(file: ByteReader, start: u64) -> bool {
    file.read(start, "a BIN").is_ok_and(|size| HEADER_SIZES.contains(&size))
}

/// One joint of the array at the offset `array`. The PS2 has the same joints.
pub(super) fn read_joint(file: ByteReader, array: u64, index: u8) -> Result<Joint, ByteError> {
    let record = array + JOINT_SIZE * u64::from(index);
    let [id, parent]: [u8; 2] = file.read(record, "a joint")?;
    let offset = Vec3::from_array(file.read(record + 4, "a joint")?);
    Ok(Joint { id, parent: (parent != NO_PARENT).then_some(parent), offset })
}

impl Header {
    pub fn read(file: ByteReader, start: u64) -> Result<Self, ByteError> {
        let header: Self = file.read(start, "the BIN header")?;
        if !HEADER_SIZES.contains(&header.joints) {
            return Err(Damage::NoStartOf("BIN").at(start));
        }
        Ok(header)
    }

    pub fn has_colors(&self) -> bool {
        self.flags & HAS_COLORS != 0 && self.colors != 0
    }

    pub fn is_rigid(&self) -> bool {
        self.joint_count <= 1 && self.weight_count <= 1 && self.morphs == 0
    }

    pub fn joints(&self, file: ByteReader, start: u64) -> Result<Vec<Joint>, ByteError> {
        (0..self.joint_count).map(|index| self.joint(file, start, index)).collect()
    }

    fn joint(&self, file: ByteReader, start: u64, index: u8) -> Result<Joint, ByteError> {
        read_joint(file, start + u64::from(self.joints), index)
    }

    pub fn materials(
        &self,
        file: ByteReader,
        start: u64,
    ) -> Result<Vec<StoredMaterial>, ByteError> {
        let mut next = start + u64::from(self.materials);
        let read_next = |_| {
            let head: MaterialHead = file.read(next, "a material")?;
            let body_start = next + MATERIAL_HEAD_SIZE;
            next = body_start + u64::from(head.body_size);
            let surface = Surface {
                diffuse: Some(head.diffuse),
                alpha_from_diffuse: false,
                opacity: (head.flags & HAS_OPACITY_MAP != 0).then_some(head.opacity),
                alpha_threshold: head.alpha_threshold,
                specular: head.specular(),
            };
            Ok(StoredMaterial { surface, body: body_start..next })
        };
        (0..self.material_count).map(read_next).collect()
    }

    /// The model whose materials use up `vertices` in order, run by run.
    pub fn model(
        &self,
        file: ByteReader,
        start: u64,
        vertices: Vec<Vertex>,
        materials: Vec<(Surface, Vec<Run>)>,
    ) -> Result<Bin, ByteError> {
        let mut surfaces = Vec::new();
        let mut parts = Vec::new();
        let mut first = 0;
        for (surface, runs) in materials {
            let mut triangles = Vec::new();
            for run in runs {
                triangles.extend(run.triangles().map(|corners| corners.map(|i| first + i)));
                first += run.count;
            }
            if !triangles.is_empty() {
                surfaces.push(surface);
                parts.push(triangles);
            }
        }

        let mut mesh = Mesh::new(vertices, parts, self.has_colors());
        let joint = match self.joint_count {
            0 => Vec3::ZERO,
            _ => self.joint(file, start, 0)?.offset,
        };
        if !self.is_rigid() {
            // Skinning takes the joint's offset back out of the vertices, but not out of the box.
            mesh.shift_vertices(-joint);
        }
        mesh.set_joint_count(self.joint_count);
        Ok(Bin { mesh: Arc::new(mesh), joint, surfaces })
    }
}

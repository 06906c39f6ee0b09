//! The SAT file: the triangles that stop characters and the camera.

mod drawing;

use binrw::{BinRead, Endian};
use glam::Vec3;
use litview_base::{ByteError, ByteReader};

use crate::error::Damage;
use crate::{Draft, Error};

const HEADER_SIZE: u64 = 0x14;
const TRIANGLE_SIZE: u64 = 0x14;
const VECTOR_SIZE: u64 = 12;

const CAMERA_ONLY: u32 = 0x00_0400;
const PLAYER_IGNORES: u32 = 0x40_0000;
const CAMERA_IGNORES: u32 = 0x80_0000;
/// Ledges, drops and fences, which the shoulder camera passes through.
const ACTION_MARKERS: u32 = 0x1C_2810;

/// A room's collision mesh in world space. A triangle's counter-clockwise side is its front.
#[derive(Clone, Debug, PartialEq)]
pub struct Collision {
    faces: Vec<Face>,
}

#[derive(Clone, Debug, PartialEq)]
struct Face {
    corners: [Vec3; 3],
    /// Ceilings count as walls.
    is_wall: bool,
    attributes: u32,
}

#[derive(BinRead)]
struct Header {
    #[br(pad_before = 2)]
    vertices: u16,
    normals: u16,
    edges: u16,
    #[br(pad_before = 2)]
    triangles: u16,
    floors: u16,
    slopes: u16,
}

#[derive(BinRead)]
struct Triangle {
    corners: [u16; 3],
    /// A normal and three edges, by index, and two unused bytes come between.
    #[br(pad_before = 10)]
    attributes: u32,
}

impl Collision {
    /// Reads the SAT of the PC (2014) and later releases, or a big-endian one. Of a set of meshes
    /// it takes the first; scripts place the others.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        // These releases swapped each half of the big-endian word by itself.
        Self::read_either_order(bytes, |word| word.rotate_left(16))
    }

    /// As [`Self::read`], for the PS2 and PC (2007) releases. Their attribute bytes lie in another
    /// order, and nothing in the file says so.
    pub fn read_ps2(bytes: &[u8]) -> Result<Self, Error> {
        Self::read_either_order(bytes, |word| word)
    }

    /// The floors and slopes that characters stand on.
    pub fn floor(&self) -> Vec<[Vec3; 3]> {
        self.triangles(|face| !face.is_wall && !face.has(CAMERA_ONLY))
    }

    /// The walls and ceilings that stop the shoulder camera.
    pub fn camera_walls(&self) -> Vec<[Vec3; 3]> {
        self.triangles(|face| face.is_wall && !face.has(CAMERA_IGNORES | ACTION_MARKERS))
    }

    /// The walls and ceilings that stop the player.
    pub fn player_walls(&self) -> Vec<[Vec3; 3]> {
        self.triangles(|face| face.is_wall && !face.has(CAMERA_ONLY | PLAYER_IGNORES))
    }

    /// A stand-in for scenery: all but the camera's own barriers, divided finely enough for
    /// per-vertex light, in pieces of a few metres.
    pub fn draft(&self) -> Draft {
        drawing::draft(self.triangles(|face| !face.has(CAMERA_ONLY)))
    }

    fn triangles(&self, wanted: impl Fn(&Face) -> bool) -> Vec<[Vec3; 3]> {
        self.faces.iter().filter(|face| wanted(face)).map(|face| face.corners).collect()
    }

    /// Counts and indices fit the file in only one order. `arrange` makes 0xYYRRGGBB of a
    /// little-endian attribute word.
    fn read_either_order(bytes: &[u8], arrange: fn(u32) -> u32) -> Result<Self, Error> {
        let little = match Self::read_in(ByteReader { bytes, endian: Endian::Little }, arrange) {
            Ok(collision) => return Ok(collision),
            Err(error) => error,
        };
        Self::read_in(ByteReader { bytes, endian: Endian::Big }, |word| word).map_err(|big| {
            // The wrong order soon leads out of the file.
            Error::AtByte(if little.offset > bytes.len() as u64 { big } else { little })
        })
    }

    fn read_in(file: ByteReader, arrange: fn(u32) -> u32) -> Result<Self, ByteError> {
        let start = match file.read::<u8>(0, "the SAT header")? {
            0x80 => file.read::<u32>(4, "the list of meshes")?.into(),
            _ => 0,
        };
        if !matches!(file.read::<u8>(start, "the mesh")?, 0x20 | 0xFF) {
            return Err(Damage::NoStartOf("collision mesh").at(start));
        }
        let header: Header = file.read(start, "the mesh's header")?;
        let first_vertex = start + HEADER_SIZE;
        let vertices: Vec<_> =
            file.vectors(first_vertex, header.vertices.into(), "the vertices")?.collect();
        let vectors: u64 =
            [header.vertices, header.normals, header.edges].map(u64::from).iter().sum();
        let first_triangle = first_vertex + vectors * VECTOR_SIZE;
        let first_wall = u64::from(header.floors) + u64::from(header.slopes);

        let mut faces = Vec::new();
        for index in 0..u64::from(header.triangles) {
            let offset = first_triangle + index * TRIANGLE_SIZE;
            let triangle: Triangle = file.read(offset, "the triangles")?;
            let [Some(&a), Some(&b), Some(&c)] =
                triangle.corners.map(|i| vertices.get(usize::from(i)))
            else {
                return Err(Damage::NoSuchVertex.at(offset));
            };
            if a.is_finite() && b.is_finite() && c.is_finite() {
                let attributes = arrange(triangle.attributes);
                faces.push(Face { corners: [a, b, c], is_wall: index >= first_wall, attributes });
            }
        }
        Ok(Self { faces })
    }
}

impl Face {
    fn has(&self, any_of: u32) -> bool {
        self.attributes & any_of != 0
    }
}

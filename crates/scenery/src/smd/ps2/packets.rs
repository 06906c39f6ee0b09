//! The packets of a PS2 material: segments of triangle strips, each with its own vertices.
//!
//! They are commands for the console's vector unit, but always of one shape, so they are read as
//! plain records.

use binrw::BinRead;
use glam::{Vec2, Vec3};
use litview_base::{ByteError, ByteReader};

use crate::Vertex;
use crate::error::Damage;

/// Everything in the packets is padded to whole rows of this many bytes.
const ROW_SIZE: u64 = 16;
const VERTEX_SIZE: usize = 24;
/// The stored value of a texture coordinate of 1.
const UV_UNIT: f32 = 256.0;
/// The stored colour that leaves a texel as it is.
const NEUTRAL_COLOR: [u8; 4] = [128; 4];

/// The rows of the vector unit's memory that receive a segment's weights, head and vertices.
const WEIGHTS_ADDRESS: u8 = 0x00;
const HEAD_ADDRESS: u8 = 0x20;
const VERTICES_ADDRESS: u8 = 0x21;

#[derive(BinRead)]
struct ChainHead {
    #[br(pad_before = 2)]
    last_segment: u8,
    /// The numbers of that many joints follow.
    joint_count: u8,
}

/// The row that comes before each block of data.
#[derive(BinRead)]
struct Tag {
    /// How many rows of data follow.
    rows: u8,
    /// Where they go, which tells what they are.
    #[br(pad_before = 11, pad_after = 3)]
    address: u8,
}

#[derive(BinRead)]
struct SegmentHead {
    vertex_count: u8,
    /// Turns the stored positions into millimetres.
    #[br(pad_before = 11)]
    factor: f32,
}

/// The vertices of a model, to which each material adds its own.
#[derive(Default)]
pub(super) struct Geometry {
    pub vertices: Vec<Vertex>,
    /// Whether any segment has colours rather than normals.
    pub has_colors: bool,
}

impl Geometry {
    /// Adds the vertices of the packets at `start`. Gives their triangles, and where they end.
    pub fn read_packets(
        &mut self,
        file: ByteReader,
        start: u64,
    ) -> Result<(Vec<[u32; 3]>, u64), ByteError> {
        let (head, head_end): (ChainHead, _) = file.read_with(start, (), "a material's packets")?;
        let head_size = head_end - start + u64::from(head.joint_count);
        let mut next = start + head_size.next_multiple_of(ROW_SIZE);
        let mut triangles = Vec::new();
        for index in 0..=head.last_segment {
            // Every segment but the first has a closing tag, so the third is the first to follow one.
            if index >= 2 {
                next += ROW_SIZE;
            }
            let segment = Segment::read(file, next)?;
            self.add(&segment, &mut triangles);
            next = segment.end;
        }
        Ok((triangles, next))
    }

    fn add(&mut self, segment: &Segment, triangles: &mut Vec<[u32; 3]>) {
        self.has_colors |= !segment.has_normals;
        let mut is_reversed = false;
        for (place, &bytes) in segment.vertices.iter().enumerate() {
            let (vertex, closes_triangle) = segment.vertex(bytes);
            let index = self.vertices.len() as u32;
            self.vertices.push(vertex);
            if place < 2 || !closes_triangle {
                is_reversed = false;
                continue;
            }
            let mut corners = [index - 2, index - 1, index];
            if is_reversed {
                corners.reverse();
            }
            triangles.push(corners);
            is_reversed = !is_reversed;
        }
    }
}

struct Segment<'a> {
    has_normals: bool,
    factor: f32,
    vertices: &'a [[u8; VERTEX_SIZE]],
    /// The offset after its vertices and their padding.
    end: u64,
}

impl<'a> Segment<'a> {
    fn read(file: ByteReader<'a>, start: u64) -> Result<Self, ByteError> {
        let first_tag: Tag = file.read(start, "a segment")?;
        // Only segments with normals have weights.
        let has_normals = first_tag.address == WEIGHTS_ADDRESS;
        let weight_rows = if has_normals { 1 + u64::from(first_tag.rows) } else { 0 };

        let head_tag = start + weight_rows * ROW_SIZE;
        let head_start = head_tag + ROW_SIZE;
        let vertices_tag = head_start + ROW_SIZE;
        let vertices_start = vertices_tag + ROW_SIZE;
        read_tag(file, head_tag, HEAD_ADDRESS)?;
        let head: SegmentHead = file.read(head_start, "a segment")?;
        if !head.factor.is_finite() {
            return Err(Damage::FactorNotFinite.at(head_start));
        }

        let size = u64::from(read_tag(file, vertices_tag, VERTICES_ADDRESS)?.rows) * ROW_SIZE;
        let (stored, _) = file.slice(vertices_start, size, "a segment's vertices")?.as_chunks();
        let count = usize::from(head.vertex_count);
        let too_few = Damage::TooFewVertices { claimed: count, held: stored.len() };
        let vertices = stored.get(..count).ok_or_else(|| too_few.at(head_start))?;
        Ok(Self { has_normals, factor: head.factor, vertices, end: vertices_start + size })
    }

    /// A stored vertex, and whether it closes a triangle.
    ///
    /// A room has hundreds of thousands of vertices, so they are cast rather than parsed.
    fn vertex(&self, bytes: [u8; VERTEX_SIZE]) -> (Vertex, bool) {
        let numbers = bytemuck::cast::<_, [[u8; 2]; 12]>(bytes).map(i16::from_le_bytes);
        let [x, y, z, _turn, rest @ ..] = numbers;
        let vector = |numbers: [i16; 3]| Vec3::from(numbers.map(f32::from));
        let position = vector([x, y, z]) * self.factor;
        let uv = |u: i16, v: i16| Vec2::new(u.into(), v.into()) / UV_UNIT;
        if self.has_normals {
            let [normal @ .., skip, u, v, _, _] = rest;
            let normal = vector(normal).normalize_or_zero();
            (Vertex { position, normal, uv: uv(u, v), color: NEUTRAL_COLOR }, skip == 0)
        } else {
            let [u, v, _, skip, color @ ..] = rest;
            let color = color.map(|channel| channel.clamp(0, 255) as u8);
            (Vertex { position, normal: Vec3::ZERO, uv: uv(u, v), color }, skip == 0)
        }
    }
}

fn read_tag(file: ByteReader, start: u64, address: u8) -> Result<Tag, ByteError> {
    let tag: Tag = file.read(start, "a segment")?;
    if tag.address != address {
        return Err(Damage::NoStartOf("tag of a segment").at(start));
    }
    Ok(tag)
}

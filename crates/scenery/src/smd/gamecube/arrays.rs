//! The positions, normals, colours and UVs of a model, which a vertex indexes separately.
//!
//! A room has millions of these items, so they are taken straight from the bytes.

use glam::{Vec2, Vec3};
use litview_base::{ByteError, ByteReader};

use crate::Vertex;
use crate::error::Damage;
use crate::smd::bin_layout::Header;

/// A vertex has a colour index, even if the model has no colours, and UVs are signed.
pub(super) const HAS_COLOR_INDEX: u32 = 0x8000_0000;
const HAS_BYTE_NORMALS: u32 = 0x2000_0000;
const SIGNED_UV_UNIT: f32 = 256.0;
const UNSIGNED_UV_UNIT: f32 = 32768.0;

pub(super) struct Arrays<'a> {
    positions: Array<'a>,
    normals: Array<'a>,
    colors: Option<Array<'a>>,
    uvs: Array<'a>,
    /// The millimetres in one step of a position.
    position_step: f32,
    has_color_index: bool,
    has_byte_normals: bool,
}

/// Not every array has a stored length, so only the end of the model bounds an index.
struct Array<'a> {
    file: ByteReader<'a>,
    start: u64,
    item_name: &'static str,
}

impl Array<'_> {
    fn item<const SIZE: usize>(&self, index: u16) -> Result<[u8; SIZE], ByteError> {
        let offset = self.start + u64::from(index) * SIZE as u64;
        let rest = usize::try_from(offset).ok().and_then(|offset| self.file.bytes.get(offset..));
        let outside = || Damage::OutsideModel { item: self.item_name, index }.at(offset);
        rest.and_then(<[u8]>::first_chunk).copied().ok_or_else(outside)
    }
}

impl<'a> Arrays<'a> {
    pub fn new(file: ByteReader<'a>, start: u64, header: &Header) -> Self {
        let array =
            |offset: u32, item_name| Array { file, start: start + u64::from(offset), item_name };
        Self {
            positions: array(header.positions, "position"),
            normals: array(header.normals, "normal"),
            colors: header.has_colors().then(|| array(header.colors, "colour")),
            uvs: array(header.uvs, "UV"),
            position_step: 0.5_f32.powi(header.shift.into()),
            has_color_index: header.flags & HAS_COLOR_INDEX != 0,
            has_byte_normals: header.flags & HAS_BYTE_NORMALS != 0,
        }
    }

    /// The bytes that a vertex takes in a display list.
    pub fn vertex_size(&self) -> usize {
        if self.has_color_index { 8 } else { 6 }
    }

    /// The vertex that a display list gives as these [`Self::vertex_size`] bytes: the indices of
    /// its position, its normal, perhaps its colour, and its UV.
    pub fn vertex(&self, indices: &[u8]) -> Result<Vertex, ByteError> {
        let index = |place| unsigned(indices, place);
        let uv_place = if self.has_color_index { 3 } else { 2 };
        let color = match &self.colors {
            Some(colors) => colors.item(index(2))?,
            None => [255; 4],
        };
        Ok(Vertex {
            position: vector(self.positions.item(index(0))?) * self.position_step,
            normal: self.normal(index(1))?.normalize_or_zero(),
            uv: self.uv(index(uv_place))?,
            color,
        })
    }

    fn normal(&self, index: u16) -> Result<Vec3, ByteError> {
        if self.has_byte_normals {
            let [x, y, z, _skinning] = self.normals.item(index)?;
            Ok([x, y, z].map(|byte| f32::from(byte.cast_signed())).into())
        } else {
            self.normals.item(index).map(vector)
        }
    }

    fn uv(&self, index: u16) -> Result<Vec2, ByteError> {
        let item: [u8; 4] = self.uvs.item(index)?;
        if self.has_color_index {
            Ok(Vec2::new(signed(&item, 0), signed(&item, 1)) / SIGNED_UV_UNIT)
        } else {
            Ok(Vec2::new(unsigned(&item, 0).into(), unsigned(&item, 1).into()) / UNSIGNED_UV_UNIT)
        }
    }
}

/// Three 16-bit numbers. The fourth is for skinning.
fn vector(item: [u8; 8]) -> Vec3 {
    Vec3::new(signed(&item, 0), signed(&item, 1), signed(&item, 2))
}

fn signed(numbers: &[u8], place: usize) -> f32 {
    unsigned(numbers, place).cast_signed().into()
}

fn unsigned(numbers: &[u8], place: usize) -> u16 {
    u16::from_be_bytes([numbers[2 * place], numbers[2 * place + 1]])
}

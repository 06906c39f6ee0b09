//! The scenery of the PC release of 2014, and of the Xbox 360 and PS3 in the other byte order.
//!
//! A model has parallel arrays of floats, which its materials use up in runs.

use litview_base::{ByteError, ByteReader};

use super::bin::Bin;
use super::bin_layout::Header;
use super::runs::{Run, RunKind};
use super::tpl::{FIRST_RENDERED, Tpl};
use crate::error::Damage;
use crate::{ImageRef, Vertex};

pub(super) const TPL_MAGICS: [u32; 2] = [0x7856_3412, 0x1234_5678];

pub(super) fn read_bin(file: ByteReader, start: u64) -> Result<Bin, ByteError> {
    let header = Header::read(file, start)?;
    let mut materials = Vec::new();
    for material in header.materials(file, start)? {
        let body = material.body;
        let runs =
            if body.is_empty() { Vec::new() } else { read_runs(file.up_to(body.end), body.start)? };
        materials.push((material.surface, runs));
    }
    let runs = materials.iter().flat_map(|(_, runs)| runs);
    let vertex_count = runs.map(|run| u64::from(run.count)).sum();
    // This proves the count against the file before any triangle is made from it.
    let vertices = read_vertices(file, start, &header, vertex_count)?;
    header.model(file, start, vertices, materials)
}

fn read_runs(file: ByteReader, body: u64) -> Result<Vec<Run>, ByteError> {
    let count: u32 = file.read(body, "a material's runs")?;
    let read = |offset| {
        let [kind, count]: [u16; 2] = file.read(offset, "a material's runs")?;
        let kind = match kind {
            5 => RunKind::List,
            6 => RunKind::Strip,
            7 => RunKind::Fan,
            8 => RunKind::Quads,
            _ => return Err(Damage::RunKind(kind).at(offset)),
        };
        Ok(Run { kind, count: count.into() })
    };
    (1..=u64::from(count)).map(|index| read(body + 4 * index)).collect()
}

fn read_vertices(
    file: ByteReader,
    start: u64,
    header: &Header,
    count: u64,
) -> Result<Vec<Vertex>, ByteError> {
    if count == 0 {
        return Ok(Vec::new());
    }
    let at = |offset: u32| start + u64::from(offset);
    let positions = file.vectors(at(header.positions), count, &format!("{count} positions"))?;
    let normals = file.vectors(at(header.normals), count, &format!("{count} normals"))?;
    let uvs = file.words::<2>(at(header.uvs), count, &format!("{count} UVs"))?;
    let vertices = positions.zip(normals).zip(uvs).map(|((position, normal), uv)| Vertex {
        position,
        normal: normal.normalize_or_zero(),
        uv: uv.map(f32::from_bits).into(),
        color: [255; 4],
    });
    let mut vertices: Vec<_> = vertices.collect();
    if header.has_colors() {
        // A colour is one word, so a big-endian file has its bytes reversed.
        let colors = file.words::<1>(at(header.colors), count, &format!("{count} colours"))?;
        for (vertex, [word]) in vertices.iter_mut().zip(colors) {
            let [alpha, red, green, blue] = word.to_le_bytes();
            vertex.color = [red, green, blue, alpha];
        }
    }
    Ok(vertices)
}

/// The list holds no pixels. It names a pack and a place in it for each image.
pub(super) fn read_tpl(file: ByteReader, start: u64) -> Result<Tpl, ByteError> {
    let at = |offset: u32| start + u64::from(offset);
    let [magic, count, list]: [u32; 3] = file.read(start, "the TPL header")?;
    if !TPL_MAGICS.contains(&magic) {
        return Err(Damage::NoStartOf("TPL").at(start));
    }
    let image = |descriptor| {
        let [_size, _format, reference] = file.read(at(descriptor), "its descriptor")?;
        let [pack, index] = file.read(at(reference), "its pack reference")?;
        Ok(ImageRef::Packed { pack, index })
    };
    let items = file.words(at(list), count.min(FIRST_RENDERED.into()).into(), "the TPL's list")?;
    let images = items.enumerate().map(|(number, [descriptor, _palette])| {
        image(descriptor).unwrap_or_else(|error: ByteError| {
            ImageRef::Absent(format!("texture {number} ({error})"))
        })
    });
    Ok(images.collect())
}

//! A PS2 model: for each material, a chain of segments that hold triangle strips.

use crate::{Error, Model, Part, Vertex, error::fit, writer::Writer};

const MAGIC: u32 = 0x30;
const JOINTS_OFFSET: u32 = 0x50;
const MATERIALS_OFFSET: usize = 0x60;
const MATERIAL_SIZE: usize = 16;
const FILLER: u32 = 0xCDCD_CDCD;
const VERSION: u32 = 0x2001_0801;
/// The flags of a model whose colours have the ambient added.
const WITH_COLORS: u32 = 0xA000_0000;
const WITH_NORMALS: u32 = 0xB000_0000;
const USES_DIFFUSE_ALPHA: u8 = 0x04;
const NONE: u8 = 0xFF;

const SEGMENT_VERTICES: usize = 44;
const VERTEX_SIZE: usize = 24;
const NORMAL_LENGTH: f32 = 127.0;
const UV_UNIT: f32 = 256.0;

/// A vertex of a segment.
struct StripVertex<'a> {
    vertex: &'a Vertex,
    /// Whether it is one of the first two of its strip, which close no triangle.
    is_skipped: bool,
}

/// A PS2 model as a file of its own.
///
/// It keeps either its colours, in which 128 stands for 1, or its normals. A part with an opacity
/// map takes the alpha of its diffuse image instead.
pub fn ps2_bin(model: &Model) -> Result<Vec<u8>, Error> {
    let flags = if model.has_colors { WITH_COLORS } else { WITH_NORMALS };
    let mut file = Writer::default();
    file.put([MAGIC, JOINTS_OFFSET]).put([0u8, 1]).put(fit::<u16>(model.parts.len(), "materials")?);
    file.put([MATERIALS_OFFSET as u32, FILLER, FILLER, VERSION, 0, 0, flags]).zeros(0x28);
    // The one joint: number 0, with no parent.
    file.put([0, NONE]).zeros(14);

    for part in &model.parts {
        let flags = if part.opacity.is_some() { USES_DIFFUSE_ALPHA } else { 0 };
        file.put([flags, part.diffuse, NONE, NONE, NONE]).zeros(6).put(NONE).zeros(4);
    }
    for (index, part) in model.parts.iter().enumerate() {
        file.link(MATERIALS_OFFSET + MATERIAL_SIZE * index + 12)?;
        write_packets(&mut file, part, model.has_colors)?;
    }
    Ok(file.bytes)
}

/// Fills segments with a part's strips. There is at least one, which may be empty.
fn segments(part: &Part) -> Vec<Vec<StripVertex<'_>>> {
    let mut segments = Vec::new();
    let mut current = Vec::new();
    for strip in &part.strips {
        // A long strip is cut after an even number of triangles, which keeps its winding.
        for first in (0..strip.len().saturating_sub(2)).step_by(SEGMENT_VERTICES - 2) {
            let run = &strip[first..strip.len().min(first + SEGMENT_VERTICES)];
            if current.len() + run.len() > SEGMENT_VERTICES {
                segments.push(std::mem::take(&mut current));
            }
            for (place, vertex) in run.iter().enumerate() {
                current.push(StripVertex { vertex, is_skipped: place < 2 });
            }
        }
    }
    segments.push(current);
    segments
}

fn write_packets(file: &mut Writer, part: &Part, has_colors: bool) -> Result<(), Error> {
    let segments = segments(part);
    let last_segment: u8 = fit(segments.len() - 1, "segments after a material's first")?;
    let joint_count = u8::from(!has_colors);
    file.zeros(2).put([last_segment, joint_count]).zeros(12);
    for (index, segment) in segments.iter().enumerate() {
        if !has_colors {
            // One weight, which gives the whole of each vertex to joint 0.
            write_tag(file, 2, [0x00, 0x80, 0x02, 0x6C]);
            file.put([0u32, 0, 0, 1]).put(1f32).put([0u32, 0, 1]);
        }
        write_segment(file, segment, has_colors);
        if index > 0 {
            write_tag(file, 0, [0, 0, 0, 0x17]);
        }
    }
    Ok(())
}

fn write_tag(file: &mut Writer, rows: u8, command: [u8; 4]) {
    file.put([rows, 0, 0, 0x10]).zeros(4).put([4u8, 4, 0, 1]).put(command);
}

fn write_segment(file: &mut Writer, segment: &[StripVertex], has_colors: bool) {
    let reaches = segment.iter().map(|it| it.vertex.position.abs().max_element());
    let factor = reaches.fold(1.0, f32::max) / f32::from(i16::MAX);
    let count = segment.len() as u8;
    let rows = (segment.len() * VERTEX_SIZE).div_ceil(16) as u8;
    write_tag(file, 1, [0x20, 0x80, 0x01, 0x6C]);
    file.put([count, 0x80]).zeros(10).put(factor);
    write_tag(file, rows, [0x21, 0x80, 2 * rows, 0x6D]);

    let rounded = |value: f32| value.round() as i16;
    for &StripVertex { vertex, is_skipped } in segment {
        let skip = i16::from(is_skipped);
        let [u, v] = (vertex.uv * UV_UNIT).to_array().map(rounded);
        file.put((vertex.position / factor).to_array().map(rounded)).zeros(2);
        if has_colors {
            file.put([u, v, 1, skip]).put(vertex.color.map(i16::from));
        } else {
            file.put((vertex.normal * NORMAL_LENGTH).to_array().map(rounded));
            file.put([skip, u, v, 1, 0]);
        }
    }
    file.align(16);
}

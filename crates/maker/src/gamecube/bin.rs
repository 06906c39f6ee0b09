//! A GameCube model: arrays of fixed-point numbers, and a display list for each material.

use glam::Vec3;

use crate::bin::NORMAL_LENGTH;
use crate::{Error, Model, Part, error::fit, writer::Writer};

const STRIP: u8 = 0x98;
const UV_UNIT: f32 = 256.0;
const SHIFT_FIELD: usize = 0x28;
const LARGEST_SHIFT: u8 = 15;

/// A GameCube model as a file of its own. `joint` is the offset of its one joint.
///
/// It holds 65,536 vertices within 32.7 m of its origin along each axis. The smaller it is, the
/// finer its positions are.
pub fn gamecube_bin(model: &Model, joint: Vec3) -> Result<Vec<u8>, Error> {
    let shift = finest_shift(model)?;
    let steps_per_millimetre = f32::from(1u16 << shift);
    let mut file = Writer::big_endian();
    model.write_header(&mut file, joint)?;
    file.bytes[SHIFT_FIELD] = shift;

    file.align(32).link(0x30)?;
    for vertex in model.vertices() {
        file.numbers(fixed_point(vertex.position.to_array(), steps_per_millimetre)).zeros(2);
    }
    file.align(32).link(0x34)?;
    for vertex in model.vertices() {
        file.numbers(fixed_point(vertex.normal.to_array(), NORMAL_LENGTH)).zeros(2);
    }
    if model.has_colors {
        file.align(32).link(0x0C)?;
        for vertex in model.vertices() {
            file.put(vertex.color);
        }
    }
    file.align(32).link(0x10)?;
    for vertex in model.vertices() {
        file.numbers(fixed_point(vertex.uv.to_array(), UV_UNIT));
    }

    file.align(32).link(0x1C)?;
    let mut next_vertex = 0;
    for part in &model.parts {
        part.write_with_body(&mut file, &display_list(part, &mut next_vertex)?)?;
    }
    Ok(file.bytes)
}

/// The most bits of fraction with which every position still fits in 16 bits.
fn finest_shift(model: &Model) -> Result<u8, Error> {
    let distances = model.vertices().map(|vertex| vertex.position.abs().max_element());
    let reach = distances.fold(0.0, f32::max);
    let fits = |&shift: &u8| reach * f32::from(1u16 << shift) <= f32::from(i16::MAX);
    let too_far = Error::TooMany { what: "millimetres from the origin", count: reach as usize };
    (0..=LARGEST_SHIFT).rev().find(fits).ok_or(too_far)
}

fn fixed_point<const N: usize>(values: [f32; N], unit: f32) -> [i16; N] {
    values.map(|value| (value * unit).round() as i16)
}

/// Each vertex has the same place in all four arrays.
fn display_list(part: &Part, next_vertex: &mut usize) -> Result<Vec<u8>, Error> {
    let mut list = Writer::big_endian();
    for strip in &part.strips {
        list.put(STRIP).numbers([fit::<u16>(strip.len(), "vertices in a strip")?]);
        for _ in strip {
            list.numbers([fit::<u16>(*next_vertex, "vertices")?; 4]);
            *next_vertex += 1;
        }
    }
    list.align(32);
    Ok(list.bytes)
}

//! A material's body: the commands that the console's graphics chip takes.

use std::ops::Range;

use litview_base::{ByteError, ByteReader};

use super::arrays::Arrays;
use crate::Vertex;
use crate::smd::runs::{Run, RunKind};

/// A command of one byte that does nothing.
const PADDING: u8 = 0x00;

/// The run of triangles that this opcode begins. Its vertex count and its vertices come next.
pub(super) fn run_kind(opcode: u8) -> Option<RunKind> {
    match opcode {
        0x80 => Some(RunKind::Quads),
        0x90 => Some(RunKind::List),
        0x98 => Some(RunKind::Strip),
        0xA0 => Some(RunKind::Fan),
        _ => None,
    }
}

/// Gives the runs of the list in `body`, and adds their vertices to `vertices`. An unknown opcode
/// ends the list.
pub(super) fn read(
    file: ByteReader,
    body: Range<u64>,
    arrays: &Arrays,
    vertices: &mut Vec<Vertex>,
) -> Result<Vec<Run>, ByteError> {
    let list = file.up_to(body.end);
    let vertex_size = arrays.vertex_size();
    let mut runs = Vec::new();
    let mut next = body.start;
    while next < body.end {
        let opcode: u8 = list.read(next, "a display list")?;
        next += 1;
        if opcode == PADDING {
            continue;
        }
        let Some(kind) = run_kind(opcode) else { break };
        let (count, first_vertex) = list.read_with::<u16>(next, (), "a display list")?;
        let size = u64::from(count) * vertex_size as u64;
        let stored = list.slice(first_vertex, size, "the vertices of a display list")?;
        for indices in stored.chunks_exact(vertex_size) {
            vertices.push(arrays.vertex(indices)?);
        }
        runs.push(Run { kind, count: count.into() });
        next = first_vertex + size;
    }
    Ok(runs)
}

//! BIN: one model.

use glam::{Vec2, Vec3};

use crate::{Error, error::fit, writer::Writer};

const HEADER_SIZE: u32 = 0x60;
const ALWAYS_SET: u32 = 0x8000_0000;
const HAS_COLORS: u32 = 0x4000_0000;
const VERSION: u32 = 0x2001_0801;
pub(crate) const NORMAL_LENGTH: f32 = 16384.0;
const HAS_OPACITY: u8 = 0x04;
const NONE: u8 = 0xFF;
const STRIP: u16 = 6;

/// A rigid model.
#[derive(Clone, Debug, Default)]
pub struct Model {
    /// One for each material.
    pub parts: Vec<Part>,
    /// Whether the vertices' colours are stored. They take the place of the ambient.
    pub has_colors: bool,
}

/// The triangles of one material.
#[derive(Clone, Debug, Default)]
pub struct Part {
    /// A number in the SMD's texture list.
    pub diffuse: u8,
    /// The number of its opacity map in the same list.
    pub opacity: Option<u8>,
    /// With an opacity map, only pixels with more alpha than this are drawn.
    pub alpha_threshold: u8,
    /// Triangle strips. The front is the side from which the first three run counter-clockwise.
    pub strips: Vec<Vec<Vertex>>,
}

/// A corner of a triangle strip.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vertex {
    /// In the model's own space.
    pub position: Vec3,
    /// Of unit length.
    pub normal: Vec3,
    /// (0, 0) is the image's top left.
    pub uv: Vec2,
    /// R, G, B and A.
    pub color: [u8; 4],
}

/// A model as a file of its own. `joint` is the offset of its one joint.
pub fn bin(model: &Model, joint: Vec3) -> Result<Vec<u8>, Error> {
    let mut file = Writer::default();
    model.write_header(&mut file, joint)?;
    file.link(0x30)?.put_all(&model.array(|vertex| vertex.position));
    file.link(0x34)?.put_all(&model.array(|vertex| vertex.normal * NORMAL_LENGTH));
    if model.has_colors {
        let argb = |&Vertex { color: [r, g, b, a], .. }: &Vertex| [a, r, g, b];
        file.link(0x0C)?.put_all(&model.array(argb));
    }
    file.link(0x10)?.put_all(&model.array(|vertex| vertex.uv));
    file.align(16).link(0x1C)?;
    model.parts.iter().try_for_each(|part| part.write(&mut file))?;
    Ok(file.bytes)
}

impl Model {
    /// The vertices of every strip of every part.
    pub fn vertices(&self) -> impl Iterator<Item = &Vertex> {
        self.parts.iter().flat_map(|part| &part.strips).flatten()
    }

    /// The same vertices, to be changed.
    pub fn vertices_mut(&mut self) -> impl Iterator<Item = &mut Vertex> {
        self.parts.iter_mut().flat_map(|part| &mut part.strips).flatten()
    }

    /// The header and the one joint, with the offsets of the arrays and materials left at zero.
    pub(crate) fn write_header(&self, file: &mut Writer, joint: Vec3) -> Result<(), Error> {
        // Readers take the true count from the strips.
        let count = u16::try_from(self.vertices().count()).unwrap_or(u16::MAX);
        let material_count: u16 = fit(self.parts.len(), "materials")?;
        let flags = ALWAYS_SET | if self.has_colors { HAS_COLORS } else { 0 };
        file.numbers([HEADER_SIZE]).zeros(0x15).put(1u8).numbers([material_count]).zeros(4);
        file.numbers([flags]).zeros(0x14).numbers([count; 2]).numbers([VERSION]).zeros(0x20);
        // The one joint: number 0, with no parent.
        file.put([0, NONE]).zeros(2).numbers(joint.to_array());
        Ok(())
    }

    fn array<T>(&self, field: impl Fn(&Vertex) -> T) -> Vec<T> {
        self.vertices().map(field).collect()
    }
}

impl Part {
    fn write(&self, file: &mut Writer) -> Result<(), Error> {
        let mut body = Writer::default();
        body.put(fit::<u32>(self.strips.len(), "strips")?);
        for strip in &self.strips {
            body.put([STRIP, fit(strip.len(), "vertices in a strip")?]);
        }
        self.write_with_body(file, &body.align(16).bytes)
    }

    /// The material's head, and then `body`, which holds its strips.
    pub(crate) fn write_with_body(&self, file: &mut Writer, body: &[u8]) -> Result<(), Error> {
        let triangles = self.strips.iter().map(|strip| strip.len().saturating_sub(2)).sum();
        let flags = if self.opacity.is_some() { HAS_OPACITY } else { 0 };
        file.zeros(11).put([flags, self.diffuse, NONE, self.opacity.unwrap_or(NONE), NONE]);
        file.zeros(4).put([self.alpha_threshold, 0, 0, NONE]);
        file.numbers([fit::<u32>(body.len(), "bytes")?, fit(triangles, "triangles")?]);
        file.put_all(body);
        Ok(())
    }
}

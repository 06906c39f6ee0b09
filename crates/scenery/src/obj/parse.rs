//! The statements of an OBJ file.

use std::collections::HashMap;

use glam::{Vec2, Vec3};
use litview_base::SyntaxError;

use super::error::StatementError;
use super::polygon::triangulate;
use super::words::{first_word, lines, number, values};
use crate::scene_file::{budget::Budget, label::Label};

/// An OBJ's content. Every index in it is in range.
#[derive(Default)]
pub(super) struct Obj<'a> {
    /// Positions in millimetres, with their colours.
    pub points: Vec<(Vec3, [u8; 4])>,
    pub uvs: Vec<Vec2>,
    /// Of unit length, or zero.
    pub normals: Vec<Vec3>,
    /// Only those that have faces.
    pub groups: Vec<Group<'a>>,
    /// What follows each `mtllib`.
    pub libraries: Vec<&'a str>,
}

pub(super) struct Group<'a> {
    pub name: Option<&'a str>,
    pub parts: Vec<Part<'a>>,
}

/// The faces of one group that share a material.
pub(super) struct Part<'a> {
    pub material: Option<&'a str>,
    pub triangles: Vec<[Corner; 3]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Corner {
    pub point: u32,
    pub uv: Option<u32>,
    pub normal: Normal,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Normal {
    Given(u32),
    /// To be computed from the faces of this smoothing group.
    Smooth(u32),
    /// To be computed from the face on this line.
    Flat(u32),
}

impl<'a> Obj<'a> {
    pub fn parse(text: &'a str, scale: f32) -> Result<Self, SyntaxError> {
        let mut parser = Parser { scale, ..Parser::default() };
        for (line, statement) in lines(text) {
            parser.statement(line, statement).map_err(|cause| SyntaxError::new(line, cause))?;
        }
        Ok(parser.obj)
    }
}

#[derive(Default)]
struct Parser<'a> {
    obj: Obj<'a>,
    scale: f32,
    budget: Budget,
    /// The name of the open group, and of an `o` that no face has followed yet.
    name: Option<&'a str>,
    object: Option<&'a str>,
    material: Option<&'a str>,
    smoothing: u32,
    /// The open group's part for each material. It is empty until the group has a face.
    parts: HashMap<Option<&'a str>, usize>,
    /// The part that the last face went to, while neither group nor material has changed.
    part: Option<usize>,
}

impl<'a> Parser<'a> {
    fn statement(&mut self, line: usize, statement: &'a str) -> Result<(), StatementError> {
        let (keyword, rest) = first_word(statement);
        let name = Some(rest).filter(|name| !name.is_empty());
        match keyword {
            "v" => self.point(rest)?,
            "vt" => {
                let ([u, v], _) = numbers(rest, 1)?;
                let uv = Vec2::new(u, 1.0 - v);
                self.obj.uvs.push(if uv.is_finite() { uv } else { Vec2::ZERO });
            }
            "vn" => self.obj.normals.push(Vec3::from(numbers(rest, 3)?.0).normalize_or_zero()),
            "f" => self.face(line, rest)?,
            "o" => {
                self.object = name;
                self.open_group(name);
            }
            "g" => {
                // Blender follows `o` with a `g`, and either may be the one with the numbers.
                let labelled = |name: &&str| Label::parse(name).is_some();
                let object = self.object.take();
                let best = name.filter(labelled).or(object.filter(labelled));
                self.open_group(best.or(name).or(object));
            }
            "usemtl" => (self.material, self.part) = (name, None),
            "mtllib" => self.obj.libraries.extend(name),
            "s" => self.smoothing = rest.parse().unwrap_or(u32::from(rest == "on")),
            _ => {}
        }
        Ok(())
    }

    fn open_group(&mut self, name: Option<&'a str>) {
        self.name = name;
        self.parts = HashMap::new();
        self.part = None;
    }

    fn point(&mut self, text: &str) -> Result<(), StatementError> {
        self.budget.vertices.spend(1)?;
        let ([x, y, z, r, g, b, a], count) = numbers(text, 3)?;
        let position = Vec3::new(x, y, z) * self.scale;
        if !position.is_finite() {
            return Err(StatementError::PositionNotFinite);
        }
        let color = match count {
            6 => [r, g, b, 1.0],
            7 => [r, g, b, a],
            _ => [1.0; 4],
        };
        self.obj.points.push((position, color.map(|channel| (channel * 255.0).round() as u8)));
        Ok(())
    }

    /// Adds a polygon as triangles.
    fn face(&mut self, line: usize, text: &str) -> Result<(), StatementError> {
        let computed = match self.smoothing {
            0 => Normal::Flat(line as u32),
            group => Normal::Smooth(group),
        };
        let mut corners = Vec::new();
        for word in values(text) {
            corners.push(self.corner(word, computed)?);
            if corners.len() >= 3 {
                self.budget.triangles.spend(1)?;
            }
        }
        match corners[..] {
            [] | [_] | [_, _] => return Err(StatementError::TooFewCorners),
            [a, b, c] => return self.add_triangle([a, b, c]),
            _ => {}
        }
        let positions: Vec<_> =
            corners.iter().map(|corner| self.obj.points[corner.point as usize].0).collect();
        let triangles = triangulate(&positions).ok_or(StatementError::TooManyCorners)?;
        for triangle in triangles {
            self.add_triangle(triangle.map(|index| corners[index]))?;
        }
        Ok(())
    }

    fn corner(&self, word: &str, computed: Normal) -> Result<Corner, StatementError> {
        let Obj { points, uvs, normals, .. } = &self.obj;
        let mut fields = word.split('/');
        let point = index(fields.next().unwrap_or_default(), points.len(), "v")?;
        let mut optional = |count, kind| {
            let field = fields.next().filter(|field| !field.is_empty());
            field.map(|field| index(field, count, kind)).transpose()
        };
        let uv = optional(uvs.len(), "vt")?;
        let normal = optional(normals.len(), "vn")?;
        Ok(Corner { point, uv, normal: normal.map_or(computed, Normal::Given) })
    }

    fn add_triangle(&mut self, corners: [Corner; 3]) -> Result<(), StatementError> {
        if self.parts.is_empty() {
            self.object = None;
            self.obj.groups.push(Group { name: self.name, parts: Vec::new() });
        }
        let material = self.material;
        let parts = &mut self.parts;
        let unused = parts.len();
        let part = *self.part.get_or_insert_with(|| *parts.entry(material).or_insert(unused));
        let last = self.obj.groups.len() - 1;
        let parts = &mut self.obj.groups[last].parts;
        if part == unused {
            self.budget.parts.spend(1)?;
            parts.push(Part { material, triangles: Vec::new() });
        }
        parts[part].triangles.push(corners);
        Ok(())
    }
}

/// Up to `N` numbers, padded with zeros, and how many there were.
fn numbers<const N: usize>(text: &str, fewest: usize) -> Result<([f32; N], usize), StatementError> {
    let mut numbers = [0.0; N];
    let mut count = 0;
    for (slot, word) in numbers.iter_mut().zip(values(text)) {
        *slot = number(word)?;
        count += 1;
    }
    if count < fewest {
        return Err(StatementError::TooFewNumbers { count, fewest });
    }
    Ok((numbers, count))
}

/// An index that counts from 1, or back from the end if it is negative, as one from 0.
fn index(word: &str, count: usize, kind: &'static str) -> Result<u32, StatementError> {
    let written: isize = word.parse().map_err(|_| StatementError::NotAnIndex(word.into()))?;
    let index = if written < 0 {
        count.checked_add_signed(written)
    } else {
        (written as usize).checked_sub(1)
    };
    index
        .filter(|&index| index < count)
        .and_then(|index| index.try_into().ok())
        .ok_or(StatementError::IndexOutOfRange { kind, written, count })
}

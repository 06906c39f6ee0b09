//! Triangle strips for the forms that the room is made of.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use litview_maker::{Model, Part, Vertex};

use crate::{plan::CELL, textures::Texture};

/// Strips of one texture.
#[derive(Clone)]
pub struct Shape {
    pub texture: Texture,
    pub opacity: Option<Texture>,
    pub strips: Vec<Vec<Vertex>>,
}

impl Shape {
    pub fn new(texture: Texture, strips: Vec<Vec<Vertex>>) -> Self {
        Self { texture, opacity: None, strips }
    }

    /// A smooth surface through a table of points. From the front, they read like lines of text.
    pub fn sheet(
        texture: Texture,
        [columns, rows]: [usize; 2],
        point: impl Fn(usize, usize) -> (Vec3, Vec2),
    ) -> Self {
        let vertex = |x: usize, y: usize| {
            let right = point((x + 1).min(columns), y).0 - point(x.saturating_sub(1), y).0;
            let down = point(x, (y + 1).min(rows)).0 - point(x, y.saturating_sub(1)).0;
            let (position, uv) = point(x, y);
            Vertex {
                position,
                normal: down.cross(right).normalize_or(Vec3::Y),
                uv,
                color: [255; 4],
            }
        };
        let strip = |y| (0..=columns).flat_map(|x| [vertex(x, y), vertex(x, y + 1)]).collect();
        Self::new(texture, (0..rows).map(strip).collect())
    }

    /// A flat face from its top left corner, divided finely enough to be lit.
    pub fn face(texture: Texture, corner: Vec3, right: Vec3, down: Vec3) -> Self {
        let cells = [right, down].map(|side| (side.length() / CELL - 0.01).ceil().max(1.0));
        Self::sheet(texture, cells.map(|count| count as usize), |x, y| {
            let point = corner + right * (x as f32 / cells[0]) + down * (y as f32 / cells[1]);
            let along = vec2(point.dot(right.normalize()), point.dot(down.normalize()));
            (point, along / texture.span())
        })
    }

    /// A face that shows the whole image once.
    pub fn picture(texture: Texture, corner: Vec3, right: Vec3, down: Vec3) -> Self {
        Self::sheet(texture, [1, 1], |x, y| {
            let uv = vec2(x as f32, y as f32);
            (corner + right * uv.x + down * uv.y, uv)
        })
    }

    /// A box with no underside, standing on the middle of its `foot`.
    pub fn block(texture: Texture, foot: Vec3, size: Vec3) -> Self {
        let [x, y, z] = Vec3::AXES.map(|axis| axis * size);
        let corner = foot + y - (x + z) / 2.0;
        let faces = [
            (corner, x, z),
            (corner + z, x, -y),
            (corner + x + z, -z, -y),
            (corner + x, -x, -y),
            (corner, z, -y),
        ];
        let strips =
            faces.map(|(corner, right, down)| Self::face(texture, corner, right, down).strips);
        Self::new(texture, strips.concat())
    }

    /// A square timber, with the grain running up it.
    pub fn post(foot: Vec3, width: f32, height: f32) -> Self {
        let block = Self::block(Texture::Wood, foot, vec3(width, height, width));
        block.with(|vertex| vertex.uv = vertex.uv.perp())
    }

    /// A round bar through points, each with its radius.
    pub fn tube(texture: Texture, sides: usize, path: &[(Vec3, f32)]) -> Self {
        let last = path.len() - 1;
        let axis = (path[last].0 - path[0].0).normalize();
        let (across, ahead) = axis.any_orthonormal_pair();
        let point = |ring: usize, side: usize| {
            let (centre, radius) = path[ring];
            let turn = side as f32 / sides as f32;
            let around = Vec2::from_angle(turn * TAU) * radius;
            let uv = vec2(turn, centre.dot(axis) / texture.span());
            (centre + across * around.x + ahead * around.y, uv)
        };
        let mut tube = Self::sheet(texture, [last, sides], point);
        // Both sides of the seam take the same normals, or it would show as a crease.
        for ring in 0..=last {
            let first = 2 * ring;
            let second = 2 * ring + 1;
            let sum = tube.strips[0][first].normal + tube.strips[sides - 1][second].normal;
            tube.strips[0][first].normal = sum.normalize_or(axis);
            tube.strips[sides - 1][second].normal = sum.normalize_or(axis);
        }
        tube
    }

    /// An upright turned form, from pairs of height and radius.
    pub fn lathe(texture: Texture, sides: usize, profile: &[(f32, f32)]) -> Self {
        let path = profile.iter().map(|&(height, radius)| (Vec3::Y * height, radius));
        Self::tube(texture, sides, &Vec::from_iter(path))
    }

    /// A square-cut stone band along a path that runs clockwise in the XY plane.
    pub fn band(path: &[Vec2], width: f32, depth: f32) -> Self {
        let last = path.len() - 1;
        let corners = [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
        let point = |step: usize, corner: usize| {
            let ahead = path[(step + 1).min(last)] - path[step.saturating_sub(1)];
            let (out, front) = corners[corner];
            (path[step] + ahead.normalize().perp() * out * width / 2.0).extend(front * depth / 2.0)
        };
        let sides = (0..4).map(|side| {
            Self::sheet(Texture::Stone, [last, 1], |step, edge| {
                let uv = vec2((side + edge) as f32 * 0.25, step as f32 / 3.0);
                (point(step, side + edge), uv)
            })
        });
        let ends = [(0, [0, 3, 1]), (last, [0, 1, 3])].map(|(step, corners)| {
            let [corner, right, down] = corners.map(|corner| point(step, corner));
            Self::face(Texture::Stone, corner, down - corner, right - corner)
        });
        Self::new(Texture::Stone, sides.chain(ends).flat_map(|side| side.strips).collect())
    }

    pub fn with(mut self, change: impl Fn(&mut Vertex)) -> Self {
        self.strips.iter_mut().flatten().for_each(change);
        self
    }

    pub fn colored(self, color: [u8; 4]) -> Self {
        self.with(|vertex| vertex.color = color)
    }

    pub fn masked(self, opacity: Texture) -> Self {
        Self { opacity: Some(opacity), ..self }
    }

    pub fn at(self, offset: Vec3) -> Self {
        self.placed(offset, Quat::IDENTITY)
    }

    pub fn placed(self, offset: Vec3, rotation: Quat) -> Self {
        let frame = Affine3A::from_rotation_translation(rotation, offset);
        self.with(|vertex| {
            vertex.position = frame.transform_point3(vertex.position);
            vertex.normal = rotation * vertex.normal;
        })
    }
}

/// Shapes as a model that takes the group's ambient, with one part for each texture.
pub fn model(shapes: impl IntoIterator<Item = Shape>) -> Model {
    let mut parts: Vec<Part> = Vec::new();
    for Shape { texture, opacity, strips } in shapes {
        let alpha_threshold = if opacity == Some(Texture::Railings) { 60 } else { 0 };
        let diffuse = texture as u8;
        let opacity = opacity.map(|texture| texture as u8);
        match parts.iter_mut().find(|part| (part.diffuse, part.opacity) == (diffuse, opacity)) {
            Some(part) => part.strips.extend(strips),
            None => parts.push(Part { diffuse, opacity, alpha_threshold, strips }),
        }
    }
    Model { parts, has_colors: false }
}

/// Shapes as a model whose vertex colours take the place of the ambient.
pub fn colored_model(shapes: impl IntoIterator<Item = Shape>) -> Model {
    Model { has_colors: true, ..model(shapes) }
}

/// A level rectangle between two corners given as (x, z).
pub fn level(texture: Texture, from: Vec2, to: Vec2, height: f32) -> Shape {
    let size = to - from;
    Shape::face(texture, vec3(from.x, height, from.y), Vec3::X * size.x, Vec3::Z * size.y)
}

//! Triangles in a model's own space.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use litview_lighting::Baked;

use crate::Bounds;

/// A corner of a triangle, laid out as the graphics adapter takes it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    /// In the mesh's own space, in millimetres.
    pub position: Vec3,
    /// Of unit length, or zero.
    pub normal: Vec3,
    /// (0, 0) is the image's top left.
    pub uv: Vec2,
    /// R, G, B and A. It counts only if the mesh [has colours](Mesh::has_colors).
    /// 255 stands for 1.0, but 128 does if the mesh is [baked](Mesh::baked).
    pub color: [u8; 4],
}

/// Triangles whose counter-clockwise side is the front, in one part for each material.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    vertices: Vec<Vertex>,
    triangles: Vec<[u32; 3]>,
    parts: Vec<Range<u32>>,
    has_colors: bool,
    baked: Option<Baked>,
    bounds: Bounds,
    light_bounds: Bounds,
    joint_count: u8,
}

impl Mesh {
    /// A mesh with one part for each list of triangles. A triangle that names a missing vertex is
    /// left out.
    pub fn new(vertices: Vec<Vertex>, parts: Vec<Vec<[u32; 3]>>, has_colors: bool) -> Self {
        let mut triangles = Vec::new();
        let parts = parts.into_iter().map(|part| {
            let start = triangles.len() as u32;
            triangles.extend(
                part.into_iter()
                    .filter(|corners| corners.iter().all(|&i| (i as usize) < vertices.len())),
            );
            start..triangles.len() as u32
        });
        let parts = parts.collect();
        let bounds =
            Bounds::around(vertices.iter().map(|vertex| vertex.position)).unwrap_or_default();
        Self {
            vertices,
            triangles,
            parts,
            has_colors,
            baked: None,
            bounds,
            light_bounds: bounds,
            joint_count: 1,
        }
    }

    /// The same mesh with its light baked into its vertex colours, as on PS2. All four bytes of a
    /// colour are then as the file has them, with 128 for 1.0, and the normals may be zero.
    pub fn with_baked_colors(self, baked: Baked) -> Self {
        Self { has_colors: true, baked: Some(baked), ..self }
    }

    /// Set if its light is baked into its vertex colours, so that it takes no lights.
    pub fn baked(&self) -> Option<Baked> {
        self.baked
    }

    /// How many joints its model has. A light that rides on the model names one as its part.
    pub fn joint_count(&self) -> u8 {
        self.joint_count
    }

    /// Every model has at least its root.
    pub(crate) fn set_joint_count(&mut self, count: u8) {
        self.joint_count = count.max(1);
    }

    /// Moves the vertices and leaves the light box where it is.
    pub(crate) fn shift_vertices(&mut self, shift: Vec3) {
        self.vertices.iter_mut().for_each(|vertex| vertex.position += shift);
        self.bounds = Bounds { min: self.bounds.min + shift, max: self.bounds.max + shift };
    }

    /// A sheet of `columns` × `rows` squares. `vertex` is given (0, 0) at the top left of the
    /// front and (1, 1) at the bottom right.
    pub fn grid(columns: u32, rows: u32, vertex: impl Fn(Vec2) -> Vertex) -> Self {
        let size = Vec2::new(columns as f32, rows as f32);
        let points = (0..=rows)
            .flat_map(|y| (0..=columns).map(move |x| Vec2::new(x as f32, y as f32) / size));
        let top_lefts = (0..rows).flat_map(|y| (0..columns).map(move |x| y * (columns + 1) + x));
        let triangles = top_lefts.flat_map(|i| {
            let below = i + columns + 1;
            [[i, below, i + 1], [i + 1, below, below + 1]]
        });
        Self::new(points.map(vertex).collect(), vec![triangles.collect()], false)
    }

    /// Several meshes as a single part.
    pub fn merged(meshes: impl IntoIterator<Item = Self>) -> Self {
        let mut vertices = Vec::new();
        let mut triangles = Vec::new();
        let mut has_colors = false;
        for mesh in meshes {
            let first = vertices.len() as u32;
            triangles.extend(mesh.triangles.iter().map(|corners| corners.map(|i| first + i)));
            vertices.extend(mesh.vertices);
            has_colors |= mesh.has_colors;
        }
        Self::new(vertices, vec![triangles], has_colors)
    }

    /// The vertices that the triangles index.
    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    /// The numbers of each triangle's vertices.
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.triangles
    }

    /// Each triangle's vertices.
    pub fn corners(&self) -> impl Iterator<Item = [&Vertex; 3]> {
        self.triangles.iter().map(|corners| corners.map(|i| &self.vertices[i as usize]))
    }

    /// The triangles of each material.
    pub fn parts(&self) -> &[Range<u32>] {
        &self.parts
    }

    /// Whether the vertices' colours count. Unless it is baked, they take the place of the ambient.
    pub fn has_colors(&self) -> bool {
        self.has_colors
    }

    /// How opaque one of its vertices is. 1.0 is fully so, and a baked mesh can go beyond that.
    pub fn alpha(&self, vertex: &Vertex) -> f32 {
        let opaque = if self.baked.is_some() { Baked::ONE } else { u8::MAX };
        if self.has_colors { f32::from(vertex.color[3]) / f32::from(opaque) } else { 1.0 }
    }

    /// The box around the vertices.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The box that lights must reach. It differs from [`Self::bounds`] only for a skinned model
    /// whose root joint has an offset.
    pub fn light_bounds(&self) -> Bounds {
        self.light_bounds
    }
}

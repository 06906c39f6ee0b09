//! The primitives of a glTF mesh as one mesh of ours.

use glam::{Mat3, Vec2, Vec3};
use gltf::{
    Primitive, Semantic,
    accessor::{DataType, Dimensions},
    mesh::Mode,
};

use super::{
    buffers::{Buffers, INDEX_TYPES},
    error::GltfError,
    materials::stored_byte,
};
use crate::{Mesh, Vertex, scene_file::budget::Budget};

pub(super) fn has_faces(primitive: &Primitive) -> bool {
    matches!(primitive.mode(), Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan)
}

/// Charges one more copy of the primitives to the budget. This comes before [`build`].
pub(super) fn count(primitives: &[Primitive], budget: &mut Budget) -> Result<(), GltfError> {
    for primitive in primitives {
        let vertices = vertex_count(primitive);
        let corners = primitive.indices().map_or(vertices, |indices| indices.count());
        budget.vertices.spend(vertices)?;
        budget.triangles.spend(triangle_count(primitive.mode(), corners))?;
    }
    Ok(())
}

/// A mesh in millimetres with a part for each primitive, transformed by `baked`.
pub(super) fn build(
    primitives: &[Primitive],
    buffers: &Buffers,
    scale: f32,
    baked: Option<Mat3>,
) -> Result<Mesh, GltfError> {
    let baked = baked.unwrap_or(Mat3::IDENTITY);
    let mirrors = baked.determinant() < 0.0;
    // The inverse transpose without a division, which also serves a mesh that is scaled flat.
    let Mat3 { x_axis: x, y_axis: y, z_axis: z } = baked;
    let normals =
        Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y)) * if mirrors { -1.0 } else { 1.0 };

    let mut all = Vec::new();
    let mut parts = Vec::new();
    for primitive in primitives {
        let mut vertices = vertices(primitive, buffers)?;
        for vertex in &mut vertices {
            vertex.position = baked * vertex.position * scale;
            vertex.normal = (normals * vertex.normal).normalize_or_zero();
            if !vertex.position.is_finite() {
                return Err(GltfError::PositionNotFinite);
            }
        }
        let mut triangles = triangles(primitive, buffers, vertices.len())?;
        if mirrors {
            triangles.iter_mut().for_each(|corners| corners.swap(1, 2));
        }
        if primitive.get(&Semantic::Normals).is_none() {
            vertices = flat_shaded(&vertices, &mut triangles);
        }
        let first = all.len() as u32;
        parts.push(triangles.into_iter().map(|corners| corners.map(|i| first + i)).collect());
        all.extend(vertices);
    }
    // As for OBJ: Blender writes white for a piece that has no colours.
    let has_colors = all.iter().any(|vertex| vertex.color != [255; 4]);
    Ok(Mesh::new(all, parts, has_colors))
}

fn vertex_count(primitive: &Primitive) -> usize {
    primitive.get(&Semantic::Positions).map_or(0, |positions| positions.count())
}

fn triangle_count(mode: Mode, corners: usize) -> usize {
    if mode == Mode::Triangles { corners / 3 } else { corners.saturating_sub(2) }
}

fn vertices(primitive: &Primitive, buffers: &Buffers) -> Result<Vec<Vertex>, GltfError> {
    const FLOAT: &[DataType] = &[DataType::F32];
    const FRACTION: &[DataType] = &[DataType::F32, DataType::U8, DataType::U16];
    let (uv_set, uv_transform) = mapping(primitive);
    let vertices = vertex_count(primitive);
    for (semantic, shapes, types) in [
        (Semantic::Positions, &[Dimensions::Vec3][..], FLOAT),
        (Semantic::Normals, &[Dimensions::Vec3], FLOAT),
        (Semantic::TexCoords(uv_set), &[Dimensions::Vec2], FRACTION),
        (Semantic::Colors(0), &[Dimensions::Vec3, Dimensions::Vec4], FRACTION),
    ] {
        let Some(accessor) = primitive.get(&semantic) else { continue };
        buffers.check(&accessor, shapes, types)?;
        if accessor.count() != vertices {
            let items = accessor.count();
            return Err(GltfError::WrongItemCount { accessor: accessor.index(), items, vertices });
        }
    }

    let reader = primitive.reader(|buffer| buffers.get(&buffer));
    let positions = reader.read_positions().into_iter().flatten();
    let mut normals = reader.read_normals();
    let mut uvs = reader.read_tex_coords(uv_set).map(|uvs| uvs.into_f32());
    let mut colors = reader.read_colors(0).map(|colors| colors.into_rgba_f32());
    let vertices = positions.map(|position| {
        let uv = next(&mut uvs).map(|uv| uv_transform.transform_point2(uv.into()));
        Vertex {
            position: position.into(),
            normal: next(&mut normals).map_or(Vec3::ZERO, Vec3::from),
            uv: uv.filter(|uv| uv.is_finite()).unwrap_or(Vec2::ZERO),
            color: next(&mut colors).map_or([255; 4], |[r, g, b, a]| {
                [stored_byte(r), stored_byte(g), stored_byte(b), (a * 255.0).round() as u8]
            }),
        }
    });
    Ok(vertices.collect())
}

fn next<T>(items: &mut Option<impl Iterator<Item = T>>) -> Option<T> {
    items.as_mut()?.next()
}

/// Which UVs the base colour texture takes, and what is done to them.
fn mapping(primitive: &Primitive) -> (u32, glam::Affine2) {
    let texture = primitive.material().pbr_metallic_roughness().base_color_texture();
    let set = texture.as_ref().map_or(0, |texture| texture.tex_coord());
    let Some(moved) = texture.as_ref().and_then(|texture| texture.texture_transform()) else {
        return (set, glam::Affine2::IDENTITY);
    };
    // The angle is counter-clockwise in the image, where V points down.
    let scale = moved.scale().into();
    let angle = -moved.rotation();
    let offset = moved.offset().into();
    (
        moved.tex_coord().unwrap_or(set),
        glam::Affine2::from_scale_angle_translation(scale, angle, offset),
    )
}

/// The triangles, whose corners are all below `vertices`.
fn triangles(
    primitive: &Primitive,
    buffers: &Buffers,
    vertices: usize,
) -> Result<Vec<[u32; 3]>, GltfError> {
    // An accessor without data holds zeros, which leave every triangle without an area.
    let mut accessors = primitive.indices().into_iter().chain(primitive.get(&Semantic::Positions));
    if accessors.any(|accessor| accessor.view().is_none() && accessor.sparse().is_none()) {
        return Ok(Vec::new());
    }
    if let Some(indices) = primitive.indices() {
        buffers.check(&indices, &[Dimensions::Scalar], &INDEX_TYPES)?;
    }
    let corners: Vec<u32> = match primitive.reader(|buffer| buffers.get(&buffer)).read_indices() {
        Some(indices) => indices.into_u32().collect(),
        None => (0..vertices as u32).collect(),
    };
    if let Some(&corner) = corners.iter().find(|&&corner| corner as usize >= vertices) {
        return Err(GltfError::NoSuchVertex { corner, vertices });
    }
    let mode = primitive.mode();
    let places = (0..triangle_count(mode, corners.len())).map(|i| match mode {
        Mode::TriangleStrip => [i, i + 1 + i % 2, i + 2 - i % 2],
        Mode::TriangleFan => [i + 1, i + 2, 0],
        _ => [3 * i, 3 * i + 1, 3 * i + 2],
    });
    Ok(places.map(|places| places.map(|place| corners[place])).collect())
}

/// Three vertices for each triangle, with its normal, as glTF asks for a mesh without normals.
fn flat_shaded(vertices: &[Vertex], triangles: &mut [[u32; 3]]) -> Vec<Vertex> {
    let mut flat = Vec::new();
    for corners in triangles {
        let [a, b, c] = corners.map(|corner| vertices[corner as usize]);
        let normal = (b.position - a.position).cross(c.position - a.position).normalize_or_zero();
        *corners = [0, 1, 2].map(|i| flat.len() as u32 + i);
        flat.extend([a, b, c].map(|vertex| Vertex { normal, ..vertex }));
    }
    flat
}

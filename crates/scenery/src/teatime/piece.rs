//! One part of a model as a piece of scenery.

use std::{collections::HashMap, sync::Arc};

use glam::{Vec3, Vec4};
use litview_lighting::Placement;

use super::layers::Corner;
use super::materials::Material;
use super::mistake::Mistake;
use super::text::{Remarks, Span};
use crate::{
    Culling, DraftPiece, DrawClass, Error, Mesh, PartImages, Piece, Vertex,
    scene_file::images::pixel,
};

/// A vertex colour takes the ambient's place, so white must leave room for the lights to add to it.
const WHITE_AS_AMBIENT: f32 = 0.5;

/// `faces` is a count and then vertex numbers. There is no piece if it has none.
pub(super) fn build(
    faces: Span,
    layer: &[Corner],
    material: &Material,
    remarks: &mut Remarks,
) -> Result<Option<DraftPiece>, Error> {
    let (mut corners, triangles) = gather(faces, layer)?;
    if !fill_in_normals(&mut corners, &triangles) {
        remarks.add(faces.line, "most normals of these faces point against their winding");
    }
    let alpha =
        |color: Vec4| if material.is_transparent { color.w * material.diffuse.w } else { 1.0 };
    let Some(first) = corners.first().map(|corner| corner.color) else { return Ok(None) };
    // One colour all over becomes the piece's, and the room's ambient stays. A piece has only one
    // opacity map, though, so a textured one needs its vertices to fade it further.
    let is_plain = corners.iter().all(|corner| corner.color == first)
        && (material.opacity.is_none() || alpha(first) >= 1.0);

    let vertices = corners.iter().map(|&Corner { position, normal, uv, color }| {
        let [r, g, b] = bytes(color.truncate().min(Vec3::ONE) * WHITE_AS_AMBIENT);
        Vertex { position, normal, uv, color: [r, g, b, byte(alpha(color))] }
    });
    let mesh = Mesh::new(vertices.collect(), vec![triangles], !is_plain);
    let mut piece = Piece::new(Arc::new(mesh), Placement::IDENTITY);
    let tint = if is_plain { first } else { Vec4::ONE };
    piece.settings.color = bytes((material.diffuse * tint).truncate());
    piece.settings.culling = Culling::ShowBoth;
    if material.is_transparent {
        piece.settings.draw_class = DrawClass::TRANSLUCENT;
    }
    piece.identity.name = Some(material.name.clone()).filter(|name| !name.is_empty());

    let veil = Some(byte(alpha(first))).filter(|&level| is_plain && level < u8::MAX);
    let veil = veil.map(|level| pixel(format!("of opacity {level}"), [level; 3]));
    let images = PartImages {
        diffuse: material.texture.clone(),
        opacity: veil.or(material.opacity.clone()),
        sphere_map: None,
    };
    Ok(Some(DraftPiece { piece, images: vec![images] }))
}

/// The corners that the faces use, and the faces turned counter-clockwise.
fn gather(faces: Span, layer: &[Corner]) -> Result<(Vec<Corner>, Vec<[u32; 3]>), Error> {
    let mut corners = Vec::new();
    let mut renumbered = HashMap::new();
    let mut numbers = Vec::new();
    for word in faces.words().skip(1) {
        let number: usize = word.integer()?;
        let corner = layer.get(number).ok_or_else(|| {
            word.error(Mistake::NoSuchItem { kind: "vertex", number, count: layer.len() })
        })?;
        numbers.push(*renumbered.entry(number).or_insert_with(|| {
            corners.push(*corner);
            corners.len() as u32 - 1
        }));
    }
    Ok((corners, numbers.as_chunks().0.iter().map(|&[a, b, c]| [a, c, b]).collect()))
}

/// Gives a corner that has no normal that of its faces. False if most of the others oppose theirs.
fn fill_in_normals(corners: &mut [Corner], triangles: &[[u32; 3]]) -> bool {
    let mut sums = vec![Vec3::ZERO; corners.len()];
    for triangle in triangles {
        let [a, b, c] = triangle.map(|number| corners[number as usize].position);
        triangle.iter().for_each(|&number| sums[number as usize] += (b - a).cross(c - a));
    }
    let mut opposed = 0;
    for (corner, sum) in corners.iter_mut().zip(sums) {
        opposed += usize::from(corner.normal.dot(sum) < 0.0);
        if corner.normal == Vec3::ZERO {
            corner.normal = sum.normalize_or_zero();
        }
    }
    opposed * 2 <= corners.len()
}

fn byte(share: f32) -> u8 {
    (share * 255.0).round() as u8
}

fn bytes(color: Vec3) -> [u8; 3] {
    color.to_array().map(byte)
}

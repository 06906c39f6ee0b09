//! Where each node of a glTF stands.

use std::collections::HashSet;

use glam::{Mat3, Mat4, Quat, Vec3};
use gltf::{Document, Node};
use litview_lighting::Placement;

use super::error::GltfError;

/// The nodes of the file's scene, each before its children, with their transforms to the world.
pub(super) fn walk(document: &Document) -> Result<Vec<(Node<'_>, Mat4)>, GltfError> {
    let roots: Vec<_> = match document.default_scene().or_else(|| document.scenes().next()) {
        Some(scene) => scene.nodes().collect(),
        None => {
            let children = document.nodes().flat_map(|node| node.children());
            let children: HashSet<_> = children.map(|child| child.index()).collect();
            document.nodes().filter(|node| !children.contains(&node.index())).collect()
        }
    };
    let mut pending: Vec<_> = roots.into_iter().rev().map(|root| (root, Mat4::IDENTITY)).collect();
    let mut seen = HashSet::new();
    let mut nodes = Vec::new();
    while let Some((node, parent)) = pending.pop() {
        if !seen.insert(node.index()) {
            return Err(GltfError::NotATree(node.index()));
        }
        let world = parent * Mat4::from_cols_array_2d(&node.transform().matrix());
        let first_child = pending.len();
        pending.extend(node.children().map(|child| (child, world)));
        pending[first_child..].reverse();
        nodes.push((node, world));
    }
    Ok(nodes)
}

/// A node's transform, split into what a placement can hold and the rest.
pub(super) struct Pose {
    pub placement: Placement,
    /// To be applied to the vertices. A placement has no shear, and under a negative scale the game
    /// would turn the faces inside out and shrink the light box.
    pub baked: Option<Mat3>,
}

impl Pose {
    /// `scale` is the millimetres in one unit. A node that is scaled to nothing has no pose.
    pub fn of(world: Mat4, scale: f32) -> Result<Option<Self>, GltfError> {
        let origin = world.w_axis.truncate() * scale;
        let linear = Mat3::from_mat4(world);
        let axes = [linear.x_axis, linear.y_axis, linear.z_axis];
        let lengths = Vec3::from(axes.map(Vec3::length));
        if !origin.is_finite() || !lengths.is_finite() {
            return Err(GltfError::TransformNotFinite);
        }
        if lengths == Vec3::ZERO {
            return Ok(None);
        }
        let turn = upright(linear).unwrap_or(Mat3::IDENTITY);
        let rest = turn.transpose() * linear;
        let is_scale = lengths.min_element() > 0.0
            && (rest * Mat3::from_diagonal(lengths.recip())).abs_diff_eq(Mat3::IDENTITY, 1e-5);
        let (scale, baked) = if is_scale { (lengths, None) } else { (Vec3::ONE, Some(rest)) };
        let rotation = Quat::from_mat3(&turn).normalize();
        Ok(Some(Self { placement: Placement { origin, rotation, scale }, baked }))
    }
}

/// The rotation that keeps a transform's X axis and its XY plane.
fn upright(linear: Mat3) -> Option<Mat3> {
    let x = linear.x_axis.try_normalize()?;
    let z = x.cross(linear.y_axis).try_normalize()?;
    // Nearly parallel axes leave a cross product that is mostly rounding error.
    (x.dot(z).abs() < 1e-5).then(|| Mat3::from_cols(x, z.cross(x), z))
}

//! `EXT_mesh_gpu_instancing`, by which one node places its mesh many times.

use std::collections::HashMap;

use glam::{Mat4, Quat, Vec3};
use gltf::{
    Accessor, Buffer, Document,
    accessor::{DataType, Dimensions, Item, Iter},
};
use serde_json::Value;

use super::buffers::Buffers;
use super::error::GltfError;

pub(super) const EXTENSION: &str = "EXT_mesh_gpu_instancing";

/// The extension's `attributes`, by the number of the node that has them.
pub(super) struct Instances(HashMap<usize, Value>);

impl Instances {
    pub fn find(root: &Value) -> Self {
        let nodes = root["nodes"].as_array().into_iter().flatten().enumerate();
        let instanced = nodes.filter_map(|(index, node)| {
            Some((index, node["extensions"][EXTENSION].get("attributes")?.clone()))
        });
        Self(instanced.collect())
    }

    /// The transform of each copy of a node's mesh, within the node. An ordinary node has one.
    pub fn transforms(
        &self,
        node: usize,
        document: &Document,
        buffers: &Buffers,
    ) -> Result<Vec<Mat4>, GltfError> {
        let Some(attributes) = self.0.get(&node) else { return Ok(vec![Mat4::IDENTITY]) };
        let accessor = |name: &'static str, shape, types: &[DataType]| {
            let Some(index) = attributes.get(name) else { return Ok(None) };
            let found = index.as_u64().and_then(|index| document.accessors().nth(index as usize));
            let accessor = found.ok_or(GltfError::NoInstanceAccessor(name))?;
            buffers.check(&accessor, &[shape], types).map(|()| Some(accessor))
        };
        let vectors = |name| -> Result<Vec<[f32; 3]>, GltfError> {
            let accessor = accessor(name, Dimensions::Vec3, &[DataType::F32])?;
            Ok(accessor.map(|accessor| items(accessor, buffers).collect()).unwrap_or_default())
        };
        let translations = vectors("TRANSLATION")?;
        let scales = vectors("SCALE")?;
        let rotation_types = [DataType::F32, DataType::I8, DataType::I16];
        let rotations = accessor("ROTATION", Dimensions::Vec4, &rotation_types)?;
        let rotations = rotations.map(|it| read_rotations(it, buffers)).unwrap_or_default();

        let count = translations.len().max(rotations.len()).max(scales.len()).max(1);
        let transforms = (0..count).map(|index| {
            Mat4::from_scale_rotation_translation(
                scales.get(index).copied().map_or(Vec3::ONE, Vec3::from),
                rotations.get(index).copied().unwrap_or(Quat::IDENTITY),
                translations.get(index).copied().map_or(Vec3::ZERO, Vec3::from),
            )
        });
        Ok(transforms.collect())
    }
}

/// Integers stand for fractions of their largest value, which normalising takes care of.
fn read_rotations(accessor: Accessor, buffers: &Buffers) -> Vec<Quat> {
    let rotation = |parts: [f32; 4]| Quat::from_array(parts).normalize();
    match accessor.data_type() {
        DataType::I8 => {
            items(accessor, buffers).map(|parts: [i8; 4]| rotation(parts.map(f32::from))).collect()
        }
        DataType::I16 => {
            items(accessor, buffers).map(|parts: [i16; 4]| rotation(parts.map(f32::from))).collect()
        }
        _ => items(accessor, buffers).map(rotation).collect(),
    }
}

fn items<T: Item>(accessor: Accessor, buffers: &Buffers) -> impl Iterator<Item = T> {
    Iter::new(accessor, |buffer: Buffer| buffers.get(&buffer)).into_iter().flatten()
}

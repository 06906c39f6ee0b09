//! Finds images that a glTF clamps or mirrors. The game repeats every image.

use gltf::{Primitive, texture::WrappingMode};

use crate::{Mesh, scene_file::sources::Sources};

/// UVs that are meant to end at an image's edge may pass it by this much.
const SLACK: f32 = 0.001;

/// Warns of each material whose faces reach past such an image. `primitives` are the mesh's parts.
pub(super) fn warn_of_repeats(mesh: &Mesh, primitives: &[Primitive], sources: &mut Sources) {
    for (primitive, part) in primitives.iter().zip(mesh.parts()) {
        let material = primitive.material();
        let Some(info) = material.pbr_metallic_roughness().base_color_texture() else { continue };
        let sampler = info.texture().sampler();
        let corners = mesh.triangles()[part.start as usize..part.end as usize].as_flattened();
        let leaves_image = |axis: usize| {
            let mut places = corners.iter().map(|&index| mesh.vertices()[index as usize].uv[axis]);
            places.any(|place| !(-SLACK..=1.0 + SLACK).contains(&place))
        };
        for (axis, mode) in [sampler.wrap_s(), sampler.wrap_t()].into_iter().enumerate() {
            let wish = match mode {
                WrappingMode::Repeat => continue,
                WrappingMode::ClampToEdge => "clamped (Extend or Clip in Blender)",
                WrappingMode::MirroredRepeat => "mirrored",
            };
            if leaves_image(axis) {
                let number = material.index().unwrap_or_default();
                let name = material.name().map(|name| format!(" ({name:.64})")).unwrap_or_default();
                sources.warn(format!(
                    "material {number}{name}: its image is {wish}, but the game would repeat it, \
                     so it is drawn repeated"
                ));
            }
        }
    }
}

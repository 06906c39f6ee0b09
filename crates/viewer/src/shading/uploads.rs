//! The meshes and textures on the graphics adapter.
//!
//! Each is uploaded once and found again by the address of its `Arc`, so a reload uploads only what
//! it replaced.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Weak};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use litview_lighting::Specular;
use litview_lit::{Anisotropy, Mipmaps};
use litview_scenery::{Material, Mesh, Piece, TexelFormat, Texture};

use super::{buffer, gpu, uniform};

#[derive(Resource, Default)]
pub struct Uploads {
    meshes: Cache<Mesh, MeshBuffers>,
    textures: Cache<Texture, TextureView>,
    materials: HashMap<MaterialKey, BindGroup>,
    samplers: HashMap<(u8, u8, u16), Sampler>,
    staging: Staging,
}

/// What sets a material apart from the others.
#[derive(PartialEq, Eq, Hash)]
struct MaterialKey {
    /// The addresses of its textures.
    images: [Option<usize>; 4],
    alpha_threshold: u8,
    specular: Option<Specular>,
}

/// Each upload lies in a second buffer until the adapter has taken it. Waiting for that now and
/// then keeps a large room from being in memory once more.
#[derive(Default)]
struct Staging {
    bytes: usize,
}

impl Staging {
    const MOST_BYTES: usize = 4 << 20;

    fn make_room(&mut self, bytes: usize, device: &RenderDevice, queue: &RenderQueue) {
        if self.bytes > Self::MOST_BYTES {
            queue.submit([]);
            // A lost adapter is reported by the frame's own submission.
            device.poll(PollType::wait_indefinitely()).ok();
            self.bytes = 0;
        }
        self.bytes += bytes;
    }
}

#[derive(Clone)]
struct MeshBuffers {
    /// Laid out as [`vertex_layout`](super::vertex_layout) says.
    vertices: Buffer,
    /// Three for each triangle.
    indices: Buffer,
}

/// The triangles of one material of a piece, on the graphics adapter.
pub struct Part {
    mesh: MeshBuffers,
    material: BindGroup,
    indices: Range<u32>,
}

impl Part {
    /// Draws it once for each of `models`, which the shader gets as the number of the instance.
    pub fn draw<'a>(&'a self, pass: &mut TrackedRenderPass<'a>, models: Range<u32>) {
        pass.set_bind_group(1, &self.material, &[]);
        pass.set_vertex_buffer(0, self.mesh.vertices.slice(..));
        pass.set_index_buffer(self.mesh.indices.slice(..), IndexFormat::Uint32);
        pass.draw_indexed(self.indices.clone(), 0, models);
    }

    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.mesh.vertices.id() == other.mesh.vertices.id()
            && self.material.id() == other.material.id()
            && self.indices == other.indices
    }
}

/// The `Weak` keeps the address from being reused while it is a key.
struct Cache<T, V>(HashMap<usize, (Weak<T>, V)>);

impl<T, V> Default for Cache<T, V> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T, V: Clone> Cache<T, V> {
    fn get(&mut self, source: &Arc<T>, upload: impl FnOnce() -> V) -> V {
        self.0
            .entry(address(source))
            .or_insert_with(|| (Arc::downgrade(source), upload()))
            .1
            .clone()
    }

    fn forget_unused(&mut self) {
        self.0.retain(|_, (source, _)| source.strong_count() > 0);
    }
}

fn address<T>(source: &Arc<T>) -> usize {
    Arc::as_ptr(source).addr()
}

pub(super) fn forget_unused(mut uploads: ResMut<Uploads>) {
    let Uploads { meshes, textures, materials, .. } = &mut *uploads;
    meshes.forget_unused();
    textures.forget_unused();
    materials
        .retain(|key, _| key.images.iter().flatten().all(|image| textures.0.contains_key(image)));
}

/// Gives the adapter's copy of something, uploading it on first use.
#[derive(SystemParam)]
pub struct Uploader<'w> {
    uploads: ResMut<'w, Uploads>,
    /// For making buffers and bind groups.
    pub device: Res<'w, RenderDevice>,
    queue: Res<'w, RenderQueue>,
    /// Resolves the layouts of bind groups, and compiles pipelines.
    pub pipeline_cache: Res<'w, PipelineCache>,
}

impl Uploader<'_> {
    /// The parts of a piece that have triangles, each with its material.
    pub fn parts<'a>(&mut self, piece: &'a Piece) -> Vec<(Part, &'a Material)> {
        let mut parts = Vec::new();
        for (triangles, material) in piece.mesh.parts().iter().zip(&piece.materials) {
            if !triangles.is_empty() {
                let part = Part {
                    mesh: self.mesh(&piece.mesh),
                    material: self.material(material),
                    indices: triangles.start * 3..triangles.end * 3,
                };
                parts.push((part, material));
            }
        }
        parts
    }

    fn mesh(&mut self, mesh: &Arc<Mesh>) -> MeshBuffers {
        let Uploads { meshes, staging, .. } = &mut *self.uploads;
        meshes.get(mesh, || {
            let mut upload = |usage, bytes: &[u8]| {
                staging.make_room(bytes.len(), &self.device, &self.queue);
                buffer(&self.device, usage, bytes)
            };
            MeshBuffers {
                vertices: upload(BufferUsages::VERTEX, bytemuck::cast_slice(mesh.vertices())),
                indices: upload(BufferUsages::INDEX, bytemuck::cast_slice(mesh.triangles())),
            }
        })
    }

    /// A white pixel stands in for `None`.
    pub fn texture(&mut self, texture: Option<&Arc<Texture>>) -> TextureView {
        static WHITE: LazyLock<Arc<Texture>> =
            LazyLock::new(|| Arc::new(Texture { data: vec![255; 4], ..grey() }));
        let texture = texture.unwrap_or(&WHITE);
        let Uploads { textures, staging, .. } = &mut *self.uploads;
        textures.get(texture, || upload_texture(&self.device, &self.queue, staging, texture))
    }

    /// A material's images and settings, bound for the room's shader.
    fn material(&mut self, material: &Material) -> BindGroup {
        static GREY: LazyLock<Arc<Texture>> = LazyLock::new(|| Arc::new(grey()));
        let images =
            [&material.diffuse, &material.opacity, &material.sphere_map, &material.player_map];
        let Uploads { textures, materials, staging, .. } = &mut *self.uploads;
        let key = MaterialKey {
            images: images.map(|image| image.as_ref().map(address)),
            alpha_threshold: material.alpha_threshold,
            specular: material.specular,
        };
        let group = materials.entry(key).or_insert_with(|| {
            let mut upload =
                |texture: &Texture| upload_texture(&self.device, &self.queue, staging, texture);
            let [diffuse, opacity, sphere_map, player_map] = images.map(|image| match image {
                Some(texture) => textures.get(texture, || upload(texture)),
                None => textures.get(&GREY, || upload(&GREY)),
            });
            let settings = uniform(&self.device, gpu::Material::from(material));
            let layout = self.pipeline_cache.get_bind_group_layout(&super::material_layout());
            self.device.create_bind_group(
                "room material",
                &layout,
                &BindGroupEntries::sequential((
                    &diffuse,
                    &opacity,
                    settings.as_entire_binding(),
                    &sphere_map,
                    &player_map,
                )),
            )
        });
        group.clone()
    }

    /// A group's texture filtering, with values out of range replaced as the engine does.
    pub fn sampler(&mut self, mipmaps: Mipmaps) -> Sampler {
        let min = if mipmaps.min_level > 9 { 0 } else { mipmaps.min_level };
        let max = if mipmaps.max_level > 9 { 5 } else { mipmaps.max_level }.max(min);
        let anisotropy_clamp = match mipmaps.anisotropy {
            Anisotropy::X1 | Anisotropy::Unknown(_) => 1,
            Anisotropy::X2 => 2,
            Anisotropy::X4 => 4,
        };
        let sampler =
            self.uploads.samplers.entry((min, max, anisotropy_clamp)).or_insert_with(|| {
                self.device.create_sampler(&SamplerDescriptor {
                    address_mode_u: AddressMode::Repeat,
                    address_mode_v: AddressMode::Repeat,
                    mag_filter: FilterMode::Linear,
                    min_filter: FilterMode::Linear,
                    mipmap_filter: MipmapFilterMode::Linear,
                    lod_min_clamp: min.into(),
                    lod_max_clamp: max.into(),
                    anisotropy_clamp,
                    ..default()
                })
            });
        sampler.clone()
    }
}

fn grey() -> Texture {
    Texture {
        width: 1,
        height: 1,
        format: TexelFormat::Rgba8,
        levels: 1,
        has_alpha: true,
        data: vec![128, 128, 128, 255],
    }
}

fn upload_texture(
    device: &RenderDevice,
    queue: &RenderQueue,
    staging: &mut Staging,
    texture: &Texture,
) -> TextureView {
    let largest = device.limits().max_texture_dimension_2d;
    let takes_dxt = device.features().contains(WgpuFeatures::TEXTURE_COMPRESSION_BC)
        && (texture.width | texture.height).is_multiple_of(4);
    let texture = match texture.format {
        _ if texture.width.max(texture.height) > largest => Cow::Owned(grey()),
        format if format == TexelFormat::Rgba8 || takes_dxt => Cow::Borrowed(texture),
        _ => Cow::Owned(texture.decompressed()),
    };
    staging.make_room(texture.data.len(), device, queue);
    // Not the sRGB formats: the game works on the stored bytes.
    let format = match texture.format {
        TexelFormat::Rgba8 => TextureFormat::Rgba8Unorm,
        TexelFormat::Dxt1 => TextureFormat::Bc1RgbaUnorm,
        TexelFormat::Dxt3 => TextureFormat::Bc2RgbaUnorm,
        TexelFormat::Dxt5 => TextureFormat::Bc3RgbaUnorm,
    };
    let descriptor = TextureDescriptor {
        label: Some("room"),
        size: Extent3d { width: texture.width, height: texture.height, depth_or_array_layers: 1 },
        mip_level_count: texture.levels,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage: TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    };
    device
        .create_texture_with_data(queue, &descriptor, TextureDataOrder::MipMajor, &texture.data)
        .create_view(&default())
}

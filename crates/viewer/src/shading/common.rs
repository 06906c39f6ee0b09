//! What the render passes have in common: those of the room, its filters, its lines and a rig.

use bevy::core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT;
use bevy::core_pipeline::{Core3d, Core3dSystems};
use bevy::ecs::system::ScheduleSystem;
use bevy::mesh::VertexBufferLayout;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, RenderDevice};
use bevy::render::view::{ExtractedView, ViewDepthTexture, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::shader::ShaderDefVal;
use bytemuck::Pod;
use litview_scenery::{Blend, Culling};

/// The kind of picture that a pipeline draws on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Target {
    /// How its colours are stored.
    pub format: TextureFormat,
    /// The samples of each pixel.
    pub samples: u32,
}

impl Target {
    /// That of a camera.
    pub fn of(view: &ExtractedView, msaa: &Msaa) -> Self {
        Self { format: view.target_format, samples: msaa.samples() }
    }
}

/// Adds a render pass to every 3D camera: its pipeline, the systems that prepare its buffers, and
/// the one that draws. That one says where it comes among Bevy's main passes.
pub fn add_pass<P: SpecializedRenderPipeline<Key: Send + Sync> + Resource, A, B>(
    app: &mut App,
    pipeline: P,
    prepare: impl IntoScheduleConfigs<ScheduleSystem, A>,
    draw: impl IntoScheduleConfigs<ScheduleSystem, B>,
) {
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app
        .insert_resource(pipeline)
        .init_resource::<SpecializedRenderPipelines<P>>()
        .add_systems(Render, prepare.in_set(RenderSystems::PrepareBindGroups))
        .add_systems(Core3d, draw.in_set(Core3dSystems::MainPass));
}

/// The settings in which the pipelines differ.
pub struct PipelineSettings<'a> {
    /// The name in a graphics debugger.
    pub label: &'static str,
    /// Has both the vertex and the fragment function.
    pub shader: &'a Handle<Shader>,
    /// The names that the shader's `#ifdef`s find.
    pub shader_defs: Vec<ShaderDefVal>,
    /// The bind groups, in order.
    pub layout: Vec<BindGroupLayoutDescriptor>,
    /// The one vertex buffer.
    pub vertices: VertexBufferLayout,
    /// Which sides of a triangle are drawn.
    pub culling: Culling,
    /// What is drawn on.
    pub target: Target,
    /// How a new pixel joins the one that is there.
    pub blend: Blend,
    /// Which pixels pass. Bevy's depth is greatest at the eye.
    pub depth_test: CompareFunction,
    /// Whether what is drawn hides what comes later.
    pub writes_depth: bool,
}

impl PipelineSettings<'_> {
    /// The pipeline, in Bevy's terms.
    pub fn descriptor(self) -> RenderPipelineDescriptor {
        let cull_mode = match self.culling {
            Culling::ShowFront => Some(Face::Back),
            Culling::ShowBack => Some(Face::Front),
            Culling::ShowBoth => None,
        };
        RenderPipelineDescriptor {
            label: Some(self.label.into()),
            layout: self.layout,
            vertex: VertexState {
                shader: self.shader.clone(),
                shader_defs: self.shader_defs.clone(),
                buffers: vec![self.vertices],
                ..default()
            },
            fragment: Some(FragmentState {
                shader: self.shader.clone(),
                shader_defs: self.shader_defs,
                targets: vec![Some(ColorTargetState {
                    format: self.target.format,
                    blend: blend_state(self.blend),
                    write_mask: ColorWrites::COLOR,
                })],
                ..default()
            }),
            primitive: PrimitiveState { cull_mode, ..default() },
            depth_stencil: Some(DepthStencilState {
                format: CORE_3D_DEPTH_FORMAT,
                depth_write_enabled: Some(self.writes_depth),
                depth_compare: Some(self.depth_test),
                stencil: default(),
                bias: default(),
            }),
            multisample: MultisampleState { count: self.target.samples, ..default() },
            ..default()
        }
    }
}

fn blend_state(blend: Blend) -> Option<BlendState> {
    let (src_factor, dst_factor) = match blend {
        Blend::Alpha => (BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha),
        Blend::AddByAlpha => (BlendFactor::SrcAlpha, BlendFactor::One),
        Blend::Add => (BlendFactor::One, BlendFactor::One),
        Blend::Brighten => (BlendFactor::Dst, BlendFactor::One),
        Blend::Replace => return None,
    };
    Some(BlendState {
        color: BlendComponent { src_factor, dst_factor, operation: BlendOperation::Add },
        alpha: BlendComponent::REPLACE,
    })
}

/// What a render system asks for to draw on a camera's picture.
pub type CameraTextures =
    (&'static ExtractedCamera, &'static ViewTarget, &'static ViewDepthTexture);

/// Starts a pass on a camera's colours and depth.
pub fn begin_pass<'a>(
    context: &'a mut RenderContext,
    label: &str,
    (camera, target, depth): (&ExtractedCamera, &ViewTarget, &ViewDepthTexture),
) -> TrackedRenderPass<'a> {
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some(label),
        color_attachments: &[Some(target.get_color_attachment())],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Store)),
        ..default()
    });
    if let Some(viewport) = &camera.viewport {
        pass.set_camera_viewport(viewport);
    }
    pass
}

/// Takes points of the world to a camera's clip space.
pub fn clip_from_world(view: &ExtractedView) -> Mat4 {
    view.clip_from_view * view.world_from_view.to_matrix().inverse()
}

/// A new buffer that holds `items`.
pub fn buffer<T: Pod>(device: &RenderDevice, usage: BufferUsages, items: &[T]) -> Buffer {
    let contents = bytemuck::cast_slice(items);
    device.create_buffer_with_data(&BufferInitDescriptor { label: None, contents, usage })
}

/// A shader's single value.
pub fn uniform<T: Pod>(device: &RenderDevice, value: T) -> Buffer {
    buffer(device, BufferUsages::UNIFORM, &[value])
}

/// A shader's array. That may not be empty, so a blank item stands in for none.
pub fn storage<T: Pod>(device: &RenderDevice, items: &[T]) -> Buffer {
    let blank = [T::zeroed()];
    buffer(device, BufferUsages::STORAGE, if items.is_empty() { &blank } else { items })
}

/// A picture that one pass draws on and a later one reads.
pub fn offscreen_texture(device: &RenderDevice, size: UVec2, format: TextureFormat) -> TextureView {
    let texture = device.create_texture(&TextureDescriptor {
        label: None,
        size: Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage: TextureUsages::TEXTURE_BINDING | TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    });
    texture.create_view(&default())
}

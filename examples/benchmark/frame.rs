//! The time of one frame, against Bevy's own materials and lights.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::render::renderer::RenderAdapterInfo;
use bevy_light::{DirectionalLight, LightPlugin, PointLight};
use bevy_pbr::{MeshMaterial3d, PbrPlugin, StandardMaterial};
use litview_editor::{Action, Editor, Layer, Lens, Viewpoint};
use litview_lit::Shape;
use litview_room::{CharacterFolders, CharacterLoader, OpenOptions, Room};
use litview_scenery::{Piece, Texture};
use litview_viewer::{Preview, RoomCamera, RoomPlugin};
use litview_windowing::{Headless, OrbitCamera};

use crate::row::{Row, median, timed};
use crate::village::Village;

const SIZE: UVec2 = UVec2::new(1280, 720);
/// Each renderer draws for about this long, and at least `FEWEST_FRAMES`.
const DRAWING: Duration = Duration::from_secs(2);
const FEWEST_FRAMES: usize = 7;
/// Bevy's lights are made for metres.
const METRE: f32 = 1000.0;

#[derive(Resource)]
struct MainSchedule {
    start: Instant,
    times: Vec<Duration>,
}

/// Both draw the whole village from above, with 4× multisampling and no gizmos. Only ours draws
/// the character too.
pub fn rows(village: &Village) -> Result<[Row; 2]> {
    let mut editor = Editor::new(Room::open(&village.unpacked_archive, &OpenOptions::default())?);
    let view = editor.frame_all(Lens { fov: Lens::DEFAULT_FOV, aspect: 16.0 / 9.0 });
    let folders = CharacterFolders::find(Some(&village.archive), None);
    let character = CharacterLoader::default().load(editor.choices().who, folders);
    ensure!(character.body.is_some(), "the village's character was not read");
    editor.apply(Action::SetCharacter(Arc::new(character)));
    editor.apply(Action::Show(Layer::Gizmos, false));
    editor.apply(Action::SetOverview(Some(view)));

    let mut ours = Headless::new(SIZE, |app, target| {
        let camera = OrbitCamera::looking(view.eye, view.target, Lens::DEFAULT_FOV);
        app.add_plugins(RoomPlugin)
            .insert_resource(Preview(editor.clone()))
            .insert_resource(MainSchedule { start: Instant::now(), times: Vec::new() })
            .add_systems(First, |mut main: ResMut<MainSchedule>| main.start = Instant::now())
            .add_systems(Last, |mut main: ResMut<MainSchedule>| {
                let time = main.start.elapsed();
                main.times.push(time);
            });
        app.world_mut().spawn((RoomCamera, camera, target));
    })?;
    let adapter = ours.world_mut().resource::<RenderAdapterInfo>().name.clone();
    let own_time = frame_time(&mut ours)?;
    let times = &ours.world_mut().resource::<MainSchedule>().times;
    let main = median(times.len() / 2, |frame| Ok(times[times.len() - 1 - frame]))?;

    let mut standard = Headless::new(SIZE, |app, target| {
        app.add_plugins((LightPlugin, PbrPlugin::default()));
        spawn_standard(app.world_mut(), &editor, view).insert(target);
    })?;
    let standard_time = frame_time(&mut standard)?;
    let what = format!(
        "Frame time on {adapter} against `StandardMaterial` ({:.2} ms and {:.2} ms)",
        own_time.as_secs_f64() * 1e3,
        standard_time.as_secs_f64() * 1e3
    );
    Ok([
        Row::new(what, own_time.div_duration_f64(standard_time), 0.33, "×"),
        Row::time("Of that, the main schedule", main, 2.0),
    ])
}

fn frame_time(headless: &mut Headless) -> Result<Duration> {
    let picture = headless.capture()?;
    let drawn = picture.pixels().filter(|&pixel| pixel != picture.get_pixel(0, 0)).count();
    ensure!(drawn > picture.pixels().len() / 4, "the village was not drawn");
    let mut draw = |_| {
        let (drawn, time) = timed(|| headless.draw());
        Ok(drawn.map(|()| time)?)
    };
    let warming_up = median(3, &mut draw)?;
    median(FEWEST_FRAMES.max(DRAWING.div_duration_f64(warming_up) as usize), draw)
}

/// Gives the camera.
fn spawn_standard<'a>(
    world: &'a mut World,
    editor: &Editor,
    view: Viewpoint,
) -> EntityWorldMut<'a> {
    for piece in &editor.room().scenery().pieces {
        for (part, material) in piece.materials.iter().enumerate() {
            let base_color_texture =
                material.diffuse.as_deref().map(|it| world.add_asset(image(it)));
            let material = world.add_asset(StandardMaterial { base_color_texture, ..default() });
            let mesh = world.add_asset(mesh(piece, part));
            world.spawn((Mesh3d(mesh), MeshMaterial3d::<StandardMaterial>(material)));
        }
    }
    for light in &editor.lighting().lights {
        let place = Transform::from_translation(light.position.unwrap_or_default() / METRE);
        match (light.shape, light.direction(Quat::IDENTITY)) {
            (Shape::Parallel { .. }, Some(way)) => {
                world.spawn((DirectionalLight::default(), place.looking_to(way, Vec3::Y)))
            }
            _ => world.spawn((PointLight { range: light.radius / METRE, ..default() }, place)),
        };
    }
    let fov = Lens::DEFAULT_FOV.to_radians();
    world.spawn((
        (Camera3d::default(), bevy::core_pipeline::tonemapping::Tonemapping::None),
        Projection::Perspective(PerspectiveProjection { fov, ..default() }),
        Transform::from_translation(view.eye / METRE).looking_at(view.target / METRE, Vec3::Y),
    ))
}

fn mesh(piece: &Piece, part: usize) -> Mesh {
    let vertices = piece.mesh.vertices().iter();
    let range = &piece.mesh.parts()[part];
    let positions: Vec<_> =
        vertices.clone().map(|it| piece.placement.point(it.position) / METRE).collect();
    let normals: Vec<_> = vertices.clone().map(|it| piece.placement.normal(it.normal)).collect();
    let triangles = &piece.mesh.triangles()[range.start as usize..range.end as usize];
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, vertices.map(|it| it.uv).collect::<Vec<_>>())
        .with_inserted_indices(Indices::U32(triangles.concat()))
}

/// The village's textures are all DXT1.
fn image(texture: &Texture) -> Image {
    let size = Extent3d { width: texture.width, height: texture.height, depth_or_array_layers: 1 };
    let format = TextureFormat::Bc1RgbaUnormSrgb;
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, default());
    image.data = Some(texture.data.clone());
    image.texture_descriptor.mip_level_count = texture.levels;
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}

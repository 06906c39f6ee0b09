//! A small picture of a room, drawn without a graphics adapter.
//!
//! Every colour comes from `litview-lighting`. Of the screen filters, only the contrast is applied.

mod canvas;
mod images;

use std::io::Cursor;

use glam::Vec3;
use image::{ImageFormat, RgbImage, imageops};
use litview_camera::{Player, Search};
use litview_check::room_surroundings;
use litview_lighting::{
    Atmosphere, Baked, Filters, Illumination, Model, ModelId, Rules, illuminate, live_lights,
    select,
};
use litview_lit::{ColorScale, Group, Rgba};
use litview_room::Room;
use litview_scenery::{Piece, Vertex};

use canvas::{Canvas, Corner, Surface};
use images::SmallImages;

/// The picture is drawn this many times as wide and high, and then reduced, to smooth its edges.
const OVERSAMPLING: u32 = 2;

/// A room as the game's camera shows it, by the lights and the fog of the group in force there.
#[derive(Clone, PartialEq, Eq, derive_more::Debug)]
pub struct Thumbnail(#[debug(skip)] RgbImage);

impl Thumbnail {
    /// In pixels.
    pub const WIDTH: u32 = 192;
    /// In pixels.
    pub const HEIGHT: u32 = 108;

    /// The room as it is seen while the player stands there.
    pub fn seen_by(room: &Room, player: &Player, rules: Rules) -> Self {
        let search = Search::placed(room.cam(), player);
        let view = room.cam().view(search.area(), player, 0.0, room.camera_walls());
        // A room that has no lights yet would be black, so it shows its textures as they are.
        let no_group = Group {
            scenery_ambient: Rgba::new(255, 255, 255, 128),
            model_scale: ColorScale::X1,
            ..Group::default()
        };
        let own_group = room.lit().group(room.slot_in_force(search.slot()));
        let group = own_group.unwrap_or(&no_group);
        let lights = live_lights(group, room.lit().layout, 0, &room_surroundings(room, group));
        let atmosphere = Atmosphere::of(group);
        let forward = view.rotation() * Vec3::NEG_Z;

        let mut canvas =
            Canvas::new(Self::WIDTH * OVERSAMPLING, Self::HEIGHT * OVERSAMPLING, &view, atmosphere);
        let mut images = SmallImages::default();
        for index in room.scenery().draw_order(view.eye) {
            let piece = &room.scenery().pieces[index];
            let mut model = Model { id: Some(ModelId::Piece(index)), ..piece.model() };
            if own_group.is_none() {
                // The white ambient would wash baked colours out.
                model.baked = model.baked.and(Some(Baked::Alone));
            }
            let is_in_view = canvas.may_show(model.volume.centre(), model.volume.bounding_radius());
            if is_in_view && !atmosphere.culls(&model, view.eye, forward) {
                let used = select(&lights, &model, rules).used;
                let illumination = illuminate(group, &lights, &model, &used, view.rotation());
                draw_piece(&mut canvas, piece, &illumination, &mut images);
            }
        }

        let mut picture = imageops::thumbnail(&canvas.into_image(), Self::WIDTH, Self::HEIGHT);
        if let Some(contrast) = Filters::of(group).contrast {
            picture.pixels_mut().for_each(|pixel| pixel.0 = contrast.apply(pixel.0));
        }
        Self(picture)
    }

    /// Three bytes for each pixel, row by row from the top.
    pub fn rgb(&self) -> &[u8] {
        self.0.as_raw()
    }

    pub(super) fn to_png(&self) -> Option<Vec<u8>> {
        let mut png = Cursor::new(Vec::new());
        self.0.write_to(&mut png, ImageFormat::Png).ok()?;
        Some(png.into_inner())
    }

    pub(super) fn from_png(png: &[u8]) -> Option<Self> {
        let picture = image::load_from_memory_with_format(png, ImageFormat::Png).ok()?.into_rgb8();
        (picture.dimensions() == (Self::WIDTH, Self::HEIGHT)).then_some(Self(picture))
    }
}

fn draw_piece(
    canvas: &mut Canvas,
    piece: &Piece,
    illumination: &Illumination,
    images: &mut SmallImages,
) {
    let mesh = &piece.mesh;
    let light_vertex = |vertex: &Vertex| {
        let world = piece.in_world(vertex);
        let material = piece.settings.color;
        let lit = illumination.vertex_color(world.position, world.normal, world.color, material);
        let color = Vec3::from(lit.map(f32::from)).extend(255.0 * mesh.alpha(vertex));
        Corner { position: canvas.to_view(world.position), color, uv: vertex.uv }
    };
    let corners: Vec<_> = mesh.vertices().iter().map(light_vertex).collect();
    for (part, material) in mesh.parts().iter().zip(&piece.materials) {
        let surface = Surface {
            diffuse: material.diffuse.as_ref().and_then(|texture| images.of(texture)),
            opacity: material.opacity.as_ref().and_then(|texture| images.of(texture)),
            alpha_threshold: material.alpha_threshold,
            alpha_from_diffuse: material.alpha_from_diffuse,
            illumination,
            culling: piece.settings.culling,
            blend: piece.settings.blend,
        };
        for triangle in &mesh.triangles()[part.start as usize..part.end as usize] {
            canvas.draw(triangle.map(|index| corners[index as usize]), &surface);
        }
    }
}

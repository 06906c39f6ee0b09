//! What one camera sees of the preview, as plain lists for the render world.

use std::collections::HashSet;
use std::sync::Arc;

use bevy::camera::primitives::{Frustum, Sphere};
use bevy::prelude::*;
use bevy::render::extract_component::ExtractComponent;
use litview_editor::{Editor, LitModel, ViewMode};
use litview_lighting::{Illumination, Pressure};
use litview_lit::Mipmaps;
use litview_scenery::Piece;

use super::gpu;
use crate::overlay::{self, CapMap};
use crate::shadows::Shadows;
use crate::{OtherSide, Preview, RoomCamera};

/// The overlay has no fog to take its background from.
const OVERLAY_BACKGROUND: [u8; 3] = [16, 17, 20];

/// What a camera draws in the room's pass. A [`RoomCamera`] gets a new one in each frame.
#[derive(Component, Clone, Default, ExtractComponent)]
pub struct Picture(pub(super) Arc<Contents>);

#[derive(Default)]
pub(super) struct Contents {
    pub scene: gpu::Scene,
    /// In the order of drawing.
    pub pieces: Vec<Piece>,
    /// One for each piece.
    pub models: Vec<gpu::Model>,
    pub hardware_lights: Vec<gpu::HardwareLight>,
    pub mipmaps: Mipmaps,
    pub shows_specular: bool,
    /// Whether its pieces leave the depth alone, so that glows add up in any order.
    pub is_ghostly: bool,
    /// Present in the cap view.
    pub cap_map: Option<CapMap>,
    /// The indices of the pieces that belong to characters. No shadow falls on those.
    pub actor_parts: HashSet<usize>,
    pub shadows: Shadows,
}

type Shot<'a> =
    (&'a mut Picture, &'a mut Camera, &'a GlobalTransform, &'a Projection, Has<OtherSide>);

pub(super) fn compose(preview: Res<Preview>, mut cameras: Query<Shot, With<RoomCamera>>) {
    for (mut picture, mut camera, transform, projection, is_other) in &mut cameras {
        if !camera.is_active {
            continue;
        }
        let editor = preview.side(is_other);
        let contents = Contents::new(editor, transform, &projection.compute_frustum(transform));
        let fog = editor.atmosphere(transform.translation());
        let [r, g, b] =
            if contents.cap_map.is_some() { OVERLAY_BACKGROUND } else { fog.background() };
        camera.clear_color = Color::srgb_u8(r, g, b).into();
        picture.0 = Arc::new(contents);
    }
}

impl Picture {
    /// Pieces in this order that show twice their texel times their vertex colour.
    pub fn glowing(pieces: Vec<Piece>) -> Self {
        let unlit =
            Illumination { ambient: [0; 3], scale: 2, hardware_lights: Vec::new(), baked: None };
        Self(Arc::new(Contents {
            scene: gpu::Scene::plain(),
            models: pieces.iter().map(|piece| gpu::Model::new(piece, &unlit, 0, 0)).collect(),
            pieces,
            is_ghostly: true,
            ..default()
        }))
    }
}

impl Contents {
    fn new(editor: &Editor, camera: &GlobalTransform, frustum: &Frustum) -> Self {
        let eye = camera.translation();
        let choices = editor.choices();
        let lighting = editor.lighting();
        let mipmaps = editor.group().mipmaps;
        let mut contents = Self {
            scene: gpu::Scene::new(editor, eye),
            shows_specular: choices.view == ViewMode::Lit,
            mipmaps,
            shadows: Shadows::new(editor),
            cap_map: (choices.view == ViewMode::Cap).then(|| CapMap::new(editor)),
            ..default()
        };
        let mut late_parts = Vec::new();
        for actor in editor.actors() {
            for part in actor.pieces() {
                if part.settings.draw_class.is_depth_sorted() {
                    late_parts.push((part, actor.lit));
                } else {
                    contents.add_actor_part(editor, part, actor.lit, camera.rotation());
                }
            }
        }
        let scenery = editor.scenery();
        let far = editor.far_culling(eye);
        for index in scenery.draw_order(eye) {
            if !editor.shows_piece(index) {
                continue;
            }
            if scenery.pieces[index].settings.draw_class.is_depth_sorted() {
                for (part, lit) in late_parts.drain(..) {
                    contents.add_actor_part(editor, part, lit, camera.rotation());
                }
            }
            let lit = &lighting.pieces[index];
            let drawn = scenery.pieces[index].drawn_volume();
            let sphere = Sphere { center: drawn.centre().into(), radius: drawn.bounding_radius() };
            let is_culled = far.is_some_and(|fog| fog.culls(&lit.model, eye, *camera.forward()));
            // A tinted glow would hide what lies behind it, for no news.
            let is_idle_glow = contents.cap_map.is_some()
                && scenery.pieces[index].settings.blend.adds()
                && lit.pressure == Pressure::Under;
            if !is_culled && !is_idle_glow && frustum.intersects_sphere(&sphere, false) {
                contents.add(editor, scenery.pieces[index].clone(), lit, camera.rotation());
            }
        }
        for (part, lit) in late_parts {
            contents.add_actor_part(editor, part, lit, camera.rotation());
        }
        contents
    }

    fn add_actor_part(&mut self, editor: &Editor, part: Piece, lit: &LitModel, rotation: Quat) {
        self.actor_parts.insert(self.pieces.len());
        self.add(editor, part, lit, rotation);
    }

    fn add(&mut self, editor: &Editor, piece: Piece, lit: &LitModel, camera_rotation: Quat) {
        if editor.choices().view == ViewMode::Unlit {
            self.models.push(gpu::Model::unlit(&piece));
            self.pieces.push(piece);
            return;
        }
        let light = editor.illuminate(lit, camera_rotation);
        let overlay =
            if self.cap_map.is_some() { overlay::model_word(editor.lighting(), lit) } else { 0 };
        self.models.push(gpu::Model::new(&piece, &light, self.hardware_lights.len(), overlay));
        self.hardware_lights.extend(light.hardware_lights.iter().map(gpu::HardwareLight::from));
        self.pieces.push(piece);
    }
}

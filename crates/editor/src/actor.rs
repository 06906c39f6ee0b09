//! The people in the picture.

use glam::{Quat, Vec3};
use litview_lighting::Placement;
use litview_scenery::{Hit, Piece, Ray, Scenery, Vertex};

use crate::{Body, Editor, Layer, LitModel, Pick, Selected, dummy, enemy_starts};

/// A character to draw.
#[derive(Clone, Copy, Debug)]
pub struct Actor<'a> {
    /// Its model. Actors with the same one share its meshes and images.
    pub body: &'a Body,
    /// Where it stands, in millimetres.
    pub feet: Vec3,
    /// In radians. At 0 it faces +Z, and at a quarter turn +X.
    pub yaw: f32,
    /// Its lights, which are chosen once for all its parts.
    pub lit: &'a LitModel,
}

impl Actor<'_> {
    /// Its parts, placed in the world.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        let rotation = Quat::from_rotation_y(self.yaw);
        self.body.parts.iter().map(move |part| {
            let mut piece = part.clone();
            let origin = self.feet + rotation * part.placement.origin;
            piece.placement = Placement { rotation, ..Placement::at(origin) };
            piece
        })
    }

    /// Where a ray meets it, and that point as a pick of the dummy of `model`.
    pub(crate) fn hit(&self, ray: Ray, model: Selected) -> Option<(Hit, Pick)> {
        let parts = Scenery::of(self.pieces().collect());
        let hit = parts.hit(ray)?;
        let corners = parts.pieces[hit.piece].corners(hit.triangle)?;
        let blend = |of: fn(&Vertex) -> Vec3| (0..3).map(|i| of(corners[i]) * hit.weights[i]).sum();
        let position = blend(|corner| corner.position);
        let normal = blend(|corner| corner.normal);
        Some((hit, Pick::Dummy { model, position, normal }))
    }
}

impl Editor {
    /// The characters that are shown.
    pub fn actors(&self) -> Vec<Actor<'_>> {
        let mut actors = Vec::new();
        if self.choices.shows(Layer::Figure) {
            actors.push(self.figure_actor());
        }
        actors.extend(
            self.shown_enemy_starts().map(|(_, start, lit)| enemy_starts::actor(start, lit)),
        );
        actors
    }

    /// The point of the figure that a ray meets.
    pub fn pick_figure(&self, ray: Ray) -> Option<Pick> {
        let (hit, on_dummy) = self.figure_actor().hit(ray, Selected::Figure)?;
        let Hit { piece: part, triangle, weights, .. } = hit;
        let on_character = Pick::Character { part, triangle, weights };
        Some(if self.choices.body().is_some() { on_character } else { on_dummy })
    }

    pub(crate) fn figure_actor(&self) -> Actor<'_> {
        let figure = self.choices.figure;
        let lit = &self.lighting().figure;
        let body = self.choices.body().unwrap_or(dummy::body());
        Actor { body, feet: figure.feet, yaw: figure.yaw, lit }
    }
}

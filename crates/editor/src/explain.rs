//! Why the selected model has the colour that it has.

use glam::{Quat, Vec2, Vec3};
use litview_lighting::{Explanation, Placement, Scene, Surface};
use litview_scenery::Piece;

use crate::{Editor, Figure, Layer, LitModel, Selected, ViewMode};

/// A point of a model. It keeps its place on the model when that moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    /// On a triangle of the scenery.
    Piece {
        /// The piece's index in the scenery.
        piece: usize,
        /// The triangle's index in its mesh.
        triangle: usize,
        /// The share of each corner.
        weights: Vec3,
    },
    /// On a triangle of the real character.
    Character {
        /// The part's index in the body.
        part: usize,
        /// The triangle's index in its mesh.
        triangle: usize,
        /// The share of each corner.
        weights: Vec3,
    },
    /// On a grey dummy, in its own space.
    Dummy {
        /// The figure or an enemy start.
        model: Selected,
        /// From its feet, in millimetres.
        position: Vec3,
        /// The way that its surface faces there.
        normal: Vec3,
    },
}

/// Where a camera is and which way it looks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// In millimetres.
    pub eye: Vec3,
    /// Takes camera space, which looks along −Z, to the world.
    pub rotation: Quat,
}

/// The top of the chest, which most lamps in front or above can reach.
const CHEST: Vec3 = Vec3::new(0.0, 1440.0, 96.0);
const CHEST_NORMAL: Vec3 = Vec3::new(0.0, 0.6, 0.8);

impl Pick {
    /// The model that the point is on.
    pub fn model(self) -> Selected {
        match self {
            Self::Piece { piece, .. } => Selected::Piece(piece),
            Self::Dummy { model, .. } => model,
            Self::Character { .. } => Selected::Figure,
        }
    }
}

impl Editor {
    /// The selected piece or character, if one is selected.
    pub fn selected_model(&self) -> Option<&LitModel> {
        match self.choices.selected? {
            Selected::Piece(index) => self.lighting().pieces.get(index),
            Selected::Figure => Some(&self.lighting().figure),
            Selected::EnemyStart(index) => self.lighting().enemy_starts.get(index),
            _ => None,
        }
    }

    /// The point of the selected model that was clicked, or else a typical one. A figure that was
    /// not clicked is explained on the side that faces the camera.
    pub fn explained_surface(&self, camera: Option<Pose>) -> Option<Surface> {
        let selected = self.choices.selected?;
        let pieces = &self.scenery().pieces;
        let mut frame = self.selected_character_frame();
        // The shine of a specular surface depends on the way that the camera looks.
        let rotation = camera.unwrap_or_default().rotation;
        match (self.choices.pick.filter(|pick| pick.model() == selected), selected) {
            (Some(Pick::Dummy { position, normal, .. }), _) => {
                Some(Surface::point(frame.point(position), frame.normal(normal)))
            }
            (Some(Pick::Piece { piece, triangle, weights }), _) => {
                self.surface(pieces.get(piece)?, triangle, weights, rotation)
            }
            (Some(Pick::Character { part, triangle, weights }), _) => {
                self.surface(&self.figure_actor().pieces().nth(part)?, triangle, weights, rotation)
            }
            (None, Selected::Figure | Selected::EnemyStart(_)) => {
                if let Some(camera) = camera {
                    let to_camera = camera.eye - frame.origin;
                    frame.rotation = Quat::from_rotation_y(to_camera.x.atan2(to_camera.z));
                }
                Some(Surface::point(frame.point(CHEST), frame.normal(CHEST_NORMAL)))
            }
            (None, Selected::Piece(index)) => {
                let piece = pieces.get(index)?;
                let triangle = central_triangle(piece).unwrap_or(0);
                self.surface(piece, triangle, Vec3::splat(1.0 / 3.0), rotation)
            }
            _ => None,
        }
    }

    /// Explains [that point](Self::explained_surface). Without a camera, fog is left out.
    pub fn explain(&self, camera: Option<Pose>) -> Option<Explanation> {
        let lit = self.selected_model()?;
        let surface = self.explained_surface(camera)?;
        let lighting = self.lighting();
        let camera_rotation = camera.unwrap_or_default().rotation;
        let scene = Scene {
            group: self.group(),
            lights: &lighting.lights,
            rules: lighting.rules,
            camera_rotation,
        };
        let explanation = match self.with_own_light(lit) {
            Some(own) => own.explain(scene, &lit.model, &surface),
            None => Explanation::new(scene, &lit.model, &lit.selection, &surface),
        };
        let Some(Pose { eye, rotation }) = camera else { return Some(explanation) };
        let depth = (surface.position() - eye).dot(rotation * Vec3::NEG_Z);
        Some(explanation.with_fog(&self.atmosphere(eye), depth))
    }

    /// The frame of the selected enemy start, or else of the figure.
    pub(crate) fn selected_character_frame(&self) -> Placement {
        if let Some(Selected::EnemyStart(index)) = self.choices.selected
            && let Some(start) = self.room().enemy_starts().get(index)
        {
            return Figure { feet: start.feet, yaw: start.yaw, ..Figure::default() }.placement();
        }
        self.choices.figure.placement()
    }

    /// The pieces that use a light.
    pub fn pieces_lit_by(&self, light: usize) -> impl Iterator<Item = usize> {
        let pieces = self.lighting().pieces.iter().enumerate();
        pieces.filter(move |(_, lit)| lit.selection.used.contains(&light)).map(|(index, _)| index)
    }

    /// A piece with no such triangle is explained at its origin.
    fn surface(
        &self,
        piece: &Piece,
        triangle: usize,
        weights: Vec3,
        camera_rotation: Quat,
    ) -> Option<Surface> {
        let Some(vertices) = piece.corners(triangle) else {
            return Some(Surface::point(piece.placement.origin, Vec3::Y));
        };
        let mut corners = vertices.map(|vertex| piece.in_world(vertex));
        if self.choices.shows(Layer::SwappedColors) {
            for color in corners.iter_mut().filter_map(|corner| corner.color.as_mut()) {
                color.reverse();
            }
        }
        let uv: Vec2 = (0..3).map(|corner| vertices[corner].uv * weights[corner]).sum();
        let part = piece.mesh.parts().iter().position(|part| part.contains(&(triangle as u32)));
        let material = piece.materials.get(part?)?;
        let image = material.diffuse.as_ref();
        let texel = image
            .filter(|_| matches!(self.choices.view, ViewMode::Lit | ViewMode::Unlit))
            .and_then(|it| it.texel(uv + piece.uv_shift));
        let normal = (0..3).map(|corner| corners[corner].normal * weights[corner]).sum();
        let shine = material.shine(normal, camera_rotation);
        let player_tint = material.player_tint(normal, camera_rotation);
        let plain = Surface::new(corners, weights);
        Some(Surface {
            material: piece.settings.color,
            texel: texel.unwrap_or(plain.texel),
            shine: shine.filter(|_| self.choices.view == ViewMode::Lit),
            player_tint: player_tint.filter(|_| self.choices.view == ViewMode::Lit),
            ..plain
        })
    }
}

fn central_triangle(piece: &Piece) -> Option<usize> {
    let centre = piece.mesh.bounds().centre() * 3.0;
    let triangles = piece.mesh.corners().enumerate();
    let nearest = triangles.min_by_key(|(_, corners)| {
        corners.iter().map(|vertex| vertex.position).sum::<Vec3>().distance(centre) as u32
    });
    nearest.map(|(index, _)| index)
}

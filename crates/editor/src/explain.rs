//! Why the selected model has the colour that it has.

use glam::{Quat, Vec2, Vec3};
use litview_lighting::{Corner, Explanation, Placement, Scene, Surface};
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
    /// In the stand-in figure's own space.
    Figure {
        /// From its feet, in millimetres.
        position: Vec3,
        /// The way that its surface faces there.
        normal: Vec3,
    },
    /// In the own space of the stand-in at an enemy start.
    EnemyStart {
        /// Its place among the room's starts.
        start: usize,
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
const CHEST: (Vec3, Vec3) = (Vec3::new(0.0, 1440.0, 96.0), Vec3::new(0.0, 0.6, 0.8));

impl Pick {
    /// The model that the point is on.
    pub fn model(self) -> Selected {
        match self {
            Self::Piece { piece, .. } => Selected::Piece(piece),
            Self::EnemyStart { start, .. } => Selected::EnemyStart(start),
            Self::Figure { .. } | Self::Character { .. } => Selected::Figure,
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

    /// The point of the selected model that was clicked, or else a typical one.
    pub fn picked_surface(&self) -> Option<Surface> {
        self.picked_surface_from(Quat::IDENTITY)
    }

    /// The shine of a specular surface depends on the way that the camera looks.
    fn picked_surface_from(&self, camera_rotation: Quat) -> Option<Surface> {
        let selected = self.choices.selected?;
        let pieces = &self.scenery().pieces;
        let figure = self.selected_character_frame();
        let on_figure = |(at, normal)| Surface::point(figure.point(at), figure.normal(normal));
        match (self.choices.pick.filter(|pick| pick.model() == selected), selected) {
            (
                Some(Pick::Figure { position, normal } | Pick::EnemyStart { position, normal, .. }),
                _,
            ) => Some(on_figure((position, normal))),
            (Some(Pick::Piece { piece, triangle, weights }), _) => {
                self.surface(pieces.get(piece)?, triangle, weights, camera_rotation)
            }
            (Some(Pick::Character { part, triangle, weights }), _) => self.surface(
                &self.figure_actor().pieces().nth(part)?,
                triangle,
                weights,
                camera_rotation,
            ),
            (None, Selected::Figure | Selected::EnemyStart(_)) => Some(on_figure(CHEST)),
            (None, Selected::Piece(index)) => {
                let piece = pieces.get(index)?;
                self.surface(
                    piece,
                    central_triangle(piece).unwrap_or(0),
                    Vec3::splat(1.0 / 3.0),
                    camera_rotation,
                )
            }
            _ => None,
        }
    }

    /// The [picked point](Self::picked_surface), except that a figure that was not clicked is
    /// explained on the side that the camera sees.
    pub fn explained_surface(&self, camera: Option<Pose>) -> Option<Surface> {
        let selected = self.choices.selected?;
        let is_figure = matches!(selected, Selected::Figure | Selected::EnemyStart(_));
        let is_clicked = self.choices.pick.is_some_and(|pick| pick.model() == selected);
        let Some(camera) = camera.filter(|_| is_figure && !is_clicked) else {
            return self.picked_surface_from(camera.unwrap_or_default().rotation);
        };
        let feet = self.selected_character_frame().origin;
        let to_camera = camera.eye - feet;
        let yaw = to_camera.x.atan2(to_camera.z);
        let facing_camera = Figure { feet, yaw, ..self.choices.figure }.placement();
        let (position, normal) = CHEST;
        Some(Surface::point(facing_camera.point(position), facing_camera.normal(normal)))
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
        let start = self.selected_enemy_start();
        start.map_or(self.choices.figure.placement(), crate::enemy_starts::placement)
    }

    /// The pieces that use a light.
    pub fn pieces_lit_by(&self, light: usize) -> impl Iterator<Item = usize> {
        let pieces = self.lighting().pieces.iter().enumerate();
        pieces.filter(move |(_, lit)| lit.selection.used.contains(&light)).map(|(index, _)| index)
    }

    /// The vertices of one of a piece's triangles, in the world.
    pub(crate) fn corners(&self, piece: &Piece, triangle: usize) -> Option<[Corner; 3]> {
        let swaps = self.choices.shows(Layer::SwappedColors);
        Some(piece.corners(triangle)?.map(|vertex| {
            let [r, g, b, _] = vertex.color;
            Corner {
                position: piece.placement.point(vertex.position),
                normal: piece.placement.normal(vertex.normal),
                color: piece.mesh.has_colors().then_some(if swaps { [b, g, r] } else { [r, g, b] }),
            }
        }))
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
        let corners = self.corners(piece, triangle)?;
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

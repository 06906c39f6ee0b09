//! One placed model.

use std::sync::Arc;

use glam::{Quat, Vec2, Vec3};
use litview_lighting::{Corner, Model, Motion, Placement, RestPose, Shine, Specular, Volume};

use crate::Ray;
use crate::smx::OwnValues;
use crate::{Culling, Mesh, Prop, Settings, Texture, Vertex};

/// A mesh placed in the world, with how it is drawn.
#[derive(Clone, Debug)]
pub struct Piece {
    /// Pieces that place the same model share it.
    pub mesh: Arc<Mesh>,
    /// From the mesh's space to the world. For a piece that turns, it is that of one frame.
    pub placement: Placement,
    /// One for each part of the mesh.
    pub materials: Vec<Material>,
    /// How it is lit and drawn.
    pub settings: Settings,
    /// Where it comes from.
    pub identity: Identity,
    /// Set if it is a prop, and not part of the scenery itself.
    pub prop: Option<Prop>,
    /// How its SMX record makes it move.
    pub motion: Motion,
    /// What scrolling has added to its texture coordinates, at the frame of its pose.
    pub uv_shift: Vec2,
    /// Where its file places it, if that says so in the game's terms.
    pub(crate) rest_pose: Option<RestPose>,
    /// Kept while an SMX record takes their place.
    pub(crate) own_values: Option<Arc<OwnValues>>,
}

/// Where a piece comes from, by the numbers and names that modding tools show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// The file or archive entry, for display.
    pub source: Arc<str>,
    /// Its place in that file, counting entries that are not drawn.
    pub entry: usize,
    /// The key into the SMX, and the number by which a light names its parent.
    pub id: Option<u8>,
    /// The number of its model.
    pub bin: Option<u8>,
    /// The OBJ group or glTF node.
    pub name: Option<String>,
}

/// The images of one part of a mesh.
#[derive(Clone, Debug, Default)]
pub struct Material {
    /// Without one, every texel is 128 grey.
    pub diffuse: Option<Arc<Texture>>,
    /// Says where the part is see-through.
    pub opacity: Option<Arc<Texture>>,
    /// Whether the diffuse image's alpha says where the part is see-through, as on PS2. Pixels
    /// with no alpha at all are then dropped.
    pub alpha_from_diffuse: bool,
    /// The sphere map that tints the whole of the player, by the direction of each normal.
    pub player_map: Option<Arc<Texture>>,
    /// With an opacity map, only pixels with more alpha than this are drawn.
    pub alpha_threshold: u8,
    /// How the part shines, if it does.
    pub specular: Option<Specular>,
    /// The image of its shine. Without one it has none.
    pub sphere_map: Option<Arc<Texture>>,
}

impl Material {
    /// The colour of [`Self::player_map`] for this unit world normal.
    pub fn player_tint(&self, normal: Vec3, camera_rotation: Quat) -> Option<[u8; 3]> {
        let uv = litview_lighting::sphere_map_uv(0.5, normal, camera_rotation);
        self.player_map.as_ref()?.texel(uv)
    }

    /// Whether it is specular and has the image that this needs.
    pub fn shines(&self) -> bool {
        self.specular.is_some() && self.sphere_map.is_some()
    }

    /// Its shine where the blend of the vertices' unit world normals is `normal`.
    pub fn shine(&self, normal: Vec3, camera_rotation: Quat) -> Option<Shine> {
        let specular = self.specular?;
        let texel = self.sphere_map.as_ref()?.rgba(specular.uv(normal, camera_rotation))?;
        Some(Shine { specular, texel })
    }
}

/// Where a ray meets a piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The piece's index in the scenery.
    pub piece: usize,
    /// The triangle of its mesh.
    pub triangle: usize,
    /// The share of each of the triangle's corners.
    pub weights: Vec3,
    /// In the world.
    pub position: Vec3,
    /// Along the ray, in lengths of its direction.
    pub distance: f32,
}

impl Piece {
    /// A piece with no images and default settings.
    pub fn new(mesh: Arc<Mesh>, placement: Placement) -> Self {
        let materials = vec![Material::default(); mesh.parts().len()];
        Self {
            mesh,
            placement,
            materials,
            settings: Settings::default(),
            identity: Identity::default(),
            prop: None,
            motion: Motion::default(),
            uv_shift: Vec2::ZERO,
            rest_pose: None,
            own_values: None,
        }
    }

    /// The piece as the lighting rules see it.
    pub fn model(&self) -> Model {
        if let Some(prop) = &self.prop {
            return Model::prop(prop.rule, prop.root(self.placement));
        }
        self.model_placed(self.box_placement())
    }

    /// Its [model](Self::model), with the light box at `placement`.
    pub(crate) fn model_placed(&self, placement: Placement) -> Model {
        let Settings { select_mask, refuses_torches, takes_lights, .. } = self.settings;
        let bounds = self.mesh.light_bounds();
        Model {
            select_mask,
            refuses_torches,
            takes_lights,
            baked: self.mesh.baked(),
            ..Model::piece(placement, bounds.min, bounds.max)
        }
    }

    /// The corners of its light box, in the order of [`Bounds::corners`](crate::Bounds::corners).
    pub fn box_corners(&self) -> [Vec3; 8] {
        let placement = self.box_placement();
        self.mesh.light_bounds().corners().map(|corner| placement.point(corner))
    }

    /// The same corners, turned as the piece is. Only a spin about its own axes makes them differ.
    pub fn outline_corners(&self) -> [Vec3; 8] {
        self.mesh.light_bounds().corners().map(|corner| self.placement.point(corner))
    }

    /// The box around its vertices as they are drawn.
    pub fn drawn_volume(&self) -> Volume {
        let bounds = self.mesh.bounds();
        Model::piece(self.placement, bounds.min, bounds.max).volume
    }

    /// Its triangles in the world.
    pub fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.mesh
            .corners()
            .map(|corners| corners.map(|vertex| self.placement.point(vertex.position)))
    }

    /// The corners of one triangle of its mesh.
    pub fn corners(&self, triangle: usize) -> Option<[&Vertex; 3]> {
        let corners = self.mesh.triangles().get(triangle)?;
        Some(corners.map(|index| &self.mesh.vertices()[index as usize]))
    }

    /// A vertex of its mesh, as the lighting sees it in the world.
    pub fn in_world(&self, vertex: &Vertex) -> Corner {
        let [red, green, blue, _] = vertex.color;
        Corner {
            position: self.placement.point(vertex.position),
            normal: self.placement.normal(vertex.normal),
            color: self.mesh.has_colors().then_some([red, green, blue]),
        }
    }

    /// Whether it hides most of what is behind it there.
    pub(crate) fn is_solid_at(&self, hit: &Hit) -> bool {
        let corners = self.corners(hit.triangle);
        let alphas = corners.map(|corners| corners.map(|vertex| self.mesh.alpha(vertex)));
        !self.settings.blend.adds() && alphas.is_none_or(|a| hit.weights.dot(a.into()) >= 0.5)
    }

    /// The nearest side along a ray that the piece shows. `piece` is its number.
    pub(crate) fn hit(&self, piece: usize, ray: Ray) -> Option<Hit> {
        let volume = self.drawn_volume();
        if !ray.passes(volume.centre(), volume.bounding_radius() + 1.0) {
            return None;
        }
        let shown = |[a, b, c]: [Vec3; 3]| {
            let sees_front = (b - a).cross(c - a).dot(ray.direction) < 0.0;
            self.settings.culling == Culling::ShowBoth
                || sees_front == (self.settings.culling == Culling::ShowFront)
        };
        let hits = self.triangles().enumerate().filter_map(|(triangle, corners)| {
            let (distance, weights) = ray.hit(corners).filter(|_| shown(corners))?;
            Some(Hit { piece, triangle, weights, position: ray.at(distance), distance })
        });
        hits.min_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}

//! One model, as every release's reader gives it.

use std::sync::Arc;

use glam::Vec3;
use litview_lighting::Specular;

use super::tpl::TextureNumbers;
use crate::{ImageRef, Material, Mesh, PartImages};

#[derive(Debug)]
pub(super) struct Bin {
    /// Its origin is the root joint.
    pub mesh: Arc<Mesh>,
    /// The root joint's offset from where an entry puts the model.
    pub joint: Vec3,
    /// One for each part of the mesh.
    pub surfaces: Vec<Surface>,
}

/// What a material says of its images, by texture number.
#[derive(Debug)]
pub(super) struct Surface {
    pub diffuse: Option<u8>,
    pub alpha_from_diffuse: bool,
    pub opacity: Option<u8>,
    pub alpha_threshold: u8,
    pub specular: Option<(Specular, SphereMap)>,
}

/// Where the image of a material's shine is.
#[derive(Clone, Copy, Debug)]
pub(super) enum SphereMap {
    /// By texture number.
    Own(u8),
    /// By its place in the stock pack.
    Stock(u8),
}

impl Surface {
    /// Its values, with no images yet.
    pub fn material(&self) -> Material {
        Material {
            alpha_from_diffuse: self.alpha_from_diffuse,
            alpha_threshold: self.alpha_threshold,
            specular: self.specular.map(|(specular, _)| specular),
            ..Material::default()
        }
    }

    /// The images that its numbers stand for.
    pub fn images(&self, numbers: TextureNumbers) -> PartImages {
        PartImages {
            diffuse: self.diffuse.map(|number| numbers.image(number)),
            opacity: self.opacity.map(|number| numbers.image(number)),
            sphere_map: self.specular.map(|(_, sphere_map)| match sphere_map {
                SphereMap::Own(number) => numbers.image(number),
                SphereMap::Stock(index) => ImageRef::Stock(index.into()),
            }),
        }
    }
}

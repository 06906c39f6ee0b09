//! Geometry that has no images or SMX yet.

use std::{collections::BTreeSet, sync::Arc};

use glam::Vec3;

use crate::{ImageRef, Marker, Piece, Scenery, Smx, Texture};

/// What a geometry file says by itself. Images and the SMX can change without it being read again.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// In the order of their files.
    pub pieces: Vec<DraftPiece>,
    /// The lines of a skeleton, in the world, each from a joint to its child.
    pub bones: Vec<[Vec3; 2]>,
    /// The named points of a Teatime model.
    pub markers: Vec<Marker>,
    /// What was left out or guessed, a line each.
    pub warnings: Vec<String>,
}

/// A piece and the images that it asks for.
#[derive(Clone, Debug)]
pub struct DraftPiece {
    /// The piece, with no images in its materials yet.
    pub piece: Piece,
    /// One for each part of the mesh.
    pub images: Vec<PartImages>,
}

/// The images of one part of a mesh.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PartImages {
    /// The image that gives the colour.
    pub diffuse: Option<ImageRef>,
    /// The image that says where the part is see-through.
    pub opacity: Option<ImageRef>,
    /// The image of a specular part's shine.
    pub sphere_map: Option<ImageRef>,
}

impl Draft {
    /// The distinct images in use.
    pub fn images(&self) -> BTreeSet<ImageRef> {
        let parts = self.pieces.iter().flat_map(|piece| &piece.images);
        let distinct: BTreeSet<_> = parts
            .flat_map(|part| [&part.diffuse, &part.opacity, &part.sphere_map])
            .flatten()
            .collect();
        distinct.into_iter().cloned().collect()
    }

    /// The scenery with its settings and whichever images `texture` has. It shares the meshes.
    pub fn finish(
        &self,
        smx: Option<&Smx>,
        texture: impl Fn(&ImageRef) -> Option<Arc<Texture>>,
    ) -> Scenery {
        let pieces = self.pieces.iter().map(|DraftPiece { piece, images }| {
            let mut piece = piece.clone();
            for (material, images) in piece.materials.iter_mut().zip(images) {
                material.diffuse = images.diffuse.as_ref().and_then(&texture);
                material.opacity = images.opacity.as_ref().and_then(&texture);
                material.sphere_map = images.sphere_map.as_ref().and_then(&texture);
            }
            piece.apply_smx(smx);
            piece
        });
        Scenery {
            pieces: pieces.collect(),
            bones: self.bones.clone(),
            markers: self.markers.clone(),
        }
    }
}

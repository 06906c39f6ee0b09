//! Geometry before it has images or settings.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use litview_scenery::{Draft, ImageRef, Mesh};

use crate::digest::Digest;
use crate::floor::Floor;

/// A draft and what follows from it alone.
pub(super) struct Shape {
    /// Of all that it was made from.
    pub digest: Digest,
    pub draft: Draft,
    /// Sorted.
    pub images: Vec<ImageRef>,
    floor: OnceLock<Option<Arc<Floor>>>,
}

impl Shape {
    /// Takes over each mesh of `before` that has not changed, so that it is not uploaded again.
    pub fn new(digest: Digest, mut draft: Draft, before: Option<&Self>) -> Arc<Self> {
        if let Some(before) = before {
            let mut digests = HashMap::new();
            let mut digest_once = |mesh: &Arc<Mesh>| {
                *digests.entry(Arc::as_ptr(mesh)).or_insert_with(|| mesh_digest(mesh))
            };
            let meshes = before.draft.pieces.iter().map(|old| &old.piece.mesh);
            let old: HashMap<_, _> = meshes.map(|mesh| (digest_once(mesh), mesh)).collect();
            let kept: Vec<_> =
                draft.pieces.iter().map(|new| old.get(&digest_once(&new.piece.mesh))).collect();
            for (new, kept) in draft.pieces.iter_mut().zip(kept) {
                if let Some(&mesh) = kept {
                    new.piece.mesh = mesh.clone();
                }
            }
        }
        let images = draft.images().into_iter().collect();
        Arc::new(Self { digest, draft, images, floor: OnceLock::new() })
    }

    pub fn floor(&self) -> Option<Arc<Floor>> {
        let pieces = self.draft.pieces.iter().map(|drafted| &drafted.piece);
        self.floor.get_or_init(|| Floor::of_pieces(pieces).map(Arc::new)).clone()
    }
}

fn mesh_digest(mesh: &Mesh) -> Digest {
    let vertices: &[u8] = bytemuck::cast_slice(mesh.vertices());
    let triangles = mesh.triangles().as_flattened();
    let light_box = [mesh.light_bounds().min, mesh.light_bounds().max];
    let light_box: &[u8] = bytemuck::cast_slice(&light_box);
    Digest::of((vertices, triangles, mesh.parts(), mesh.has_colors(), mesh.baked(), light_box))
}

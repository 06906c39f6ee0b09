//! Places the models of a room's SMDs.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use litview_lighting::RestPose;

use super::{ItemError, Smd, SmdEntry, bin::Bin, tpl::TextureNumbers};
use crate::{Budget, Draft, DraftPiece, Identity, ImageRef, OverLimit, Piece};

/// Entries can place one model thousands of times, so a file's size does not bound its room's.
const MOST_PARTS: usize = 200_000;
const MOST_TRIANGLES: usize = 50_000_000;

impl Draft {
    /// The pieces of a room, in the order of `main` and then `blocks`. `shared` only lends its
    /// models and textures. Whatever cannot be placed is left out with a warning.
    pub fn from_smds(main: &Smd, shared: Option<&Smd>, blocks: &[&Smd]) -> Self {
        let budget = Budget::new(MOST_PARTS, MOST_TRIANGLES);
        let mut room = Assembly { shared, budget, ..Assembly::default() };
        for smd in [&main].into_iter().chain(blocks) {
            room.add(smd);
        }
        let left_out = room.left_out.into_iter().map(|(cause, count)| match count {
            1 => format!("{cause}; 1 piece is left out"),
            _ => format!("{cause}; {count} pieces are left out"),
        });
        Self {
            pieces: room.pieces,
            warnings: left_out.chain(room.warnings).collect(),
            ..Self::default()
        }
    }
}

/// Why an entry gives no piece. The strings are the name of the SMD at fault.
#[derive(Debug, thiserror::Error)]
enum PlaceError {
    #[error("{0}: the shared SMD is missing")]
    NoSharedSmd(Arc<str>),
    #[error("{0}: {1}")]
    NoModel(Arc<str>, ItemError),
    #[error("{0}: a position, angle or scale is not a finite number")]
    NotFinite(Arc<str>),
    #[error("the room has {0}")]
    OverLimit(#[from] OverLimit),
}

#[derive(Default)]
struct Assembly<'a> {
    shared: Option<&'a Smd>,
    pieces: Vec<DraftPiece>,
    budget: Budget,
    /// How many pieces each cause has cost.
    left_out: BTreeMap<String, usize>,
    warnings: BTreeSet<String>,
}

impl<'a> Assembly<'a> {
    fn add(&mut self, smd: &'a Smd) {
        if smd.release.is_none() {
            self.warnings.insert(format!("{}: this SMD is a stub with no scenery", smd.name));
        }
        for (index, entry) in smd.placed() {
            if let Err(cause) = self.place(smd, index, entry) {
                *self.left_out.entry(cause.to_string()).or_default() += 1;
            }
        }
    }

    fn place(&mut self, smd: &'a Smd, index: usize, entry: &SmdEntry) -> Result<(), PlaceError> {
        let owner = if entry.has_shared_bin { self.shared } else { Some(smd) };
        let owner = owner.ok_or_else(|| PlaceError::NoSharedSmd(smd.name.clone()))?;
        let bin =
            owner.bin(entry.bin).map_err(|cause| PlaceError::NoModel(owner.name.clone(), cause))?;
        if bin.surfaces.is_empty() {
            return Ok(());
        }
        let rest_pose = RestPose {
            position: entry.position,
            angles: entry.angles,
            scale: entry.scale,
            joint: bin.joint,
        };
        let placement = rest_pose.placement();
        // Any bad number of the entry or the joint ends up in the origin.
        if !placement.origin.is_finite() {
            return Err(PlaceError::NotFinite(smd.name.clone()));
        }
        self.budget.place(&bin.mesh)?;

        let mut piece = Piece::new(bin.mesh.clone(), placement);
        piece.rest_pose = Some(rest_pose);
        piece.settings.refuses_torches = entry.refuses_torches();
        piece.identity = Identity {
            source: smd.name.clone(),
            entry: index,
            id: Some(entry.id),
            bin: Some(entry.bin),
            name: None,
        };
        let numbers = TextureNumbers {
            own: self.images((!entry.has_shared_bin).then_some(smd), entry.tpl),
            shared: self.images(self.shared, 0),
        };
        self.pieces.push(bin.draft(piece, numbers));
        Ok(())
    }

    /// The list of a TPL, which is empty where there are no TPLs and `None` if it is broken.
    fn images(&mut self, smd: Option<&'a Smd>, tpl: u8) -> Option<&'a [ImageRef]> {
        let Some(smd) = smd.filter(|smd| !smd.tpls.is_empty()) else { return Some(&[]) };
        match smd.tpl(tpl) {
            Ok(tpl) => Some(tpl),
            Err(cause) => {
                self.warnings.insert(format!("{}: {cause}", smd.name));
                None
            }
        }
    }
}

impl Bin {
    /// Gives a piece of this model's mesh its materials.
    pub fn draft(&self, mut piece: Piece, numbers: TextureNumbers) -> DraftPiece {
        piece.materials = self.surfaces.iter().map(|surface| surface.material()).collect();
        let images = self.surfaces.iter().map(|surface| surface.images(numbers));
        DraftPiece { piece, images: images.collect() }
    }
}

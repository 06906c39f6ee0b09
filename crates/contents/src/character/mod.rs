//! The player and the partner in their rest pose, from an archive such as `Em/pl00.udas`.

mod who;

use std::sync::Arc;

use glam::Vec3;
use litview_archive::Archive;
use litview_lighting::Placement;
use litview_scenery::{
    BinFile, Draft, DraftPiece, DrawClass, ImageRef, Joint, Piece, Texture, TplFile,
};

pub use who::Who;
use who::{PartSlots, TRUNK};

/// The most bytes in one model or texture list of a character.
const SLOT_LIMIT: u64 = 256 << 20;
/// The first of the classes that are drawn after all that is solid.
const LATE: DrawClass = DrawClass(0);

/// The model of a character, in its own space: it faces +Z, with the feet at the origin.
#[derive(Clone, Debug)]
pub struct Body {
    /// What is drawn. No part is turned or scaled.
    pub parts: Vec<Piece>,
    /// Where each joint rests. The first is the hips.
    pub joints: Vec<Vec3>,
}

/// A character that has no images yet.
#[derive(Clone, Debug)]
pub struct BodyDraft {
    /// Its parts, and a warning for each that is missing or broken.
    pub draft: Draft,
    /// Where each joint rests. There is at least one.
    pub joints: Vec<Vec3>,
}

/// Why a part of a character cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum PartError {
    /// The archive has too few slots, or this one is empty.
    #[error("slot {0} is missing")]
    Missing(usize),
    /// The slot's bytes cannot be unpacked, or are too many.
    #[error("slot {0}: {1}")]
    Unreadable(usize, litview_archive::Error),
    /// The slot holds no sound model.
    #[error("slot {0}: {1}")]
    Broken(usize, litview_base::ByteError),
    /// The body's joints make no skeleton.
    #[error("the body has no joints")]
    NoJoints,
    /// The joint's chain of parents has no root, or one of their offsets is not a number.
    #[error("joint {0} of the body has no usable position")]
    BadJoint(usize),
    /// A rigid part belongs on a joint that the body lacks.
    #[error("slot {0} rides on joint {1}, which the body lacks")]
    NoSuchJoint(usize, u8),
}

impl BodyDraft {
    /// Reads the parts of `who` by their slot numbers.
    ///
    /// # Errors
    ///
    /// When the body itself cannot be read. Any other part costs only itself.
    pub fn read(who: Who, archive: &Archive) -> Result<Self, PartError> {
        let trunk = read_model(archive, TRUNK)?;
        let joints = rest_positions(trunk.bin.joints())?;
        let mut draft = Draft::default();
        let mut missing = Vec::new();
        draft.pieces.push(place(trunk, TRUNK, &joints)?);
        for slots in who.other_parts() {
            match read_model(archive, slots).and_then(|model| place(model, slots, &joints)) {
                Ok(piece) => draft.pieces.push(piece),
                Err(PartError::Missing(slot)) => missing.push(slot.to_string()),
                Err(error) => draft.warnings.push(error.to_string()),
            }
        }
        if !missing.is_empty() {
            draft.warnings.push(format!("no model in these slots: {}", missing.join(", ")));
        }
        Ok(Self { draft, joints })
    }

    /// The character with whichever images `texture` has.
    pub fn finish(&self, texture: impl Fn(&ImageRef) -> Option<Arc<Texture>>) -> Body {
        Body { parts: self.draft.finish(None, texture).pieces, joints: self.joints.clone() }
    }
}

fn read_slot(archive: &Archive, slot: usize) -> Result<Vec<u8>, PartError> {
    let entry = archive.entries().get(slot).filter(|entry| !entry.range.is_empty());
    let content = archive.content(entry.ok_or(PartError::Missing(slot))?);
    content.read(SLOT_LIMIT).map_err(|error| PartError::Unreadable(slot, error))
}

/// The model of one part of the body, and the list of its images.
struct PartFiles {
    bin: BinFile,
    tpl: Option<TplFile>,
}

fn read_model(archive: &Archive, slots: PartSlots) -> Result<PartFiles, PartError> {
    let bin = read_slot(archive, slots.bin)?;
    // Without its texture list the part is grey, and each of its images says why.
    let tpl = read_slot(archive, slots.tpl).unwrap_or_default();
    let bin = BinFile::from_bytes(&bin).map_err(|error| PartError::Broken(slots.bin, error))?;
    Ok(PartFiles { bin, tpl: TplFile::from_bytes(&tpl).ok() })
}

/// Puts a part where it rests. The origin of its mesh is its own first joint.
fn place(model: PartFiles, slots: PartSlots, joints: &[Vec3]) -> Result<DraftPiece, PartError> {
    let origin = match model.bin.joints().first() {
        Some(own) if model.bin.is_rigid() => {
            *joints.get(usize::from(own.id)).ok_or(PartError::NoSuchJoint(slots.bin, own.id))?
        }
        Some(own) => own.offset,
        None => Vec3::ZERO,
    };
    let piece = Piece::new(model.bin.mesh().clone(), Placement::at(origin));
    let mut part = model.bin.draft(piece, model.tpl.as_ref());
    if slots.is_late {
        part.piece.settings.draw_class = LATE;
    }
    Ok(part)
}

/// For each joint, the sum of the offsets up its chain of parents.
fn rest_positions(joints: &[Joint]) -> Result<Vec<Vec3>, PartError> {
    let rest_position = |index: usize| {
        let mut joint = &joints[index];
        let mut position = Vec3::ZERO;
        // A chain that is longer than the skeleton runs in a circle.
        for _ in joints {
            position += joint.offset;
            let Some(parent) = joint.parent else {
                return position.is_finite().then_some(position);
            };
            joint = joints.get(usize::from(parent))?;
        }
        None
    };
    if joints.is_empty() {
        return Err(PartError::NoJoints);
    }
    (0..joints.len()).map(|index| rest_position(index).ok_or(PartError::BadJoint(index))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joint(parent: Option<u8>, height: f32) -> Joint {
        Joint { id: 0, parent, offset: Vec3::Y * height }
    }

    #[test]
    fn a_parent_may_come_after_its_child() {
        let joints = [joint(None, 1000.0), joint(Some(2), 30.0), joint(Some(0), 200.0)];
        assert_eq!(rest_positions(&joints).unwrap()[1], Vec3::Y * 1230.0);
    }

    #[test]
    fn a_skeleton_without_a_usable_root_is_refused() {
        for bad in [joint(Some(1), 1.0), joint(Some(9), 1.0), joint(Some(0), f32::NAN)] {
            let result = rest_positions(&[joint(None, 1000.0), bad]);
            assert!(matches!(result, Err(PartError::BadJoint(1))));
        }
    }
}

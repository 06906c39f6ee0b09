//! A save that has been worked out, and waits for consent.

use std::path::{Path, PathBuf};

use litview_lit::UpgradeChange;
use litview_writer::{Plan, Step};

use super::lights::is_for_the_game;
use super::{SaveError, Saved};
use crate::find::name_of;
use crate::{FileKind, LightPool};

/// Every change that a save will make. Nothing on disk changes before [`SavePlan::execute`].
#[derive(Clone, Debug)]
pub struct SavePlan {
    pub(super) files: Plan,
    /// Those that have no consent yet.
    pub(super) losses: Vec<Loss>,
    pub(super) outcome: Saved,
}

/// Something that a save takes out of a path, and that the user may not expect. A copy is kept.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {kind}", name_of(path))]
pub struct Loss {
    /// Consent is for this path alone.
    pub path: PathBuf,
    /// What it holds now.
    pub kind: LossKind,
}

/// What a path holds that a save would replace. Its message follows the name of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LossKind {
    /// Other lights than those that were opened.
    #[error(
        "already holds other lights (groups: {groups}, lights: {lights}), which would be replaced"
    )]
    OtherLights {
        /// How many slots have a group.
        groups: usize,
        /// How many lights those have in all.
        lights: usize,
    },
    /// A light file that is damaged, or a text form with a mistake in it.
    #[error("already holds lights that cannot be read, which would be replaced")]
    UnreadableLights,
    /// Other names of lamps than those that were loaded.
    #[error("holds other names of lamps, which would be replaced")]
    OtherNames,
    /// A names file that is damaged, or from a later release.
    #[error("holds names of lamps that cannot be read, which would be replaced")]
    UnreadableNames,
    /// What another program has saved since the room was loaded.
    #[error("has {0} that another program saved after litview loaded it, which would be replaced")]
    OutsideChanges(FileKind),
    /// A plain archive, where a `.lfs` is to be unpacked.
    #[error("already lies beside the .lfs file, and would be replaced")]
    UnpackedArchive,
    /// A `.lfs` that hides the saved file from the game, and has another content.
    #[error(
        "is what the game loads now, and its content differs from the plain file's. \
         It would be moved aside, so that the game loads the file that you are saving"
    )]
    HidingLfs,
    /// A room that the game can load: the new lights do not fit its pool.
    #[error(
        "is likely to crash the game with these lights: group {group} has {lights}, \
         and the room's pool of {} allows {} at most",
        pool.size,
        pool.most_lights()
    )]
    PoolOverflow {
        /// The slot of the largest group.
        group: usize,
        /// How many places that group takes.
        lights: usize,
        /// The pool of the room.
        pool: LightPool,
    },
}

impl SavePlan {
    /// The change to each path, with what it holds now and where that will be kept.
    pub fn steps(&self) -> &[Step] {
        self.files.steps()
    }

    /// What still needs consent.
    pub fn losses(&self) -> &[Loss] {
        &self.losses
    }

    /// Gives consent to the losses at one path.
    pub fn agree_to(&mut self, path: &Path) {
        self.losses.retain(|loss| loss.path != path);
    }

    /// The stored values of an old light file that the save would replace with the game's.
    pub fn upgrade_changes(&self) -> &[UpgradeChange] {
        self.outcome.upgrade_changes()
    }

    /// The changes to the files, for a caller that carries them out itself. It fails if any of
    /// them still needs consent.
    pub fn agreed_files(&self) -> Result<&Plan, SaveError> {
        match self.losses.first() {
            Some(loss) => Err(SaveError::NeedsConsent(loss.clone())),
            None => Ok(&self.files),
        }
    }

    /// Makes all of the changes, or none.
    pub fn execute(self) -> Result<Saved, SaveError> {
        self.agreed_files()?.execute()?;
        Ok(Saved { steps: self.files.steps().to_vec(), ..self.outcome })
    }

    /// For a command, whose arguments are the consent to change the paths that they name.
    /// They are no consent to losing another file, or to crashing the game.
    pub(super) fn execute_as_command(
        mut self,
        allow_pool_overflow: bool,
    ) -> Result<Saved, SaveError> {
        let lights = self.outcome.lights.as_ref();
        let may_overflow =
            allow_pool_overflow || !lights.is_some_and(|lights| is_for_the_game(&lights.at));
        self.losses.retain(|loss| match loss.kind {
            LossKind::UnpackedArchive => true,
            LossKind::PoolOverflow { .. } => {
                self.outcome.notes.push(loss.to_string());
                !may_overflow
            }
            _ => false,
        });
        self.execute()
    }
}

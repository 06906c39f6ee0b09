//! Moving a save into the folder of a mod, so that copying that over the input installs it.

use std::collections::HashSet;
use std::fs;
use std::path::{self, Component, Path, PathBuf};

use litview_base::{FileError, ForFile, folder_of, or_current, resolved};
use litview_room::{FileKind, Origin, Room};
use litview_writer::{Change, OldFile, Plan, Step, VersionStore};

use crate::inputs::{Input, base_of};
use crate::{BatchError, FolderRefusal, RoomError};

#[derive(Debug)]
pub(crate) struct OutFolder {
    /// As the user spelt it.
    path: PathBuf,
    resolved: PathBuf,
    /// The folders that were searched for rooms, resolved.
    input_folders: Vec<PathBuf>,
    /// The files that were found, resolved.
    input_files: HashSet<PathBuf>,
}

impl OutFolder {
    pub fn new(path: &Path, given: &[PathBuf], found: &[Input]) -> Result<Self, BatchError> {
        if path.exists() && !path.is_dir() {
            return Err(FileError::new(path, FolderRefusal::OutputIsFile).into());
        }
        let mut out = Self {
            path: path.to_owned(),
            resolved: resolved(path),
            input_folders: given.iter().filter(|it| it.is_dir()).map(|it| resolved(it)).collect(),
            input_files: HashSet::new(),
        };
        if given.iter().any(|given| resolved(base_of(given)) == out.resolved) {
            return Err(BatchError::OutputIsInput(path.to_owned()));
        }
        let inputs = found.iter().filter(|input| !out.is_earlier_output(input));
        out.input_files = inputs.map(|input| resolved(&input.path)).collect();
        Ok(out)
    }

    /// Whether a file was found only because the search of a folder went into the output folder.
    pub fn is_earlier_output(&self, input: &Input) -> bool {
        self.resolved.starts_with(resolved(&input.base))
            && resolved(&input.path).starts_with(&self.resolved)
    }

    /// A plan that writes here what `steps` would write in place, and every path that it is for.
    /// The plan has no step for a path that has the right content already.
    pub fn plan(&self, input: &Input, steps: &[Step]) -> Result<(Plan, Vec<PathBuf>), RoomError> {
        // A `.bak` in the mod would be copied over the one that holds the game's original.
        let mut plan = Plan::new(VersionStore::of_user()).without_bak_files();
        let mut targets = Vec::new();
        for step in steps {
            let Change::Write(bytes) = &step.change else {
                return Err(RoomError::HiddenBy(step.path().to_owned()));
            };
            let target = self.target_for(step.path(), input)?;
            plan.write(OldFile::read(&target)?, bytes.clone())?;
            targets.push(target);
        }
        Ok((plan, targets))
    }

    /// As [`Self::plan`], for the file that holds a room's lights, as it is.
    pub fn plan_copy(&self, input: &Input, room: &Room) -> Result<(Plan, Vec<PathBuf>), RoomError> {
        let file = room.origin(FileKind::Lit).map_or(&*input.path, Origin::path);
        let bytes = fs::read(file).for_file(file)?;
        let target = self.target_for(file, input)?;
        let mut plan = Plan::new(VersionStore::of_user()).without_bak_files();
        plan.write(OldFile::read(&target)?, bytes)?;
        Ok((plan, vec![target]))
    }

    /// The path in this folder for a file of the input.
    fn target_for(&self, file: &Path, input: &Input) -> Result<PathBuf, RoomError> {
        let target = self.path.join(path_below(file, &input.base)?);
        if resolved(&target) == resolved(file) || self.is_input(&target) {
            return Err(RoomError::OntoInput(target));
        }
        Ok(target)
    }

    fn is_input(&self, target: &Path) -> bool {
        let target = resolved(target);
        let holds_target = |folder: &PathBuf| {
            let is_in_own_folder =
                self.resolved.starts_with(folder) && target.starts_with(&self.resolved);
            target.starts_with(folder) && !is_in_own_folder
        };
        self.input_files.contains(&target) || self.input_folders.iter().any(holds_target)
    }
}

/// Carries out a plan whose folders may not exist yet.
pub(crate) fn execute(plan: &Plan) -> Result<(), FileError> {
    for step in plan.steps() {
        let folder = folder_of(step.path());
        fs::create_dir_all(folder).for_file(folder)?;
    }
    plan.execute()
}

/// Links are not followed, since a file keeps the path that it was found by.
fn path_below(file: &Path, base: &Path) -> Result<PathBuf, RoomError> {
    let base = or_current(base);
    let absolute = |it: &Path| path::absolute(it).for_file(it);
    let absolute_file = absolute(file)?;
    let below = absolute_file.strip_prefix(absolute(base)?).ok();
    let below = below.filter(|below| !below.components().any(|it| it == Component::ParentDir));
    let outside = || RoomError::Outside { file: file.to_owned(), base: base.to_owned() };
    below.map(Path::to_owned).ok_or_else(outside)
}

//! Carries out a plan: all of it, or none.

use std::fs;
use std::path::Path;
use std::time::Instant;

use litview_base::{FileError, ForFile, patiently};
use tracing::info;

use crate::draft::DraftFile;
use crate::{Cause, Change, Plan, Source, Step, replace_file};

/// What has been done so far, so that it can be taken back.
#[derive(Default)]
struct Done<'a> {
    copies: Vec<&'a Path>,
    steps: Vec<&'a Step>,
}

impl Plan {
    /// Makes every change. After a failure all files are as they were, and after a crash each is
    /// either old or new.
    pub fn execute(&self) -> Result<(), FileError> {
        let start = Instant::now();
        let mut done = Done::default();
        if let Err(error) = self.make_changes(&mut done) {
            let error = done.take_back(error);
            info!(path = ?error.file, duration = ?start.elapsed(), %error, "could not save");
            return Err(error);
        }
        let duration = start.elapsed();
        for step in &self.steps {
            info!(path = ?step.path(), ?duration, "saved: {step}");
            if let Change::Write(bytes) = &step.change {
                // Without the record this save counts as another program's, and is kept for good.
                let _ = self.store.record_write(step.path(), bytes);
            }
        }
        Ok(())
    }

    /// Everything slow or likely to fail comes before the first file changes.
    fn make_changes<'a>(&'a self, done: &mut Done<'a>) -> Result<(), FileError> {
        let drafts: Vec<_> = self.steps.iter().map(draft_for).collect::<Result<_, _>>()?;
        for step in &self.steps {
            done.copies.extend(self.keep_old_content(step)?);
            if let (None, Change::Write(bytes)) = (&step.kept, &step.change)
                && self.makes_bak_files
            {
                // Without the record, the new file counts as an original and is never removed.
                let _ = self.store.record_creation(step.path(), bytes);
            }
        }
        for step in &self.steps {
            step.old.expect_unchanged()?;
        }
        for (step, draft) in self.steps.iter().zip(drafts) {
            match draft {
                Some(draft) => draft.commit()?,
                None => remove(step.path())?,
            }
            done.steps.push(step);
        }
        Ok(())
    }

    /// Gives the path of the copy, if it made one.
    fn keep_old_content<'a>(&self, step: &'a Step) -> Result<Option<&'a Path>, FileError> {
        let (Some(kept), Some(bytes)) = (&step.kept, step.old.bytes()) else { return Ok(None) };
        // A plan may wait for an answer while its copies appear or are deleted.
        if kept.at.exists() == kept.is_new {
            return Err(FileError::new(&kept.at, Cause::ChangedMeanwhile));
        }
        if !kept.is_new {
            return Ok(None);
        }
        if kept.source != Source::Original {
            self.store.prepare(step.path())?;
        }
        replace_file(&kept.at, bytes)?;
        // A copy of a private file stays private. A read-only copy could not be deleted on Windows.
        let permissions = fs::metadata(step.path()).map(|file| file.permissions());
        if let Some(permissions) = permissions.ok().filter(|it| !it.readonly()) {
            let _ = fs::set_permissions(&kept.at, permissions);
        }
        Ok(Some(&kept.at))
    }
}

impl Done<'_> {
    fn take_back(self, error: FileError) -> FileError {
        for step in self.steps.into_iter().rev() {
            let undone = match step.old.bytes() {
                Some(bytes) => replace_file(step.path(), bytes),
                None => remove(step.path()),
            };
            if undone.is_err() {
                let changed = step.path().to_owned();
                let cause = Cause::NotUndone { cause: error.cause, changed };
                return FileError::new(error.file, cause);
            }
        }
        for copy in self.copies {
            // One that stays does no harm: it is a copy of a file that is still there.
            let _ = fs::remove_file(copy);
        }
        error
    }
}

fn draft_for(step: &Step) -> Result<Option<DraftFile>, FileError> {
    match &step.change {
        Change::Write(bytes) => DraftFile::new(step.path(), bytes).map(Some),
        Change::MoveAside => Ok(None),
    }
}

fn remove(path: &Path) -> Result<(), FileError> {
    patiently(|| fs::remove_file(path)).map_err(Cause::Write).for_file(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{OldFile, VersionStore};

    #[test]
    fn a_failure_on_the_last_file_puts_the_others_back() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new, moved] = ["old", "new", "moved"].map(|name| folder.path().join(name));
        let data = tempfile::tempdir().unwrap();
        fs::write(&old, "before").unwrap();
        fs::write(&moved, "packed").unwrap();
        let mut plan = Plan::new(VersionStore::in_folder(data.path()));
        plan.write(OldFile::read(&old).unwrap(), b"after".to_vec()).unwrap();
        plan.write(OldFile::read(&new).unwrap(), b"after".to_vec()).unwrap();
        plan.move_aside(OldFile::read(&moved).unwrap()).unwrap();
        // Removing a file for the second time fails only once all else has been done.
        plan.steps.push(Step { kept: None, ..plan.steps[2].clone() });

        assert_eq!(plan.execute().unwrap_err().file, moved);
        assert_eq!(fs::read(&old).unwrap(), b"before");
        assert_eq!(fs::read(&moved).unwrap(), b"packed");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}

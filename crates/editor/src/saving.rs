//! The steps of a save: a plan, any questions that it raises, and the writing.

use std::path::Path;

use litview_room::name::name_of;
use litview_room::{Destination, SaveError, SaveOptions, SavePlan, Saved, Version};
use litview_writer::{Change, Kept, Source, Step};

use crate::activity::Activity;
use crate::{Detail, Editor, FileTask, Notice, Pending, Question, words};

/// A save that is under way.
#[derive(Clone, Debug)]
pub struct Save {
    pub(crate) to: Destination,
    /// `None` until the user has been asked, which only an old file needs.
    pub(crate) version: Option<Version>,
    /// What waits for it.
    pub(crate) then: Option<Pending>,
}

impl Editor {
    /// Starts a save that the user asked for, which may be the answer to where one should go.
    pub(crate) fn start_save(&mut self, to: Destination) {
        let then = match &self.activity {
            Activity::Editing => None,
            Activity::Asking(Question::WhereToSave(then)) => then.clone(),
            _ => return,
        };
        self.ask_for_plan(Save { to, version: None, then });
    }

    pub(crate) fn ask_for_plan(&mut self, save: Save) {
        self.end_step();
        let options = SaveOptions { version: save.version.unwrap_or_default() };
        self.file_task = Some(FileTask::PlanSave(self.room().clone(), save.to.clone(), options));
        self.activity = Activity::Saving(save);
    }

    pub(crate) fn take_plan(&mut self, planned: Result<Box<SavePlan>, SaveError>) {
        let Activity::Saving(save) = self.finish_activity() else { return };
        match planned {
            Ok(plan) if save.version.is_none() && !plan.upgrade_changes().is_empty() => {
                self.ask(Question::OldVersion(plan.upgrade_changes().to_vec(), save));
            }
            Ok(plan) => self.write_once_agreed(plan, save),
            Err(SaveError::NoHome | SaveError::ReadOnly(_)) => {
                self.ask(Question::WhereToSave(save.then))
            }
            Err(error) => self.report_failed_save(&error),
        }
    }

    pub(crate) fn write_once_agreed(&mut self, plan: Box<SavePlan>, save: Save) {
        if plan.losses().is_empty() {
            self.file_task = Some(FileTask::Write(plan));
            self.activity = Activity::Saving(save);
        } else {
            self.ask(Question::Consent(plan, save));
        }
    }

    pub(crate) fn finish_save(&mut self, written: Result<Box<Saved>, SaveError>) {
        let Activity::Saving(save) = self.finish_activity() else { return };
        let saved = match written {
            Ok(saved) => saved,
            Err(error) => return self.report_failed_save(&error),
        };
        self.show(self.room().as_saved(&saved));
        self.problem = None;
        self.notice = Some(describe(&saved, "Saved"));
        self.ask_for_refresh();
        // Edits that the save had to leave out are still unsaved, but no save can do more for them.
        if let Some(pending) = save.then {
            self.go_ahead(pending);
        }
    }

    fn report_failed_save(&mut self, error: &SaveError) {
        self.problem = Some(format!("Not saved; your edits are still here. {error}"));
    }
}

/// What a save did. `verb` is what happened to the files that were written.
pub(crate) fn describe(saved: &Saved, verb: &str) -> Notice {
    let written: Vec<_> = saved.written().into_iter().map(name_of).collect();
    let mut notice = match &written[..] {
        [] => Notice::information("The files already hold all of this."),
        names => Notice::success(format!("{verb} {}.", names.join(" and "))),
    };
    notice.details.extend(saved.steps.iter().filter_map(describe_kept_copy).map(Detail::new));
    if !saved.upgrade_changes().is_empty() {
        let fields = words::count(saved.upgrade_changes().len(), "field");
        notice.details.push(Detail::new(format!("The upgrade changed {fields}.")));
    }
    notice.details.extend(saved.notes.iter().cloned().map(Detail::new));
    for kind in &saved.left_out {
        let line = format!(
            "The {kind} were not saved, since this room has them in no file that litview can write."
        );
        notice = notice.followed_by(Notice::warning(line));
    }
    notice
}

/// litview's own earlier saves are kept too, but that is no news.
fn describe_kept_copy(step: &Step) -> Option<String> {
    let Kept { source, at, is_new } = step.kept.as_ref()?;
    let name = name_of(step.path());
    let place = where_kept(*source, at);
    if step.change == Change::MoveAside {
        Some(format!("{name} would hide it from the game, so it is now kept {place}."))
    } else {
        (*is_new && *source != Source::Litview)
            .then(|| format!("{} is kept {place}.", words::capitalised(source)))
    }
}

/// Where a copy is, as the user would look for it.
pub(crate) fn where_kept(source: Source, at: &Path) -> String {
    match source {
        Source::Original => format!("as {}", name_of(at)),
        Source::Litview | Source::Other => "under Earlier versions in the File menu".to_owned(),
    }
}

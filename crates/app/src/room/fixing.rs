//! Works out a fix off the main thread.

use std::sync::Arc;

use bevy::prelude::*;
use litview_editor::{Action, FinishedFix};
use litview_viewer::Preview;
use litview_windowing::{Job, Waker};

pub(super) fn run_when_asked(
    mut job: Local<Job<FinishedFix>>,
    mut preview: ResMut<Preview>,
    waker: Res<Waker>,
) {
    if let Some(result) = job.take() {
        if let Err(panic) = &result {
            preview.apply(Action::SetProblem(Some(format!("Nothing was fixed: {panic}"))));
        }
        preview.apply(Action::FixFinished(result.ok().map(Arc::new)));
        waker.wake();
    }
    if let Some(work) = preview.take_fix_work() {
        job.start(&waker, work);
    }
}

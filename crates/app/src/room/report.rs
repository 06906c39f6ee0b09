//! Makes the cap report and the findings off the main thread.

use std::sync::Arc;

use bevy::prelude::*;
use litview_check::Report;
use litview_editor::Action;
use litview_viewer::Preview;
use litview_windowing::{Job, Waker};

use crate::Document;

pub(super) fn keep_current(
    mut job: Local<Job<Report>>,
    mut preview: ResMut<Preview>,
    waker: Res<Waker>,
) {
    match job.take() {
        Some(Ok(report)) => preview.apply(Action::SetReport(Arc::new(report))),
        Some(Err(panic)) => {
            preview.set_problem(Some(format!("The findings are out of date: {panic}")))
        }
        None => {}
    }
    if !job.is_running()
        && let Some(work) = preview.take_report_work()
    {
        job.start(&waker, work);
    }
}

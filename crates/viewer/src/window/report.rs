//! Makes the cap report off the main thread.

use std::sync::Arc;

use bevy::prelude::*;
use litview_editor::{Action, CapReport};
use litview_shell::{Job, Waker};

use crate::Preview;

pub(super) fn keep_current(
    mut job: Local<Job<CapReport>>,
    mut preview: ResMut<Preview>,
    waker: Res<Waker>,
) {
    if let Some(report) = job.take() {
        preview.apply(Action::SetReport(Arc::new(report)));
    }
    if !job.is_running()
        && let Some(input) = preview.take_report_input()
    {
        job.start(&waker, move || CapReport::new(&input));
    }
}

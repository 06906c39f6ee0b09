//! Keeps the cap test's answer in the settings.

use bevy::prelude::*;
use litview_editor::Action;
use litview_lighting::{CapTestColor, Rules};
use litview_viewer::Preview;
use litview_windowing::{Memory, SavedRules};

/// Starts from the answer in the settings, and puts a new answer there.
pub(super) fn remember_measured(
    mut preview: ResMut<Preview>,
    mut memory: ResMut<Memory>,
    mut last: Local<Option<Rules>>,
) {
    let measured = preview.choices().rules.measured;
    if !preview.is_added() && measured != *last {
        memory.pc_rules = measured.map(to_saved);
    }
    let mut candidates = CapTestColor::ALL.into_iter().map(CapTestColor::rules);
    let remembered = candidates.find(|&rules| memory.pc_rules == Some(to_saved(rules)));
    if remembered != measured {
        preview.apply(Action::SetMeasuredRules(remembered));
    }
    *last = remembered;
}

fn to_saved(rules: Rules) -> SavedRules {
    SavedRules { set: rules.set.to_string(), cap: rules.cap }
}

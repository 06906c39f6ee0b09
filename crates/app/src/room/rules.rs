//! Keeps the user's choice of rules from one room to the next, and the cap test's answer for good.

use bevy::prelude::*;
use litview_editor::Action;
use litview_lighting::{CapTestColor, RuleSet, Rules};
use litview_viewer::Preview;
use litview_windowing::{Memory, SavedRules};

/// Gives a room that takes the place of a rig or a lightning table the rules of the room before.
pub(super) fn keep_chosen(
    mut preview: ResMut<Preview>,
    mut last: Local<Option<(Option<RuleSet>, Option<usize>)>>,
) {
    if let Some((rule_set, cap)) = last.filter(|_| preview.is_added()) {
        preview.apply(Action::SetRuleSet(rule_set));
        preview.apply(Action::SetCap(cap));
    }
    *last = Some((preview.choices().rule_set, preview.choices().cap));
}

/// Starts from the answer in the settings, and puts a new answer there.
pub(super) fn remember_measured(
    mut preview: ResMut<Preview>,
    mut memory: ResMut<Memory>,
    mut last: Local<Option<Rules>>,
) {
    let measured = preview.choices().measured_rules;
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

//! The Rules menu: the rule set, the cap, and the cap test with its answer.

use egui::{Button, RichText, Ui};
use litview_editor::{Action, Edit, Editor};
use litview_lighting::{CapTestColor, RuleSet, Rules};
use litview_lit::Layout;

use crate::widgets::Number;
use crate::{Requests, theme};

pub(crate) fn show(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    show_rule_sets(ui, editor, out);
    let mut cap = editor.lighting().rules.cap;
    ui.horizontal(|ui| {
        ui.label("Cap");
        if ui.add(Number::new(&mut cap).range(1..=Editor::LARGEST_CAP).speed(0.05)).changed() {
            out.push(Action::SetCap(Some(cap)));
        }
    });
    ui.separator();
    show_cap_test(ui, editor, out);
}

fn show_rule_sets(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let choices = editor.choices();
    let measured = choices.rules.measured.filter(|_| editor.room().lit().layout == Layout::Pc);
    let follows_the_test = measured.is_some() && choices.rules.set.is_none();
    let mut choose = |set| {
        out.push(Action::SetRuleSet(set));
        out.push(Action::SetCap(None));
    };
    if let Some(rules) = measured
        && ui.radio(follows_the_test, format!("Your game: {}", describe(rules))).clicked()
    {
        choose(None);
    }
    let in_force = editor.lighting().rules.set;
    for set in RuleSet::ALL {
        let is_in_force = set == in_force && !follows_the_test;
        let (platform, evidence) = match set {
            RuleSet::Pc => ("PC", "From the community's documentation. It is unconfirmed."),
            RuleSet::GameCube => ("GameCube", "From the GameCube engine."),
            RuleSet::Ps2 => ("PS2", "From one reading of the PS2 executable. It is unconfirmed."),
            // These are chosen by the test's answer, or on the command line.
            RuleSet::PcLow | RuleSet::PcIndex if !is_in_force => continue,
            RuleSet::PcLow | RuleSet::PcIndex => ("PC", "Another rule that the PC may follow."),
        };
        let name = format!("{platform}: {}", describe(Rules::new(set)));
        if ui.radio(is_in_force, name).on_hover_text(evidence).clicked() {
            choose(Some(set));
        }
    }
}

fn show_cap_test(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let has_full_records = !editor.room().lit().layout.is_compact();
    let start = ui
        .add_enabled(has_full_records, Button::new("Put the cap test into this room"))
        .on_hover_text("Replaces the lights with some that colour the player by the game's rule.")
        .on_disabled_hover_text("The test is not for light files of the PS2 layout.");
    if start.clicked() {
        out.push(Edit::CapTest);
        out.push(Action::EndStep);
        ui.close();
    }
    ui.label("In the game, the player was:");
    let measured = editor.choices().rules.measured;
    let mut answer = |rules| {
        out.push(Action::SetMeasuredRules(rules));
        out.push(Action::SetRuleSet(None));
        out.push(Action::SetCap(None));
    };
    for color in CapTestColor::ALL {
        let swatch = RichText::new("      ").background_color(theme::rgb(color.rgb()));
        let meaning = RichText::new(describe(color.rules())).weak();
        if ui.radio(measured == Some(color.rules()), (swatch, color.to_string(), meaning)).clicked()
        {
            answer(Some(color.rules()));
        }
    }
    if ui.radio(measured.is_none(), "Not tried").clicked() {
        answer(None);
    }
}

fn describe(rules: Rules) -> String {
    let order = match rules.set {
        RuleSet::Pc => "higher priority",
        RuleSet::PcLow => "lower priority",
        RuleSet::PcIndex | RuleSet::GameCube | RuleSet::Ps2 => "lower index",
    };
    format!("{} lights, {order} first", rules.cap)
}

//! A piece or the figure: the lights that it gets, and the sum that gives its colour.

use egui::{CollapsingHeader, Label, RichText, Ui};
use litview_editor::{Action, Editor, LitModel, Pose, Remedies, Selected};
use litview_lighting::{Fate, Pressure, Term, Verdict};

use super::{remedies, row, section, warn};
use crate::{Requests, theme, words};

/// How many rejected lights are listed before the rest are folded away.
const NEAR_MISSES: usize = 3;

/// Shows nothing unless a model is selected.
pub(super) fn explain(ui: &mut Ui, editor: &Editor, camera: Pose, out: &mut Requests) {
    let Some((lit, explanation)) = editor.selected_model().zip(editor.explain(Some(camera))) else {
        return;
    };
    if let Some(baked) = lit.model.baked {
        ui.add(Label::new(baked.note()).wrap());
        show_sum(ui, &explanation.terms);
        return;
    }
    show_standing(ui, editor, lit);
    ui.weak("Shares are at one point. Click the model for another.");
    let remedies = editor.remedies(Some(camera));
    remedies::show_suggested(ui, editor, &remedies, out);

    let verdicts = explanation.by_relevance(&editor.lighting().lights, &lit.model);
    for listed in verdicts.chunk_by(|a, b| heading(a) == heading(b)) {
        let title = heading(listed[0]);
        let most_shown = if title == "Rejected" { NEAR_MISSES } else { usize::MAX };
        let (first, rest) = listed.split_at(listed.len().min(most_shown));
        let mut show_verdicts = |ui: &mut Ui, verdicts: &[&Verdict]| {
            verdicts.iter().for_each(|verdict| show_verdict(ui, editor, verdict, &remedies, out));
        };
        section(ui, title, |ui| {
            show_verdicts(ui, first);
            if !rest.is_empty() {
                let more = CollapsingHeader::new(format!("{} more", rest.len())).id_salt("more");
                more.show_unindented(ui, |ui| show_verdicts(ui, rest));
            }
        });
    }
    show_sum(ui, &explanation.terms);
}

fn show_sum(ui: &mut Ui, terms: &[Term]) {
    section(ui, "The sum at this point", |ui| {
        terms.iter().for_each(|term| show_term(ui, term));
    });
}

fn heading(verdict: &Verdict) -> &'static str {
    match verdict.fate {
        Fate::Used { .. } => "Used",
        Fate::Dropped { .. } => "Dropped by the cap",
        Fate::Rejected(_) => "Rejected",
    }
}

fn show_standing(ui: &mut Ui, editor: &Editor, lit: &LitModel) {
    let lighting = editor.lighting();
    let standing = match lit.pressure {
        Pressure::Under => "under",
        Pressure::At => "at",
        Pressure::Over => "over",
    };
    let lights = words::count(lit.selection.qualified(), "light");
    let summary = format!("{lights}: {standing} the cap of {}", lighting.rules.cap);
    ui.label(RichText::new(summary).color(theme::pressure_text(ui, lit.pressure)));
    if let Some(used) = lighting.under_other_rules(lit) {
        let other = lighting.rules.other().set;
        warn(ui, format!("The {other} rules would use {}.", words::listed_or_none(used)));
    }
    if let Some(note) = editor.light_area_note() {
        ui.label(RichText::new(note).color(theme::rgb(litview_editor::palette::LIGHT_AREA)));
    }
}

fn show_term(ui: &mut Ui, Term { name, rgb: [r, g, b], remark }: &Term) {
    row(ui, *name, |ui| {
        theme::swatch(ui, theme::rgb([r, g, b].map(|level| (*level).clamp(0, 255) as u8)));
        ui.label(format!("{r}, {g}, {b}"));
        ui.weak(remark);
    });
}

fn show_verdict(
    ui: &mut Ui,
    editor: &Editor,
    verdict: &Verdict,
    offered: &Remedies,
    out: &mut Requests,
) {
    ui.horizontal_top(|ui| {
        theme::swatch(ui, theme::rgb(editor.group().lights[verdict.light].color.rgb()));
        let link = ui.add_sized([14.0, 14.0], egui::Link::new(verdict.light.to_string()));
        out.on_click(link, Action::Select(Some(Selected::Light(verdict.light))));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(&verdict.sentence).wrap());
            if offered.for_light(verdict.light).next().is_some() {
                ui.horizontal_wrapped(|ui| {
                    for remedy in offered.for_light(verdict.light) {
                        remedies::show_button(ui, editor, remedy, out);
                    }
                });
            } else if let Some(advice) = &verdict.remedy {
                let text = RichText::new(format!("→ {advice}")).color(theme::ADVICE);
                ui.add(Label::new(text).wrap());
            }
        });
    });
}

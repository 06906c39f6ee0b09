//! A piece or the figure: the lights that it gets, and the sum that gives its colour.

use egui::{Label, RichText, Ui};
use litview_editor::{Action, Editor, LitModel, Pose, Selected, piece_facts};
use litview_lighting::{Fate, Pressure, Rejection, Term, Verdict};
use litview_room::Geometry;

use super::{row, section, text_row, warn};
use crate::{Requests, theme, words};

pub(super) fn show_piece(ui: &mut Ui, editor: &Editor, index: usize) {
    match editor.room().geometry() {
        Geometry::Stage => drop(ui.weak("A tile of the stand-in floor, lit as scenery.")),
        Geometry::Collision => drop(ui.weak("A part of the collision mesh, lit as scenery.")),
        Geometry::Scenery | Geometry::SceneFile => section(ui, "Ids and box", |ui| {
            for (name, value) in piece_facts(&editor.room().scenery().pieces[index]) {
                text_row(ui, name, value);
            }
        }),
    }
}

/// Shows nothing unless a model is selected.
pub(super) fn explain(ui: &mut Ui, editor: &Editor, camera: Pose, out: &mut Requests) {
    let Some((lit, explanation)) = editor.selected_model().zip(editor.explain(Some(camera))) else {
        return;
    };
    ui.separator();
    show_standing(ui, editor, lit);
    section(ui, "The sum at this point", |ui| {
        explanation.terms.iter().for_each(|term| show_term(ui, term));
    });
    let mut verdicts = explanation.verdicts;
    verdicts.sort_by(|a, b| rank(a).1.total_cmp(&rank(b).1));
    for title in ["Used", "Dropped by the cap", "Rejected"] {
        let listed: Vec<_> = verdicts.iter().filter(|verdict| rank(verdict).0 == title).collect();
        if !listed.is_empty() {
            section(ui, title, |ui| listed.iter().for_each(|it| show_verdict(ui, editor, it, out)));
        }
    }
}

/// A verdict's heading, and a sort key that puts the brightest lights and the near misses first.
fn rank(verdict: &Verdict) -> (&'static str, f32) {
    match verdict.fate {
        Fate::Used { share, .. } => ("Used", -share),
        Fate::Dropped { .. } => ("Dropped by the cap", 0.0),
        Fate::Rejected(Rejection::Range { short_by }) => ("Rejected", short_by),
        Fate::Rejected(Rejection::Off | Rejection::Shadow) => ("Rejected", f32::INFINITY),
        Fate::Rejected(_) => ("Rejected", 0.0),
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
        warn(
            ui,
            format!("The {} rules would use {}.", lighting.rules.other().set, words::list(used)),
        );
    }
    if let Some(caveat) = editor.explanation_caveat() {
        warn(ui, caveat);
    }
}

fn show_term(ui: &mut Ui, Term { name, rgb: [r, g, b], remark }: &Term) {
    row(ui, *name, |ui| {
        theme::swatch(ui, theme::rgb([r, g, b].map(|level| (*level).clamp(0, 255) as u8)));
        ui.label(format!("{r}, {g}, {b}"));
        ui.label(RichText::new(remark).weak().size(11.5));
    });
}

fn show_verdict(ui: &mut Ui, editor: &Editor, verdict: &Verdict, out: &mut Requests) {
    ui.horizontal_top(|ui| {
        theme::swatch(ui, theme::rgb(editor.group().lights[verdict.light].color.rgb()));
        let link = egui::Link::new(verdict.light.to_string());
        if ui.add_sized([14.0, 14.0], link).clicked() {
            out.push(Action::Select(Some(Selected::Light(verdict.light))));
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(&verdict.sentence).wrap());
            if let Some(remedy) = &verdict.remedy {
                ui.add(Label::new(RichText::new(format!("→ {remedy}")).weak().size(11.5)).wrap());
            }
        });
    });
}

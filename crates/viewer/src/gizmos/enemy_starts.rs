//! The rings and the counts of the stand-ins at enemy starts.

use bevy::prelude::*;
use litview_editor::{Editor, Figure, LitModel, Selected, palette};
use litview_lighting::Pressure;

use super::pen::{Pen, ink};
use super::{Label, LabelRank, Labels, Screen};

/// In millimetres.
const RING_RADIUS: f32 = 450.0;
/// The blue of the cap overlay is too dark for text.
const UNDER_THE_CAP: [u8; 3] = [215; 3];

pub(super) fn draw(editor: &Editor, faint: &mut Pen, strong: &mut Pen) {
    for (index, start, lit) in editor.shown_enemy_starts() {
        if editor.choices().selected == Some(Selected::EnemyStart(index)) {
            strong.circle(start.feet, Vec3::Y, RING_RADIUS, ink([255; 3], 0.85));
        } else {
            faint.circle(start.feet + Vec3::Y * 10.0, Vec3::Y, RING_RADIUS, ink(color(lit), 0.6));
        }
    }
}

pub(super) fn add_labels(editor: &Editor, screen: &Screen, labels: &mut Labels) {
    for (index, start, lit) in editor.shown_enemy_starts() {
        let over_head = start.feet + Vec3::Y * (Figure::HEIGHT + 200.0);
        let Some(pixel) = screen.project(over_head) else { continue };
        let about = if start.is_ganado() { "" } else { "~" };
        let count = lit.selection.qualified();
        let cap = editor.lighting().rules.cap;
        let script = if start.needs_script { " script" } else { "" };
        let text = format!("{about}{count}/{cap}{script}");
        let rank = if editor.choices().selected == Some(Selected::EnemyStart(index)) {
            LabelRank::Selected
        } else if lit.pressure == Pressure::Over {
            LabelRank::Named
        } else {
            LabelRank::Other
        };
        labels.wanted.push(Label { text, color: color(lit), pixel, clearance: 0.0, rank });
    }
}

fn color(lit: &LitModel) -> [u8; 3] {
    match lit.pressure {
        Pressure::Under => UNDER_THE_CAP,
        pressure => palette::pressure(pressure),
    }
}

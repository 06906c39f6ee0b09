//! The colour, sides, blend, draw class and flags in the SMX records of the selected pieces.

use egui::{Checkbox, Ui};
use litview_editor::{Editor, PieceEdit};
use litview_scenery::{Blend, Culling, DrawClass, Settings, SmxFlag, SmxRecord};

use super::{mixed, row};
use crate::widgets;

/// Each flag with its name and its tooltip, the most useful first.
const FLAGS: [(SmxFlag, &str, &str); 6] = [
    (SmxFlag::TakesNoLights, "Takes no lights", "0x10. Only the ambient or vertex colours remain."),
    (SmxFlag::RefusesTorches, "Refuses torches", "0x20. Lights marked as torches leave it out."),
    (SmxFlag::FixedAlphaThreshold, "Alpha threshold 128", "0x08. In place of each material's own."),
    (
        SmxFlag::ReceivesProjection,
        "Receives projections",
        "0x04. The texture of a shadow-casting light falls on it.",
    ),
    (SmxFlag::Shadow, "Shadow", "0x01. It concerns characters' shadows, not the lighting."),
    (SmxFlag::VertexColor, "Vertex colour (unused)", "0x02. The game never reads it."),
];

/// The flags that only the PS2 reads.
const PS2_FLAGS: [(SmxFlag, &str, &str); 2] = [
    (
        SmxFlag::Ps2Normals,
        "Has normals",
        "0x80. A model with normals in place of colours needs it.",
    ),
    (SmxFlag::Ps2Unknown, "Unknown (0x40)", "0x40. The game reads it, to no known effect."),
];

/// Shows the values of the first of `records`, and gives the change that the user has made.
pub(super) fn edit(ui: &mut Ui, editor: &Editor, records: &[SmxRecord]) -> Option<PieceEdit> {
    let all: Vec<Settings> = records.iter().map(SmxRecord::settings).collect();
    let is_ps2 = editor.room().smx().is_some_and(|smx| smx.is_ps2);
    let edits = [
        color_row(ui, &all),
        choice_row(ui, "Sides", &all, |it| it.culling, &Culling::ALL).map(PieceEdit::Sides),
        choice_row(ui, "Blend", &all, |it| it.blend, &Blend::ALL).map(PieceEdit::Blend),
        choice_row(ui, "Draw class", &all, |it| it.draw_class, &DrawClass::IN_ORDER)
            .map(PieceEdit::DrawClass),
        flag_rows(ui, records, is_ps2),
    ];
    let pieces = &editor.room().scenery().pieces;
    if editor.selected_pieces().into_iter().any(|index| pieces[index].status_refuses_torches()) {
        ui.weak("A status bit in the SMD refuses torches here, whatever the flag says.");
    }
    edits.into_iter().flatten().next()
}

fn color_row(ui: &mut Ui, all: &[Settings]) -> Option<PieceEdit> {
    let shown = all.first()?.color;
    let mut edit = None;
    let line = row(ui, "Colour", |ui| {
        ui.spacing_mut().interact_size.x = 24.0;
        let mut picked = shown;
        widgets::color_button(ui, &mut picked);
        if picked != shown {
            edit = Some(PieceEdit::Color(picked));
        }
        let mut typed = shown;
        for (index, number) in widgets::channels(ui, &mut typed).iter().enumerate() {
            mixed::underline(ui, number, all.iter().any(|it| it.color[index] != shown[index]));
            if typed[index] != shown[index] {
                let mut channels = [None; 3];
                channels[index] = Some(typed[index]);
                edit = Some(PieceEdit::Channels(channels));
            }
        }
        if all.iter().any(|it| it.color != shown) && mixed::show_mark(ui, "pieces").clicked() {
            edit = Some(PieceEdit::Color(shown));
        }
    });
    line.on_hover_text(
        "Multiplies the light and the vertex colours. The game reads 0, 0, 0 as white, so black \
         is stored as 1, 1, 1.",
    );
    edit
}

/// A drop-down list. Gives the value that all the pieces should get.
fn choice_row<T: Copy + PartialEq + std::fmt::Display>(
    ui: &mut Ui,
    name: &str,
    all: &[Settings],
    value_of: impl Fn(&Settings) -> T,
    choices: &[T],
) -> Option<T> {
    let shown = value_of(all.first()?);
    let is_mixed = all.iter().any(|settings| value_of(settings) != shown);
    let mut chosen = None;
    row(ui, name, |ui| {
        chosen = widgets::drop_down(ui, shown, choices);
        if is_mixed && mixed::show_mark(ui, "pieces").clicked() {
            chosen = Some(shown);
        }
    });
    chosen
}

fn flag_rows(ui: &mut Ui, records: &[SmxRecord], is_ps2: bool) -> Option<PieceEdit> {
    let shown = records.first()?;
    let ps2_flags = PS2_FLAGS.into_iter().filter(|_| is_ps2);
    let mut edit = None;
    row(ui, "Flags", |ui| {
        ui.vertical(|ui| {
            for (flag, name, meaning) in FLAGS.into_iter().chain(ps2_flags) {
                let mut is_set = shown.has_flag(flag);
                let is_mixed = records.iter().any(|record| record.has_flag(flag) != is_set);
                let checkbox = Checkbox::new(&mut is_set, name).indeterminate(is_mixed);
                if ui.add(checkbox).on_hover_text(meaning).changed() {
                    edit = Some(PieceEdit::Flag(flag, is_set));
                }
            }
        });
    });
    edit
}

//! The list of a room's earlier versions.

use egui::{Grid, Label, RichText, ScrollArea, Ui};
use litview_editor::{Action, words};
use litview_room::EarlierVersion;
use litview_room::name::name_of;

use crate::Requests;

/// The versions of each file come together, the newest first.
pub(crate) fn show(ui: &mut Ui, versions: &[EarlierVersion], out: &mut Requests) {
    let height = ui.ctx().content_rect().height() * 0.6;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        Grid::new("versions").num_columns(4).spacing([18.0, 4.0]).show(ui, |ui| {
            for of_one_file in versions.chunk_by(|a, b| a.file == b.file) {
                let name = RichText::new(name_of(&of_one_file[0].file)).strong();
                ui.add(Label::new(name).truncate());
                ui.end_row();
                for version in of_one_file {
                    show_row(ui, version, out);
                    ui.end_row();
                }
            }
        });
        ui.add_space(6.0);
    });
}

fn show_row(ui: &mut Ui, version: &EarlierVersion, out: &mut Requests) {
    let place = version.kept_at.display().to_string();
    ui.label(words::capitalised(version.source)).on_hover_text(place);
    ui.label(format!("kept {}", words::time_ago(version.time)));
    ui.label(format!("{} KB", version.size.div_ceil(1000)));
    out.on_click(ui.button("Restore"), Action::Restore(version.clone()));
}

//! The Snap menu.

use egui::{Grid, Ui};
use litview_editor::{Action, Editor};

use crate::Requests;
use crate::widgets::Number;

pub(crate) fn show_menu(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let mut snapping = editor.choices().snapping;
    ui.checkbox(&mut snapping.is_on, "Move handles in steps");
    Grid::new("steps").show(ui, |ui| {
        ui.label("Position and radius");
        ui.add(Number::new(&mut snapping.length_step).range(1.0..=100_000.0).unit("mm").speed(5));
        ui.label("mm");
        ui.end_row();
        ui.label("Cone and direction");
        ui.add(Number::new(&mut snapping.angle_step).range(1.0..=90.0));
        ui.label("°");
        ui.end_row();
    });
    ui.label("Holding Ctrl during a drag does the opposite.");
    if snapping != editor.choices().snapping {
        out.push(Action::SetSnapping(snapping));
    }
}

//! The inspector: the selected light, piece, area or figure, or else the group.

mod area;
mod enemy_start;
mod fields;
mod figure;
mod light;
mod mixed;
mod model;
mod name;
mod parent;
mod piece;
mod piece_settings;
mod reach;
mod remedies;
mod scope;
mod sun;
mod value;

use egui::{CollapsingHeader, RichText, ScrollArea, Ui};
use litview_editor::{Action, Editor, Pose, Selected};

pub(crate) use value::edit_value;

use crate::theme::warn;
use crate::{Requests, commands};
pub(crate) use name::start_renaming;

pub(crate) fn show(ui: &mut Ui, editor: &Editor, camera: Pose, out: &mut Requests) {
    scope::show(ui, editor, out);
    let selected = editor.choices().selected;
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        let other = selected.filter(|selected| *selected != Selected::Figure);
        for tab in [None, Some(Selected::Figure)].into_iter().chain(other.map(Some)) {
            let label = ui.selectable_label(tab == selected, title(editor, tab));
            out.on_click(label, Action::Select(tab));
        }
    });
    ui.separator();
    ScrollArea::vertical()
        .id_salt(selected.as_ref().map(std::mem::discriminant))
        .auto_shrink(false)
        .show(ui, |ui| {
            // The scroll bar floats over the contents.
            ui.set_max_width(ui.available_width() - 8.0);
            match selected {
                None => {
                    editor.describe_usage(editor.slot()).map(|usage| ui.weak(usage));
                    ui.horizontal_wrapped(|ui| commands::GROUP[0].button(ui, editor, out));
                    fields::show(ui, editor, None, out);
                }
                Some(Selected::Area(index)) => area::show(ui, editor, index, out),
                Some(Selected::StandIn(name)) => figure::show_stand_in(ui, editor, name, out),
                Some(Selected::Light(index)) => light::show(ui, editor, index, out),
                Some(Selected::Piece(_)) => piece::show_settings(ui, editor, out),
                Some(Selected::EnemyStart(index)) => enemy_start::show(ui, editor, index),
                Some(Selected::Figure) => figure::show(ui, editor, out),
            }
            model::explain(ui, editor, camera, out);
            if let Some(Selected::Piece(index)) = selected {
                piece::show(ui, editor, index, out);
            }
        });
}

fn title(editor: &Editor, tab: Option<Selected>) -> String {
    match tab {
        None => format!("Group {}", editor.slot()),
        Some(Selected::Light(index)) => match editor.choices().selected_lights().len() {
            1 => format!("Light {index}"),
            count => format!("{count} lights, led by {index}"),
        },
        Some(Selected::Piece(index)) => match editor.selected_pieces().len() {
            1 => match editor.room().scenery().prop(index) {
                Some(prop) => format!("Prop {} ({})", prop.record, prop.rule.kind),
                None => format!("Piece {index}"),
            },
            count => format!("{count} pieces, led by {index}"),
        },
        Some(Selected::Figure) => "Figure".into(),
        Some(Selected::Area(index)) => format!("Area {}", editor.room().cam().areas[index].label()),
        Some(Selected::EnemyStart(_)) => "Enemy start".into(),
        Some(Selected::StandIn(_)) => "Stand-in".into(),
    }
}

/// A name and its value, on a line whose columns line up with all the others.
fn row(ui: &mut Ui, name: impl Into<RichText>, value: impl FnOnce(&mut Ui)) -> egui::Response {
    const NAME_WIDTH: f32 = 92.0;
    let line = ui.horizontal_top(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        let start = ui.cursor().left();
        let label = ui.label(name.into().weak());
        ui.add_space((start + NAME_WIDTH - ui.cursor().left()).max(0.0));
        ui.vertical(|ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 5.0;
                value(ui);
            });
        });
        label
    });
    // The name alone answers the pointer, so that a tooltip never covers a value being edited.
    line.inner.with_new_rect(line.response.rect)
}

pub(crate) fn text_row(ui: &mut Ui, name: &str, value: impl ToString) -> egui::Response {
    row(ui, name, |ui| drop(ui.label(value.to_string())))
}

/// A heading that folds.
fn section(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    CollapsingHeader::new(RichText::new(title).strong())
        .default_open(true)
        .show_unindented(ui, contents);
}

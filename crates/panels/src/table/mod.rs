//! The table of the group's lights.

mod row;

use std::collections::BTreeSet;

use egui::{Align, Layout, Modifiers, RichText, Sense, TextEdit, Ui};
use egui_extras::{Column, TableBuilder, TableRow};
use litview_edit::LightFilter;
use litview_editor::{Action, Editor, Selected};

use crate::{Request, Requests, commands, presets, theme};
use row::{Row, State};

const ROW_HEIGHT: f32 = 20.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum SortBy {
    #[default]
    Index,
    Name,
    Radius,
    Priority,
}

#[derive(Debug, Default)]
pub(crate) struct LightTable {
    filter: String,
    sort_by: SortBy,
    descending: bool,
    /// The selection that was last scrolled to.
    shown: Option<usize>,
}

impl LightTable {
    /// Gives the light under the pointer.
    pub fn show(&mut self, ui: &mut Ui, editor: &Editor, out: &mut Requests) -> Option<usize> {
        self.show_heading(ui, editor, out);
        show_kinds(ui, editor, out);
        let rows = self.rows(editor);
        if rows.is_empty() {
            ui.weak(if editor.group().lights.is_empty() {
                "This group has no lights."
            } else {
                "No light matches the filter."
            });
            return None;
        }

        let modifiers = ui.input(|input| input.modifiers);
        ui.spacing_mut().item_spacing.x = 4.0;
        let mut table = TableBuilder::new(ui)
            .striped(true)
            .sense(Sense::CLICK)
            .auto_shrink(false)
            .cell_layout(Layout::left_to_right(Align::Center))
            .column(Column::exact(33.0))
            .column(Column::remainder().clip(true))
            .column(Column::exact(44.0).clip(true))
            .column(Column::exact(20.0))
            .column(Column::exact(32.0));
        let selected = editor.choices().selected_light();
        if std::mem::replace(&mut self.shown, selected) != selected
            && let Some(row) = rows.iter().position(|row| Some(row.index) == selected)
        {
            table = table.scroll_to_row(row, None);
        }
        let mut hovered = None;
        table.header(ROW_HEIGHT, |header| self.show_header(header)).body(|body| {
            body.rows(ROW_HEIGHT, rows.len(), |mut cells| {
                let row = &rows[cells.index()];
                row.show(&mut cells, editor, out);
                let response = cells.response();
                hovered = hovered.or(response.contains_pointer().then_some(row.index));
                if response.clicked() {
                    click(&rows, row.index, modifiers, editor, out);
                }
                if response.double_clicked() {
                    out.push(Request::FrameSelection);
                }
            });
        });
        hovered
    }

    fn show_heading(&mut self, ui: &mut Ui, editor: &Editor, out: &mut Requests) {
        let lights = &editor.group().lights;
        let choices = editor.choices();
        let hidden = (0..lights.len()).filter(|&index| !choices.shows_light(index)).count();
        let show_hidden = RichText::new(format!("show {hidden} hidden")).color(theme::WARNING);
        let filter =
            TextEdit::singleline(&mut self.filter).hint_text("Filter: spot, player, -off…");
        ui.horizontal(|ui| {
            commands::ADD[0].button(ui, editor, out);
            let presets = ui.menu_button("⏷", |ui| presets::show_items(ui, out));
            presets.response.on_hover_text("Add a torch, a candle, a bulb or the moon");
            if hidden > 0 && ui.link(show_hidden).clicked() {
                out.push(Action::ShowAllLights);
            }
            ui.add(filter.desired_width(f32::INFINITY)).on_hover_text(
                "Words match a light's number, name, type, behaviour, targets and state. \
                 A minus leaves matches out.",
            );
        });
    }

    fn show_header(&mut self, mut header: TableRow) {
        let columns = [
            (SortBy::Index, "#"),
            (SortBy::Name, "Name or type"),
            (SortBy::Radius, "Radius"),
            (SortBy::Priority, "Pri"),
        ];
        for (column, title) in columns {
            let sorted = self.sort_by == column;
            let (_, cell) = header.col(|ui| {
                let title = RichText::new(title);
                ui.label(if sorted { title.strong().underline() } else { title.weak() });
            });
            if cell.on_hover_text(format!("Sort by {column}")).clicked() {
                self.sort_by = column;
                self.descending = sorted && !self.descending;
            }
        }
        header.col(|_| ());
    }

    fn rows<'a>(&self, editor: &'a Editor) -> Vec<Row<'a>> {
        let dropped = editor.dropped_lights();
        let filter = LightFilter::new(&self.filter);
        let rows = editor.group().lights.iter().enumerate().map(|(index, light)| Row {
            index,
            light,
            name: editor.room().light_name(editor.slot(), index),
            state: State::of(editor, index, &dropped),
        });
        let mut rows: Vec<_> = rows.filter(|row| row.matches(&filter)).collect();
        rows.sort_by(|a, b| {
            if self.descending { b.compare(a, self.sort_by) } else { a.compare(b, self.sort_by) }
        });
        rows
    }
}

/// Ctrl adds a light to the selection or takes it out, and Shift adds the rows up to it.
fn click(rows: &[Row], light: usize, keys: Modifiers, editor: &Editor, out: &mut Requests) {
    let place = |light| rows.iter().position(|row| row.index == light);
    match editor.choices().selected_light().and_then(place).zip(place(light)) {
        Some((from, to)) if keys.shift => {
            let range = rows[from.min(to)..=from.max(to)].iter().map(|row| row.index);
            let new = range.filter(|&index| !editor.choices().is_light_selected(index));
            new.for_each(|index| out.push(Action::ToggleSelected(index)));
        }
        _ if keys.command => out.push(Action::ToggleSelected(light)),
        _ => out.push(Action::Select(Some(Selected::Light(light)))),
    }
}

/// A switch for each kind, where the group has any but the usual one.
fn show_kinds(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let off = &editor.choices().kinds_off;
    let kinds: BTreeSet<_> = editor.group().lights.iter().map(|light| light.kind).collect();
    if kinds.iter().all(|kind| *kind == 0 && !off.contains(kind)) {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.weak("Kinds").on_hover_text("Also called subgroups. A room script switches them.");
        for kind in kinds {
            let checkbox = ui.checkbox(&mut !off.contains(&kind), kind.to_string());
            out.on_click(checkbox, Action::ToggleKind(kind));
        }
    });
}

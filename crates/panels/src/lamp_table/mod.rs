//! The table of lamps by groups, which opens above the row of groups.

mod cell;
mod marks;

use std::collections::BTreeSet;

use egui::{
    Align, Align2, Button, Color32, FontId, Layout, Panel, Rect, ScrollArea, Sense, TextEdit, Ui,
    pos2, vec2,
};
use litview_editor::{Action, Culprit, Editor, LampId, LampRow, LampVerb, Layer, palette, words};

use crate::widgets::{self, GroupMarks};
use crate::{Requests, scrubber, theme};
use cell::Cell;

const ROW_HEIGHT: f32 = 20.0;
const NAME_WIDTH: f32 = 230.0;
const NARROWEST_CELL: f32 = 18.0;
const WIDEST_CELL: f32 = 36.0;
const SCROLL_BAR_WIDTH: f32 = 12.0;

/// What the table remembers between frames.
#[derive(Debug, Default)]
pub(crate) struct LampTablePanel {
    filter: String,
    /// The lamp that was selected in the frame before. A new one is scrolled into view.
    last_selected: Option<LampId>,
}

impl LampTablePanel {
    pub fn show(&mut self, ui: &mut Ui, editor: &Editor, out: &mut Requests) {
        if !editor.choices().shows(Layer::LampTable) {
            return;
        }
        let tallest = (ui.available_height() * 0.7).max(110.0);
        let panel = Panel::bottom("lamp table").resizable(true).default_size(250.0);
        panel.size_range(110.0..=tallest).show(ui, |ui| {
            ui.add_space(4.0);
            self.show_heading(ui, editor, out);
            ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
                self.show_grid(ui, editor, out);
            });
        });
    }

    fn show_heading(&mut self, ui: &mut Ui, editor: &Editor, out: &mut Requests) {
        ui.horizontal(|ui| {
            ui.strong(words::count(editor.lamp_table().rows.len(), "lamp"));
            ui.add(TextEdit::singleline(&mut self.filter).hint_text("Find").desired_width(140.0));
            marks::show_legend(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let close = ui.button("Close").on_hover_text("Key: T");
                out.on_click(close, Action::Show(Layer::LampTable, false));
                let hint = "Click: go there, or add. Right click: remove.";
                ui.add(egui::Label::new(egui::RichText::new(hint).weak()).truncate());
            });
        });
    }

    fn show_grid(&mut self, ui: &mut Ui, editor: &Editor, out: &mut Requests) {
        let table = editor.lamp_table();
        let room_for_cells = ui.clip_rect().width() - NAME_WIDTH - 2.0 * SCROLL_BAR_WIDTH;
        let cell_width = room_for_cells / table.slots.len().max(1) as f32;
        let grid = Grid {
            editor,
            slots: &table.slots,
            cell_width: cell_width.clamp(NARROWEST_CELL, WIDEST_CELL).floor(),
            selected: editor.selected_lamps(),
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        grid.show_groups(ui, out);

        let wanted = self.filter.to_lowercase();
        let is_wanted = |row: &&LampRow| row.label.to_lowercase().contains(&wanted);
        let rows: Vec<_> = table.rows.iter().filter(is_wanted).collect();
        let selected = grid.selected.first().copied();
        let is_new = std::mem::replace(&mut self.last_selected, selected) != selected;
        let to_reveal = rows.iter().position(|row| is_new && Some(row.lamp) == selected);
        let list = ScrollArea::vertical().auto_shrink(false);
        list.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, visible| {
            if let Some(nth) = to_reveal {
                let below = (nth as f32 - visible.start as f32) * ROW_HEIGHT;
                let corner = ui.cursor().min + vec2(0.0, below);
                ui.scroll_to_rect(Rect::from_min_size(corner, vec2(1.0, ROW_HEIGHT)), None);
            }
            for nth in visible {
                grid.show_row(ui, rows[nth], nth % 2 == 0, out);
            }
        });
    }
}

/// What all rows of one frame share.
struct Grid<'a> {
    editor: &'a Editor,
    slots: &'a [usize],
    cell_width: f32,
    selected: BTreeSet<LampId>,
}

impl Grid<'_> {
    fn allocate_line(&self, ui: &mut Ui, height: f32) -> Rect {
        let width = NAME_WIDTH + self.cell_width * self.slots.len() as f32 + SCROLL_BAR_WIDTH;
        ui.allocate_space(vec2(width, height)).1
    }

    /// The names stay in view while the cells scroll sideways.
    fn name_rect(ui: &Ui, line: Rect) -> Rect {
        let left = line.left().max(ui.clip_rect().left());
        Rect::from_min_size(pos2(left, line.top()), vec2(NAME_WIDTH, line.height()))
    }

    /// The cells of a line that are in view, with their slots.
    fn cells(&self, ui: &Ui, line: Rect) -> Vec<(usize, Rect)> {
        let names_end = Self::name_rect(ui, line).right();
        let all = self.slots.iter().enumerate().map(|(column, &slot)| {
            let offset = vec2(NAME_WIDTH + column as f32 * self.cell_width, 0.0);
            (slot, Rect::from_min_size(line.min + offset, vec2(self.cell_width, line.height())))
        });
        all.filter(|(_, cell)| cell.center().x > names_end && ui.is_rect_visible(*cell)).collect()
    }

    fn show_groups(&self, ui: &mut Ui, out: &mut Requests) {
        let editor = self.editor;
        let line = self.allocate_line(ui, 24.0);
        let marks = GroupMarks::new(editor, editor.slot(), &self.selected);
        for (slot, cell) in self.cells(ui, line) {
            scrubber::paint_slot(ui, cell.shrink(1.0), editor, slot, &marks);
            let response = ui.interact(cell, ui.id().with(slot), Sense::CLICK);
            out.on_click(response.clone(), Action::ChooseGroup(slot));
            if response.hovered() {
                out.point_at_groups([slot]);
                response.on_hover_text(scrubber::describe(editor, slot) + &marks.describe(slot));
            }
        }
    }

    fn show_row(&self, ui: &mut Ui, row: &LampRow, is_striped: bool, out: &mut Requests) {
        let editor = self.editor;
        let line = self.allocate_line(ui, ROW_HEIGHT);
        let highlight = ui.visuals().selection.bg_fill;
        if self.selected.contains(&row.lamp) {
            ui.painter().rect_filled(line, 0.0, highlight);
        } else if ui.rect_contains_pointer(line) {
            ui.painter().rect_filled(line, 0.0, Color32::from_white_alpha(14));
        } else if is_striped {
            ui.painter().rect_filled(line, 0.0, ui.visuals().faint_bg_color);
        }
        let copies = editor.lamp_cells(row);
        for (slot, rect) in self.cells(ui, line) {
            if slot == editor.slot() {
                ui.painter().rect_filled(rect, 0.0, highlight.gamma_multiply(0.45));
            }
            Cell { editor, row, copies, slot }.show(ui, rect, out);
        }
        self.show_name(ui, Self::name_rect(ui, line), row, out);
    }

    fn show_name(&self, ui: &Ui, rect: Rect, row: &LampRow, out: &mut Requests) {
        let editor = self.editor;
        let copies = editor.lamp_cells(row);
        let painter = ui.painter_at(rect);
        let swatch = Rect::from_center_size(rect.left_center() + vec2(9.0, 0.0), vec2(10.0, 10.0));
        painter.rect_filled(swatch, 2.0, theme::rgb(palette::light(row.color)));
        let start = rect.left_center() + vec2(20.0, 0.0);
        let font = FontId::proportional(12.5);
        painter.text(start, Align2::LEFT_CENTER, &row.label, font, ui.visuals().text_color());

        let response = ui.interact(rect, ui.id().with(row.lamp), Sense::CLICK);
        if response.clicked() {
            let light = match copies.by_slot.get(&editor.slot()) {
                Some(here) => Culprit::light(editor.slot(), here.index),
                None => Culprit::light(copies.usual.slot, copies.usual.index),
            };
            out.push(Action::GoTo(light));
        }
        response.context_menu(|ui| self.show_lamp_menu(ui, row, out));
        if response.hovered() {
            out.point_at_groups(copies.by_slot.keys().copied());
            let groups = words::count(copies.by_slot.len(), "group");
            let hint = "Click to select it. Right click to add it where it can be seen.";
            response.on_hover_text(format!("{}\nIn {groups}. {hint}", row.label));
        }
    }

    fn show_lamp_menu(&self, ui: &mut Ui, row: &LampRow, out: &mut Requests) {
        let copies = self.editor.lamp_cells(row);
        let having: BTreeSet<_> = copies.by_slot.keys().copied().collect();
        let seeing = self.editor.groups_that_see(&[row.lamp].into());
        let add = LampVerb::CopyFrom(copies.usual.slot);
        let offers = [
            ("Add it where it can be seen", &seeing - &having, add),
            ("Remove it where it cannot be seen", &having - &seeing, LampVerb::Remove),
        ];
        for (name, slots, verb) in offers {
            let button = Button::new(format!("{name} ({})", words::count(slots.len(), "group")));
            let button = ui.add_enabled(!slots.is_empty(), button);
            if button.hovered() {
                out.point_at_groups(slots.iter().copied());
            }
            if button.on_hover_text(widgets::how_seen(self.editor)).clicked() {
                cell::edit_lamp(row, slots, verb, out);
            }
        }
    }
}

//! One lamp in one group: its marks, its tooltip, and what a click does.

use std::collections::BTreeSet;

use egui::{Align2, Color32, FontId, Rect, Response, Sense, Ui, WidgetInfo, WidgetType};
use litview_editor::{
    Action, Culprit, Edit, Editor, LampCell, LampCells, LampEdit, LampRow, LampVerb, words,
};

use super::marks::Mark;
use crate::Requests;

/// A tooltip lists no more differences or pieces than this.
const MOST_LISTED: usize = 8;
const ADD: Color32 = Color32::from_rgb(110, 220, 150);

pub(super) struct Cell<'a> {
    pub editor: &'a Editor,
    pub row: &'a LampRow,
    pub copies: &'a LampCells,
    pub slot: usize,
}

impl Cell<'_> {
    pub fn show(&self, ui: &Ui, rect: Rect, out: &mut Requests) {
        let response = ui.interact(rect, ui.id().with((self.row.lamp, self.slot)), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, self.title()));
        if response.hovered() {
            ui.painter().rect_filled(rect, 3.0, Color32::from_white_alpha(30));
            out.point_at_groups([self.slot]);
        }
        self.paint(ui, &response);
        if response.clicked() {
            match self.copy() {
                Some(copy) => self.go_to(copy, out),
                None => self.edit(self.copy_of_usual(), out),
            }
        }
        response.context_menu(|ui| self.show_menu(ui, out));
        response.on_hover_ui(|ui| self.show_tooltip(ui));
    }

    fn copy(&self) -> Option<&LampCell> {
        self.copies.by_slot.get(&self.slot)
    }

    fn title(&self) -> String {
        format!("{} in group {}", self.row.label, self.slot)
    }

    fn is_dropped(&self, copy: &LampCell) -> bool {
        self.editor.trouble(self.slot).is_some_and(|report| report.dropped.contains(&copy.index))
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let painter = ui.painter();
        let rect = response.rect;
        let Some(copy) = self.copy() else {
            if response.hovered() {
                let font = FontId::proportional(18.0);
                painter.text(rect.center(), Align2::CENTER_CENTER, "+", font, ADD);
            } else {
                painter.circle_filled(rect.center(), 1.0, Color32::from_gray(75));
            }
            return;
        };
        let mark = match (copy.is_on, copy.differences.is_empty()) {
            (false, _) => Mark::Off,
            (true, true) => Mark::Present,
            (true, false) => Mark::Different,
        };
        mark.paint(painter, rect);
        if !copy.masked_by.is_empty() {
            Mark::Masked.paint(painter, rect);
        }
        if self.is_dropped(copy) {
            Mark::Dropped.paint(painter, rect);
        }
    }

    fn show_tooltip(&self, ui: &mut Ui) {
        ui.strong(self.title());
        let usual = self.copies.usual.slot;
        let Some(copy) = self.copy() else {
            ui.colored_label(ADD, format!("Not here. Click to add it, as group {usual} has it."));
            return;
        };
        let state = if copy.is_on { "" } else { ", switched off" };
        ui.label(format!("Light {}{state}", copy.index));
        for difference in copy.differences.iter().take(MOST_LISTED) {
            let name = difference.name;
            ui.label(format!("{name}: {} (group {usual}: {})", difference.here, difference.usual));
        }
        if copy.differences.len() > MOST_LISTED {
            ui.label(format!("and {} more", copy.differences.len() - MOST_LISTED));
        }
        match copy.masked_by.len() {
            0 => {}
            1..=MOST_LISTED => {
                let pieces = words::listed_or_none(copy.masked_by.iter().copied());
                ui.label(format!("Shut out by the mask of piece {pieces}"));
            }
            number => {
                ui.label(format!("Shut out by the masks of {number} pieces"));
            }
        }
        if self.is_dropped(copy) {
            ui.label("Dropped by the cap in some places");
        }
        ui.weak("Click to go there. Right click to remove it.");
    }

    fn show_menu(&self, ui: &mut Ui, out: &mut Requests) {
        let slot = self.slot;
        let Some(copy) = self.copy() else {
            if ui.button(format!("Go to group {slot}")).clicked() {
                out.push(Action::ChooseGroup(slot));
            }
            if ui.button(format!("Add it to group {slot}")).clicked() {
                self.edit(self.copy_of_usual(), out);
            }
            return;
        };
        if ui.button(format!("Go to it in group {slot}")).clicked() {
            self.go_to(copy, out);
        }
        let match_usual = format!("Make it as in group {}", self.copies.usual.slot);
        if !copy.differences.is_empty() && ui.button(match_usual).clicked() {
            self.edit(self.copy_of_usual(), out);
        }
        if !copy.is_on && ui.button("Switch it on").clicked() {
            self.edit(LampVerb::SwitchOn, out);
        }
        let is_last = copy.index + 1 == self.editor.room().lamps().in_slot(slot).len();
        let manner = if is_last { "" } else { " (switches it off)" };
        if (is_last || copy.is_on)
            && ui.button(format!("Remove it from group {slot}{manner}")).clicked()
        {
            self.edit(LampVerb::Remove, out);
        }
    }

    fn copy_of_usual(&self) -> LampVerb {
        LampVerb::CopyFrom(self.copies.usual.slot)
    }

    fn go_to(&self, copy: &LampCell, out: &mut Requests) {
        out.push(Action::GoTo(Culprit::light(self.slot, copy.index)));
    }

    fn edit(&self, verb: LampVerb, out: &mut Requests) {
        edit_lamp(self.row, [self.slot].into(), verb, out);
    }
}

/// Asks for an edit that is a step of undo by itself.
pub(super) fn edit_lamp(row: &LampRow, slots: BTreeSet<usize>, verb: LampVerb, out: &mut Requests) {
    out.push(Action::EndStep);
    out.push(Edit::Lamp(LampEdit { lamp: row.lamp, slots, verb }));
    out.push(Action::EndStep);
}

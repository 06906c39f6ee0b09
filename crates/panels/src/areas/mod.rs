//! The row of camera areas, their list, and the readout of where the figure is.

mod list;

use egui::{Align2, Area, Button, Id, Rect, RichText, ScrollArea, Stroke, Ui, vec2};
use litview_editor::{Action, Editor, Selected, palette};

pub(crate) use list::{number_choice, show_list};

use crate::{Requests, theme, words};

pub(crate) fn show_row(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let mut areas: Vec<_> = editor.room().cam().areas.iter().enumerate().collect();
    areas.sort_by_key(|(_, area)| (area.number, area.suffix));
    let current = editor.area().map(|(index, _)| index);
    ScrollArea::horizontal().id_salt("areas").show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (index, area) in areas {
            let mut text = area.label();
            let mut tip = format!("group {}", area.slot());
            if editor.falls_back(area) {
                text += " → 0";
                tip = "its slot has no sound group, so it gets group 0".into();
            }
            let text = RichText::new(text).size(12.0);
            let is_in_force = editor.room().slot_in_force(area.slot()) == editor.slot();
            let mut button = Button::new(if area.is_walkable() { text } else { text.italics() })
                .min_size(vec2(34.0, 20.0))
                .selected(is_in_force && current == Some(index));
            if is_in_force {
                button = button.stroke(Stroke::new(1.0, theme::rgb(palette::AREA)));
            }
            let response = ui.add(button).on_hover_text(format!(
                "Area {}: {tip}\nDouble click to look through its camera, right click to edit",
                area.label()
            ));
            if response.clicked() {
                out.push(Action::ChooseArea(index));
                out.push(Action::Select(Some(Selected::Area(index))));
            }
            response.context_menu(|ui| list::show_edits(ui, editor, Some(index), out));
            if response.double_clicked() {
                out.push(Action::SetWalking(true));
            }
        }
    });
}

/// Shown over the viewport while the figure is what the user is working with.
pub(crate) fn show_readout(ui: &Ui, viewport: Rect, editor: &Editor) {
    let choices = editor.choices();
    let lighting = editor.lighting();
    if !choices.walking && choices.selected != Some(Selected::Figure) {
        return;
    }
    let place = Area::new(Id::new("readout")).pivot(Align2::LEFT_TOP).interactable(false);
    theme::card(ui.ctx(), place.fixed_pos(viewport.left_top() + vec2(8.0, 8.0)), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let area = editor.area().map(|(_, area)| format!("area {}", area.label()));
        let area = area.as_deref().unwrap_or("no area");
        ui.strong(format!("{area} · group {}", editor.slot()));
        let selection = &lighting.figure.selection;
        let used = words::listed_or_none(&selection.used);
        let cap = lighting.rules.cap;
        let mut lights = format!("{} of {cap} lights: {used}", selection.qualified());
        if !selection.dropped.is_empty() {
            lights += &format!("; drops {}", words::listed_or_none(&selection.dropped));
        }
        ui.colored_label(theme::pressure_text(ui, lighting.figure.pressure), lights);
        if choices.walking {
            ui.weak("W A S D steer · Shift runs · V leaves");
        }
    });
}

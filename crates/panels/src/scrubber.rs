//! The rows of camera areas and light groups, and the time controls.

use egui::{
    Align2, Color32, FontId, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, vec2,
};
use litview_editor::{Action, Editor};
use litview_lighting::Pressure;

use crate::widgets::GroupMarks;
use crate::{Playback, Requests, areas, status, theme, widgets, words};

const HEIGHT: f32 = 24.0;
const NARROWEST: f32 = 18.0;
const WIDEST: f32 = 36.0;
const TIMELINE_WIDTH: f32 = 300.0;

pub(crate) fn show(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    ui.add_space(3.0);
    if !editor.room().cam().areas.is_empty() {
        ui.horizontal(|ui| {
            heading(ui, "Areas", "The room's camera areas. Each loads the group of its number.");
            areas::show_row(ui, editor, out);
        });
    }
    ui.horizontal(|ui| {
        ui.set_min_height(HEIGHT);
        let tip = "One light group for each camera area. Click, drag, or press [ and ].";
        heading(ui, "Groups", tip);
        let slots = editor.room().lit().slots.len().max(1);
        let room = ui.available_width() - TIMELINE_WIDTH;
        let width = (room / slots as f32)
            .clamp(NARROWEST, WIDEST)
            .max(7.0 * (slots.ilog10() + 1) as f32 + 4.0);
        let strip =
            ScrollArea::horizontal().id_salt("groups").max_width(room).auto_shrink([false, true]);
        strip.show(ui, |ui| show_slots(ui, editor, slots, width, out));
        Playback::of(editor).show(ui, out);
    });
    ui.add_space(1.0);
}

fn heading(ui: &mut Ui, text: &str, tip: &str) {
    let end = ui.cursor().left() + 50.0;
    ui.label(text).on_hover_text(tip);
    ui.add_space((end - ui.cursor().left()).max(0.0));
}

fn show_slots(ui: &mut Ui, editor: &Editor, slots: usize, width: f32, out: &mut Requests) {
    let (strip, response) =
        ui.allocate_exact_size(vec2(width * slots as f32, HEIGHT), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, "Group scrubber"));
    let slot_at = |x: f32| (((x - strip.left()) / width) as usize).min(slots - 1);
    let cell = |slot: usize| {
        Rect::from_min_size(strip.min + vec2(slot as f32 * width, 0.0), vec2(width - 2.0, HEIGHT))
    };

    let chosen = editor.choices().slot;
    let pointed = response.interact_pointer_pos().map(|pointer| slot_at(pointer.x));
    let wanted = widgets::restore_if_cancelled(&response, chosen).or(pointed);
    if let Some(slot) = wanted.filter(|&slot| slot != chosen) {
        out.push(Action::ChooseGroup(slot));
    }
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(response.id, 0), chosen)) != chosen
    {
        ui.scroll_to_rect(cell(chosen), None);
    }
    let marks = GroupMarks::new(editor, editor.slot(), &editor.selected_lamps());
    for slot in slot_at(ui.clip_rect().left())..=slot_at(ui.clip_rect().right()) {
        paint_slot(ui, cell(slot), editor, slot, &marks);
    }
    if let Some(pointer) = response.hover_pos() {
        let slot = slot_at(pointer.x);
        out.point_at_groups([slot]);
        response.on_hover_text_at_pointer(describe(editor, slot) + &marks.describe(slot));
    }
}

pub(crate) fn paint_slot(ui: &Ui, rect: Rect, editor: &Editor, slot: usize, marks: &GroupMarks) {
    let painter = ui.painter();
    let visuals = ui.visuals();
    let group = editor.room().lit().group(slot);
    let chosen = slot == editor.choices().slot;
    let fill = match (chosen, group) {
        (true, _) => visuals.selection.bg_fill,
        (false, Some(_)) => Color32::from_gray(62),
        (false, None) => Color32::TRANSPARENT,
    };
    let outline = if slot == editor.slot() { Color32::WHITE } else { Color32::from_gray(62) };
    painter.rect(rect, 3.0, fill, Stroke::new(1.0, outline), StrokeKind::Inside);
    if let Some((_, strength)) = editor.highlight().filter(|(changes, _)| changes.in_group(slot)) {
        painter.rect_filled(rect, 3.0, theme::changed(strength * 1.5));
    }
    let ink = match (chosen, group) {
        (_, Some(_)) => Color32::from_gray(235),
        (true, None) => Color32::from_gray(170),
        (false, None) => Color32::from_gray(100),
    };
    painter.text(rect.center(), Align2::CENTER_CENTER, slot, FontId::proportional(12.0), ink);
    marks.paint(ui, rect, slot);
    if editor.is_group_unused(slot) {
        painter
            .line_segment([rect.left_bottom(), rect.right_top()], (1.0, Color32::from_gray(130)));
    }
    if editor.trouble(slot).is_some_and(|report| report.has_trouble()) {
        let corner = rect.right_top() + vec2(-4.5, 5.5);
        painter.circle_filled(corner, 5.5, theme::pressure(Pressure::Over));
        painter.text(corner, Align2::CENTER_CENTER, "!", FontId::monospace(10.0), Color32::WHITE);
    }
}

pub(crate) fn describe(editor: &Editor, slot: usize) -> String {
    if let Some(damaged) = editor.room().lit().damaged_group(slot) {
        return format!("Group {slot} is damaged: {damaged}");
    }
    let Some(group) = editor.room().lit().group(slot) else {
        return format!("Slot {slot} is empty: the game uses group 0");
    };
    let mut lines = vec![format!("Group {slot}: {}", words::count(group.lights.len(), "light"))];
    lines.extend(editor.trouble(slot).map(status::trouble));
    lines.extend(editor.describe_usage(slot));
    lines.join("\n")
}

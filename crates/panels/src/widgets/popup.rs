//! Popups that stay where they opened.
//!
//! An edit often moves the button of a popup: a remark appears above it, or its own text wraps.

use std::fmt::Display;

use egui::{
    Button, Popup, PopupCloseBehavior, Rect, Response, ScrollArea, TextWrapMode, Ui, WidgetInfo,
    WidgetType,
};

const NARROWEST_LIST: f32 = 70.0;
const TALLEST_LIST: f32 = 400.0;

/// The popup that a click on `button` opens, anchored to where the button was at that click.
pub(crate) fn pinned_popup(button: &Response) -> Popup<'static> {
    let id = button.id.with("anchor");
    if button.clicked() {
        button.ctx.data_mut(|data| data.insert_temp(id, button.rect));
    }
    let anchor: Option<Rect> = button.ctx.data(|data| data.get_temp(id));
    Popup::menu(button).anchor(anchor.unwrap_or(button.rect))
}

/// The same for a popup that stays open while it is clicked.
pub(crate) fn lasting_popup(button: &Response) -> Popup<'static> {
    pinned_popup(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside)
}

/// A drop-down list. Gives the choice that was clicked, even if it is the current one.
pub(crate) fn drop_down<T: Copy + PartialEq + Display>(
    ui: &mut Ui,
    current: T,
    choices: &[T],
) -> Option<T> {
    let button = Button::new(current.to_string())
        .right_text("⏷")
        .wrap_mode(TextWrapMode::Extend)
        .min_size([NARROWEST_LIST, 0.0].into());
    let button = ui.add(button);
    button.widget_info(|| WidgetInfo {
        current_text_value: Some(current.to_string()),
        ..WidgetInfo::new(WidgetType::ComboBox)
    });
    pinned_popup(&button).show(|ui| choice_list(ui, current, choices))?.inner
}

/// The lines of such a list, for any menu.
pub(crate) fn choice_list<T: Copy + PartialEq + Display>(
    ui: &mut Ui,
    current: T,
    choices: &[T],
) -> Option<T> {
    let mut clicked = None;
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    ScrollArea::vertical().max_height(TALLEST_LIST).show(ui, |ui| {
        for &choice in choices {
            if ui.selectable_label(choice == current, choice.to_string()).clicked() {
                clicked = Some(choice);
            }
        }
    });
    clicked
}

/// A drop-down list that sets `value`.
pub(crate) fn choice<T: Copy + PartialEq + Display>(ui: &mut Ui, value: &mut T, choices: &[T]) {
    if let Some(clicked) = drop_down(ui, *value, choices) {
        *value = clicked;
    }
}

//! The menu bar. Each kind of document shows the commands that it has.

use std::path::Path;

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Align, Atom, AtomExt, Button, Layout, MenuBar, Panel, TextWrapMode, Ui};
use litview_editor::Editor;

use crate::commands::{self, Command, Target};
use crate::{Request, Requests, compare, rules_menu, snapping};

const MOST_RECENT_FILES: usize = 12;

pub(crate) fn show(ui: &mut Ui, target: Target, recent: &[&Path], out: &mut Requests) {
    let menus = |ui: &mut Ui| {
        file_menu(ui, target, recent, out);
        menu(ui, "Edit", commands::EDIT_MENU, target, out);
        menu(ui, "View", commands::VIEW_MENU, target, out);
        menu(ui, "Go", commands::GO_MENU, target, out);
        if let Target::Room(editor) = target {
            room_menus(ui, editor, out);
        }
        menu(ui, "Help", &[commands::HELP], target, out);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for command in commands::among(&[commands::PICTURE], target).iter().rev() {
                command.toggle(ui, target, out);
            }
        });
    };
    Panel::top("menu").show(ui, |ui| MenuBar::new().ui(ui, menus));
}

fn room_menus(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    ui.menu_button("Compare", |ui| compare::show_menu(ui, editor, out));
    let config = MenuConfig::new().close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    let staying_open = |title| MenuButton::new(title).config(config.clone());
    staying_open("Snap").ui(ui, |ui| snapping::show_menu(ui, editor, out));
    staying_open("Rules").ui(ui, |ui| rules_menu::show(ui, editor, out));
}

/// The mark before a menu item, which takes its room whether or not it shows.
pub(crate) fn tick(is_on: bool) -> Atom<'static> {
    (if is_on { "✔" } else { "" }).atom_size(egui::vec2(14.0, 14.0))
}

/// The recent files come after the first command.
pub(crate) fn file_menu(ui: &mut Ui, target: Target, recent: &[&Path], out: &mut Requests) {
    ui.menu_button("File", |ui| {
        for (index, command) in commands::among(&[commands::FILE], target).iter().enumerate() {
            command.menu_item(ui, target, out);
            if index == 0 {
                recent_files(ui, recent, out);
            }
        }
    });
}

fn recent_files(ui: &mut Ui, recent: &[&Path], out: &mut Requests) {
    ui.add_enabled_ui(!recent.is_empty(), |ui| {
        ui.menu_button((tick(false), "Open recent"), |ui| {
            for path in recent.iter().take(MOST_RECENT_FILES) {
                let button =
                    Button::new(path.display().to_string()).wrap_mode(TextWrapMode::Extend);
                out.on_click(ui.add(button), Request::Open(path.to_path_buf()));
            }
        });
    });
}

/// A menu without any command is left out.
fn menu(ui: &mut Ui, title: &str, sections: &[&[Command]], target: Target, out: &mut Requests) {
    if !commands::among(sections, target).is_empty() {
        ui.menu_button(title, |ui| show_items(ui, sections, target, out));
    }
}

/// The items of a menu, with a line between its sections.
pub(crate) fn show_items(ui: &mut Ui, sections: &[&[Command]], target: Target, out: &mut Requests) {
    let sections = sections.iter().map(|section| commands::among(&[section], target));
    for (index, section) in sections.filter(|section| !section.is_empty()).enumerate() {
        if index > 0 {
            ui.separator();
        }
        section.iter().for_each(|command| command.menu_item(ui, target, out));
    }
}

//! The menu bar.

use std::path::Path;

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Align, Atom, AtomExt, Button, Layout, MenuBar, TextWrapMode, Ui};
use litview_editor::Editor;

use crate::commands::{self, Command};
use crate::{Request, Requests, compare, rules_menu, snapping};

const MOST_RECENT_FILES: usize = 12;

pub(crate) fn show(ui: &mut Ui, editor: &Editor, recent: &[&Path], out: &mut Requests) {
    MenuBar::new().ui(ui, |ui| {
        file_menu(ui, commands::FILE, Some(editor), recent, out);
        menu(
            ui,
            "Edit",
            &[
                commands::HISTORY,
                commands::CLIPBOARD,
                commands::ADD,
                commands::RENAME,
                commands::LIGHT_EDITS,
                commands::SCOPE,
                commands::GROUP,
                commands::DRAW_AREA,
            ],
            editor,
            out,
        );
        menu(
            ui,
            "View",
            &[commands::PICTURE, commands::VIEWS, commands::LAMP_TABLE, commands::DETAILS],
            editor,
            out,
        );
        menu(
            ui,
            "Go",
            &[
                commands::GO,
                commands::TIME,
                commands::LIGHTS,
                commands::HIDING,
                commands::SELECT,
                commands::GAME,
            ],
            editor,
            out,
        );
        ui.menu_button("Compare", |ui| compare::show_menu(ui, editor, out));
        let stays_open =
            MenuConfig::new().close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
        MenuButton::new("Snap")
            .config(stays_open.clone())
            .ui(ui, |ui| snapping::show_menu(ui, editor, out));
        MenuButton::new("Rules").config(stays_open).ui(ui, |ui| rules_menu::show(ui, editor, out));
        menu(ui, "Help", &[commands::HELP], editor, out);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            commands::PICTURE.iter().rev().for_each(|command| command.toggle(ui, editor, out));
        });
    });
}

/// The mark before a menu item, which takes its room whether or not it shows.
pub(crate) fn tick(is_on: bool) -> Atom<'static> {
    (if is_on { "✔" } else { "" }).atom_size(egui::vec2(14.0, 14.0))
}

/// The recent files come after the first of `commands`.
pub(crate) fn file_menu(
    ui: &mut Ui,
    commands: &[Command],
    editor: Option<&Editor>,
    recent: &[&Path],
    out: &mut Requests,
) {
    ui.menu_button("File", |ui| {
        for (index, command) in commands.iter().enumerate() {
            command.menu_item(ui, editor, out);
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
                if ui.add(button).clicked() {
                    out.push(Request::Open(path.to_path_buf()));
                }
            }
        });
    });
}

fn menu(ui: &mut Ui, title: &str, sections: &[&[Command]], editor: &Editor, out: &mut Requests) {
    ui.menu_button(title, |ui| {
        for (index, section) in sections.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            section.iter().for_each(|command| command.menu_item(ui, editor, out));
        }
    });
}

//! The panels for a document that is not a room: a list of entries, and the facts of one.

use std::path::Path;

use egui::{Button, Key, MenuBar, Modifiers, Panel, ScrollArea, Ui};
use litview_check::Finding;
use litview_editor::{Action, AfterClose};

use crate::inspector::text_row;
use crate::widgets::refusal;
use crate::{Playback, Request, Requests, WindowState, menu, reports, side_panels, status, theme};

/// One light, bolt or storm.
#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    /// What it is, in a word or two.
    pub kind: String,
    pub color: Option<[u8; 3]>,
}

/// A name, a value and a tooltip.
pub type Fact = (&'static str, String, &'static str);

/// All that the panels show of a document.
pub struct Contents<'a> {
    pub path: &'a Path,
    pub entries: &'a [Entry],
    /// Of the selected entry.
    pub facts: &'a [Fact],
    pub findings: &'a [Finding],
    pub notes: &'a [String],
    pub problem: Option<&'a str>,
}

/// What the user can change about a document's picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    pub selected: Option<usize>,
    pub gizmos: bool,
    /// `None` for a document that does not move.
    pub playback: Option<Playback>,
}

/// Shows every panel and leaves the middle of `ui` for the viewport.
pub fn show(
    ui: &mut Ui,
    contents: &Contents,
    controls: &mut Controls,
    window: WindowState,
) -> Vec<Request> {
    let mut out = Requests::default();
    refusal::show(ui.ctx());
    if let Some(path) = crate::dropped_file(ui) {
        out.push(Request::Open(path));
    }
    if !ui.ctx().egui_wants_keyboard_input() {
        run_keys(ui, contents.entries.len(), controls, &mut out);
    }
    Panel::top("menu").show(ui, |ui| show_menu(ui, controls, window, &mut out));
    Panel::bottom("document status").show(ui, |ui| {
        ui.horizontal(|ui| {
            let name = contents.path.file_name().unwrap_or_default().to_string_lossy();
            ui.label(name).on_hover_text(contents.path.display().to_string());
            if let Some(playback) = &mut controls.playback {
                ui.separator();
                *playback = playback.show(ui).unwrap_or(*playback);
            }
        });
    });
    if let Some(problem) = contents.problem {
        let banner = Panel::bottom("problem").frame(theme::problem_frame());
        banner.show(ui, |ui| status::show_problem(ui, problem, &mut out));
    }
    let [left, right] = side_panels(ui, window.panel_widths);
    left.show(ui, |ui| show_list(ui, contents, controls));
    right.show(ui, |ui| show_facts(ui, contents, controls.selected));
    out.into_vec()
}

/// The commands that need no state, with the same keys as in a room.
fn commands() -> [(&'static str, Modifiers, Key, Request); 5] {
    [
        ("Open…", Modifiers::COMMAND, Key::O, Request::ChooseFile),
        ("Reload", Modifiers::NONE, Key::F5, Request::Reload),
        ("Quit", Modifiers::COMMAND, Key::Q, Action::Close(AfterClose::Quit).into()),
        ("Frame the selection", Modifiers::NONE, Key::F, Request::FrameSelection),
        ("Frame all", Modifiers::NONE, Key::Home, Request::FrameAll),
    ]
}

fn run_keys(ui: &Ui, entries: usize, controls: &mut Controls, out: &mut Requests) {
    let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    let commands =
        commands().into_iter().filter(|(_, modifiers, key, _)| pressed(*modifiers, *key));
    commands.for_each(|(.., request)| out.push(request));

    let plain = |key| pressed(Modifiers::NONE, key);
    let step = |back, on| isize::from(plain(on)) - isize::from(plain(back));
    controls.gizmos ^= plain(Key::G);
    let rows = step(Key::ArrowUp, Key::ArrowDown) + step(Key::OpenBracket, Key::CloseBracket);
    if rows != 0 && entries > 0 {
        controls.selected =
            Some(controls.selected.map_or(0, |at| at.saturating_add_signed(rows).min(entries - 1)));
    }
    if let Some(playback) = &mut controls.playback {
        playback.playing ^= plain(Key::Space);
        match step(Key::Comma, Key::Period) {
            0 => {}
            frames => *playback = playback.stepped(frames as i32),
        }
    }
}

fn show_menu(ui: &mut Ui, controls: &mut Controls, window: WindowState, out: &mut Requests) {
    let items = |ui: &mut Ui, range: std::ops::Range<usize>, out: &mut Requests| {
        for (name, modifiers, key, request) in &commands()[range] {
            let keys = ui.ctx().format_shortcut(&egui::KeyboardShortcut::new(*modifiers, *key));
            if ui.add(Button::new((menu::tick(false), *name)).shortcut_text(keys)).clicked() {
                out.push(request.clone());
            }
        }
    };
    MenuBar::new().ui(ui, |ui| {
        ui.menu_button("File", |ui| {
            items(ui, 0..1, out);
            menu::recent_files(ui, window.recent_files, out);
            items(ui, 1..3, out);
        });
        ui.menu_button("View", |ui| items(ui, 3..5, out));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            ui.toggle_value(&mut controls.gizmos, "Gizmos").on_hover_text("Key: G");
        });
    });
}

fn show_list(ui: &mut Ui, contents: &Contents, controls: &mut Controls) {
    const ROW_HEIGHT: f32 = 20.0;
    ui.add_space(4.0);
    let has_remarks = !contents.findings.is_empty() || !contents.notes.is_empty();
    let height = ui.available_height() * if has_remarks { 0.55 } else { 1.0 };
    let list =
        ScrollArea::vertical().id_salt("entries").max_height(height).auto_shrink([false, true]);
    list.show_rows(ui, ROW_HEIGHT, contents.entries.len(), |ui, rows| {
        for (index, entry) in rows.clone().zip(&contents.entries[rows]) {
            ui.horizontal(|ui| {
                entry.color.map(|color| theme::swatch(ui, theme::rgb(color)));
                let button = Button::selectable(controls.selected == Some(index), &entry.name)
                    .right_text(egui::RichText::new(&entry.kind).weak())
                    .min_size([ui.available_width(), ROW_HEIGHT].into());
                if ui.add(button.truncate()).clicked() {
                    controls.selected = Some(index);
                }
            });
        }
    });
    if has_remarks {
        ui.separator();
        let is_a_finding = |note: &String| contents.findings.iter().any(|it| it.message == *note);
        contents
            .notes
            .iter()
            .filter(|note| !is_a_finding(note))
            .for_each(|note| theme::warn(ui, note));
        reports::list_findings(ui, contents.findings);
    }
}

fn show_facts(ui: &mut Ui, contents: &Contents, selected: Option<usize>) {
    ui.add_space(4.0);
    let Some(entry) = selected.and_then(|index| contents.entries.get(index)) else {
        ui.weak("Select something to see its values. Edit the file in a text editor, and the picture follows each save.");
        return;
    };
    ui.strong(&entry.name);
    ui.separator();
    ScrollArea::vertical().id_salt("facts").auto_shrink(false).show(ui, |ui| {
        for (name, value, tooltip) in contents.facts {
            text_row(ui, name, value).on_hover_text(*tooltip);
        }
    });
}

//! The panels for a document that is not a room: a list of entries, and the facts of one.

use std::path::Path;

use egui::{Button, Context, Id, Key, MenuBar, Modal, Modifiers, Panel, ScrollArea, Ui};
use litview_check::Finding;
use litview_editor::{Answer, Question};

use crate::inspector::text_row;
use crate::widgets::refusal;
use crate::{
    Playback, Request, Requests, WindowState, commands, menu, reports, side_panels, status, theme,
};

/// One light, bolt or storm.
#[derive(Clone, Debug)]
pub struct ListItem {
    /// As its file names it.
    pub name: String,
    /// What it is, in a word or two.
    pub kind: String,
    /// The colour of its swatch, if it has one.
    pub color: Option<[u8; 3]>,
}

/// A name, a value and a tooltip.
pub type Fact = (&'static str, String, &'static str);

/// All that the panels show of a document.
pub struct Contents<'a> {
    /// The file that was opened.
    pub path: &'a Path,
    /// The rows of the list.
    pub entries: &'a [ListItem],
    /// Of the selected entry.
    pub facts: &'a [Fact],
    /// What `check` finds in it.
    pub findings: &'a [Finding],
    /// Remarks from loading it.
    pub notes: &'a [String],
    /// Why the last load failed.
    pub problem: Option<&'a str>,
}

/// What the user can change about a document's picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// The index of the selected entry.
    pub selected: Option<usize>,
    /// Whether gizmos are drawn.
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
        commands::run_pressed(ui, None, &mut out);
        run_keys(ui, contents.entries.len(), controls);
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

/// Asks a question that needs no more than its text and its buttons. Escape gives the last answer.
pub fn ask(context: &Context, question: &Question) -> Option<Answer> {
    let is_escaped = context.input(|input| input.key_pressed(Key::Escape));
    let mut chosen = question.answers().last().copied().filter(|_| is_escaped);
    Modal::new(Id::new("question")).show(context, |ui| {
        ui.set_width(440.0);
        ui.label(question.text());
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            for &answer in question.answers() {
                if ui.button(answer.to_string()).clicked() {
                    chosen = Some(answer);
                }
            }
        });
    });
    chosen
}

/// The keys that change the [`Controls`].
fn run_keys(ui: &Ui, entries: usize, controls: &mut Controls) {
    let plain = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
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
    MenuBar::new().ui(ui, |ui| {
        menu::file_menu(ui, commands::SHARED_FILE, None, window.recent_files, out);
        ui.menu_button("View", |ui| {
            commands::SHARED_VIEW.iter().for_each(|command| command.menu_item(ui, None, out));
        });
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
        reports::list_findings(ui, contents.findings, |_, _| {});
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

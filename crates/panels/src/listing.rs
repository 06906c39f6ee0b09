//! The panels for a rig or a lightning table: a list of entries, and the facts of one.

use std::path::Path;

use egui::{Button, Panel, ScrollArea, Ui};
use litview_check::Finding;
pub use litview_editor::words::Fact;

use crate::inspector::text_row;
use crate::{Playback, Request, Requests, reports, theme};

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

/// All that the panels show of a document.
pub struct Contents<'a> {
    /// The file that was opened.
    pub path: &'a Path,
    /// The rows of the list.
    pub entries: &'a [ListItem],
    /// What the user has chosen.
    pub controls: Controls,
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

pub(crate) fn show_status(ui: &mut Ui, contents: &Contents, out: &mut Requests) {
    Panel::bottom("listing status").show(ui, |ui| {
        ui.horizontal(|ui| {
            let name = contents.path.file_name().unwrap_or_default().to_string_lossy();
            ui.label(name).on_hover_text(contents.path.display().to_string());
            if let Some(playback) = contents.controls.playback {
                ui.separator();
                playback.show(ui, out);
            }
        });
    });
}

pub(crate) fn show_list(ui: &mut Ui, contents: &Contents, out: &mut Requests) {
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
                let is_selected = contents.controls.selected == Some(index);
                let button = Button::selectable(is_selected, &entry.name)
                    .right_text(egui::RichText::new(&entry.kind).weak())
                    .min_size([ui.available_width(), ROW_HEIGHT].into());
                out.on_click(ui.add(button.truncate()), Request::SelectEntry(index));
            });
        }
    });
    if has_remarks {
        ui.separator();
        let is_a_finding = |note: &String| contents.findings.iter().any(|it| it.message == *note);
        for note in contents.notes.iter().filter(|note| !is_a_finding(note)) {
            theme::warn(ui, note);
        }
        reports::list_findings(ui, contents.findings, |_, _| {});
    }
}

pub(crate) fn show_facts(ui: &mut Ui, contents: &Contents) {
    ui.add_space(4.0);
    let Some(entry) = contents.controls.selected.and_then(|index| contents.entries.get(index))
    else {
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

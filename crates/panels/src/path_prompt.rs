//! Asks for a path inside the window, for desktops that may have no file dialog of their own.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use egui::{Align2, Button, Context, Id, Label, Modal, ScrollArea, TextEdit, Ui, vec2};

use crate::{Wanted, widgets};

const LIST_HEIGHT: f32 = 220.0;

/// A field for a path, above the files that would complete it.
#[derive(Debug)]
pub struct PathPrompt {
    /// What it asks for.
    pub wanted: Wanted,
    folder: PathBuf,
    /// A full path, or one that starts from `folder`.
    text: String,
    /// What completes `text`. Folders come first, and end in a separator.
    completions: Vec<String>,
    needs_focus: bool,
}

/// How a [`PathPrompt`] ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PathAnswer {
    /// The user has typed or clicked this path.
    Chosen(PathBuf),
    /// The user wants the system's dialog.
    Browse,
    /// The user wants nothing opened.
    Cancel,
}

impl PathPrompt {
    /// A prompt that starts in `folder`.
    pub fn new(wanted: Wanted, folder: PathBuf) -> Self {
        let completions = completions(&folder, "");
        Self { wanted, folder, text: String::new(), completions, needs_focus: true }
    }

    /// A click on a file then only fills in its name.
    fn is_for_saving(&self) -> bool {
        matches!(self.wanted, Wanted::RecipeDestination(_))
    }

    /// Shows it on top of everything else.
    pub fn show(&mut self, context: &Context) -> Option<PathAnswer> {
        let id = Id::new("path prompt");
        let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, 80.0));
        let modal = Modal::new(id).area(area).show(context, |ui| {
            ui.set_width(520.0);
            ui.strong(self.wanted.to_string());
            ui.add(Label::new(format!("in {}", self.folder.display())).truncate());
            let is_entered = self.show_field(ui);
            let clicked_file = self.show_completions(ui);
            ui.separator();
            let chosen = PathAnswer::Chosen(self.folder.join(widgets::typed_path(&self.text)));
            let buttons = [
                (chosen.clone(), if self.is_for_saving() { "Save" } else { "Open" }, true),
                (PathAnswer::Browse, "Browse…", true),
                (PathAnswer::Cancel, "Cancel", true),
            ];
            widgets::button_row(ui, buttons).or((is_entered || clicked_file).then_some(chosen))
        });
        let is_dismissed = modal.should_close();
        modal.inner.or(is_dismissed.then_some(PathAnswer::Cancel))
    }

    /// Says whether Enter was pressed in it.
    fn show_field(&mut self, ui: &mut Ui) -> bool {
        let field = TextEdit::singleline(&mut self.text).hint_text("A name, or a full path");
        let field = ui.add(field.desired_width(f32::INFINITY));
        if std::mem::take(&mut self.needs_focus) {
            field.request_focus();
        }
        if field.changed() {
            self.completions = completions(&self.folder, &self.text);
        }
        widgets::is_entered(&field)
    }

    /// A click on a folder goes into it. Says whether a file was clicked.
    fn show_completions(&mut self, ui: &mut Ui) -> bool {
        let row_height = ui.spacing().interact_size.y;
        let list = ScrollArea::vertical().auto_shrink(false).max_height(LIST_HEIGHT);
        let list = list.min_scrolled_height(LIST_HEIGHT);
        let clicked = list.show_rows(ui, row_height, self.completions.len(), |ui, rows| {
            let mut clicked = None;
            for name in &self.completions[rows] {
                if ui.add(Button::new(name).frame_when_inactive(false).truncate()).clicked() {
                    clicked = Some(name.clone());
                }
            }
            clicked
        });
        let Some(name) = clicked.inner else { return false };
        self.text = format!("{}{name}", split_off_name(&self.text).0);
        if !name.ends_with(is_separator) {
            return !self.is_for_saving();
        }
        let folder = self.folder.join(&self.text);
        *self = Self::new(self.wanted.clone(), folder.canonicalize().unwrap_or(folder));
        false
    }
}

/// The folder, with its last separator, and the start of a name in it.
fn split_off_name(text: &str) -> (&str, &str) {
    text.split_at(text.rfind(is_separator).map_or(0, |at| at + 1))
}

fn completions(current_folder: &Path, text: &str) -> Vec<String> {
    let (folder, start) = split_off_name(text);
    let start = start.to_lowercase();
    let mut names = Vec::new();
    for entry in fs::read_dir(current_folder.join(folder)).into_iter().flatten().flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        let is_hidden = name.starts_with('.') && start.is_empty();
        if name.to_lowercase().starts_with(&start) && !is_hidden {
            names.push(if entry.path().is_dir() {
                format!("{name}{MAIN_SEPARATOR}")
            } else {
                name
            });
        }
    }
    names.sort_by_cached_key(|name| (!name.ends_with(is_separator), name.to_lowercase()));
    if start.is_empty() {
        names.insert(0, format!("..{MAIN_SEPARATOR}"));
    }
    names
}

//! The editor's questions.

use std::path::{Path, PathBuf};

use egui::{Id, Key, Modal, TextEdit, Ui};
use litview_editor::{Action, Editor, Question};
use litview_room::{Destination, FileKind, Origin};

use crate::{Request, Requests, versions, widgets};

#[derive(Debug, Default)]
pub(crate) struct QuestionDialog {
    /// What has been typed for Save As, while that is being asked.
    path: Option<String>,
}

impl QuestionDialog {
    pub fn show(&mut self, ui: &Ui, editor: &Editor, out: &mut Requests) {
        let asks_where = matches!(editor.question(), Some(Question::WhereToSave(_)));
        self.path.take_if(|_| !asks_where);
        let Some(question) = editor.question() else { return };
        let modal = Modal::new(Id::new("question")).show(ui.ctx(), |ui| {
            ui.set_width(440.0);
            ui.label(question.text());
            ui.add_space(6.0);
            show_plan(ui, &question.plan_lines());
            if let Question::WhichVersion(list) = question {
                versions::show(ui, list, out);
            }
            let typed = asks_where.then(|| self.ask_for_path(ui, editor));
            let buttons = ui.horizontal(|ui| {
                if let Some((path, entered)) = typed {
                    if ui.button("Save").clicked() || entered {
                        out.push(Action::Save(Destination::As(path.clone())));
                    }
                    out.on_click(ui.button("Browse…"), Request::ChooseDestination(path));
                }
                let answers = question.answers().iter();
                widgets::button_row(ui, answers.map(|&it| (it, it.to_string(), true)))
            });
            buttons.inner
        });
        // Escape gives the last answer, which changes least.
        let is_escaped = ui.input(|input| input.key_pressed(Key::Escape));
        let answer = modal.inner.or(question.answers().last().copied().filter(|_| is_escaped));
        out.extend(answer.map(Action::Answer));
    }

    /// Gives the path, and whether Enter was pressed in it.
    fn ask_for_path(&mut self, ui: &mut Ui, editor: &Editor) -> (PathBuf, bool) {
        let is_new = self.path.is_none();
        let text = self.path.get_or_insert_with(|| suggestion(editor).display().to_string());
        let field = ui.add(TextEdit::singleline(text).desired_width(f32::INFINITY));
        if is_new {
            field.request_focus();
        }
        (widgets::typed_path(text).to_owned(), widgets::is_entered(&field))
    }
}

fn show_plan(ui: &mut Ui, lines: &[String]) {
    if lines.is_empty() {
        return;
    }
    ui.group(|ui| {
        ui.set_width(ui.available_width());
        ui.strong("The whole save");
        for line in lines {
            ui.label(line);
        }
    });
    ui.add_space(6.0);
}

fn suggestion(editor: &Editor) -> PathBuf {
    let room = editor.room();
    let path = match room.origin(FileKind::Lit) {
        Some(Origin::File(path)) => path.clone(),
        _ => {
            let name = room.light_file().and_then(|index| room.light_files().get(index));
            let folder = room
                .path()
                .map(|path| if path.is_dir() { path } else { path.parent().unwrap_or(path) });
            folder.unwrap_or(Path::new("")).join(name.map_or("lights.lit", String::as_str))
        }
    };
    std::path::absolute(&path).unwrap_or(path)
}

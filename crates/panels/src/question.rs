//! The editor's questions.

use std::path::{Path, PathBuf};

use egui::{Context, Id, Key, Modal, TextEdit, Ui};
use litview_editor::{Action, Answer, Editor, Question};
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
        let answer = show_modal(ui.ctx(), question, |ui| {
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
                    if ui.button("Browse…").clicked() {
                        out.push(Request::ChooseDestination(path));
                    }
                }
                show_answers(ui, question)
            });
            buttons.inner
        });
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

/// Asks a question that needs no more than its text and its buttons.
pub fn ask(context: &Context, question: &Question) -> Option<Answer> {
    show_modal(context, question, |ui| show_answers(ui, question))
}

/// Shows the question's text above `contents`. Escape gives the last answer, which changes least.
fn show_modal(
    context: &Context,
    question: &Question,
    contents: impl FnOnce(&mut Ui) -> Option<Answer>,
) -> Option<Answer> {
    let modal = Modal::new(Id::new("question")).show(context, |ui| {
        ui.set_width(440.0);
        ui.label(question.text());
        ui.add_space(6.0);
        contents(ui)
    });
    let is_escaped = context.input(|input| input.key_pressed(Key::Escape));
    modal.inner.or(question.answers().last().copied().filter(|_| is_escaped))
}

fn show_answers(ui: &mut Ui, question: &Question) -> Option<Answer> {
    widgets::button_row(ui, question.answers().iter().map(|&it| (it, it.to_string(), true)))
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

//! A command as a key, a menu item or a button.

mod list;

use egui::{Button, Key, KeyboardShortcut, Ui};
use litview_editor::area_tools::{DrawStep, DrawnShape};
use litview_editor::{Action, AxisView, Editor, Layer, ViewMode};

pub(crate) use list::*;

use crate::{Request, Requests, history, menu, presets};

/// Something that a key or a menu item does.
pub(crate) struct Command {
    pub name: &'static str,
    pub keys: &'static [KeyboardShortcut],
    effect: Effect,
}

enum Effect {
    /// It needs no editor, so every kind of document has it.
    Shared {
        request: fn() -> Request,
        applies_in_room: fn(&Editor) -> bool,
    },
    /// Gives nothing when the command does not apply.
    Once(fn(&Editor) -> Option<Request>),
    /// The same for undo or redo, whose menu item also has the label of the step.
    Step {
        action: fn() -> Action,
        label: fn(&Editor) -> Option<&str>,
    },
    /// Opens the list of the steps of undo.
    History,
    Layer(Layer),
    /// Switches between this view and the lit one.
    View(ViewMode),
    Walk,
    Place,
    BoxSelect,
    Draw(DrawnShape),
    /// An orthographic view, or with `None` perspective.
    Look(Option<AxisView>),
}

impl Command {
    /// Without an editor, the document is not a room.
    fn request(&self, editor: Option<&Editor>) -> Option<Request> {
        let on = self.is_on(editor);
        match self.effect {
            Effect::Shared { request, applies_in_room } => {
                editor.is_none_or(applies_in_room).then(request)
            }
            Effect::Once(request) => request(editor?),
            Effect::Step { action, label } => label(editor?).map(|_| action().into()),
            Effect::History => None,
            Effect::Walk => Some(Action::SetWalking(!on).into()),
            Effect::Place => Some(Action::SetPlacing(!on).into()),
            Effect::BoxSelect => Some(Action::SetBoxSelecting(!on).into()),
            Effect::Draw(_) if on => Some(Action::Draw(DrawStep::Cancel).into()),
            Effect::Draw(shape) => Some(Action::Draw(DrawStep::Start(shape)).into()),
            Effect::Look(view) => Some(Request::LookAlong(view)),
            Effect::Layer(layer) => Some(Action::Show(layer, !on).into()),
            Effect::View(view) => {
                Some(Action::SetView(if on { ViewMode::Lit } else { view }).into())
            }
        }
    }

    /// Whether it is a switch that is on.
    fn is_on(&self, editor: Option<&Editor>) -> bool {
        let Some(choices) = editor.map(Editor::choices) else { return false };
        match self.effect {
            Effect::Shared { .. } | Effect::Once(_) => false,
            Effect::Step { .. } | Effect::History => false,
            Effect::Walk => choices.walking,
            Effect::Place => choices.placing,
            Effect::BoxSelect => choices.box_selecting,
            Effect::Draw(shape) => choices.drawing.as_ref().is_some_and(|it| it.shape == shape),
            Effect::Look(view) => choices.axis_view == view,
            Effect::Layer(layer) => choices.shows(layer),
            Effect::View(view) => choices.view == view,
        }
    }

    /// Its keys, as people write them.
    pub fn key_names(&self, ui: &Ui) -> Vec<String> {
        let name = |shortcut: &KeyboardShortcut| match shortcut.logical_key {
            Key::OpenBracket
            | Key::CloseBracket
            | Key::Questionmark
            | Key::Plus
            | Key::Comma
            | Key::Period => shortcut.logical_key.symbol_or_name().to_owned(),
            _ => ui.ctx().format_shortcut(shortcut),
        };
        self.keys.iter().map(name).collect()
    }

    pub fn menu_item<'a>(
        &self,
        ui: &mut Ui,
        editor: impl Into<Option<&'a Editor>>,
        out: &mut Requests,
    ) {
        let editor = editor.into();
        let step = match (&self.effect, editor) {
            (Effect::History, Some(editor)) => {
                return history::show_submenu(ui, self.name, editor, out);
            }
            (Effect::Step { label, .. }, Some(editor)) => label(editor),
            _ => None,
        };
        let name = step.map_or(self.name.to_owned(), |step| format!("{} {step}", self.name));
        let request = self.request(editor);
        let keys = self.key_names(ui).into_iter().next().unwrap_or_default();
        let tick = menu::tick(self.is_on(editor));
        let button = Button::new((tick, name)).shortcut_text(keys);
        if ui.add_enabled(request.is_some(), button).clicked()
            && let Some(request) = request
        {
            out.push(request);
        }
        if matches!(self.effect, Effect::Place) {
            ui.menu_button((menu::tick(false), "Add a preset"), |ui| presets::show_items(ui, out));
        }
    }

    pub fn button(&self, ui: &mut Ui, editor: &Editor, out: &mut Requests) {
        if ui.add(Button::new(self.name).selected(self.is_on(Some(editor)))).clicked()
            && let Some(request) = self.request(Some(editor))
        {
            out.push(request);
        }
    }

    /// A button that shows whether this switch is on.
    pub fn toggle(&self, ui: &mut Ui, editor: &Editor, out: &mut Requests) {
        let button = ui.selectable_label(self.is_on(Some(editor)), self.name);
        if button.on_hover_text(format!("Key: {}", self.key_names(ui).join(" or "))).clicked()
            && let Some(request) = self.request(Some(editor))
        {
            out.push(request);
        }
    }
}

/// Runs the commands whose keys were pressed. A text field keeps its keys, except for the File menu's.
pub(crate) fn run_pressed(ui: &Ui, editor: Option<&Editor>, out: &mut Requests) {
    if crate::originals::is_open(ui.ctx()) {
        return;
    }
    let listening = if ui.ctx().egui_wants_keyboard_input() { &[FILE][..] } else { &ALL };
    // Another kind of document has its own use for the keys of a room's commands.
    let is_available =
        |command: &&Command| editor.is_some() || matches!(command.effect, Effect::Shared { .. });
    let commands = listening.iter().copied().flatten().filter(is_available);
    let mut keys: Vec<_> =
        commands.flat_map(|it| it.keys.iter().map(move |key| (key, it))).collect();
    // egui takes Ctrl+Shift+Z for Ctrl+Z too, so the longer one has to be tried first.
    keys.sort_by_key(|(key, _)| !key.modifiers.shift);
    for (key, command) in keys {
        let presses =
            ui.input_mut(|input| input.count_and_consume_key(key.modifiers, key.logical_key));
        (0..presses).filter_map(|_| command.request(editor)).for_each(|request| out.push(request));
    }
}

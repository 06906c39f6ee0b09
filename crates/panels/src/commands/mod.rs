//! A command as a key, a menu item or a button.

mod list;
mod target;

use egui::{Button, Key, KeyboardShortcut, Ui};
use litview_editor::area_tools::{DrawStep, DrawnShape};
use litview_editor::{Action, AxisView, Editor, Layer, Tool, ViewMode};

pub(crate) use list::*;
pub(crate) use target::Target;

use crate::{Request, Requests, history, menu, presets};
use target::Scope;

/// Something that a key or a menu item does.
pub(crate) struct Command {
    pub name: &'static str,
    pub keys: &'static [KeyboardShortcut],
    scope: Scope,
    effect: Effect,
}

enum Effect {
    /// Gives nothing when the command cannot be used just now.
    Shared(fn(Target) -> Option<Request>),
    /// The same for a command that only a room has.
    Once(fn(&Editor) -> Option<Request>),
    /// Undo or redo, and the label of its step, which the menu item shows.
    Step(fn() -> Action, fn(&Editor) -> Option<&str>),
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
    /// Whether this kind of document has the command at all.
    pub fn exists_in(&self, target: Target) -> bool {
        target.is_in(self.scope)
    }

    fn request(&self, target: Target) -> Option<Request> {
        let on = self.is_on(target);
        match self.effect {
            Effect::Shared(request) => request(target),
            Effect::Once(request) => request(target.editor()?),
            Effect::Step(action, label) => label(target.editor()?).map(|_| action().into()),
            Effect::History => None,
            Effect::Walk => Some(Action::SetWalking(!on).into()),
            Effect::Place | Effect::BoxSelect | Effect::Draw(_) if on => {
                Some(Action::SetTool(Tool::Select).into())
            }
            Effect::Place => Some(Action::SetTool(Tool::Place(None)).into()),
            Effect::BoxSelect => Some(Action::SetTool(Tool::BoxSelect).into()),
            Effect::Draw(shape) => Some(Action::Draw(DrawStep::Start(shape)).into()),
            Effect::Look(view) => Some(Request::LookAlong(view)),
            Effect::Layer(layer) => Some(Action::Show(layer, !on).into()),
            Effect::View(view) => {
                Some(Action::SetView(if on { ViewMode::Lit } else { view }).into())
            }
        }
    }

    /// Whether it is a switch that is on.
    fn is_on(&self, target: Target) -> bool {
        if let (Target::Listing(listing), Effect::Layer(Layer::Gizmos)) = (target, &self.effect) {
            return listing.controls.gizmos;
        }
        let Some(choices) = target.editor().map(Editor::choices) else { return false };
        match self.effect {
            Effect::Shared(_) | Effect::Once(_) | Effect::Step(..) | Effect::History => false,
            Effect::Walk => choices.walking,
            Effect::Place => matches!(choices.tool, Tool::Place(_)),
            Effect::BoxSelect => choices.tool == Tool::BoxSelect,
            Effect::Draw(shape) => choices.drawing().is_some_and(|it| it.shape == shape),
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

    pub fn menu_item(&self, ui: &mut Ui, target: Target, out: &mut Requests) {
        let step = match (&self.effect, target.editor()) {
            (Effect::History, Some(editor)) => {
                return history::show_submenu(ui, self.name, editor, out);
            }
            (Effect::Step(_, label), Some(editor)) => label(editor),
            _ => None,
        };
        let name = step.map_or(self.name.to_owned(), |step| format!("{} {step}", self.name));
        let request = self.request(target);
        let keys = self.key_names(ui).into_iter().next().unwrap_or_default();
        let button = Button::new((menu::tick(self.is_on(target)), name)).shortcut_text(keys);
        if ui.add_enabled(request.is_some(), button).clicked() {
            out.extend(request);
        }
        if matches!(self.effect, Effect::Place) {
            ui.menu_button((menu::tick(false), "Add a preset"), |ui| presets::show_items(ui, out));
        }
    }

    pub fn button(&self, ui: &mut Ui, editor: &Editor, out: &mut Requests) {
        if ui.add(Button::new(self.name).selected(self.is_on(editor.into()))).clicked() {
            out.extend(self.request(editor.into()));
        }
    }

    /// A button that shows whether this switch is on.
    pub fn toggle(&self, ui: &mut Ui, target: Target, out: &mut Requests) {
        let button = ui.selectable_label(self.is_on(target), self.name);
        if button.on_hover_text(format!("Key: {}", self.key_names(ui).join(" or "))).clicked() {
            out.extend(self.request(target));
        }
    }
}

/// The commands of these sections that `target` has.
pub(crate) fn among<'a>(sections: &[&'a [Command]], target: Target) -> Vec<&'a Command> {
    sections.iter().copied().flatten().filter(|command| command.exists_in(target)).collect()
}

/// Runs the commands whose keys were pressed. A text field keeps its keys, except for the File menu's.
pub(crate) fn run_pressed(ui: &Ui, target: Target, out: &mut Requests) {
    // Keys must not reach the document behind these dialogs.
    let dialogs = [crate::originals::DIALOG_ID, crate::recovery::DIALOG_ID].map(egui::Id::new);
    if ui.memory(|memory| memory.top_modal_layer()).is_some_and(|top| dialogs.contains(&top.id)) {
        return;
    }
    let listening = if ui.ctx().egui_wants_keyboard_input() { vec![FILE] } else { all() };
    let commands = among(&listening, target).into_iter();
    let mut keys: Vec<_> =
        commands.flat_map(|it| it.keys.iter().map(move |key| (key, it))).collect();
    // egui takes Ctrl+Shift+Z for Ctrl+Z too, so the longer one has to be tried first.
    keys.sort_by_key(|(key, _)| !key.modifiers.shift);
    for (key, command) in keys {
        let presses =
            ui.input_mut(|input| input.count_and_consume_key(key.modifiers, key.logical_key));
        out.extend((0..presses).filter_map(|_| command.request(target)));
    }
}

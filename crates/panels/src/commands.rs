//! Every command with its keys. The menus, the help and the keyboard all read this one list.

use egui::{Button, Key, KeyboardShortcut, Modifiers, Ui};
use litview_editor::{Action, Comparison, Editor, Layer, Other, Selected, ViewMode};

use crate::scrubber::playback;
use crate::{Request, Requests};

/// Something that a key or a menu item does.
pub(crate) struct Command {
    pub name: &'static str,
    pub keys: &'static [KeyboardShortcut],
    effect: Effect,
}

enum Effect {
    /// Gives nothing when the command does not apply.
    Once(fn(&Editor) -> Option<Request>),
    Layer(Layer),
    /// Switches between this view and the lit one.
    View(ViewMode),
    Walk,
}

const fn key(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn once(
    name: &'static str,
    keys: &'static [KeyboardShortcut],
    effect: fn(&Editor) -> Option<Request>,
) -> Command {
    Command { name, keys, effect: Effect::Once(effect) }
}

pub(crate) const FILE: &[Command] = &[
    once("Open…", &[ctrl(Key::O)], |_| Some(Request::ChooseFile)),
    once("Open a room's folder…", &[], |_| Some(Request::ChooseFolder)),
    once("Use other geometry…", &[], |_| Some(Request::ChooseScene)),
    once("Reload", &[key(Key::F5)], |editor| editor.room().path().map(|_| Request::Reload)),
    once("Quit", &[ctrl(Key::Q)], |_| Some(Request::Quit)),
];

const fn switch(name: &'static str, keys: &'static [KeyboardShortcut], effect: Effect) -> Command {
    Command { name, keys, effect }
}

/// These also have buttons in the menu bar.
pub(crate) const PICTURE: &[Command] = &[
    switch("Walk", &[key(Key::V)], Effect::Walk),
    switch("Cap overlay", &[key(Key::C)], Effect::View(ViewMode::Cap)),
    switch("Lighting only", &[key(Key::L)], Effect::View(ViewMode::Lighting)),
    switch("Fog", &[key(Key::O)], Effect::Layer(Layer::Fog)),
    switch("Gizmos", &[key(Key::G)], Effect::Layer(Layer::Gizmos)),
    switch("Areas", &[key(Key::Z)], Effect::Layer(Layer::Areas)),
    switch("Figure", &[key(Key::P)], Effect::Layer(Layer::Figure)),
];

pub(crate) const DETAILS: &[Command] = &[
    switch("Blur", &[], Effect::Layer(Layer::Blur)),
    switch("Contrast", &[], Effect::Layer(Layer::Contrast)),
    switch("Depth of field", &[], Effect::Layer(Layer::Focus)),
    switch("Swap red and blue of vertex colours", &[], Effect::Layer(Layer::SwappedColors)),
    switch("The figure's area chooses the group", &[], Effect::Layer(Layer::AreasChooseGroup)),
];

pub(crate) const TIME: &[Command] = &[
    once("Play or pause", &[key(Key::Space)], |editor| {
        Some(Action::SetPlaying(!editor.choices().playing).into())
    }),
    once("One frame back", &[key(Key::Comma)], |editor| {
        Some(Request::Play(playback(editor).stepped(-1)))
    }),
    once("One frame on", &[key(Key::Period)], |editor| {
        Some(Request::Play(playback(editor).stepped(1)))
    }),
];

pub(crate) const GO: &[Command] = &[
    once("Frame the selection", &[key(Key::F)], |editor| {
        editor.selection_sphere().map(|_| Request::FrameSelection)
    }),
    once("Frame all", &[key(Key::Home)], |_| Some(Request::FrameAll)),
    once("Previous group", &[key(Key::OpenBracket), key(Key::PageUp)], |_| {
        Some(Action::StepGroup(-1).into())
    }),
    once("Next group", &[key(Key::CloseBracket), key(Key::PageDown)], |_| {
        Some(Action::StepGroup(1).into())
    }),
    once("Next area", &[key(Key::N)], |editor| {
        let next = editor.area().map_or(0, |(index, _)| index + 1);
        Some(Action::ChooseArea(next.checked_rem(editor.room().cam().areas.len())?).into())
    }),
];

pub(crate) const LIGHTS: &[Command] = &[
    once("Previous light", &[key(Key::ArrowUp)], |editor| step_light(editor, -1)),
    once("Next light", &[key(Key::ArrowDown)], |editor| step_light(editor, 1)),
    once("Hide the light", &[key(Key::H)], |editor| {
        Some(Action::ToggleHidden(editor.choices().selected_light()?).into())
    }),
    once("Solo the light", &[key(Key::I)], |editor| {
        Some(Action::ToggleSolo(editor.choices().selected_light()?).into())
    }),
    once("Show all lights", &[key(Key::U)], |_| Some(Action::ShowAllLights.into())),
    once("Select nothing", &[key(Key::Escape)], |_| Some(Action::Select(None).into())),
];

pub(crate) const COMPARE: &[Command] = &[
    once("Flip the comparison", &[key(Key::X)], |editor| {
        let before = || editor.last_reload().map(|_| Comparison::with(Other::BeforeReload));
        Some(Action::Compare(Some(editor.choices().comparison.or_else(before)?.flipped())).into())
    }),
    once("Stop comparing", &[], |editor| {
        editor.choices().comparison.map(|_| Action::Compare(None).into())
    }),
];

pub(crate) const HELP: &[Command] =
    &[once("Keys and marks", &[key(Key::F1), key(Key::Questionmark)], |_| {
        Some(Request::ToggleHelp)
    })];

pub(crate) const ALL: [&[Command]; 7] = [FILE, PICTURE, GO, TIME, LIGHTS, COMPARE, HELP];

fn step_light(editor: &Editor, step: isize) -> Option<Request> {
    let last = editor.group().lights.len().checked_sub(1)?;
    let next = editor
        .choices()
        .selected_light()
        .map_or(0, |index| index.saturating_add_signed(step).min(last));
    Some(Action::Select(Some(Selected::Light(next))).into())
}

impl Command {
    fn request(&self, editor: &Editor) -> Option<Request> {
        let on = self.is_on(editor) == Some(true);
        match self.effect {
            Effect::Once(request) => request(editor),
            Effect::Walk => Some(Action::SetWalking(!on).into()),
            Effect::Layer(layer) => Some(Action::Show(layer, !on).into()),
            Effect::View(view) => {
                Some(Action::SetView(if on { ViewMode::Lit } else { view }).into())
            }
        }
    }

    /// The state of a command that is a switch.
    fn is_on(&self, editor: &Editor) -> Option<bool> {
        match self.effect {
            Effect::Once(_) => None,
            Effect::Walk => Some(editor.choices().walking),
            Effect::Layer(layer) => Some(editor.choices().shows(layer)),
            Effect::View(view) => Some(editor.choices().view == view),
        }
    }

    /// Its keys, as people write them.
    pub fn key_names(&self, ui: &Ui) -> Vec<String> {
        let name = |shortcut: &KeyboardShortcut| match shortcut.logical_key {
            Key::OpenBracket | Key::CloseBracket | Key::Questionmark | Key::Comma | Key::Period => {
                shortcut.logical_key.symbol_or_name().to_owned()
            }
            _ => ui.ctx().format_shortcut(shortcut),
        };
        self.keys.iter().map(name).collect()
    }

    pub fn menu_item(&self, ui: &mut Ui, editor: &Editor, out: &mut Requests) {
        let request = self.request(editor);
        let keys = self.key_names(ui).into_iter().next().unwrap_or_default();
        let tick = if self.is_on(editor) == Some(true) { "✔" } else { "" };
        let button =
            Button::new((egui::AtomExt::atom_size(tick, egui::vec2(14.0, 14.0)), self.name))
                .shortcut_text(keys);
        if ui.add_enabled(request.is_some(), button).clicked()
            && let Some(request) = request
        {
            out.push(request);
        }
    }

    /// A button that shows whether this switch is on.
    pub fn toggle(&self, ui: &mut Ui, editor: &Editor, out: &mut Requests) {
        let button = ui.selectable_label(self.is_on(editor) == Some(true), self.name);
        if button.on_hover_text(format!("Key: {}", self.key_names(ui).join(" or "))).clicked()
            && let Some(request) = self.request(editor)
        {
            out.push(request);
        }
    }
}

/// Runs the commands whose keys were pressed, unless the keys are going to a text field.
pub(crate) fn run_pressed(ui: &Ui, editor: &Editor, out: &mut Requests) {
    if ui.ctx().egui_wants_keyboard_input() {
        return;
    }
    for command in ALL.into_iter().flatten() {
        for shortcut in command.keys {
            let presses = ui.input_mut(|input| {
                input.count_and_consume_key(shortcut.modifiers, shortcut.logical_key)
            });
            (0..presses)
                .filter_map(|_| command.request(editor))
                .for_each(|request| out.push(request));
        }
    }
}

//! Every command with its keys. The menus, the help and the keyboard all read this one list.

use egui::{Key, KeyboardShortcut, Modifiers};
use litview_editor::area_tools::{DrawStep, DrawnShape};
use litview_editor::{
    Action, AfterClose, AreaEdit, AxisView, Comparison, Copied, Edit, Editor, Layer, Notice, Other,
    Selected, ViewMode,
};
use litview_install::game_command;
use litview_room::Destination;

use super::{Command, Effect};
use crate::scrubber::playback;
use crate::{Dialog, OriginalsTask, Request};

const fn key(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

const fn once(
    name: &'static str,
    keys: &'static [KeyboardShortcut],
    effect: fn(&Editor) -> Option<Request>,
) -> Command {
    Command { name, keys, effect: Effect::Once(effect) }
}

const fn shared(
    name: &'static str,
    keys: &'static [KeyboardShortcut],
    request: fn() -> Request,
    applies_in_room: fn(&Editor) -> bool,
) -> Command {
    Command { name, keys, effect: Effect::Shared { request, applies_in_room } }
}

const OPEN: Command = shared("Open…", &[ctrl(Key::O)], || Request::ChooseFile, |_| true);
const OPEN_FOLDER: Command = shared("Open a folder…", &[], || Request::ChooseFolder, |_| true);
const ROOM_LIST: Command =
    shared("List of rooms", &[ctrl(Key::L)], || Request::ToggleRoomList, |_| true);
const RELOAD: Command =
    shared("Reload", &[key(Key::F5)], || Request::Reload, |editor| editor.room().path().is_some());
const QUIT: Command =
    shared("Quit", &[ctrl(Key::Q)], || Action::Close(AfterClose::Quit).into(), |_| true);
pub(crate) const FRAME_SELECTION: Command = shared(
    "Frame the selection",
    &[key(Key::F)],
    || Request::FrameSelection,
    |editor| editor.selection_sphere().is_some(),
);
pub(crate) const FRAME_ALL: Command =
    shared("Frame all", &[key(Key::Home)], || Request::FrameAll, |_| true);

/// The File menu of a document that is not a room.
pub(crate) const SHARED_FILE: &[Command] = &[OPEN, ROOM_LIST, RELOAD, QUIT];
/// Its View menu.
pub(crate) const SHARED_VIEW: &[Command] = &[FRAME_SELECTION, FRAME_ALL];

/// The File menu of the list of rooms.
pub(crate) const LIST_FILE: &[Command] = &[
    OPEN,
    OPEN_FOLDER,
    RELOAD,
    shared(
        "Restore originals…",
        &[],
        || Request::ShowOriginals(OriginalsTask::RestoreInstall),
        |_| true,
    ),
    shared("Export mod…", &[], || Request::ShowOriginals(OriginalsTask::Export), |_| true),
    QUIT,
];

pub(crate) const FILE: &[Command] = &[
    OPEN,
    OPEN_FOLDER,
    ROOM_LIST,
    once("Use other geometry…", &[], |_| Some(Request::ChooseScene)),
    RELOAD,
    once("Save as…", &[ctrl_shift(Key::S)], |_| Some(Action::AskWhereToSave.into())),
    once("Save", &[ctrl(Key::S)], |_| Some(Action::Save(Destination::Home).into())),
    once("Earlier versions…", &[], |editor| {
        editor.room().path().map(|_| Action::AskWhichVersion.into())
    }),
    once("Restore originals…", &[], |editor| {
        editor.room().path().map(|_| Request::ShowOriginals(OriginalsTask::RestoreRoom))
    }),
    once("Export mod…", &[], |editor| {
        editor.room().path().map(|_| Request::ShowOriginals(OriginalsTask::Export))
    }),
    QUIT,
];

pub(crate) const HISTORY: &[Command] = &[
    Command {
        name: "Undo",
        keys: &[ctrl(Key::Z)],
        effect: Effect::Step { action: || Action::Undo, label: Editor::undo_label },
    },
    Command {
        name: "Redo",
        keys: &[ctrl(Key::Y), ctrl_shift(Key::Z)],
        effect: Effect::Step { action: || Action::Redo, label: Editor::redo_label },
    },
    Command { name: "History", keys: &[], effect: Effect::History },
];

pub(crate) const ADD: &[Command] =
    &[switch("Add a light", &[key(Key::Insert), key(Key::Plus)], Effect::Place)];

pub(crate) const DRAW_AREA: &[Command] = &[
    switch("Draw an area as a box", &[key(Key::R)], Effect::Draw(DrawnShape::Box)),
    switch("Draw an area by corners", &[shift(Key::R)], Effect::Draw(DrawnShape::Corners)),
];

pub(crate) const SCOPE: &[Command] =
    &[switch("Edit lamps in all groups", &[key(Key::M)], Effect::Layer(Layer::EditEverywhere))];

pub(crate) const LAMP_TABLE: &[Command] =
    &[switch("Lamps by groups", &[key(Key::T)], Effect::Layer(Layer::LampTable))];

pub(crate) const CLIPBOARD: &[Command] = &[
    once("Copy", &[ctrl(Key::C)], |editor| editor.copied_text(Copied::Lights).map(Request::Copy)),
    once("Copy fog", &[], |editor| editor.copied_text(Copied::Fog).map(Request::Copy)),
    once("Copy ambient", &[], |editor| editor.copied_text(Copied::Ambient).map(Request::Copy)),
    once("Paste", &[ctrl(Key::V)], |_| Some(Request::Paste)),
];

pub(crate) const RENAME: &[Command] =
    &[once("Rename", &[key(Key::F2)], |editor| for_lights(editor, Request::Rename))];

pub(crate) const LIGHT_EDITS: &[Command] = &[
    once("Duplicate", &[ctrl(Key::D)], |editor| {
        for_light_or_area(editor, Edit::Duplicate, AreaEdit::Duplicate)
    }),
    once("Copy to groups…", &[], |editor| {
        for_lights(editor, Request::ShowDialog(Dialog::copy_lights()))
    }),
    once("Delete", &[key(Key::Delete)], |editor| {
        for_light_or_area(editor, Edit::Delete, AreaEdit::Delete)
    }),
];

/// The first also has a button in the group's inspector.
pub(crate) const GROUP: &[Command] = &[
    once("Grade…", &[ctrl(Key::G)], |editor| Some(Request::ShowDialog(Dialog::grade(editor)))),
    once("Fill an empty slot…", &[], |editor| Some(Request::ShowDialog(Dialog::fill(editor)))),
    once("Delete the group", &[], |editor| {
        let slot = editor.choices().slot;
        editor.room().lit().group(slot).map(|_| Action::Edit(Edit::DeleteGroup(slot)).into())
    }),
];

fn for_lights(editor: &Editor, request: impl Into<Request>) -> Option<Request> {
    editor.choices().selected_light().map(|_| request.into())
}

fn for_light_or_area(editor: &Editor, of_lights: Edit, of_area: AreaEdit) -> Option<Request> {
    match editor.selected_area() {
        Some(_) => Some(Action::Edit(Edit::Area(of_area)).into()),
        None => for_lights(editor, Action::Edit(of_lights)),
    }
}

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

pub(crate) const VIEWS: &[Command] = &[
    switch("Unlit", &[key(Key::K)], Effect::View(ViewMode::Unlit)),
    switch("Top view", &[key(Key::Num7)], Effect::Look(Some(AxisView::Top))),
    switch("Front view", &[key(Key::Num1)], Effect::Look(Some(AxisView::Front))),
    switch("Side view", &[key(Key::Num3)], Effect::Look(Some(AxisView::Side))),
    switch("Perspective", &[key(Key::Num5)], Effect::Look(None)),
];

pub(crate) const SELECT: &[Command] = &[
    once("Select all lights", &[ctrl(Key::A)], |editor| {
        Some(Action::SelectLights((0..editor.group().lights.len()).collect()).into())
    }),
    switch("Box select", &[key(Key::B)], Effect::BoxSelect),
];

pub(crate) const DETAILS: &[Command] = &[
    switch("Props", &[], Effect::Layer(Layer::Props)),
    switch("Enemy starts", &[], Effect::Layer(Layer::EnemyStarts)),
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
    FRAME_SELECTION,
    FRAME_ALL,
    once("Previous group", &[key(Key::OpenBracket), key(Key::PageUp)], |_| {
        Some(Action::StepGroup(-1).into())
    }),
    once("Next group", &[key(Key::CloseBracket), key(Key::PageDown)], |_| {
        Some(Action::StepGroup(1).into())
    }),
    once("Previous room", &[ctrl(Key::PageUp)], |editor| {
        editor.room().path().map(|_| Request::StepRoom(-1))
    }),
    once("Next room", &[ctrl(Key::PageDown)], |editor| {
        editor.room().path().map(|_| Request::StepRoom(1))
    }),
    once("Next area", &[key(Key::N)], |editor| {
        let next = editor.area().map_or(0, |(index, _)| index + 1);
        Some(Action::ChooseArea(next.checked_rem(editor.room().cam().areas.len())?).into())
    }),
];

pub(crate) const GAME: &[Command] = &[once("Copy game command", &[], |editor| {
    Some(match game_command(editor.room(), &editor.choices().figure.player()) {
        Ok(line) => Request::CopyAndShow(line),
        Err(cause) => Action::Notify(Notice::warning(format!("No game command: {cause}"))).into(),
    })
})];

pub(crate) const LIGHTS: &[Command] = &[
    once("Previous light", &[key(Key::ArrowUp)], |editor| step_light(editor, -1)),
    once("Next light", &[key(Key::ArrowDown)], |editor| step_light(editor, 1)),
];

pub(crate) const HIDING: &[Command] = &[
    once("Hide the light", &[key(Key::H)], |editor| {
        Some(Action::ToggleHidden(editor.choices().selected_light()?).into())
    }),
    once("Solo the light", &[key(Key::I)], |editor| {
        Some(Action::ToggleSolo(editor.choices().selected_light()?).into())
    }),
    once("Show all lights", &[key(Key::U)], |_| Some(Action::ShowAllLights.into())),
    once("Select nothing", &[key(Key::Escape)], |editor| {
        let action = if editor.choices().placing {
            Action::SetPlacing(false)
        } else if editor.choices().drawing.is_some() {
            Action::Draw(DrawStep::Cancel)
        } else if editor.choices().picking_parent {
            Action::SetPickingParent(false)
        } else if editor.choices().box_selecting {
            Action::SetBoxSelecting(false)
        } else {
            Action::Select(None)
        };
        Some(action.into())
    }),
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

pub(crate) const ALL: [&[Command]; 19] = [
    FILE,
    HISTORY,
    CLIPBOARD,
    ADD,
    DRAW_AREA,
    RENAME,
    LIGHT_EDITS,
    GROUP,
    SCOPE,
    LAMP_TABLE,
    SELECT,
    PICTURE,
    VIEWS,
    GO,
    TIME,
    LIGHTS,
    HIDING,
    COMPARE,
    HELP,
];

fn step_light(editor: &Editor, step: isize) -> Option<Request> {
    let last = editor.group().lights.len().checked_sub(1)?;
    let next = editor
        .choices()
        .selected_light()
        .map_or(0, |index| index.saturating_add_signed(step).min(last));
    Some(Action::Select(Some(Selected::Light(next))).into())
}

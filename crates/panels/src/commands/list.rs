//! Every command with its keys. The menus, the help and the keyboard all read this one list,
//! whatever kind of document is open.

use egui::{Key, KeyboardShortcut, Modifiers};
use litview_editor::area_tools::DrawnShape;
use litview_editor::{
    Action, AfterClose, AreaEdit, AxisView, Comparison, Copied, Edit, Editor, Layer, Notice, Other,
    Selected, Tool, ViewMode,
};
use litview_install::game_command;
use litview_room::Destination;

use super::{Command, Effect, Scope, Target};
use crate::dialogs::{CopyLights, Fill, Grade};
use crate::{Dialog, OriginalsTask, Request, Wanted};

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

/// A room's command.
const fn once(
    name: &'static str,
    keys: &'static [KeyboardShortcut],
    request: fn(&Editor) -> Option<Request>,
) -> Command {
    switch(name, keys, Effect::Once(request))
}

/// A room's command with any other effect.
const fn switch(name: &'static str, keys: &'static [KeyboardShortcut], effect: Effect) -> Command {
    Command { name, keys, scope: Scope::Room, effect }
}

/// A command that not only rooms have.
const fn shared(
    name: &'static str,
    keys: &'static [KeyboardShortcut],
    scope: Scope,
    request: fn(Target) -> Option<Request>,
) -> Command {
    Command { name, keys, scope, effect: Effect::Shared(request) }
}

pub(crate) const FRAME_SELECTION: Command =
    shared("Frame the selection", &[key(Key::F)], Scope::Document, |target| {
        let can_frame = target.editor().is_none_or(|editor| editor.selection_sphere().is_some());
        can_frame.then_some(Request::FrameSelection)
    });
pub(crate) const FRAME_ALL: Command =
    shared("Frame all", &[key(Key::Home)], Scope::Document, |_| Some(Request::FrameAll));

pub(crate) const FILE: &[Command] = &[
    shared("Open…", &[ctrl(Key::O)], Scope::Everywhere, |_| Some(Request::Choose(Wanted::File))),
    shared("Open a folder…", &[], Scope::Everywhere, |_| Some(Request::Choose(Wanted::Folder))),
    shared("List of rooms", &[ctrl(Key::L)], Scope::Everywhere, |_| Some(Request::ToggleRoomList)),
    once("Use other geometry…", &[], |editor| {
        Some(Request::Choose(Wanted::Scene(editor.room().options().clone())))
    }),
    shared("Reload", &[key(Key::F5)], Scope::Everywhere, |it| for_files(it, Request::Reload)),
    once("Save as…", &[ctrl_shift(Key::S)], |_| Some(Action::AskWhereToSave.into())),
    once("Save", &[ctrl(Key::S)], |_| Some(Action::Save(Destination::Home).into())),
    once("Earlier versions…", &[], |editor| {
        editor.room().path().map(|_| Action::AskWhichVersion.into())
    }),
    shared("Restore originals…", &[], Scope::Install, |target| match target {
        Target::Room(_) => for_files(target, Request::ShowOriginals(OriginalsTask::RestoreRoom)),
        _ => Some(Request::ShowOriginals(OriginalsTask::RestoreInstall)),
    }),
    shared("Export mod…", &[], Scope::Install, |target| {
        for_files(target, Request::ShowOriginals(OriginalsTask::Export))
    }),
    shared("Quit", &[ctrl(Key::Q)], Scope::Everywhere, |_| {
        Some(Action::Close(AfterClose::Quit).into())
    }),
];

/// The demo has no files.
fn for_files(target: Target, request: Request) -> Option<Request> {
    target.editor().is_none_or(|editor| editor.room().path().is_some()).then_some(request)
}

const HISTORY: &[Command] = &[
    switch("Undo", &[ctrl(Key::Z)], Effect::Step(|| Action::Undo, Editor::undo_label)),
    switch(
        "Redo",
        &[ctrl(Key::Y), ctrl_shift(Key::Z)],
        Effect::Step(|| Action::Redo, Editor::redo_label),
    ),
    switch("History", &[], Effect::History),
];

pub(crate) const ADD: &[Command] =
    &[switch("Add a light", &[key(Key::Insert), key(Key::Plus)], Effect::Place)];

pub(crate) const DRAW_AREA: &[Command] = &[
    switch("Draw an area as a box", &[key(Key::R)], Effect::Draw(DrawnShape::Box)),
    switch("Draw an area by corners", &[shift(Key::R)], Effect::Draw(DrawnShape::Corners)),
];

const SCOPE: &[Command] =
    &[switch("Edit lamps in all groups", &[key(Key::M)], Effect::Layer(Layer::EditEverywhere))];

const LAMP_TABLE: &[Command] =
    &[switch("Lamps by groups", &[key(Key::T)], Effect::Layer(Layer::LampTable))];

const CLIPBOARD: &[Command] = &[
    once("Copy", &[ctrl(Key::C)], |editor| editor.copied_text(Copied::Lights).map(Request::Copy)),
    once("Copy fog", &[], |editor| editor.copied_text(Copied::Fog).map(Request::Copy)),
    once("Copy ambient", &[], |editor| editor.copied_text(Copied::Ambient).map(Request::Copy)),
    once("Paste", &[ctrl(Key::V)], |_| Some(Request::Paste)),
];

const RENAME: &[Command] = &[once("Rename", &[key(Key::F2)], |editor| {
    editor.lamp_of(editor.choices().selected_light()?).map(Request::Rename)
})];

pub(crate) const LIGHT_EDITS: &[Command] = &[
    once("Duplicate", &[ctrl(Key::D)], |editor| {
        for_light_or_area(editor, Edit::Duplicate, AreaEdit::Duplicate)
    }),
    once("Copy to groups…", &[], |editor| {
        for_lights(editor, Request::ShowDialog(Dialog::CopyLights(CopyLights::default())))
    }),
    once("Delete", &[key(Key::Delete)], |editor| {
        for_light_or_area(editor, Edit::Delete, AreaEdit::Delete)
    }),
];

/// The first also has a button in the group's inspector.
pub(crate) const GROUP: &[Command] = &[
    once("Grade…", &[ctrl(Key::G)], |editor| {
        Some(Request::ShowDialog(Dialog::Grade(Grade::new(editor))))
    }),
    once("Fill an empty slot…", &[], |editor| {
        Some(Request::ShowDialog(Dialog::Fill(Fill::new(editor))))
    }),
    once("Delete the group", &[], |editor| {
        let slot = editor.choices().slot;
        editor.room().lit().group(slot).map(|_| Edit::DeleteGroup(slot).into())
    }),
];

fn for_lights(editor: &Editor, request: impl Into<Request>) -> Option<Request> {
    editor.choices().selected_light().map(|_| request.into())
}

fn for_light_or_area(editor: &Editor, of_lights: Edit, of_area: AreaEdit) -> Option<Request> {
    match editor.selected_area() {
        Some(_) => Some(of_area.into()),
        None => for_lights(editor, of_lights),
    }
}

/// These also have buttons in the menu bar.
pub(crate) const PICTURE: &[Command] = &[
    switch("Walk", &[key(Key::V)], Effect::Walk),
    switch("Cap overlay", &[key(Key::C)], Effect::View(ViewMode::Cap)),
    switch("Lighting only", &[key(Key::L)], Effect::View(ViewMode::Lighting)),
    switch("Fog", &[key(Key::O)], Effect::Layer(Layer::Fog)),
    Command {
        scope: Scope::Document,
        ..switch("Gizmos", &[key(Key::G)], Effect::Layer(Layer::Gizmos))
    },
    switch("Areas", &[key(Key::Z)], Effect::Layer(Layer::Areas)),
    switch("Figure", &[key(Key::P)], Effect::Layer(Layer::Figure)),
];

const VIEWS: &[Command] = &[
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

const DETAILS: &[Command] = &[
    switch("Props", &[], Effect::Layer(Layer::Props)),
    switch("Enemy starts", &[], Effect::Layer(Layer::EnemyStarts)),
    switch("Blur", &[], Effect::Layer(Layer::Blur)),
    switch("Contrast", &[], Effect::Layer(Layer::Contrast)),
    switch("Depth of field", &[], Effect::Layer(Layer::Focus)),
    switch("Swap red and blue of vertex colours", &[], Effect::Layer(Layer::SwappedColors)),
    switch("The figure's area chooses the group", &[], Effect::Layer(Layer::AreasChooseGroup)),
];

const TIME: &[Command] = &[
    shared("Play or pause", &[key(Key::Space)], Scope::Animation, |target| {
        Some(Action::SetPlaying(!target.playback()?.playing).into())
    }),
    shared("One frame back", &[key(Key::Comma)], Scope::Animation, |target| {
        Some(Request::Play(target.playback()?.stepped(-1)))
    }),
    shared("One frame on", &[key(Key::Period)], Scope::Animation, |target| {
        Some(Request::Play(target.playback()?.stepped(1)))
    }),
];

const GO: &[Command] = &[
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

/// A listing has no groups, so there the brackets also step through the list.
const ROWS: &[Command] = &[
    shared("Previous light", &[key(Key::ArrowUp)], Scope::Room, |it| step(it, -1)),
    shared("Next light", &[key(Key::ArrowDown)], Scope::Room, |it| step(it, 1)),
    shared("Previous entry", &[key(Key::ArrowUp), key(Key::OpenBracket)], Scope::Listing, |it| {
        step(it, -1)
    }),
    shared("Next entry", &[key(Key::ArrowDown), key(Key::CloseBracket)], Scope::Listing, |it| {
        step(it, 1)
    }),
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
        let action = match editor.choices().tool {
            Tool::Select => Action::Select(None),
            _ => Action::SetTool(Tool::Select),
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
    &[shared("Keys and marks", &[key(Key::F1), key(Key::Questionmark)], Scope::Document, |_| {
        Some(Request::ToggleHelp)
    })];

pub(crate) const EDIT_MENU: &[&[Command]] =
    &[HISTORY, CLIPBOARD, ADD, RENAME, LIGHT_EDITS, SCOPE, GROUP, DRAW_AREA];
pub(crate) const VIEW_MENU: &[&[Command]] = &[PICTURE, VIEWS, LAMP_TABLE, DETAILS];
pub(crate) const GO_MENU: &[&[Command]] = &[GO, TIME, ROWS, HIDING, SELECT, GAME];

/// Every section, in the order of the menus.
pub(crate) fn all() -> Vec<&'static [Command]> {
    [&[FILE], EDIT_MENU, VIEW_MENU, GO_MENU, &[COMPARE, HELP]].concat()
}

/// Moves the selection by some rows of the list. With nothing selected, it takes the first.
fn step(target: Target, rows: isize) -> Option<Request> {
    let next = |selected: Option<usize>, count: usize| {
        let last = count.checked_sub(1)?;
        Some(selected.map_or(0, |index| index.saturating_add_signed(rows).min(last)))
    };
    match target {
        Target::Room(editor) => {
            let light = next(editor.choices().selected_light(), editor.group().lights.len())?;
            Some(Action::Select(Some(Selected::Light(light))).into())
        }
        Target::Listing(listing) => {
            next(listing.controls.selected, listing.entries.len()).map(Request::SelectEntry)
        }
        Target::RoomList => None,
    }
}

//! What the panels ask for.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use egui::Response;
use litview_editor::{Action, AreaEdit, AxisView, Edit, LampId};
use litview_recipe::Recipe;
use litview_room::OpenOptions;

use crate::{Dialog, OriginalsTask, Playback, Tab, Wanted};

/// Something that the user asked for.
#[derive(Clone, Debug, derive_more::From)]
pub enum Request {
    /// A change to the editor.
    #[from(Action, Edit)]
    Edit(Action),
    /// Open this file or folder.
    Open(PathBuf),
    /// Geometry or cameras join the room. Any other file is opened.
    Drop(PathBuf),
    /// Read the same room with another choice of its files.
    Reopen(OpenOptions),
    /// Ask for a file or a folder.
    Choose(Wanted),
    /// Open or close the list of the install's rooms.
    ToggleRoomList,
    /// Open the room that lies this many further on in the install.
    StepRoom(isize),
    /// Ask where to save, starting from this path.
    ChooseDestination(PathBuf),
    /// Preview this recipe in every room, and offer to apply it to those in this folder.
    ApplyToInstall(PathBuf, Arc<Recipe>),
    /// Open the dialog that exports a mod or restores the originals.
    ShowOriginals(OriginalsTask),
    /// Read the open files again.
    Reload,
    /// Look at a newly opened file as it was last seen, or else frame it all.
    Arrive,
    /// Select the entry of a listing that has this index.
    SelectEntry(usize),
    /// Bring everything into view.
    FrameAll,
    /// Bring the selection into view.
    FrameSelection,
    /// Look along an axis without perspective, or with `None` go back to perspective.
    LookAlong(Option<AxisView>),
    /// Compare with the lights of this file, or with this screenshot.
    CompareWith(PathBuf),
    /// Compare with the `.bak` of the room's files.
    CompareWithOriginal,
    /// Paste what the system's clipboard holds.
    Paste,
    /// Open or close the help. The panels answer this and the following themselves.
    ToggleHelp,
    /// Put this text on the system's clipboard.
    Copy(String),
    /// The same for one line, which a notice then shows.
    CopyAndShow(String),
    /// Give the keyboard to the name of this lamp, which the inspector shows.
    Rename(LampId),
    /// Switch the left panel.
    ShowTab(Tab),
    /// Go to a frame, and play or pause.
    Play(Playback),
    /// Open a dialog that edits several groups.
    ShowDialog(Dialog),
}

impl From<AreaEdit> for Request {
    fn from(edit: AreaEdit) -> Self {
        Edit::Area(edit).into()
    }
}

/// The requests of one frame.
#[derive(Default)]
pub(crate) struct Requests {
    pub list: Vec<Request>,
    /// The slots that are under the pointer.
    pub pointed_groups: BTreeSet<usize>,
}

impl Requests {
    pub fn push(&mut self, request: impl Into<Request>) {
        self.list.push(request.into());
    }

    /// Asks for something if the widget has been clicked.
    pub fn on_click(&mut self, widget: Response, request: impl Into<Request>) {
        self.extend(widget.clicked().then_some(request));
    }

    pub fn extend(&mut self, requests: impl IntoIterator<Item = impl Into<Request>>) {
        self.list.extend(requests.into_iter().map(Into::into));
    }

    /// Shows the areas of these slots in the viewport, for as long as it is asked in each frame.
    pub fn point_at_groups(&mut self, slots: impl IntoIterator<Item = usize>) {
        self.pointed_groups.extend(slots);
    }
}

//! What the panels ask for.

use std::path::PathBuf;

use litview_editor::Action;

/// Something that the user asked for.
#[derive(Clone, Debug)]
pub enum Request {
    /// A change to the editor.
    Edit(Action),
    Open(PathBuf),
    /// Ask which file to open.
    ChooseFile,
    Reload,
    FrameAll,
    FrameSelection,
    /// The panels answer this one themselves.
    ToggleHelp,
    Quit,
}

impl From<Action> for Request {
    fn from(action: Action) -> Self {
        Self::Edit(action)
    }
}

/// The requests of one frame.
#[derive(Default)]
pub(crate) struct Requests(Vec<Request>);

impl Requests {
    pub fn push(&mut self, request: impl Into<Request>) {
        self.0.push(request.into());
    }

    pub fn into_vec(self) -> Vec<Request> {
        self.0
    }
}

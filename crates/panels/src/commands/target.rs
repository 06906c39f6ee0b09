//! What the commands act on, and which of them each kind of document has.

use litview_editor::Editor;

use crate::Playback;
use crate::listing::Contents;

/// What the window shows.
#[derive(Clone, Copy, derive_more::From)]
pub(crate) enum Target<'a> {
    #[from]
    Room(&'a Editor),
    /// A rig or a lightning table.
    Listing(&'a Contents<'a>),
    RoomList,
}

/// Where a command exists. Elsewhere it has no key, no menu item and no line in the help.
#[derive(Clone, Copy)]
pub(super) enum Scope {
    Everywhere,
    /// A room or a listing.
    Document,
    /// A document that has frames.
    Animation,
    /// A room or the list of rooms.
    Install,
    Room,
    Listing,
}

impl<'a> Target<'a> {
    pub fn editor(self) -> Option<&'a Editor> {
        if let Self::Room(editor) = self { Some(editor) } else { None }
    }

    /// Where it is in time, if it moves.
    pub fn playback(self) -> Option<Playback> {
        match self {
            Self::Room(editor) => Some(Playback::of(editor)),
            Self::Listing(listing) => listing.controls.playback,
            Self::RoomList => None,
        }
    }

    pub(super) fn is_in(self, scope: Scope) -> bool {
        match scope {
            Scope::Everywhere => true,
            Scope::Document => !matches!(self, Self::RoomList),
            Scope::Animation => self.playback().is_some(),
            Scope::Install => !matches!(self, Self::Listing(_)),
            Scope::Room => matches!(self, Self::Room(_)),
            Scope::Listing => matches!(self, Self::Listing(_)),
        }
    }
}

//! Archives that litview can read but not write, so that the user learns of it before editing.

use std::path::PathBuf;

use crate::find::name_of;
use crate::{FileKind, Origin, Room};

/// An archive that is compressed with YZ2, into which nothing can be saved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is compressed with YZ2, which litview cannot write", name_of(.0))]
pub struct ReadOnlyArchive(pub PathBuf);

impl ReadOnlyArchive {
    /// The cause, and what someone who edits the room should do instead.
    pub fn advice(&self) -> String {
        format!(
            "{self}. Use Save As for a .lit and repack the room with a YZ2 tool, or extract the \
             room and open its folder."
        )
    }
}

impl Room {
    /// The archive that holds the lights, if they cannot be saved back into it.
    pub fn read_only_archive(&self) -> Option<&ReadOnlyArchive> {
        self.info.read_only_archive.as_ref().filter(|_| self.is_read_only(FileKind::Lit))
    }

    /// Whether this file of the room lies in an archive that cannot be written.
    pub(super) fn is_read_only(&self, kind: FileKind) -> bool {
        let Some(ReadOnlyArchive(path)) = &self.info.read_only_archive else { return false };
        matches!(self.origin(kind), Some(Origin::Entry { archive, .. }) if archive == path)
    }
}

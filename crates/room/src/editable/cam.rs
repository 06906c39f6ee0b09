//! Editing a room's camera areas.

use std::sync::Arc;

use litview_camera::CamFile;

use super::Values;
use crate::{Error, Room};

/// The room has a CAM that could not be read. Saving areas would overwrite it, so none can be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the camera areas cannot be edited, because {name} could not be read: {}", error.cause)]
pub struct UnreadableCam {
    /// The name of the file or archive entry.
    pub name: String,
    /// Why it could not be read.
    pub error: Error,
}

impl Room {
    /// The CAM with any unsaved edits, to change and give to [`Self::with_cam_file`]. A room with
    /// none gives an empty file in the layout of its lights.
    pub fn cam_file(&self) -> CamFile {
        let mut file = self.files.current.cam.as_deref().cloned().unwrap_or_default();
        file.assume_layout(self.stored().layout);
        file
    }

    /// The room with this CAM. A room that had none still has none if the file is empty.
    pub fn with_cam_file(&self, file: CamFile) -> Result<Self, UnreadableCam> {
        let is_empty = file.areas.is_empty() && file.cameras.is_empty() && file.blends.is_empty();
        let is_needed = !is_empty || self.files.loaded.cam.is_some();
        if is_needed && let Some(unreadable) = self.unreadable_cam() {
            return Err(unreadable);
        }
        let cam = is_needed.then(|| Arc::new(file));
        Ok(self.with_current(Values { cam, ..self.files.current.clone() }))
    }

    /// Says so if the room has a CAM that could not be read.
    pub fn unreadable_cam(&self) -> Option<UnreadableCam> {
        self.info.unreadable_cam.clone()
    }
}

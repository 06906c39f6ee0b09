//! Reading the system's clipboard, which egui cannot ask for.

use bevy_egui::EguiClipboard;
use litview_editor::{Action, Pose};
use litview_panels::Request;

/// Turns each [`Request::Paste`] into the action that pastes what the clipboard holds now.
pub(super) fn answer_pastes(requests: &mut [Request], clipboard: &mut EguiClipboard, camera: Pose) {
    for request in requests.iter_mut().filter(|request| matches!(request, Request::Paste)) {
        let text = clipboard.get_text().unwrap_or_default();
        *request = Action::Paste(text, camera).into();
    }
}

//! What the demo offers to someone who has the game.

use std::path::Path;

use egui::{Align2, Area, Context, Id};

use crate::theme;

/// The user's answer to [`offer_steam_install`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WelcomeAnswer {
    /// List the rooms of the game.
    Browse,
    /// Stay in the demo.
    Stay,
}

/// Offers the game's rooms, on top of the demo.
pub fn offer_steam_install(context: &Context, game_folder: &Path) -> Option<WelcomeAnswer> {
    let mut answer = None;
    let area = Area::new(Id::new("welcome")).anchor(Align2::CENTER_TOP, [0.0, 44.0]);
    theme::card(context, area, |ui| {
        ui.label("This is the demo room. Steam has Resident Evil 4 installed.");
        ui.horizontal(|ui| {
            let browse = ui.button("Browse the game");
            if browse.on_hover_text(game_folder.display().to_string()).clicked() {
                answer = Some(WelcomeAnswer::Browse);
            }
            if ui.button("Stay in the demo").clicked() {
                answer = Some(WelcomeAnswer::Stay);
            }
        });
    });
    answer
}

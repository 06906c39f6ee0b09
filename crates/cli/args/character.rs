//! The options that choose the model of the character.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use clap::Args;
use litview_editor::{Action, Editor};
use litview_room::{CharacterFolders, CharacterLoader, Who};

use super::values::one_of;
use crate::output;

/// Which character is used, and where it is found.
#[derive(Args)]
#[command(next_help_heading = "Character")]
pub struct CharacterArgs {
    /// Whose model and joints to use [default: leon if the install has him, otherwise stand-in]
    #[arg(long, value_name = "WHO", value_parser = one_of(Who::ALL), ignore_case = true, conflicts_with = "class")]
    character: Option<Who>,
    /// The game's folder, for a character that the room's own install lacks
    #[arg(long, value_name = "FOLDER")]
    game: Option<PathBuf>,
}

impl CharacterArgs {
    /// Gives the figure its model. Steam is not asked, so that every machine gets the same result.
    pub fn apply(&self, editor: &mut Editor, mut loader: CharacterLoader) -> Result<()> {
        if let Some(game) = &self.game {
            let has_characters = !CharacterFolders::find(None, Some(game)).is_empty();
            ensure!(has_characters, "{}: there is no Em or BIO4/Em in this folder", game.display());
        }
        if let Some(who) = self.character {
            editor.apply(Action::ChooseCharacter(who));
        }
        let who = editor.choices().who;
        if who.class() != Some(editor.choices().figure.class) {
            return Ok(());
        }
        let folders = CharacterFolders::find(editor.room().path(), self.game.as_deref());
        let character = loader.load(who, folders);
        if character.body.is_none() && self.character.is_some() {
            if let Some(problem) = character.notes.first() {
                bail!("{problem}");
            }
            let archive = who.archive().unwrap_or_default();
            bail!(
                "{who} needs Em/{archive}, which was not found; name the game's folder with --game"
            );
        }
        for note in &character.notes {
            output::note(note);
        }
        editor.apply(Action::SetCharacter(Arc::new(character)));
        Ok(())
    }
}

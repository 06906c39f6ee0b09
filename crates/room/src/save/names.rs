//! Saving the names of lamps beside a LIT or an archive.

use litview_base::ForFile;
use litview_edit::LightNames;
use litview_lit::Lit;

use super::LossKind;
use super::staging::Staging;
use crate::find::name_of;
use crate::lights::Lights;
use crate::names::NamesFile;
use crate::{Error, Origin};

impl Staging {
    /// Stages the names file of the lights `lit` at `target`, if they need one. `loaded` are the
    /// lights as they were read from there, if they were.
    pub fn put_names(
        &mut self,
        target: &Origin,
        lit: &Lit,
        names: &LightNames,
        loaded: Option<&Lights>,
    ) -> Result<(), Error> {
        let Some(path) = NamesFile::path_for(target) else { return Ok(()) };
        let loaded_names = loaded.map(Lights::names).unwrap_or_default();
        if names.is_empty() && loaded_names.is_empty() {
            return Ok(());
        }
        let file = Origin::File(path.clone());
        let is_as_loaded = |old: &NamesFile| {
            loaded.is_some_and(|it| it.named(&old.names_in(&it.stored)).names() == loaded_names)
        };
        match self.read(&file)?.map(|bytes| NamesFile::read(&bytes)) {
            Some(Err(_)) => self.note_loss(&path, LossKind::UnreadableNames),
            Some(Ok(old)) if !old.is_empty() && !is_as_loaded(&old) => {
                self.note_loss(&path, LossKind::OtherNames);
            }
            _ => {}
        }
        let bytes = NamesFile::describing(lit, names).to_bytes();
        self.put(&file, bytes.for_file(&path)?)
    }

    /// As [`Staging::put_names`], for a command, which cannot ask about a file that it cannot read.
    /// It leaves that file alone, and gives a note.
    pub fn put_names_if_possible(
        &mut self,
        target: &Origin,
        lit: &Lit,
        names: &LightNames,
    ) -> Result<Option<String>, Error> {
        if let Some(path) = NamesFile::path_for(target).filter(|_| !names.is_empty())
            && let Err(cause) = NamesFile::open(&path)
        {
            let file = name_of(&path);
            return Ok(Some(format!(
                "The lamps' names were not written, so as to keep {file}, which cannot be read: {cause}"
            )));
        }
        self.put_names(target, lit, names, None).map(|()| None)
    }
}

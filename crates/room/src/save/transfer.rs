//! Lights on their way from one file to another, without a room around them.

use std::path::Path;

use litview_base::ForFile;
use litview_lit::Lit;
use litview_text_form::TextForm;

use super::lights::Extras;
use super::staging::Staging;
use super::{Saved, Version, one_group};
use crate::find::{Files, Part};
use crate::inventory::LoadLog;
use crate::load::choose_lit;
use crate::names::{self, NamesFile};
use crate::{Error, OpenOptions, OpenRefusal, Origin, SaveRefusal, Upgrade, gltf};

/// A light file as a conversion needs it.
pub(super) struct Transfer {
    /// The lights as they are stored, with their names and with any areas and pieces.
    pub form: TextForm,
    /// What the game does with them where they come from.
    pub upgrade: Upgrade,
    /// `None` for lights that were made in memory.
    pub source: Option<Origin>,
    /// Whether they stand for a single group, and so must not replace several.
    pub is_one_group_alone: bool,
    pub notes: Vec<String>,
}

impl Transfer {
    /// Lights that were made in memory.
    pub fn of_lit(lit: Lit, is_one_group_alone: bool) -> Self {
        let upgrade = Upgrade::OnLoading;
        Self { form: lit.into(), upgrade, source: None, is_one_group_alone, notes: Vec::new() }
    }

    /// The lights of the room at `path`, which has these `files`. It fails if there are none.
    pub fn read(path: &Path, files: &Files, options: &OpenOptions) -> Result<Self, Error> {
        let chosen = choose_lit(path, files, options, &mut LoadLog::default())?;
        let part = chosen.map(|(_, part)| part).filter(|part| !part.is_empty);
        Self::of_part(part.ok_or(OpenRefusal::NoLights).for_file(path)?, files, options)
    }

    /// One of the light files among `files`.
    pub fn of_part(part: &Part, files: &Files, options: &OpenOptions) -> Result<Self, Error> {
        let mut notes = files.notes.clone();
        let mut form = if part.origin.is_gltf() {
            let import = gltf::import_to_convert(part.origin.path(), options.light_units)?;
            let (lit, import_notes) = import.to_lit();
            notes.extend(import_notes);
            TextForm::from(lit)
        } else {
            part.parse_lit(&part.read()?, options.layout)?
        };
        if let Some(path) = NamesFile::path_for(&part.origin) {
            form.names = names::load(&path, &form.lit, &mut notes);
        }
        Ok(Self {
            form,
            upgrade: files.role_of(part).upgrade(),
            source: Some(part.origin.clone()),
            is_one_group_alone: part.origin.is_gltf(),
            notes,
        })
    }

    /// Stages the lights at `target`. `group` is the one that a glTF gets.
    pub fn stage(
        self,
        staging: &mut Staging,
        target: &Origin,
        version: Version,
        group: Option<usize>,
    ) -> Result<Saved, Error> {
        let Self { form, upgrade, source, is_one_group_alone, mut notes } = self;
        let TextForm { lit: stored, names, parts } = form;
        let source = source.as_ref();
        let upgrade = match staging.role_of(target)?.upgrade() {
            Upgrade::OnLoading => upgrade,
            Upgrade::Never => Upgrade::Never,
        };
        let (lit, mut changes) = version.of_lit(&stored, upgrade);
        let lights = if target.is_gltf() {
            let input = source.unwrap_or(target).path();
            let (slot, alone) = one_group::pick(input, &lit, group.unwrap_or(0), &mut notes)?;
            changes.retain(|change| change.group == slot);
            staging.put_gltf(target, &alone, changes)?
        } else if group.is_some() {
            return Err(Error::new(target.path(), SaveRefusal::NeedlessGroup));
        } else {
            if is_one_group_alone {
                one_group::expect_no_groups_lost(staging, target)?;
            }
            // Lights that bring no names, or no areas and pieces, leave those that are there.
            let extras = Extras {
                names: Some(&names).filter(|names| !names.is_empty()),
                parts: Some(&parts).filter(|parts| !parts.is_empty()),
            };
            let saved = staging.put_lights(target, lit, extras, changes, source)?;
            notes.extend(staging.put_names_if_possible(target, &saved.lit, &names)?);
            saved
        };
        Ok(Saved { lights: Some(lights), notes, ..Saved::default() })
    }
}

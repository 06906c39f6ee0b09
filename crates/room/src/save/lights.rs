//! Putting lights into a file, in the form that it needs, unless it is no place for them.

use std::path::Path;

use litview_archive::ArchiveEdit;
use litview_base::ForFile;
use litview_edit::LightNames;
use litview_lit::{Layout, Lit, UpgradeChange};
use litview_text_form::{RoomParts, TextForm};

use super::staging::Staging;
use super::{LossKind, SavedLights, Version};
use crate::find::{Files, is_same_file};
use crate::format::Format;
use crate::name::{Name, Role};
use crate::{Error, FileKind, Origin, Room, SaveRefusal, Upgrade, names};

/// What a text form holds besides its lights. With `None`, it keeps what is there.
#[derive(Clone, Copy, Default)]
pub(super) struct Extras<'a> {
    /// Those that are there stay if their lights do.
    pub names: Option<&'a LightNames>,
    pub parts: Option<&'a RoomParts>,
}

impl Staging {
    /// The text form that is there, if there is one without mistakes.
    pub fn text_at(&mut self, origin: &Origin) -> Result<Option<TextForm>, Error> {
        let bytes = if origin.is_text_form() { self.read(origin)? } else { None };
        Ok(bytes.and_then(|bytes| Format::Toml.read(&bytes, None).ok()))
    }

    /// What the game does with a LIT that is kept there.
    pub fn role_of(&mut self, origin: &Origin) -> Result<Role, Error> {
        Ok(match origin {
            Origin::File(path) => self.folders.role_of(path),
            Origin::Entry { archive, tag, nth } => {
                Role::in_archive(archive, self.entry_number(archive, *tag, *nth)?, *nth)
            }
        })
    }

    /// Asks for consent if `target` holds lights already.
    pub fn note_other_lights(&mut self, target: &Origin) -> Result<(), Error> {
        let Some(old) = self.read(target)?.filter(|old| !old.is_empty()) else { return Ok(()) };
        let kind = match target.format().read(&old, None) {
            Ok(TextForm { lit, .. }) => LossKind::OtherLights {
                groups: lit.slots.iter().flatten().count(),
                lights: lit.slots.iter().flatten().map(|group| group.lights.len()).sum(),
            },
            Err(_) => LossKind::UnreadableLights,
        };
        self.note_loss(target.path(), kind);
        Ok(())
    }

    /// Stages the lights of a room so that the game, and litview, show them as they are now.
    pub fn put_lights_of(
        &mut self,
        room: &Room,
        target: &Origin,
        version: Version,
    ) -> Result<SavedLights, Error> {
        let (lit, changes) = match room.current_lights().upgrade {
            Upgrade::OnLoading => version.of_room(room),
            Upgrade::Never => match self.role_of(target)?.upgrade() {
                Upgrade::OnLoading => (room.lit().restamped(), Vec::new()),
                Upgrade::Never => (room.lit().clone(), Vec::new()),
            },
        };
        let home = room.origin(FileKind::Lit);
        let names = room.current_lights().names();
        // Another program's changes to the areas and pieces of the text are kept.
        let on_disk = match home.filter(|home| home.is_text_form()) {
            Some(text) => self.text_at(text)?,
            None => None,
        };
        let parts = on_disk.as_ref().map_or(room.text_parts(), |text| &text.parts);
        let extras = Extras { names: Some(&names), parts: Some(parts).filter(|it| !it.is_empty()) };
        let saved = self.put_lights(target, lit, extras, changes, home)?;
        let loaded = (home == Some(target)).then_some(&*room.files.loaded.lights);
        self.put_names(target, &saved.lit, &names, loaded)?;
        Ok(saved)
    }

    /// Stages `lit`, whose upgrade has made `upgrade_changes`. A text form keeps the comments of
    /// `source` if that is one too, and else its own.
    pub fn put_lights(
        &mut self,
        target: &Origin,
        mut lit: Lit,
        extras: Extras,
        upgrade_changes: Vec<UpgradeChange>,
        source: Option<&Origin>,
    ) -> Result<SavedLights, Error> {
        let format = target.format();
        let role = self.role_of(target)?;
        expect_group_0(&lit, target, role)?;
        self.note_pool_overflow(&lit, target, role)?;
        match target {
            Origin::Entry { archive, .. } => {
                let layout = layout_for(self.archive(archive)?, archive, lit.layout);
                lit = lit.converted(layout).for_file(archive)?;
            }
            Origin::File(path) if source.is_some_and(|it| is_same_file(it.path(), path)) => {}
            Origin::File(path) => {
                let old = self.read(target)?.unwrap_or_default();
                format.expect_own(&old).for_file(path)?;
            }
        }
        let commented = source.filter(|it| format == Format::Toml && it.format() == format);
        let earlier = self.read(commented.unwrap_or(target))?;
        let old = self.text_at(target)?;
        let old_names = || old.as_ref().map(|old| names::carried_over(&old.names, &old.lit, &lit));
        let old_parts = || old.as_ref().map(|old| old.parts.clone());
        let names = extras.names.cloned().or_else(old_names).unwrap_or_default();
        let parts = extras.parts.cloned().or_else(old_parts).unwrap_or_default();
        let form = TextForm { lit, names, parts };
        let bytes = format.write(&form, earlier.as_deref()).for_file(target.path())?;
        let lit = format.read(&bytes, Some(form.lit.layout)).for_file(target.path())?.lit;
        self.put(target, bytes)?;
        Ok(SavedLights { lit, at: target.clone(), upgrade: role.upgrade(), upgrade_changes })
    }
}

/// Whether the game would load lights from there, as opposed to a file of the user's own.
pub(super) fn is_for_the_game(target: &Origin) -> bool {
    let Origin::File(path) = target else { return true };
    let name = Name::of(path);
    let fills_a_slot = name.owner.is_some() && name.entry.is_some();
    let is_lit = !target.is_gltf() && target.format() == Format::Lit;
    is_lit && (fills_a_slot || name.role(&[]) == Role::Cutscene)
}

/// The game falls back to group 0 without checking that there is one.
fn expect_group_0(lit: &Lit, target: &Origin, role: Role) -> Result<(), Error> {
    if is_for_the_game(target) && role.needs_group_0() && lit.group(0).is_none() {
        return Err(Error::new(target.path(), SaveRefusal::NoGroup0));
    }
    Ok(())
}

/// The layout that the game expects of a LIT in this archive, which lies at `path`.
fn layout_for(archive: &ArchiveEdit, path: &Path, offered: Layout) -> Layout {
    if archive.is_big_endian() {
        return Layout::GameCube;
    }
    // A file with no groups fits every layout.
    let read_lit = |number| Lit::read(&archive.entry(number).ok()?).ok();
    let lits = archive.numbers_of("LIT").into_iter().filter_map(read_lit);
    let known =
        lits.filter(|lit| lit.slots.iter().any(Option::is_some)).map(|lit| lit.layout).next();
    let known = known.or_else(|| Files::find(path).ok()?.layout_of_scenery());
    let is_compact = known.map_or(offered.is_compact() && archive.is_bare(), Layout::is_compact);
    if is_compact { Layout::Ps2 } else { Layout::Pc }
}

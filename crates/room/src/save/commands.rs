//! From one file to another, without loading a room.

use std::path::Path;

use litview_edit::LightNames;
use litview_lit::{Layout, Lit};
use litview_text_form::RoomParts;

use super::lights::Extras;
use super::plan::Consent;
use super::staging::Staging;
use super::{SaveError, Saved, Version, one_group, parts};
use crate::find::{Files, is_lfs, name_of, twin_note, twin_of};
use crate::format::Format;
use crate::load::{LightsAlone, read_lights_alone};
use crate::{Error, LightUnits, OpenOptions, Origin, Tag, Upgrade};

/// How to [`convert`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ConvertOptions {
    /// The layout of the input, in place of detection.
    pub layout: Option<Layout>,
    /// The layout of the output. By default that of the input.
    pub to: Option<Layout>,
    /// Which of the input's LITs, as in [`OpenOptions::light_file`].
    pub light_file: Option<usize>,
    /// Which values to write for a light file of an old version.
    pub version: Version,
    /// The group that a glTF gets. By default 0, which an empty slot falls back to as well.
    pub group: Option<usize>,
    /// Writes a group that is too large for the room's light pool where the game will load it.
    pub allow_pool_overflow: bool,
    /// As in [`OpenOptions::light_units`].
    pub light_units: Option<LightUnits>,
    /// Also writes the room's camera areas and SMX records, which only a text form can hold.
    pub whole: bool,
}

/// How to [`inject`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct InjectOptions {
    /// The layout of the lights, in place of detection.
    pub layout: Option<Layout>,
    /// Which of the archive's LITs to replace. The first, 0, lights the room.
    pub light_file: usize,
    /// As in [`OpenOptions::light_units`].
    pub light_units: Option<LightUnits>,
    /// Which values to write for a light file of an old version.
    pub version: Version,
    /// Writes a `.lfs` archive as the plain one, and moves the `.lfs` aside.
    pub rename_lfs: bool,
    /// With `rename_lfs`, replaces a plain archive that exists.
    pub replace_unpacked: bool,
    /// Writes a group that is too large for the room's light pool where the game will load it.
    pub allow_pool_overflow: bool,
}

impl ConvertOptions {
    pub(super) fn consent(self) -> Consent {
        Consent { pool_overflow: self.allow_pool_overflow, ..Consent::default() }
    }
}

/// Lights on their way to a file.
struct Transfer {
    stored: Lit,
    names: LightNames,
    parts: RoomParts,
    /// What the game does with them where they come from.
    upgrade: Upgrade,
    /// `None` for lights that were made in memory.
    source: Option<Origin>,
    /// Whether they stand for a single group, and so must not replace several.
    is_one_group_alone: bool,
    notes: Vec<String>,
}

/// Writes the lights of a LIT, text form, glTF, archive or folder in the format that `output` is
/// named for.
///
/// A single group never replaces a LIT of several groups or a glTF with meshes.
pub fn convert(input: &Path, output: &Path, options: ConvertOptions) -> Result<Saved, SaveError> {
    expect_writable(output)?;
    let ConvertOptions { layout, light_file, light_units, .. } = options;
    let open = OpenOptions { layout, light_file, light_units, ..OpenOptions::default() };
    let is_text = Format::of(output) == Some(Format::Toml);
    if options.whole && !is_text {
        let cause = "only a text form can hold a whole room, so the name must end in .toml";
        return Err(Error::new(output, cause).into());
    }
    let files = Files::find(input)?;
    let mut transfer = if options.whole && files.all(Tag::Lit).all(|lit| lit.is_empty) {
        let layout = layout.or_else(|| files.layout()).unwrap_or(Layout::Pc);
        let source = files.place_of(Tag::Lit);
        Transfer {
            is_one_group_alone: source.is_none(),
            source,
            ..Transfer::of_lit(Lit::new(layout, Vec::new()))
        }
    } else {
        Transfer::from(read_lights_alone(input, &open)?)
    };
    if options.whole {
        transfer.parts = parts::whole_room(&files, &transfer.parts)?;
    } else {
        let written = if is_text { &transfer.parts } else { &RoomParts::default() };
        transfer.notes.extend(parts::left_by_convert(&files, &transfer.parts, written));
    }
    transfer.convert(output, options)
}

/// As [`convert`], for a single group that comes from no light file.
pub fn write_lit(lit: &Lit, output: &Path, options: ConvertOptions) -> Result<Saved, SaveError> {
    expect_writable(output)?;
    Transfer::of_lit(lit.clone()).convert(output, options)
}

/// Puts lights into a `.udas`, `.dat` or `.lfs`, in its byte order. The areas and pieces of a text
/// form go in too, unless it names another room.
pub fn inject(lights: &Path, archive: &Path, options: InjectOptions) -> Result<Saved, SaveError> {
    let InjectOptions { layout, light_units, .. } = options;
    let open = OpenOptions { layout, light_units, ..OpenOptions::default() };
    let transfer = Transfer::from(read_lights_alone(lights, &open)?);
    let note = parts::left_by_inject(&Files::find(lights)?, &transfer.parts, archive);
    inject_transfer(transfer, archive, options, note)
}

/// As [`inject`], for lights that come from no file. They replace all of the archive's groups.
pub fn inject_lit(lit: &Lit, archive: &Path, options: InjectOptions) -> Result<Saved, SaveError> {
    let transfer = Transfer { is_one_group_alone: false, ..Transfer::of_lit(lit.clone()) };
    inject_transfer(transfer, archive, options, None)
}

fn inject_transfer(
    mut transfer: Transfer,
    archive: &Path,
    options: InjectOptions,
    last_note: Option<String>,
) -> Result<Saved, SaveError> {
    // Any twin of a plain archive is moved aside, which the steps tell.
    if is_lfs(archive) && !options.rename_lfs {
        transfer.notes.extend(twin_note(archive, &twin_of(archive)));
    }
    let target = Origin::Entry { archive: archive.into(), tag: Tag::Lit, nth: options.light_file };
    let mut staging = Staging::default();
    staging.unpacks_lfs = options.rename_lfs;
    let parts = transfer.parts.clone();
    let layout = transfer.stored.layout;
    let old_lights = staging.read(&target)?;
    let has_lights = parts.is_empty() || !transfer.stored.slots.is_empty();
    let mut outcome = if has_lights {
        transfer.stage(&mut staging, &target, options.version, None)?
    } else {
        Saved { notes: transfer.notes, ..Saved::default() }
    };
    // With nothing but lights, it is plain what has changed.
    if !parts.is_empty() {
        let mut changes = staging.inject_parts(&parts, archive, layout)?;
        if staging.read(&target)? != old_lights {
            changes.insert(0, "Changed the lights".to_owned());
        }
        if changes.is_empty() {
            changes.push(format!("{} already holds all of this", name_of(archive)));
        }
        outcome.notes.extend(changes);
    }
    outcome.notes.extend(last_note);
    staging.into_plan(outcome)?.execute_as_command(Consent {
        replace_unpacked: options.replace_unpacked,
        pool_overflow: options.allow_pool_overflow,
    })
}

fn expect_writable(output: &Path) -> Result<(), Error> {
    let is_gltf = output.extension().is_some_and(|end| end.eq_ignore_ascii_case("gltf"));
    if is_gltf || Format::of(output).is_some() {
        return Ok(());
    }
    Err(Error::new(output, "the name must end in .lit, .toml or .gltf"))
}

impl From<LightsAlone> for Transfer {
    fn from(LightsAlone { origin, stored, names, parts, upgrade, notes }: LightsAlone) -> Self {
        let is_one_group_alone = origin.is_gltf();
        Self { stored, names, parts, upgrade, source: Some(origin), is_one_group_alone, notes }
    }
}

impl Transfer {
    fn of_lit(stored: Lit) -> Self {
        Self {
            stored,
            names: LightNames::new(),
            parts: RoomParts::default(),
            upgrade: Upgrade::OnLoading,
            source: None,
            is_one_group_alone: true,
            notes: vec![],
        }
    }

    fn convert(mut self, output: &Path, options: ConvertOptions) -> Result<Saved, SaveError> {
        let converted = self.stored.converted(options.to.unwrap_or(self.stored.layout));
        let input = self.source.as_ref().map_or(output, Origin::path);
        self.stored = converted.map_err(|cause| Error::new(input, cause))?;
        let target = Origin::File(output.to_owned());
        let mut staging = Staging::default();
        if self.parts.is_empty()
            && let Some(kept) =
                staging.text_at(&target)?.and_then(|old| parts::names_in(&old.parts))
        {
            self.notes.push(format!("{} keeps the {kept} as it had them", name_of(output)));
        }
        let outcome = self.stage(&mut staging, &target, options.version, options.group)?;
        staging.into_plan(outcome)?.execute_as_command(options.consent())
    }

    fn stage(
        self,
        staging: &mut Staging,
        target: &Origin,
        version: Version,
        group: Option<usize>,
    ) -> Result<Saved, Error> {
        let Self { stored, names, parts, upgrade, source, is_one_group_alone, mut notes } = self;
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
            let cause = "all groups are written here; --group goes with a .gltf or with --into";
            return Err(Error::new(target.path(), cause));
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

//! From one file to another, without loading a room.

use std::path::Path;

use litview_base::{ForFile, has_extension};
use litview_lit::{Layout, Lit};
use litview_text_form::RoomParts;

use super::staging::Staging;
use super::transfer::Transfer;
use super::{LossKind, SaveError, Saved, Version, parts};
use crate::find::{Files, is_lfs, name_of};
use crate::format::Format;
use crate::{Error, Folders, LightUnits, OpenOptions, Origin, SaveRefusal, Tag};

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
        return Err(Error::new(output, SaveRefusal::WholeRoomNeedsText).into());
    }
    let files = Files::find(input)?;
    let mut transfer = if options.whole && files.all(Tag::Lit).all(|lit| lit.is_empty) {
        let source = files.place_of(Tag::Lit);
        let no_lights = Transfer::of_lit(files.empty_lit(layout), source.is_none());
        Transfer { source, ..no_lights }
    } else {
        Transfer::read(input, &files, &open)?
    };
    let of_text = &transfer.form.parts;
    if options.whole {
        transfer.form.parts = parts::whole_room(&files, of_text)?;
    } else {
        let written = if is_text { of_text } else { &RoomParts::default() };
        transfer.notes.extend(parts::left_by_convert(&files, of_text, written));
    }
    convert_transfer(transfer, output, options)
}

/// As [`convert`], for a single group that comes from no light file.
pub fn write_lit(lit: &Lit, output: &Path, options: ConvertOptions) -> Result<Saved, SaveError> {
    expect_writable(output)?;
    convert_transfer(Transfer::of_lit(lit.clone(), true), output, options)
}

/// Puts lights into a `.udas`, `.dat` or `.lfs`, in its byte order. The areas and pieces of a text
/// form go in too, unless it names another room.
pub fn inject(lights: &Path, archive: &Path, options: InjectOptions) -> Result<Saved, SaveError> {
    let InjectOptions { layout, light_units, .. } = options;
    let open = OpenOptions { layout, light_units, ..OpenOptions::default() };
    let files = Files::find(lights)?;
    let transfer = Transfer::read(lights, &files, &open)?;
    let note = parts::left_by_inject(&files, &transfer.form.parts, archive);
    // The lights may come from the archive itself, which must be closed before it is replaced.
    drop(files);
    inject_transfer(transfer, archive, options, note)
}

/// As [`inject`], for lights that come from no file. They replace all of the archive's groups.
pub fn inject_lit(lit: &Lit, archive: &Path, options: InjectOptions) -> Result<Saved, SaveError> {
    inject_transfer(Transfer::of_lit(lit.clone(), false), archive, options, None)
}

fn inject_transfer(
    mut transfer: Transfer,
    archive: &Path,
    options: InjectOptions,
    last_note: Option<String>,
) -> Result<Saved, SaveError> {
    // Any twin of a plain archive is moved aside, which the steps tell.
    if is_lfs(archive) && !options.rename_lfs {
        transfer.notes.extend(Folders::default().twin_note(archive));
    }
    let target = Origin::Entry { archive: archive.into(), tag: Tag::Lit, nth: options.light_file };
    let mut staging = Staging::default();
    staging.unpacks_lfs = options.rename_lfs;
    let parts = transfer.form.parts.clone();
    let layout = transfer.form.lit.layout;
    let old_lights = staging.read(&target)?;
    let has_lights = parts.is_empty() || !transfer.form.lit.slots.is_empty();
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
    let mut plan = staging.into_plan(outcome)?;
    if options.replace_unpacked {
        plan.losses.retain(|loss| loss.kind != LossKind::UnpackedArchive);
    }
    plan.execute_as_command(options.allow_pool_overflow)
}

fn expect_writable(output: &Path) -> Result<(), Error> {
    if has_extension(output, "gltf") || Format::of(output).is_some() {
        return Ok(());
    }
    Err(Error::new(output, SaveRefusal::NotAnOutputName))
}

fn convert_transfer(
    mut transfer: Transfer,
    output: &Path,
    options: ConvertOptions,
) -> Result<Saved, SaveError> {
    let lit = &mut transfer.form.lit;
    let input = transfer.source.as_ref().map_or(output, Origin::path);
    *lit = lit.converted(options.to.unwrap_or(lit.layout)).for_file(input)?;
    let target = Origin::File(output.to_owned());
    let mut staging = Staging::default();
    if transfer.form.parts.is_empty()
        && let Some(kept) = staging.text_at(&target)?.and_then(|old| parts::names_in(&old.parts))
    {
        transfer.notes.push(format!("{} keeps the {kept} as it had them", name_of(output)));
    }
    let outcome = transfer.stage(&mut staging, &target, options.version, options.group)?;
    staging.into_plan(outcome)?.execute_as_command(options.allow_pool_overflow)
}

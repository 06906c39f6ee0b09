//! Conversions in which one side holds a single group: a glTF, or a rig.

use std::path::Path;
use std::sync::Arc;

use litview_lit::{Group, Layout, Light, Lit};
use litview_punctual::{distinct_groups, export_notes, has_meshes, only_group};

use super::staging::Staging;
use super::{ConvertOptions, SaveError, Saved};
use crate::find::Part;
use crate::format::Format;
use crate::gltf_lights::GltfReading;
use crate::load::{LightsAlone, read_lights_alone};
use crate::{Error, OpenOptions, Origin, Tag};

/// Replaces the lights of one group of a LIT, text form, archive or folder with those of a glTF.
///
/// Each keeps the index that it was exported with. `options` describe the room.
pub fn convert_into(
    lights: &Path,
    room: &Path,
    group: usize,
    options: ConvertOptions,
) -> Result<Saved, SaveError> {
    if Format::of(lights).is_none_or(Format::is_whole) {
        return Err(Error::new(lights, "only a .gltf, .glb or rig can go into one group").into());
    }
    let part = Part::new(Tag::Lit, Origin::File(lights.to_owned()));
    let bytes = part.read().map_err(|cause| part.error(cause))?;
    let gltf = GltfReading { path: Some(lights), unit: None, light_units: options.light_units };
    let import = gltf.import(&bytes).map_err(|cause| part.error(cause))?;
    import.expect_lights().map_err(|cause| part.error(cause))?;
    write_into(room, group, options, |old, layout| import.lights_for(old, layout))
}

/// Replaces the lights of one group, and nothing else. `lights_for` is given the group and its
/// file's layout, and gives the lights and any notes.
///
/// An empty slot gets a group with the settings of group 0, which the game used there so far.
pub fn write_into(
    room: &Path,
    slot: usize,
    options: ConvertOptions,
    lights_for: impl FnOnce(&Group, Layout) -> (Vec<Light>, Vec<String>),
) -> Result<Saved, SaveError> {
    let ConvertOptions { layout, to, light_file, version, .. } = options;
    let failed = |cause: &str| SaveError::from(Error::new(room, cause));
    if Format::of(room).is_some_and(|format| !format.is_whole()) {
        return Err(failed("lights go into a LIT, its text form or an archive"));
    }
    let open = OpenOptions { layout, light_file, ..OpenOptions::default() };
    let LightsAlone { origin: home, stored, upgrade, notes: room_notes } =
        read_lights_alone(room, &open)?;
    if to.is_some_and(|to| to != stored.layout) {
        return Err(failed("replacing one group cannot change the file's format"));
    }
    let (mut lit, changes) = version.of_lit(&stored, upgrade);
    let (place, count) = (lit.slots.get(slot), lit.slots.len());
    let place =
        place.ok_or_else(|| failed(&format!("there is no group {slot}: it has {count}")))?;
    let old = place.as_deref().or(lit.group(0)).cloned().unwrap_or_default();
    let (lights, mut notes) = lights_for(&old, lit.layout);

    let is_same = |(a, b): (&Light, &Light)| a.fields(lit.layout) == b.fields(lit.layout);
    let is_changed =
        lights.len() != old.lights.len() || !lights.iter().zip(&old.lights).all(is_same);
    if is_changed || place.is_none() {
        let is_shared =
            |own| lit.slots.iter().flatten().filter(|it| Arc::ptr_eq(it, own)).count() > 1;
        notes.extend(match place {
            None => Some(format!("Group {slot} was empty, and takes the settings of group 0")),
            Some(own) => is_shared(own).then(|| {
                format!("Group {slot} shared its lights with others, which stay as they are")
            }),
        });
        lit.slots[slot] = Some(Arc::new(Group { lights, ..old }));
    }
    let mut staging = Staging::default();
    let lights = Some(staging.put_lights(&home, lit, changes, Some(&home))?);
    let outcome = Saved { lights, notes: [room_notes, notes].concat(), ..Saved::default() };
    staging.into_plan(outcome)?.execute_as_command(options.consent())
}

/// The slot that is exported when `wanted` is asked for, and a file of that group alone.
pub(super) fn pick(
    lit: &Lit,
    wanted: usize,
    notes: &mut Vec<String>,
) -> Result<(usize, Lit), String> {
    let slot = if lit.group(wanted).is_some() { wanted } else { 0 };
    let alone = only_group(lit, slot).ok_or_else(|| format!("there is no group {wanted}"))?;
    if slot != wanted {
        notes.push(format!("Group {wanted} is empty, so group 0 is written, as the game uses it"));
    } else if distinct_groups(lit) > 1 {
        notes.push(format!("A glTF holds one group: this is group {slot}"));
    }
    notes.extend(lit.group(slot).into_iter().flat_map(export_notes));
    Ok((slot, alone))
}

/// Refuses to put a single group in the place of more than that.
pub(super) fn expect_nothing_lost(staging: &mut Staging, to: &Origin) -> Result<(), Error> {
    let Some(old) = staging.read(to)? else { return Ok(()) };
    if has_meshes(&old) {
        let cause = "it has meshes, which would be lost; write the lights to another file";
        return Err(Error::new(to.path(), cause));
    }
    match to.format().read(&old, None).map_or(0, |lit| distinct_groups(&lit)) {
        ..=1 => Ok(()),
        groups => Err(Error::new(
            to.path(),
            format!(
                "it has {groups} groups, and these lights are one; \
                 use convert with --into and --group to replace that group alone"
            ),
        )),
    }
}

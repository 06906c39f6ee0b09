//! Conversions in which one side holds a single group: a glTF, or a rig.

use std::path::Path;
use std::sync::Arc;

use litview_base::ForFile;
use litview_edit::new_group;
use litview_lit::{Group, Layout, Light, Lit, UpgradeChange};
use litview_punctual::{Import, distinct_groups, export, export_notes, has_meshes, only_group};

use super::lights::Extras;
use super::staging::Staging;
use super::transfer::Transfer;
use super::{ConvertOptions, SaveError, Saved, SavedLights};
use crate::find::Files;
use crate::gltf::{import_to_convert, is_gltf};
use crate::inventory::LoadLog;
use crate::load::choose_lit;
use crate::{Error, OpenOptions, OpenRefusal, Origin, SaveRefusal, Tag};

/// Replaces the lights of one group of a LIT, text form, archive or folder with those of a glTF.
///
/// Each keeps the index that it was exported with. `options` describe the room.
pub fn convert_into(
    lights: &Path,
    room: &Path,
    group: usize,
    options: ConvertOptions,
) -> Result<Saved, SaveError> {
    if !is_gltf(lights) {
        return Err(Error::new(lights, SaveRefusal::NotOneGroup).into());
    }
    let import = import_to_convert(lights, options.light_units)?;
    write_into(room, group, options, |old, layout| import.lights_for(old, layout))
}

/// Replaces the lights of one group, and nothing else. `lights_for` is given the group and its
/// file's layout, and gives the lights and any notes.
///
/// An empty slot gets a group with the settings of group 0, which the game used there so far.
/// A room with no lights gets a group 0.
pub fn write_into(
    room: &Path,
    slot: usize,
    options: ConvertOptions,
    lights_for: impl FnOnce(&Group, Layout) -> (Vec<Light>, Vec<String>),
) -> Result<Saved, SaveError> {
    let ConvertOptions { layout, to, light_file, version, .. } = options;
    let refused = |cause| SaveError::from(Error::new(room, cause));
    if is_gltf(room) {
        return Err(refused(SaveRefusal::IntoGltf));
    }
    let open = OpenOptions { layout, light_file, ..OpenOptions::default() };
    let (home, Transfer { form, upgrade, notes: room_notes, .. }) = lights_to_change(room, &open)?;
    if to.is_some_and(|to| to != form.lit.layout) {
        return Err(refused(SaveRefusal::LayoutWouldChange));
    }
    let (mut lit, changes) = version.of_lit(&form.lit, upgrade);
    let Some(place) = lit.slots.get(slot) else {
        return Err(refused(SaveRefusal::NoSuchSlot { slot, count: lit.slots.len() }));
    };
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
    let lights = Some(staging.put_lights(&home, lit, Extras::default(), changes, Some(&home))?);
    let outcome = Saved { lights, notes: [room_notes, notes].concat(), ..Saved::default() };
    staging.into_plan(outcome)?.execute_as_command(options.allow_pool_overflow)
}

/// Where the lights of a room are kept, and those lights. A room without any starts with one group.
fn lights_to_change(room: &Path, options: &OpenOptions) -> Result<(Origin, Transfer), Error> {
    let files = Files::find(room)?;
    let home = match choose_lit(room, &files, options, &mut LoadLog::default())? {
        Some((_, part)) if part.is_empty => part.origin.clone(),
        Some((_, part)) => {
            return Ok((part.origin.clone(), Transfer::of_part(part, &files, options)?));
        }
        None => files.place_of(Tag::Lit).ok_or(OpenRefusal::NoLights).for_file(room)?,
    };
    let lit = Lit::new(files.empty_lit(options.layout).layout, vec![Some(Arc::new(new_group()))]);
    let notes = vec!["The room had no lights, so it gets a group with a dim ambient".into()];
    Ok((home, Transfer { notes, ..Transfer::of_lit(lit, false) }))
}

/// The slot that is exported when `wanted` is asked for, and a file of that group alone.
pub(super) fn pick(
    input: &Path,
    lit: &Lit,
    wanted: usize,
    notes: &mut Vec<String>,
) -> Result<(usize, Lit), Error> {
    let slot = if lit.group(wanted).is_some() { wanted } else { 0 };
    let alone = only_group(lit, slot).ok_or(SaveRefusal::EmptySlot(wanted)).for_file(input)?;
    if slot != wanted {
        notes.push(format!("Group {wanted} is empty, so group 0 is written, as the game uses it"));
    } else if distinct_groups(lit) > 1 {
        notes.push(format!("A glTF holds one group: this is group {slot}"));
    }
    notes.extend(lit.group(slot).into_iter().flat_map(export_notes));
    Ok((slot, alone))
}

/// Refuses to put a single group in the place of several.
pub(super) fn expect_no_groups_lost(staging: &mut Staging, to: &Origin) -> Result<(), Error> {
    let old = staging.read(to)?.unwrap_or_default();
    let groups = to.format().read(&old, None).map_or(0, |form| distinct_groups(&form.lit));
    if groups <= 1 {
        return Ok(());
    }
    Err(Error::new(to.path(), SaveRefusal::GroupsWouldBeLost(groups)))
}

impl Staging {
    /// Stages the export of a file of one group. It replaces only a glTF that has nothing but lights.
    pub fn put_gltf(
        &mut self,
        target: &Origin,
        lit: &Lit,
        upgrade_changes: Vec<UpgradeChange>,
    ) -> Result<SavedLights, Error> {
        let path = target.path();
        let old = self.read(target)?.unwrap_or_default();
        if has_meshes(&old) {
            return Err(Error::new(path, SaveRefusal::HasMeshes));
        }
        if !old.is_empty() && Import::read(&old, None).is_err() {
            return Err(Error::new(path, SaveRefusal::ForeignFile("not a glTF")));
        }
        let bytes: Vec<u8> = export(lit).for_file(path)?.into();
        let (lit, _) = Import::read(&bytes, None).for_file(path)?.to_lit();
        let upgrade = self.role_of(target)?.upgrade();
        self.put(target, bytes)?;
        Ok(SavedLights { lit, at: target.clone(), upgrade, upgrade_changes })
    }
}

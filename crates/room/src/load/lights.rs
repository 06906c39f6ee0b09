//! The LIT that is shown.

use std::path::Path;
use std::sync::Arc;

use litview_lit::{Layout, Lit};

use super::OpenOptions;
use super::cache::Latest;
use crate::digest::Digest;
use crate::find::{Files, Part};
use crate::format::Contents;
use crate::gltf_lights::GltfReading;
use crate::inventory::Log;
use crate::lights::{Lights, Upgrade};
use crate::{Error, Item, ItemKind, Origin, Tag};

/// Which of the room's LITs to show, if it has any.
pub(super) fn choose<'a>(
    files: &'a Files,
    options: &OpenOptions,
    log: &mut Log,
) -> Result<Option<(usize, &'a Part)>, String> {
    let all: Vec<_> = files.all(Tag::Lit).collect();
    let index = options.light_file.or(files.named_lit).unwrap_or(0);
    let item = |part: &&Part| {
        part.item(ItemKind::Lights).with_problem(part.is_empty.then_some("the entry is empty"))
    };
    log.items.extend(all.iter().map(item));
    let Some(&chosen) = all.get(index) else {
        if index > 0 {
            return Err(format!("there is no light file {index}: the room has {}", all.len()));
        }
        log.items.push(Item::missing(ItemKind::Lights, Tag::Lit));
        log.notes.push("No LIT was found, so the room has no lights".into());
        return Ok(None);
    };
    if chosen.is_empty {
        log.notes.push(format!("{} is empty, so the room has no lights", chosen.name));
    }
    // A cutscene and the core archive have many LITs, none of which is the main one.
    let is_room = all.len() == 2 || files.get(Tag::Smd, 0).is_some();
    if index == 1 && is_room && !chosen.is_renamed() {
        let (second, first) = (&chosen.name, &all[0].name);
        log.notes.push(format!("{second} is the room's second LIT; its lighting is in {first}"));
    }
    Ok(Some((index, chosen)))
}

/// A light file as a conversion needs it.
pub(crate) struct LightsAlone {
    pub origin: Origin,
    pub stored: Lit,
    pub upgrade: Upgrade,
    pub notes: Vec<String>,
}

/// The lights of a room, with nothing else read.
pub(crate) fn read_lights_alone(path: &Path, options: &OpenOptions) -> Result<LightsAlone, Error> {
    let files = Files::find(path)?;
    let chosen = choose(&files, options, &mut Log::default()).map_err(|e| Error::new(path, e))?;
    let part = chosen.map(|(_, part)| part).filter(|part| !part.is_empty);
    let part = part.ok_or_else(|| Error::new(path, "its LIT is missing or empty"))?;
    let bytes = part.read().map_err(|cause| part.error(cause))?;
    let light_units = options.light_units;
    let gltf = GltfReading { path: Some(part.origin.path()), unit: None, light_units };
    let contents = part.origin.format().contents(&bytes, options.layout, gltf);
    match contents.map_err(|cause| part.format_error(cause))? {
        Contents { shortfall: Some(cause), .. } => Err(part.error(cause)),
        Contents { lit, notes, .. } => Ok(LightsAlone {
            origin: part.origin.clone(),
            stored: lit,
            upgrade: files.role_of(part).upgrade(),
            notes: [files.notes.clone(), notes].concat(),
        }),
    }
}

/// A light file as a room needs it.
#[derive(Clone)]
pub(super) struct LightFile {
    pub lights: Arc<Lights>,
    pub notes: Vec<String>,
    pub has_geometry: bool,
}

/// The file is always read, since it is the likeliest to have changed.
pub(super) fn read(
    files: &Files,
    part: Option<&Part>,
    options: &OpenOptions,
    latest: &mut Latest<LightFile>,
) -> Result<(Digest, LightFile), Error> {
    let layout = options.layout;
    let Some(part) = part.filter(|part| !part.is_empty) else {
        let lights =
            Lights::new(Lit::new(layout.unwrap_or(Layout::Pc), Vec::new()), Upgrade::OnLoading);
        *latest = Latest::default();
        return Ok((Digest::of(()), LightFile { lights, notes: Vec::new(), has_geometry: false }));
    };
    let bytes = part.read().map_err(|cause| part.error(cause))?;
    let (format, unit) = (part.origin.format(), options.scene_scale);
    let unit = unit.filter(|_| options.scene.is_none());
    let upgrade = files.role_of(part).upgrade();
    let light_units = options.light_units;
    let gltf = GltfReading { path: Some(part.origin.path()), unit, light_units };
    let digest = Digest::of((&bytes, format, layout, upgrade, unit.map(f32::to_bits), light_units));
    let parse = || {
        let Contents { lit, notes, has_geometry, .. } = format.contents(&bytes, layout, gltf)?;
        Ok(LightFile { lights: Lights::new(lit, upgrade), notes, has_geometry })
    };
    Ok((digest, latest.try_get(digest, parse).map_err(|cause| part.format_error(cause))?))
}

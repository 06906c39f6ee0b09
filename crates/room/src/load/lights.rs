//! The LIT that is shown.

use std::path::Path;
use std::sync::Arc;

use litview_lit::{Layout, Lit};

use super::OpenOptions;
use super::cache::Latest;
use crate::digest::Digest;
use crate::find::{Files, Part};
use crate::inventory::Log;
use crate::room::Lights;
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

/// The stored lights of a room and where they are, with nothing else read.
pub(crate) fn read_lights_alone(
    path: &Path,
    options: &OpenOptions,
) -> Result<(Origin, Lit), Error> {
    let files = Files::find(path)?;
    let chosen = choose(&files, options, &mut Log::default()).map_err(|e| Error::new(path, e))?;
    let part = chosen.map(|(_, part)| part).filter(|part| !part.is_empty);
    let part = part.ok_or_else(|| Error::new(path, "its LIT is missing or empty"))?;
    let (_, lights) = read(Some(part), options.layout, &mut Latest::default())?;
    Ok((part.origin.clone(), lights.stored.clone()))
}

/// The file is always read, since it is small and the likeliest to have changed.
pub(super) fn read(
    part: Option<&Part>,
    layout: Option<Layout>,
    latest: &mut Latest<Result<Arc<Lights>, String>>,
) -> Result<(Digest, Arc<Lights>), Error> {
    let Some(part) = part.filter(|part| !part.is_empty) else {
        let none = Lit::new(layout.unwrap_or(Layout::Pc), Vec::new());
        *latest = Latest::default();
        return Ok((Digest::of(()), Lights::new(none)));
    };
    let bytes = part.read().map_err(|cause| part.error(cause))?;
    let format = part.origin.format();
    let digest = Digest::of((&bytes, format, layout));
    let parse = |_| format.read(&bytes, layout).map(Lights::new);
    Ok((digest, latest.get(digest, parse).map_err(|cause| part.error(cause))?))
}

//! The LIT that is shown.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use litview_text_form::{RoomParts, TextForm};

use super::OpenOptions;
use super::cache::Latest;
use crate::digest::Digest;
use crate::find::{Files, Part};
use crate::inventory::LoadLog;
use crate::lights::{Lights, Upgrade};
use crate::names::{self, NamesFile};
use crate::{Error, Item, ItemKind, OpenRefusal, Origin, Tag, gltf};

/// Which of the room's LITs to show, if it has any. If that gives it no lights, the first note
/// says why, as [`Room::notes`](crate::Room::notes) expects.
pub(crate) fn choose_lit<'a>(
    opened: &Path,
    files: &'a Files,
    options: &OpenOptions,
    log: &mut LoadLog,
) -> Result<Option<(usize, &'a Part)>, Error> {
    let all: Vec<_> = files.all(Tag::Lit).collect();
    let index = options.light_file.or(files.named_lit).unwrap_or(0);
    let item = |part: &&Part| {
        part.item(ItemKind::Lights).with_problem(part.is_empty.then_some("the entry is empty"))
    };
    log.items.extend(all.iter().map(item));
    let Some(&chosen) = all.get(index) else {
        if index > 0 {
            let cause = OpenRefusal::NoSuchLightFile { index, count: all.len() };
            return Err(Error::new(opened, cause));
        }
        log.items.push(Item::missing(ItemKind::Lights, Tag::Lit));
        log.notes.insert(0, "No LIT was found, so the room has no lights".into());
        return Ok(None);
    };
    if chosen.is_empty {
        log.notes.insert(0, format!("{} is empty, so the room has no lights", chosen.name));
    }
    // A cutscene and the core archive have many LITs, none of which is the main one.
    let is_room = all.len() == 2 || files.get(Tag::Smd, 0).is_some();
    if index == 1 && is_room && !chosen.is_renamed() {
        let second = &chosen.name;
        let first = &all[0].name;
        log.notes.push(format!("{second} is the room's second LIT; its lighting is in {first}"));
    }
    Ok(Some((index, chosen)))
}

/// What the source of a room's lights gives the loader, whichever kind of file it is.
#[derive(Clone)]
pub(super) struct LightSource {
    /// Of all that the lights were made from.
    pub digest: Digest,
    pub lights: Arc<Lights>,
    /// What their text form holds besides them.
    pub parts: RoomParts,
    pub notes: Vec<String>,
    /// Where they are saved, unless they were imported.
    pub home: Option<Origin>,
    /// Geometry that came with them.
    pub scene: Option<PathBuf>,
}

impl LightSource {
    /// The file is always read, since it is the likeliest to have changed. It is parsed only if it has.
    pub fn read(
        files: &Files,
        part: Option<&Part>,
        options: &OpenOptions,
        latest: &mut Latest<Self>,
    ) -> Result<Self, Error> {
        let layout = options.layout;
        let home = part.map(|part| part.origin.clone()).or_else(|| files.place_of(Tag::Lit));
        let Some(part) = part.filter(|part| !part.is_empty) else {
            *latest = Latest::default();
            let empty = files.empty_lit(layout).into();
            return Ok(Self { home, ..Self::new(Digest::of(()), empty, Upgrade::OnLoading) });
        };
        let upgrade = files.role_of(part).upgrade();
        if part.origin.is_gltf() {
            return Self::import(part.origin.path(), upgrade, options, latest);
        }
        let bytes = part.read()?;
        let digest = Digest::of((&bytes, part.origin.format(), layout, upgrade));
        let parse = || Ok(Self::new(digest, part.parse_lit(&bytes, layout)?, upgrade));
        Ok(Self { home, ..latest.try_get(digest, parse)? })
    }

    /// Adds the names from the file beside a LIT or an archive, and has that file watched.
    pub fn add_names_from_disk(&mut self, log: &mut LoadLog) {
        let Some(path) = self.home.as_ref().and_then(NamesFile::path_for) else { return };
        let names = names::load(&path, &self.lights.stored, &mut self.notes);
        if !names.is_empty() {
            self.lights = self.lights.named(&names);
        }
        log.watched.extend([path]);
    }

    fn import(
        path: &Path,
        upgrade: Upgrade,
        options: &OpenOptions,
        latest: &mut Latest<Self>,
    ) -> Result<Self, Error> {
        let bytes = gltf::read(path)?;
        // The scale belongs to the scene that the user gave, if there is one.
        let unit = options.scene_scale.filter(|_| options.scene.is_none());
        let digest =
            Digest::of((&bytes, path, upgrade, unit.map(f32::to_bits), options.light_units));
        latest.try_get(digest, || {
            let import = gltf::import(path, &bytes, unit, options.light_units)?;
            let (lit, notes) = import.to_lit();
            let scene = import.has_geometry().then(|| path.to_owned());
            Ok(Self { notes, scene, ..Self::new(digest, lit.into(), upgrade) })
        })
    }

    fn new(digest: Digest, form: TextForm, upgrade: Upgrade) -> Self {
        let lights = Lights::new(form.lit, upgrade).named(&form.names);
        Self { digest, lights, parts: form.parts, notes: Vec::new(), home: None, scene: None }
    }
}

//! Loads a character from an install. It is no part of a room, so it outlasts the change of rooms.

use std::path::{Path, PathBuf};

use litview_archive::{Archive, Blob};
use litview_contents::{Body, BodyDraft, Who};
use litview_lighting::Class;
use litview_lit::{Light, Lit};
use litview_scenery::{ImageRef, TplFile};

use super::textures::{TextureReader, texture_of};
use crate::digest::Digest;
use crate::find::{CharacterFolders, archive_of, find_images, name_of};
use crate::inventory::LoadLog;
use crate::{Item, ItemKind, Progress};

/// The entry of the core archive that is its LIT, and the group there with the partner's light.
const CORE_LIT_ENTRY: usize = 7;
const PARTNER_GROUP: usize = 2;
/// The entry of the core archive whose first image is the player's sphere map.
const CORE_SPHERE_MAP_ENTRY: usize = 12;
/// The most bytes that are read of either entry.
const CORE_ENTRY_LIMIT: u64 = 16 << 20;

/// What an install has of one character. The default is what there is without an install.
#[derive(Clone, Debug, Default)]
pub struct Character {
    /// Who was asked for.
    pub who: Who,
    /// Where it was looked for.
    pub folders: CharacterFolders,
    /// The model, unless its archive is missing or broken.
    pub body: Option<Body>,
    /// The light that the partner carries, if the core archive has it.
    pub own_light: Option<Light>,
    /// All whose archives are in those folders, and the stand-in.
    pub available: Vec<Who>,
    /// The files that were found or missed.
    pub inventory: Vec<Item>,
    /// Remarks for the user, a line each.
    pub notes: Vec<String>,
    /// The files and folders whose change calls for another load.
    pub watched: Vec<PathBuf>,
}

/// Loads characters, and keeps the decoded images of the last one.
#[derive(Default)]
pub struct CharacterLoader {
    textures: TextureReader,
    skips_textures: bool,
}

impl CharacterLoader {
    /// One that does not look for images, which only a picture needs.
    pub fn without_textures() -> Self {
        Self { skips_textures: true, ..Self::default() }
    }

    /// Reads `who`. What is missing or broken is reported in the result, and costs only itself.
    pub fn load(&mut self, who: Who, folders: CharacterFolders) -> Character {
        let listings = folders.list();
        let is_available =
            |who: &Who| *who == Who::StandIn || archive_of(*who, &listings).is_some();
        let available = Who::ALL.iter().copied().filter(is_available).collect();
        let mut character = Character { who, folders, available, ..Character::default() };
        let mut log = LoadLog::default();
        log.watched.extend(listings.iter().map(|folder| folder.path.clone()));

        if let Some(path) = archive_of(who, &listings) {
            log.watched.insert(path.clone());
            let item = Item::found(ItemKind::Character, name_of(&path), &path);
            if let Some(draft) = log.list_read(item, read_draft(who, &path)) {
                let warnings = draft.draft.warnings.iter();
                log.notes.extend(warnings.map(|warning| format!("{}: {warning}", name_of(&path))));
                self.complete(&mut character, &draft, &mut log);
            }
        } else if let Some(name) = who.archive().filter(|_| !listings.is_empty()) {
            log.items.push(Item::missing(ItemKind::Character, format!("Em/{name}")));
        }
        self.textures.sweep();
        Character {
            inventory: log.items,
            notes: log.notes,
            watched: log.watched.into_iter().collect(),
            ..character
        }
    }

    /// Gives the character its body with the images, and what the core archive has for it.
    fn complete(&self, character: &mut Character, draft: &BodyDraft, log: &mut LoadLog) {
        let core = open_core(&character.folders, log);
        let mut sphere_map = None;
        if character.who.class() == Some(Class::Partner) {
            character.own_light = core.as_ref().and_then(partners_light);
        } else {
            sphere_map = core.as_ref().and_then(players_sphere_map);
        }

        let mut wanted = draft.draft.images();
        wanted.extend(sphere_map.clone());
        let wanted = if self.skips_textures { Vec::new() } else { Vec::from_iter(wanted) };
        let found = find_images(&wanted, character.folders.paths(), None, log);
        let digest = Digest::of(&wanted);
        let textures = self.textures.read(digest, &wanted, &found, &Progress::default(), log);
        let texture = |image: &ImageRef| texture_of(image, &wanted, &textures);
        let mut body = draft.finish(texture);
        for material in body.parts.iter_mut().flat_map(|part| &mut part.materials) {
            material.player_map = sphere_map.as_ref().and_then(texture);
        }
        character.body = Some(body);
    }
}

fn read_draft(who: Who, path: &Path) -> Result<BodyDraft, Box<dyn std::error::Error>> {
    let archive = Archive::read(Blob::open(path)?)?;
    Ok(BodyDraft::read(who, &archive)?)
}

fn open_core(folders: &CharacterFolders, log: &mut LoadLog) -> Option<Archive> {
    let path = folders.core()?;
    let core = Blob::open(&path).and_then(Archive::read);
    let item = Item::found(ItemKind::Character, name_of(&path), &path);
    log.watched.insert(path);
    log.list_read(item, core)
}

/// Whether the PC's core has these entries is unknown, so it is no fault if they are not there.
fn core_entry(core: &Archive, entry: usize) -> Option<Vec<u8>> {
    core.content(core.entries().get(entry)?).read(CORE_ENTRY_LIMIT).ok()
}

fn partners_light(core: &Archive) -> Option<Light> {
    let lit = Lit::read(&core_entry(core, CORE_LIT_ENTRY)?).ok()?;
    lit.upgraded().group(PARTNER_GROUP)?.lights.first().cloned()
}

fn players_sphere_map(core: &Archive) -> Option<ImageRef> {
    let tpl = core_entry(core, CORE_SPHERE_MAP_ENTRY)?;
    TplFile::from_bytes(&tpl).ok()?.images().first().cloned()
}

//! Keeping the names of lamps for a LIT or an archive, whose bytes have no place for them.
//!
//! They go into a JSON file beside it. Other tools know nothing of that file, so it describes each
//! named light well enough to find it again after they have changed the LIT.

mod anchor;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use litview_edit::LightNames;
use litview_lit::Lit;
use serde::{Deserialize, Serialize};

use crate::Origin;
use crate::find::{is_lfs, name_of};
use anchor::Anchor;

/// The value of the `litview_names` key.
const FILE_VERSION: u32 = 1;
/// Room for some 100,000 named lights that all differ.
const SIZE_LIMIT: u64 = 32 << 20;

/// The content of a names file.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct NamesFile {
    litview_names: u32,
    lights: Vec<NamedCopies>,
}

/// The copies of a lamp that are described alike.
#[derive(Debug, Serialize, Deserialize)]
struct NamedCopies {
    name: String,
    groups: Vec<usize>,
    #[serde(flatten)]
    anchor: Anchor,
}

/// Why a names file cannot be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NamesError {
    #[error(transparent)]
    Read(#[from] io::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("its version, {0}, needs a newer litview")]
    Newer(u32),
}

impl NamesFile {
    /// Where the names of the lights at `origin` are kept, unless their own file can hold them.
    /// A file and its `.lfs` have the same one.
    pub fn path_for(origin: &Origin) -> Option<PathBuf> {
        if origin.is_gltf() || origin.is_text_form() {
            return None;
        }
        let path = origin.path();
        let plain = if is_lfs(path) { path.with_extension("") } else { path.to_owned() };
        Some(match origin {
            Origin::Entry { nth: nth @ 1.., .. } => {
                plain.with_added_extension(format!("{nth}.names.json"))
            }
            _ => plain.with_added_extension("names.json"),
        })
    }

    /// Describes the named lights of `lit`.
    pub fn describing(lit: &Lit, names: &LightNames) -> Self {
        let mut groups_by_light: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (&light, name) in names {
            if let Some(anchor) = Anchor::of(lit, light) {
                groups_by_light.entry((name.to_string(), anchor)).or_default().push(light.slot);
            }
        }
        let entries = groups_by_light.into_iter().map(|((name, anchor), groups)| NamedCopies {
            name,
            groups,
            anchor,
        });
        Self { litview_names: FILE_VERSION, lights: entries.collect() }
    }

    /// A file that does not exist has no names.
    pub fn open(path: &Path) -> Result<Self, NamesError> {
        match litview_base::read(path, SIZE_LIMIT) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Self::default()),
            bytes => Self::read(&bytes?),
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, NamesError> {
        #[derive(Deserialize)]
        struct Header {
            litview_names: u32,
        }
        let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
        let Header { litview_names: version } = serde_json::from_slice(bytes)?;
        if version > FILE_VERSION {
            return Err(NamesError::Newer(version));
        }
        Ok(serde_json::from_slice(bytes)?)
    }

    /// One entry to a line, so that it reads well and suits version control.
    pub fn to_bytes(&self) -> Result<Vec<u8>, serde_json::Error> {
        let lines: Vec<_> =
            self.lights.iter().map(serde_json::to_string).collect::<Result<_, _>>()?;
        let lights = lines.join(",\n");
        Ok(format!("{{\"litview_names\":{FILE_VERSION},\"lights\":[\n{lights}\n]}}\n").into_bytes())
    }

    pub fn is_empty(&self) -> bool {
        self.lights.is_empty()
    }

    /// The names of those of its lights that `lit` has.
    pub fn names_in(&self, lit: &Lit) -> LightNames {
        let mut by_slot: BTreeMap<usize, Vec<_>> = BTreeMap::new();
        for entry in self.lights.iter().filter(|entry| !entry.name.is_empty()) {
            let name = Arc::<str>::from(&*entry.name);
            for &slot in &entry.groups {
                by_slot.entry(slot).or_default().push((&entry.anchor, name.clone()));
            }
        }
        by_slot.into_iter().flat_map(|(slot, wanted)| anchor::find(lit, slot, &wanted)).collect()
    }
}

/// The names of the lights of `old`, for the same lights in `new`.
pub(crate) fn carried_over(names: &LightNames, old: &Lit, new: &Lit) -> LightNames {
    NamesFile::describing(old, names).names_in(new)
}

/// The names that the file at `path` gives to `lit`. What goes wrong costs only names, and a note.
pub(crate) fn load(path: &Path, lit: &Lit, notes: &mut Vec<String>) -> LightNames {
    let file_name = name_of(path);
    let file = NamesFile::open(path).unwrap_or_else(|cause| {
        notes.push(format!("{file_name} cannot be read, so the lamps have no names: {cause}"));
        NamesFile::default()
    });
    let names = file.names_in(lit);
    let found: BTreeSet<&str> = names.values().map(|name| &**name).collect();
    let listed: BTreeSet<&str> = file.lights.iter().map(|entry| &*entry.name).collect();
    let lost: Vec<_> = listed.difference(&found).map(|name| format!("{name:?}")).collect();
    if !lost.is_empty() {
        notes.push(format!("{file_name} names lamps that are gone: {}", lost.join(", ")));
    }
    names
}

//! Unsaved edits as JSON: how the room was opened, and each edited file before and after.

use std::ffi::OsString;
use std::path::{self, Path};

use base64::prelude::{BASE64_STANDARD, Engine};
use litview_base::ForFile;
use litview_edit::LightAt;
use litview_lit::{Layout, Lit};
use serde::{Deserialize, Serialize};

use crate::editable::Values;
use crate::format::Format;
use crate::lights::Lights;
use crate::refusal::CodecError;
use crate::{
    Error, FileKind, LightUnits, OpenOptions, OpenRefusal, Origin, Room, SaveRefusal, Tag,
};

/// The value of the `litview_unsaved` key.
const RECORD_VERSION: u32 = 1;

/// Paths are absolute, and are `OsString`s because JSON cannot hold every path as text.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Record {
    litview_unsaved: u32,
    pub name: String,
    path: Option<OsString>,
    /// The layout of the lights, and whether the user named it.
    layout: String,
    is_layout_chosen: bool,
    scene: Option<OsString>,
    scene_scale: Option<f32>,
    light_units: Option<LightUnits>,
    cam: Option<OsString>,
    light_file: Option<usize>,
    files: Vec<EditedFile>,
}

#[derive(Debug, Serialize, Deserialize)]
struct EditedFile {
    kind: FileKind,
    path: Option<OsString>,
    /// Which entry of its kind it is, if `path` is an archive.
    nth: Option<usize>,
    /// The game's bytes, in Base64.
    loaded: String,
    current: String,
    #[serde(default)]
    loaded_names: Vec<LightName>,
    #[serde(default)]
    current_names: Vec<LightName>,
}

#[derive(Debug, Serialize, Deserialize)]
struct LightName {
    slot: usize,
    index: usize,
    name: String,
}

/// A room whose unsaved edits were recovered.
#[derive(Clone, Debug)]
pub struct Recovered {
    /// The room as its window last had it.
    pub edited: Room,
    /// The room as it is now. Another program may have saved it meanwhile.
    pub on_disk: Room,
}

impl Record {
    pub fn of(room: &Room) -> Result<Self, Error> {
        let options = room.options();
        let files = room.edited_files().into_iter().map(|kind| EditedFile::of(room, kind));
        Ok(Self {
            litview_unsaved: RECORD_VERSION,
            name: room.name().to_owned(),
            path: room.path().map(absolute),
            layout: room.lit().layout.to_string(),
            is_layout_chosen: options.layout.is_some(),
            scene: options.scene.as_deref().map(absolute),
            scene_scale: options.scene_scale,
            light_units: options.light_units,
            cam: options.cam.as_deref().map(absolute),
            light_file: options.light_file,
            files: files.collect::<Result<_, _>>()?,
        })
    }

    /// `None` for a record that is damaged, or from a later release.
    pub fn read(json: &[u8]) -> Option<Self> {
        let record: Self = serde_json::from_slice(json).ok()?;
        (record.litview_unsaved <= RECORD_VERSION).then_some(record)
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref().map(Path::new)
    }

    pub fn recover(&self) -> Result<Recovered, Error> {
        let layout: Layout = self.layout.parse().for_file(&self.name)?;
        let options = OpenOptions {
            layout: self.is_layout_chosen.then_some(layout),
            scene: self.scene.clone().map(Into::into),
            scene_scale: self.scene_scale,
            light_units: self.light_units,
            cam: self.cam.clone().map(Into::into),
            light_file: self.light_file,
            ..OpenOptions::default()
        };
        let opened = match self.path() {
            Some(path) => Room::open(path, &options),
            None => Room::demo_with(&options),
        };
        let no_lights = Lit::new(layout, Vec::new());
        // The edits are worth having even if their room is gone or damaged.
        let on_disk = opened.ok();
        let base = on_disk.clone().unwrap_or_else(|| Room::from_lit(&self.name, no_lights.clone()));

        let mut files = base.files.clone();
        let lights = Lights::new(no_lights, base.current_lights().upgrade);
        let in_recorded_layout = Values { lights, ..files.loaded.clone() };
        for file in &self.files {
            let read = |text: &str, names: &[LightName]| {
                let values = decode(&in_recorded_layout, file.kind, text, names);
                values.map_err(OpenRefusal::DamagedEdits).for_file(&self.name)
            };
            files.loaded.take(file.kind, &read(&file.loaded, &file.loaded_names)?);
            files.current.take(file.kind, &read(&file.current, &file.current_names)?);
            files.origins.extend(file.origin().map(|origin| (file.kind, origin)));
        }
        let edited = base.with_files(files);
        Ok(Recovered { on_disk: on_disk.unwrap_or_else(|| edited.as_loaded()), edited })
    }
}

impl EditedFile {
    fn of(room: &Room, kind: FileKind) -> Result<Self, Error> {
        let encode = |values: &Values| {
            let bytes = values.to_bytes(kind).map_err(SaveRefusal::Unwritable);
            bytes.map(|bytes| BASE64_STANDARD.encode(bytes)).for_file(room.name())
        };
        let origin = room.origin(kind);
        Ok(Self {
            kind,
            path: origin.map(|origin| absolute(origin.path())),
            nth: match origin {
                Some(Origin::Entry { nth, .. }) => Some(*nth),
                _ => None,
            },
            loaded: encode(&room.files.loaded)?,
            current: encode(&room.files.current)?,
            loaded_names: names_in(&room.files.loaded, kind),
            current_names: names_in(&room.files.current, kind),
        })
    }

    fn origin(&self) -> Option<Origin> {
        let path = self.path.clone()?.into();
        let tag = match self.kind {
            FileKind::Lit => Tag::Lit,
            FileKind::Smx => Tag::Smx,
            FileKind::Cam => Tag::Cam,
        };
        Some(match self.nth {
            Some(nth) => Origin::Entry { archive: path, tag, nth },
            None => Origin::File(path),
        })
    }
}

fn names_in(values: &Values, kind: FileKind) -> Vec<LightName> {
    if kind != FileKind::Lit {
        return Vec::new();
    }
    let names = values.lights.names().into_iter();
    names
        .map(|(LightAt { slot, index }, name)| LightName { slot, index, name: name.to_string() })
        .collect()
}

/// `base` with one file as a record has it.
fn decode(
    base: &Values,
    kind: FileKind,
    text: &str,
    names: &[LightName],
) -> Result<Values, CodecError> {
    let values = base.with_bytes(kind, &BASE64_STANDARD.decode(text)?, Format::Lit)?;
    let entry =
        |it: &LightName| (LightAt { slot: it.slot, index: it.index }, it.name.as_str().into());
    Ok(Values { lights: values.lights.named(&names.iter().map(entry).collect()), ..values })
}

fn absolute(path: &Path) -> OsString {
    path::absolute(path).unwrap_or_else(|_| path.to_owned()).into_os_string()
}

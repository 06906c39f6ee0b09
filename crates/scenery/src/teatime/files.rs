//! Knows a Teatime file by how it starts, and finds those that go with a model.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

use litview_base::{folder_of, or_current};

use super::text::{decode, section_name};
use crate::scene_file::sources::Sources;

const PEEKED_BYTES: u64 = 1024;
const MODEL_STARTS: [&str; 5] = ["MDL Ver.", "3D_MODEL_FILE", "[Material]", "[Mesh]", "[Vertex]"];
const BONE_STARTS: [&str; 3] = ["BON Ver.", "3D_BONE_FILE", "[Bone]"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Model,
    Bones,
    /// Other text that may hold point lists.
    Data,
}

impl Kind {
    pub fn of(path: &Path) -> Option<Self> {
        let file = litview_base::open(path).ok()?;
        let mut start = Vec::new();
        file.take(PEEKED_BYTES).read_to_end(&mut start).ok()?;
        let text = decode(&start);
        let line = text.trim_start().lines().next()?;
        let starts_with =
            |start: &&str| line.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
        if MODEL_STARTS.iter().any(starts_with) {
            return Some(Self::Model);
        }
        if BONE_STARTS.iter().any(starts_with) {
            return Some(Self::Bones);
        }
        let is_dat =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("dat"));
        // A room's binary DAT has zeros in its header.
        (!text.contains('\0') && (is_dat || section_name(line).is_some())).then_some(Self::Data)
    }
}

/// The bone and data files that have the model's name, with any extension.
pub(super) fn companions(model: &Path, sources: &mut Sources) -> Vec<PathBuf> {
    // Asking for the usual names has them watched before they exist.
    let usual = ["bon", "dat"].map(|extension| model.with_extension(extension));
    usual.iter().for_each(|path| drop(sources.look_for(path)));
    let stem = model.file_stem().unwrap_or_default();
    let entries = fs::read_dir(or_current(folder_of(model))).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .map(|entry| model.with_file_name(entry.file_name()))
        .filter(|file| file.file_stem().is_some_and(|other| other.eq_ignore_ascii_case(stem)))
        .filter(|file| matches!(Kind::of(file), Some(Kind::Bones | Kind::Data)))
        .collect();
    files.sort();
    files
}

//! Previews on disk. A failure here costs only time, so none is reported.
//!
//! | File | Named after | Holds |
//! |---|---|---|
//! | `*.inputs` | A room's path | The [`Inputs`] of its last preview, as JSON |
//! | `*.preview` | The inputs' contents, the place, the program and the rules | A byte for "has findings", then a PNG |

use std::cmp::Reverse;
use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::SystemTime;

use litview_base::absolute;
use litview_camera::Player;
use litview_room::Digest;
use tempfile::NamedTempFile;

use super::inputs::Inputs;
use super::{PreviewOptions, Thumbnail};

/// The number in it is the version of the format.
const FOLDER_NAME: &str = "previews-1";
const LARGEST_FILE: u64 = 4 << 20;

/// Two builds with one version number may have different checks, so the executable counts too.
static PROGRAM: LazyLock<Digest> = LazyLock::new(|| {
    let executable = env::current_exe().and_then(fs::metadata).ok();
    let build = executable.map(|metadata| (metadata.len(), metadata.modified().ok()));
    Digest::of((env!("CARGO_PKG_VERSION"), build))
});

/// The part of a preview that follows from the room's own files.
pub(super) struct Contents {
    pub thumbnail: Thumbnail,
    pub has_findings: bool,
}

pub(super) struct Cache<'a> {
    folder: PathBuf,
    options: &'a PreviewOptions,
}

impl<'a> Cache<'a> {
    pub fn new(options: &'a PreviewOptions) -> Self {
        Self { folder: options.cache_folder.join(FOLDER_NAME), options }
    }

    pub fn inputs_of(&self, room: &Path) -> Option<Inputs> {
        serde_json::from_slice(&read(&self.inputs_file(room))?).ok()
    }

    pub fn keep_inputs(&self, room: &Path, inputs: &Inputs) {
        if let Ok(json) = serde_json::to_vec(inputs) {
            let _ = self.write(&self.inputs_file(room), &json);
        }
    }

    pub fn contents(&self, inputs: &Inputs, place: Option<Player>) -> Option<Contents> {
        let bytes = read(&self.contents_file(inputs, place))?;
        let (&has_findings, png) = bytes.split_first()?;
        Some(Contents { thumbnail: Thumbnail::from_png(png)?, has_findings: has_findings != 0 })
    }

    pub fn keep_contents(&self, inputs: &Inputs, place: Option<Player>, contents: &Contents) {
        if let Some(png) = contents.thumbnail.to_png() {
            let bytes = [vec![u8::from(contents.has_findings)], png].concat();
            let _ = self.write(&self.contents_file(inputs, place), &bytes);
        }
    }

    /// Removes the files that have been unused for longest, until the rest are within the limit.
    pub fn trim(&self) {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut files: Vec<_> =
            entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?))).collect();
        files.sort_by_cached_key(|(_, metadata)| Reverse(metadata.modified().ok()));
        let mut total = 0;
        for (path, metadata) in files {
            total += metadata.len();
            if total > self.options.cache_limit {
                let _ = fs::remove_file(path);
            }
        }
    }

    fn inputs_file(&self, room: &Path) -> PathBuf {
        self.folder.join(format!("{}.inputs", Digest::of(absolute(room))))
    }

    fn contents_file(&self, inputs: &Inputs, place: Option<Player>) -> PathBuf {
        let place = place.map(|player| player.feet.extend(player.yaw).to_array().map(f32::to_bits));
        let key = (inputs.digest(), place, *PROGRAM, self.options.rules);
        self.folder.join(format!("{}.preview", Digest::of(key)))
    }

    /// Another window may be reading the file, so it appears whole or not at all.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut draft = NamedTempFile::new_in(&self.folder)?;
        draft.write_all(bytes)?;
        draft.persist(path)?;
        Ok(())
    }
}

/// Reads a file of the cache, and marks it as used.
fn read(path: &Path) -> Option<Vec<u8>> {
    let bytes = litview_base::read(path, LARGEST_FILE).ok()?;
    let file = File::options().write(true).open(path);
    let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
    Some(bytes)
}

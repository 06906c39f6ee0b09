//! The files that one scene is read from, and the remarks made on the way.

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
};

use super::budget::Allowance;

const MOST_BYTES: usize = 1 << 30;
const MOST_FILES: usize = 10_000;
const MOST_WARNINGS: usize = 50;

/// Reads files within the limits, and remembers each one that was asked for.
pub(crate) struct Sources {
    paths: Vec<PathBuf>,
    known: HashSet<PathBuf>,
    files: Allowance,
    bytes: Allowance,
    warnings: Vec<String>,
}

impl Default for Sources {
    fn default() -> Self {
        Self {
            paths: Vec::new(),
            known: HashSet::new(),
            files: Allowance::new(MOST_FILES, "files for one scene"),
            bytes: Allowance::new(MOST_BYTES, "bytes (1 GiB) for one scene's files"),
            warnings: Vec::new(),
        }
    }
}

impl Sources {
    /// Notes that the scene depends on a file, and gives the file's size.
    pub fn look_for(&mut self, path: &Path) -> io::Result<u64> {
        if !self.known.contains(path) {
            self.files.spend(1).map_err(io::Error::other)?;
            self.known.insert(path.to_owned());
            self.paths.push(path.to_owned());
        }
        litview_base::size(path)
    }

    pub fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let size = usize::try_from(self.look_for(path)?).unwrap_or(usize::MAX);
        self.bytes.spend(size).map_err(io::Error::other)?;
        litview_base::read(path, MOST_BYTES as u64)
    }

    pub fn read_text(&mut self, path: &Path) -> io::Result<String> {
        Ok(text(&self.read(path)?))
    }

    /// Adds a warning, once.
    pub fn warn(&mut self, warning: String) {
        match self.warnings.len() {
            _ if self.warnings.contains(&warning) => {}
            ..MOST_WARNINGS => self.warnings.push(warning),
            MOST_WARNINGS => self.warnings.push("further warnings are left out".into()),
            _ => {}
        }
    }

    /// The files and the warnings.
    pub fn finish(self) -> (Vec<PathBuf>, Vec<String>) {
        (self.paths, self.warnings)
    }
}

/// UTF-8, or what a byte order mark says. A byte that is not UTF-8 becomes U+FFFD and its value in
/// hexadecimal, so that names in an unknown code page match exactly when their bytes do.
pub(crate) fn text(bytes: &[u8]) -> String {
    if encoding_rs::Encoding::for_bom(bytes).is_some() {
        return encoding_rs::UTF_8.decode(bytes).0.into_owned();
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| format!("\u{FFFD}{byte:02X}")));
    }
    text
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn no_more_is_read_than_was_counted() {
        let claims_to_be_empty = Path::new("/proc/self/status");
        assert!(Sources::default().read(claims_to_be_empty).unwrap().is_empty());
    }
}

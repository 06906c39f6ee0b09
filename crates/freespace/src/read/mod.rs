//! From the bytes of a table's files to its bolts, storms and findings.

mod comments;
mod cursor;
mod fields;
mod list;
mod mistake;
mod parser;
mod traps;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use litview_base::{FileError, Finding, SyntaxError, folder_of, or_current};

use crate::{Bolt, Storm, Table, files};
use cursor::Cursor;
use list::List;
use mistake::Mistake;
use parser::Parser;

/// Applies one file after another.
#[derive(Default)]
pub(crate) struct Reader {
    bolts: List<Bolt>,
    storms: List<Storm>,
    files: Vec<PathBuf>,
    findings: Vec<Finding>,
}

impl Reader {
    pub fn add(&mut self, file: &Path, bytes: &[u8]) -> Result<(), FileError> {
        let (source, encoding, _) = encoding_rs::UTF_8.decode(bytes);
        if encoding != encoding_rs::UTF_8 {
            return Err(FileError::new(file, Mistake::Utf16));
        }
        let uncommented = comments::strip(&source);
        let mut parser = Parser {
            text: Cursor::new(&uncommented.text),
            file: file.into(),
            is_modular: files::is_modular(file),
            findings: &mut self.findings,
        };
        if let Err(mistake) = parser.file(&mut self.bolts, &mut self.storms) {
            let line = parser.text.line;
            let (line, mistake) = match uncommented.unclosed.filter(|_| parser.text.is_at_end()) {
                Some(start) => (start, Mistake::UnclosedComment),
                None => (line, mistake),
            };
            return Err(SyntaxError::new(line, mistake).in_file(file));
        }
        self.files.push(file.to_owned());
        Ok(())
    }

    /// `path` is the file that was asked for.
    pub fn finish(self, path: &Path) -> Table {
        let Self { bolts, mut storms, files, mut findings } = self;
        let has_base = !files.iter().all(|file| files::is_modular(file));
        bolts.entries.iter().for_each(|bolt| traps::of_bolt(bolt, &mut findings));
        for storm in &mut storms.entries {
            traps::resolve(storm, &bolts, has_base, &mut findings);
            traps::of_storm(storm, &mut findings);
        }
        findings
            .sort_by_cached_key(|found| (Reverse(found.severity), found.file.clone(), found.line));
        let folder = or_current(folder_of(path)).to_owned();
        Table {
            bolts: bolts.into_values(),
            storms: storms.into_values(),
            watched_paths: files.iter().cloned().chain([folder]).collect(),
            files,
            path: path.into(),
            findings,
        }
    }
}

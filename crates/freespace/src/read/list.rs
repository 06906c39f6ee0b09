//! The bolts or storms read so far, with where each value was written.

use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;

use litview_base::{Finding, Severity};

/// A line of a file.
#[derive(Clone)]
pub(super) struct Place {
    pub file: Rc<Path>,
    pub line: usize,
}

impl Place {
    pub fn finding(
        &self,
        code: &'static str,
        severity: Severity,
        message: String,
        remedy: impl Into<String>,
    ) -> Finding {
        let mut finding = Finding::new(code, severity, message, remedy);
        finding.file = self.file.to_path_buf();
        finding.line = Some(self.line);
        finding
    }
}

pub(super) struct Definition<T> {
    pub value: T,
    /// Where it was last named.
    pub place: Place,
    /// Where each field was last set, by keyword.
    pub fields: HashMap<&'static str, Place>,
    /// A storm's `+bolt:` lines, which are matched once all files are read.
    pub bolt_lines: Vec<(String, Place)>,
}

impl<T> Definition<T> {
    pub fn new(value: T, place: Place) -> Self {
        Self { value, place, fields: HashMap::new(), bolt_lines: Vec::new() }
    }

    pub fn place_of(&self, keyword: &str) -> &Place {
        self.fields.get(keyword).unwrap_or(&self.place)
    }
}

/// Entries whose names are matched in any letter case.
pub(super) struct List<T> {
    pub entries: Vec<Definition<T>>,
    by_name: HashMap<String, usize>,
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), by_name: HashMap::new() }
    }
}

impl<T> List<T> {
    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.by_name.get(&name.to_ascii_lowercase()).copied()
    }

    /// The entry of that name, which is `new` unless there is one already.
    pub fn get_or_add(&mut self, name: &str, new: Definition<T>) -> &mut Definition<T> {
        let place = new.place.clone();
        let index = *self.by_name.entry(name.to_ascii_lowercase()).or_insert_with(|| {
            self.entries.push(new);
            self.entries.len() - 1
        });
        let entry = &mut self.entries[index];
        entry.place = place;
        entry
    }

    pub fn into_values(self) -> Vec<T> {
        self.entries.into_iter().map(|entry| entry.value).collect()
    }
}

//! One mistake, with its place and its remedy.

use std::fmt;
use std::path::{Path, PathBuf};

use glam::Vec3;
use serde::{Serialize, Serializer};

use crate::trace::Trace;

/// How much a [`Finding`] matters. The worst is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    /// It may well be meant.
    Note,
    /// The game runs, but shows something else than was meant.
    Warning,
    /// The game cannot use it.
    Error,
}

/// One mistake. `Display` gives all but the remedy, on one line.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    #[serde(serialize_with = "lossy")]
    pub file: PathBuf,
    /// The name of the LIT, if `file` is an archive.
    pub entry: Option<String>,
    /// A stable word, such as `over-cap`.
    pub code: &'static str,
    pub severity: Severity,
    /// The first slot that holds the group.
    pub group: Option<usize>,
    pub light: Option<usize>,
    pub piece: Option<usize>,
    /// An index into the CAM's areas.
    pub area: Option<usize>,
    /// Where a character stands to see it.
    pub feet: Option<Vec3>,
    /// The line of a text file, from 1.
    pub line: Option<usize>,
    /// It names the light, piece or area, but not the file or the group.
    pub message: String,
    pub remedy: String,
    #[serde(skip)]
    pub(crate) trace: Trace,
}

impl Finding {
    /// A finding with no file or place yet.
    pub fn new(
        code: &'static str,
        severity: Severity,
        message: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Self {
        Self {
            file: PathBuf::new(),
            entry: None,
            code,
            severity,
            group: None,
            light: None,
            piece: None,
            area: None,
            feet: None,
            line: None,
            message: message.into(),
            remedy: remedy.into(),
            trace: Trace::default(),
        }
    }

    /// The `unreadable` error.
    pub fn unreadable(file: &Path, cause: impl fmt::Display) -> Self {
        let remedy = "save or extract the file again, or restore it from a backup";
        let finding = Self::new("unreadable", Severity::Error, cause.to_string(), remedy);
        Self { file: file.to_owned(), ..finding }.about(cause)
    }

    /// The same for a mistake on this line of a text, if it is on one. Its author can mend that.
    #[must_use]
    pub fn on_line(self, line: Option<usize>) -> Self {
        match line {
            Some(_) => Self { line, remedy: "correct that line".into(), ..self },
            None => self,
        }
    }

    /// Tells it from other findings of the same code in the same place.
    pub(crate) fn about(mut self, topic: impl ToString) -> Self {
        self.trace.topic = topic.to_string();
        self
    }

    /// Says how bad it is.
    pub(crate) fn of_size(mut self, size: usize) -> Self {
        self.trace.size = size;
        self
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        self.line.iter().try_for_each(|line| write!(f, ":{line}"))?;
        self.entry.iter().try_for_each(|entry| write!(f, " ({entry})"))?;
        write!(f, ": {} [{}]: ", self.severity, self.code)?;
        self.group.iter().try_for_each(|group| write!(f, "group {group}: "))?;
        f.write_str(&self.message)
    }
}

/// A name that is not Unicode must not fail the whole report.
fn lossy<S: Serializer>(path: &Path, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&path.display())
}

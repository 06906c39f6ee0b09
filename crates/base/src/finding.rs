//! One mistake, with its place and its remedy.

use std::fmt;
use std::path::{Path, PathBuf};

use glam::Vec3;
use serde::{Serialize, Serializer};
use strum::Display;

use crate::FileError;

/// How much a [`Finding`] matters. The worst is the greatest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    /// It may well be meant.
    #[default]
    Note,
    /// The game runs, but shows something else than was meant.
    Warning,
    /// The game cannot use it.
    Error,
}

/// One mistake. `Display` gives all but the remedy, on one line.
///
/// `Trace` is whatever a checker keeps to know the finding again in another version of the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Finding<Trace = ()> {
    /// The file that has the mistake.
    #[serde(serialize_with = "lossy")]
    pub file: PathBuf,
    /// The name of the entry, if `file` is an archive.
    pub entry: Option<String>,
    /// A stable word, such as `over-cap`.
    pub code: &'static str,
    /// How much it matters.
    pub severity: Severity,
    /// The first slot that holds the group.
    pub group: Option<usize>,
    /// The index of the light at fault.
    pub light: Option<usize>,
    /// The index of the piece of scenery at fault.
    pub piece: Option<usize>,
    /// The prop at fault, by the place of its record in the ETS.
    pub prop: Option<usize>,
    /// The index of the camera area at fault.
    pub area: Option<usize>,
    /// The enemy at fault, by its place among the room's starts.
    pub enemy_start: Option<usize>,
    /// Where a character stands to see it.
    pub feet: Option<Vec3>,
    /// The line of a text file, from 1.
    pub line: Option<usize>,
    /// It names the light, piece, prop or area, but not the file or the group.
    pub message: String,
    /// What the user can do about it.
    pub remedy: String,
    /// It is never shown or written.
    #[serde(skip)]
    pub trace: Trace,
}

impl<Trace: Default> Finding<Trace> {
    /// A finding with no file or place yet.
    pub fn new(
        code: &'static str,
        severity: Severity,
        message: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Self {
        Self { code, severity, message: message.into(), remedy: remedy.into(), ..Self::default() }
    }

    /// The `unreadable` error, for a file that could not be checked at all.
    pub fn unreadable(error: &FileError) -> Self {
        let remedy = match error.line {
            Some(_) => "correct that line",
            None => "save or extract the file again, or restore it from a backup",
        };
        Self {
            file: error.file.clone(),
            entry: error.entry.clone(),
            line: error.line,
            ..Self::new("unreadable", Severity::Error, error.cause.to_string(), remedy)
        }
    }

    /// The same finding with another kind of trace, or with `()` for none.
    pub fn with_trace<Other>(self, trace: Other) -> Finding<Other> {
        Finding {
            file: self.file,
            entry: self.entry,
            code: self.code,
            severity: self.severity,
            group: self.group,
            light: self.light,
            piece: self.piece,
            prop: self.prop,
            area: self.area,
            enemy_start: self.enemy_start,
            feet: self.feet,
            line: self.line,
            message: self.message,
            remedy: self.remedy,
            trace,
        }
    }
}

impl<Trace> fmt::Display for Finding<Trace> {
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

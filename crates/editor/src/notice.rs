//! What the last edit or save has to say: one line, which opens to details.

use crate::Culprit;

/// One line about something that has just happened.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// Whether it needs attention.
    pub kind: NoticeKind,
    /// A short line, however many groups or lights it is about.
    pub line: String,
    /// What the line opens to.
    pub details: Vec<Detail>,
}

/// How much attention a [`Notice`] needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    /// What the user asked for has been done.
    Success,
    /// Something worth knowing, which is no mistake.
    Information,
    /// The result may not be what the user meant.
    Warning,
}

/// One sentence of a notice's details.
#[derive(Clone, Debug, PartialEq)]
pub struct Detail {
    /// The sentence.
    pub text: String,
    /// The things that it names.
    pub links: Vec<Link>,
}

/// A way to a light, group, piece or place.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// Such as "piece 20".
    pub text: String,
    /// Where a click goes.
    pub target: Culprit,
}

impl Notice {
    /// Says that something has been done.
    pub fn success(line: impl Into<String>) -> Self {
        Self { kind: NoticeKind::Success, line: line.into(), details: Vec::new() }
    }

    /// Says something that is neither good nor bad.
    pub fn information(line: impl Into<String>) -> Self {
        Self { kind: NoticeKind::Information, ..Self::success(line) }
    }

    /// Says that the result may not be what the user meant.
    pub fn warning(line: impl Into<String>) -> Self {
        Self { kind: NoticeKind::Warning, ..Self::success(line) }
    }

    /// The same notice with more details.
    #[must_use]
    pub fn with_details(mut self, details: impl IntoIterator<Item = Detail>) -> Self {
        self.details.extend(details);
        self
    }

    /// Two notices as one, which is a warning if either is.
    #[must_use]
    pub fn followed_by(self, next: Self) -> Self {
        let kind = if next.kind == NoticeKind::Warning { next.kind } else { self.kind };
        let line = format!("{} {}", self.line, next.line);
        Self { kind, line, details: self.details }.with_details(next.details)
    }
}

impl Detail {
    /// A sentence without links.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), links: Vec::new() }
    }

    /// The same sentence with one more link.
    #[must_use]
    pub fn with_link(mut self, text: impl Into<String>, target: Culprit) -> Self {
        self.links.push(Link { text: text.into(), target });
        self
    }
}

//! What can be wrong on one line of a Teatime file, besides passing a limit.

/// A mistake that stops a section from being read. The strings are words as the file has them.
#[derive(Debug, thiserror::Error)]
pub(super) enum Mistake {
    #[error("{word:?} is not a {kind}")]
    NotA { kind: &'static str, word: String },
    #[error("a whole number is missing")]
    NoNumber,
    #[error("expected {expected} numbers, found {found}")]
    NumberCount { expected: usize, found: usize },
    #[error("{key} comes before any {opener}")]
    NoRecord { key: String, opener: &'static str },
    #[error("{0} is too large at this scale")]
    TooLarge(&'static str),
    #[error("{kind} {index} is too large at this scale")]
    PointTooLarge { kind: &'static str, index: usize },
    #[error("there is no bone {0}")]
    NoSuchBone(i64),
    #[error("this bone's parents go round in a circle")]
    CircularBones,
    #[error("there is no {kind} {number}, of {count} that count from 0")]
    NoSuchItem { kind: &'static str, number: usize, count: usize },
    #[error("the layers have more parts than the {0} in [Parts]")]
    SurplusParts(usize),
    #[error("{0} vertex numbers do not make whole triangles")]
    PartialTriangle(usize),
    #[error("{count} numbers do not make whole rows of {width}")]
    PartialRow { count: usize, width: usize },
}

//! What can be wrong with one line of an OBJ or idx file.

use super::{polygon::MOST_CONCAVE_CORNERS, words::quoted};
use crate::scene_file::budget::OverLimit;

/// A mistake in a statement. The strings are words as the file has them.
#[derive(Debug, thiserror::Error)]
pub(super) enum StatementError {
    #[error("{} is not a number", quoted(.0))]
    NotANumber(String),
    #[error("{} has a decimal comma; numbers need a point", quoted(.0))]
    DecimalComma(String),
    #[error("{} is not finite", quoted(.0))]
    NotFinite(String),
    #[error("too few numbers: {count} of {fewest}")]
    TooFewNumbers { count: usize, fewest: usize },
    #[error("the position is not finite")]
    PositionNotFinite,
    #[error("a face needs at least 3 corners")]
    TooFewCorners,
    #[error("a concave face has more than the limit of {MOST_CONCAVE_CORNERS} corners")]
    TooManyCorners,
    #[error("{} is not an index", quoted(.0))]
    NotAnIndex(String),
    #[error("the face names `{kind}` {written}, but {count} come before it")]
    IndexOutOfRange { kind: &'static str, written: isize, count: usize },
    #[error(transparent)]
    OverLimit(#[from] OverLimit),
}

//! The mistakes that stop a table from being read.

/// What is wrong at the place where reading stopped.
#[derive(Debug, thiserror::Error)]
pub(super) enum Mistake {
    #[error("the game cannot read UTF-16; save it as UTF-8")]
    Utf16,
    #[error("this comment is never closed (a ; hides a closing mark on its line)")]
    UnclosedComment,
    #[error("// does not start a comment; ; does")]
    SlashComment,
    #[error("expected {0}, but the file ends")]
    EarlyEnd(Wanted),
    #[error("expected {wanted}, found {found:?}")]
    Unexpected { wanted: Wanted, found: String },
    #[error("{stray} must come once, and cannot follow {last}")]
    OutOfOrder { stray: &'static str, last: &'static str },
    #[error("the name is missing; it belongs on this line")]
    NoName,
}

/// What should have come next.
#[derive(Debug, thiserror::Error)]
pub(super) enum Wanted {
    #[error("a number")]
    Number,
    #[error("a whole number that fits 32 bits")]
    WholeNumber,
    #[error("{0}")]
    Keyword(&'static str),
    #[error("a field in its order, {starter} or {end}")]
    FieldOrEnd { starter: &'static str, end: &'static str },
}

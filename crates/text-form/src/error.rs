//! The mistakes that a text can have.

use litview_lit::Layout;

use crate::parts::MOST_AREAS;
use crate::syntax::{MOST_OPENINGS, SIZE_LIMIT};

/// What is wrong on a line of a text.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Mistake {
    #[error("this is not UTF-8 text: save the file in that encoding")]
    NotUtf8,
    #[error("the text goes on beyond the limit of {} MiB", SIZE_LIMIT >> 20)]
    TooLong,
    #[error("the text goes on beyond the limit of {MOST_OPENINGS} dots and brackets")]
    TooManyOpenings,
    /// The TOML parser's own message, for a line with nothing on it.
    #[error("{0}")]
    NotToml(String),
    #[error("{message} in `{line}`")]
    NotTomlIn { message: String, line: String },
    #[error(
        "a number is written without a unit, and a length in millimetres (3 m is 3000), \
         but there is a unit in `{0}`"
    )]
    Unit(String),
    #[error("a number is written as 1500 or 1.5, but there is a comma in `{0}`")]
    Comma(String),
    #[error("the file is empty: expected a line [[group]]")]
    Empty,
    #[error("text form {0} needs a newer litview")]
    Newer(i64),
    #[error("each {key} must begin with the line [[{header}]]")]
    NoHeader { key: &'static str, header: &'static str },
    #[error("`{key}` takes {expected}, not {given}")]
    BadValue { key: String, expected: String, given: String },
    #[error("this {block} has no `{key}`")]
    MissingKey { block: &'static str, key: &'static str },
    #[error("`{key}` does not go with {deciding} and format \"{layout}\"")]
    OutOfPlace { key: String, deciding: String, layout: Layout },
    #[error("the shadow types go with the shadow behaviour, and only they do")]
    HalfAShadow,
    #[error("slot {0} already has a group")]
    SlotTaken(usize),
    #[error("a group with `{key}` cannot have `{other}` too")]
    Exclusive { key: &'static str, other: String },
    #[error("slot {0} has no group of its own")]
    NothingToShare(usize),
    #[error("`damaged` takes the bytes of a {0} group that claims more lights than it holds")]
    NotDamaged(Layout),
    #[error("a CAM holds at most {MOST_AREAS} areas")]
    TooManyAreas,
    #[error("id {0} already has a piece")]
    IdTaken(u8),
}

/// A key that its table cannot have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant and fields")]
pub enum UnknownKey {
    #[error("unknown key `{key}`: did you mean `{near}`?")]
    Misspelt { key: String, near: String },
    #[error("unknown key `{key}`: expected one of {}", expected.join(", "))]
    Other { key: String, expected: Vec<String> },
}

/// The start of a piece of the user's text, fit for a message of one line.
pub(crate) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take_while(|c| !c.is_control()).take(60).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

/// Says that a key is not among `known`, and which it might have been.
pub fn unknown_key(key: &str, known: &[&str]) -> UnknownKey {
    let key = excerpt(key);
    let scored = known.iter().map(|known| (strsim::jaro(&key.to_lowercase(), known), known));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, near)) if likeness > 0.8 => {
            UnknownKey::Misspelt { key, near: (*near).to_owned() }
        }
        _ => {
            let family = |known: &&str| match known.split_once('.') {
                Some((family, _)) if !key.starts_with(family) => format!("{family}.*"),
                _ => (*known).to_owned(),
            };
            let mut expected: Vec<_> = known.iter().map(family).collect();
            expected.sort();
            expected.dedup();
            UnknownKey::Other { key, expected }
        }
    }
}

//! Parses TOML within limits, and puts its errors in the terms of someone who has just typed a value.

use toml_edit::{Document, TomlError};

use crate::error::excerpt;
use crate::{Error, Mistake};

/// Room for some 20,000 lights. Parsing can take 140 times the memory of the text.
pub(crate) const SIZE_LIMIT: usize = 4 << 20;
/// Each `.`, `[` or `{` can open a table, which takes a kilobyte.
pub(crate) const MOST_OPENINGS: usize = 500_000;

/// Parses any of litview's TOML files. An error has the line and its likely cause.
pub fn parse_toml(text: &str) -> Result<Document<&str>, Error> {
    if text.len() > SIZE_LIMIT {
        return Err(Error::at(text, SIZE_LIMIT, Mistake::TooLong));
    }
    if let Some((at, _)) = text.match_indices(['.', '[', '{']).nth(MOST_OPENINGS) {
        return Err(Error::at(text, at, Mistake::TooManyOpenings));
    }
    Document::parse(text).map_err(|error| syntax_error(text, &error))
}

fn syntax_error(text: &str, error: &TomlError) -> Error {
    let at = error.span().map_or(0, |span| span.start);
    let earlier_lines = text.bytes().take(at).filter(|&byte| byte == b'\n').count();
    let message = error.message().replace('\n', "; ");
    let mistake = match text.lines().nth(earlier_lines).unwrap_or_default().trim() {
        "" => Mistake::NotToml(message),
        line => {
            mistyped_number(line).unwrap_or(Mistake::NotTomlIn { message, line: excerpt(line) })
        }
    };
    Error::at(text, at, mistake)
}

/// TOML takes `3m` for a word without quotes, and `1,5` for two values.
fn mistyped_number(line: &str) -> Option<Mistake> {
    let (_, value) = line.split('#').next()?.split_once('=')?;
    let value = value.trim();
    let mut items = value.trim_matches(['[', ']']).split(',').map(str::trim);
    if items.clone().any(has_unit) {
        return Some(Mistake::Unit(excerpt(line)));
    }
    let has_comma = !value.starts_with('[') && value.contains(',');
    let is_number = |item: &str| item.parse::<f64>().is_ok();
    (has_comma && items.all(is_number)).then(|| Mistake::Comma(excerpt(line)))
}

fn has_unit(item: &str) -> bool {
    let number = item.trim_end_matches(|last: char| last.is_alphabetic() || "°%".contains(last));
    number.len() < item.len() && number.trim_end().parse::<f64>().is_ok()
}

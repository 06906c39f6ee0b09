//! Parses TOML within limits, and puts its errors in the terms of someone who has just typed a value.

use toml_edit::{Document, TomlError};

use crate::Error;
use crate::error::excerpt;

/// Room for some 20,000 lights. Parsing can take 140 times the memory of the text.
const SIZE_LIMIT: usize = 4 << 20;
/// Each `.`, `[` or `{` can open a table, which takes a kilobyte.
const MOST_OPENINGS: usize = 500_000;

/// Parses any of litview's TOML files. An error has the line and its likely cause.
pub fn parse_toml(text: &str) -> Result<Document<&str>, Error> {
    if text.len() > SIZE_LIMIT {
        let cause = format!("the text goes on beyond the limit of {} MiB", SIZE_LIMIT >> 20);
        return Err(Error::at(text, SIZE_LIMIT, cause));
    }
    if let Some((at, _)) = text.match_indices(['.', '[', '{']).nth(MOST_OPENINGS) {
        let cause =
            format!("the text goes on beyond the limit of {MOST_OPENINGS} dots and brackets");
        return Err(Error::at(text, at, cause));
    }
    Document::parse(text).map_err(|error| syntax_error(text, &error))
}

fn syntax_error(text: &str, error: &TomlError) -> Error {
    let at = error.span().map_or(0, |span| span.start);
    let mut error = Error::at(text, at, error.message().replace('\n', "; "));
    let line = text.lines().nth(error.line - 1).unwrap_or_default().trim();
    if !line.is_empty() {
        let cause = mistyped_number(line).unwrap_or(&error.cause);
        error.cause = format!("{cause} in `{}`", excerpt(line));
    }
    error
}

/// TOML takes `3m` for a word without quotes, and `1,5` for two values.
fn mistyped_number(line: &str) -> Option<&'static str> {
    let (_, value) = line.split('#').next()?.split_once('=')?;
    let value = value.trim();
    let is_list = value.starts_with('[');
    let mut items = value.trim_matches(['[', ']']).split(',').map(str::trim);
    if items.clone().any(has_unit) {
        Some(
            "a number is written without a unit, and a length in millimetres (3 m is 3000), but there is a unit",
        )
    } else if !is_list && value.contains(',') && items.all(|item| item.parse::<f64>().is_ok()) {
        Some("a number is written as 1500 or 1.5, but there is a comma")
    } else {
        None
    }
}

fn has_unit(item: &str) -> bool {
    let number = item.trim_end_matches(|last: char| last.is_alphabetic() || "°%".contains(last));
    number.len() < item.len() && number.trim_end().parse::<f64>().is_ok()
}

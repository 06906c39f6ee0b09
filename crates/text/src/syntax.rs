//! Puts TOML's syntax errors in the terms of someone who has just typed a value.

use toml_edit::TomlError;

use crate::Error;
use crate::error::excerpt;

/// The line of a syntax error in `text`, and its likely cause.
pub fn syntax_error(text: &str, error: &TomlError) -> Error {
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

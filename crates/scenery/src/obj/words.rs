//! Lines, words and numbers, as OBJ, MTL and idx files share them.

use super::error::StatementError;

/// The trimmed lines, numbered from 1. A line ends with LF, CR LF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.trim_end().split('\r')).map(str::trim))
}

/// The first word of trimmed text, and the rest.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// The words before any comment. Names are not read this way, since they may hold `#`.
pub(super) fn values(text: &str) -> impl Iterator<Item = &str> {
    text.split_once('#').map_or(text, |(values, _)| values).split_whitespace()
}

pub(super) fn number(word: &str) -> Result<f32, StatementError> {
    word.parse().map_err(|_| {
        if word.replace(',', ".").parse::<f32>().is_ok() {
            StatementError::DecimalComma(word.into())
        } else {
            StatementError::NotANumber(word.into())
        }
    })
}

/// The start of a word, fit for a message of one line.
pub(super) fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(64).collect::<String>())
}

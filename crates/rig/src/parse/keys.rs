//! Typed values out of a TOML table, with errors that name the line.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use glam::Vec3;
use litview_text_form::{Error, toml, unknown_key};
use strum::VariantNames;
use toml_edit::{Item, TableLike, Value};

use super::mistake::Mistake;

pub(super) const LONGEST_PATH: usize = 4096;

/// The offset of every line break of a text.
pub(super) struct Lines(Vec<usize>);

impl Lines {
    pub fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(at, _)| at).collect())
    }

    /// The line on which a span starts, from 1.
    pub fn at(&self, span: Option<Range<usize>>) -> usize {
        let start = span.map_or(0, |span| span.start);
        1 + self.0.partition_point(|&line_break| line_break < start)
    }
}

/// The keys of one table that have not been asked for yet.
pub(super) struct Keys<'a> {
    /// The line on which the table starts.
    pub line: usize,
    entries: Vec<KeyValue<'a>>,
}

struct KeyValue<'a> {
    key: &'static str,
    line: usize,
    item: &'a Item,
    is_taken: bool,
}

impl<'a> Keys<'a> {
    /// Fails on a key that is not `known` in any letter case.
    pub fn new(
        table: &'a dyn TableLike,
        line: usize,
        known: &[&'static str],
        lines: &Lines,
    ) -> Result<Self, Error> {
        let mut entries: Vec<KeyValue> = Vec::new();
        for (given, item) in table.iter() {
            let line = lines.at(table.key(given).and_then(|key| key.span()));
            let Some(&key) = known.iter().find(|key| key.eq_ignore_ascii_case(given)) else {
                return Err(Mistake::UnknownKey(unknown_key(given, known)).on_line(line));
            };
            if entries.iter().any(|entry| entry.key == key) {
                return Err(Mistake::GivenTwice(key).on_line(line));
            }
            entries.push(KeyValue { key, line, item, is_taken: false });
        }
        Ok(Self { line, entries })
    }

    /// The keys that nothing has asked for, with their lines.
    pub fn left(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.entries.iter().filter(|entry| !entry.is_taken).map(|entry| (entry.key, entry.line))
    }

    /// The line of a key, or else of the table.
    pub fn line_of(&self, key: &str) -> usize {
        self.entries.iter().find(|entry| entry.key == key).map_or(self.line, |entry| entry.line)
    }

    pub fn error(&self, key: &str, mistake: Mistake) -> Error {
        mistake.on_line(self.line_of(key))
    }

    /// `None` if the key is left out. `expected` describes what `convert` accepts.
    pub fn take<T>(
        &mut self,
        key: &str,
        expected: impl Display,
        convert: impl FnOnce(&'a Item) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let Some(entry) = self.entries.iter_mut().find(|entry| entry.key == key) else {
            return Ok(None);
        };
        entry.is_taken = true;
        let mistake = || Mistake::BadValue { key: entry.key, expected: expected.to_string() };
        convert(entry.item).map(Some).ok_or_else(|| mistake().on_line(entry.line))
    }

    pub fn switch(&mut self, key: &str) -> Result<Option<bool>, Error> {
        self.take(key, "true or false", Item::as_bool)
    }

    pub fn text(&mut self, key: &str) -> Result<Option<&'a str>, Error> {
        self.take(key, "text in quotes", Item::as_str)
    }

    pub fn word<T: FromStr + VariantNames>(&mut self, key: &str) -> Result<Option<T>, Error> {
        let expected = format!("one of \"{}\"", T::VARIANTS.join("\", \""));
        self.take(key, expected, |item| item.as_str()?.parse().ok())
    }

    pub fn number(&mut self, key: &str, range: RangeInclusive<f32>) -> Result<Option<f32>, Error> {
        let expected = format!("a number from {} to {}", range.start(), range.end());
        self.take(key, expected, |item| number(item.as_value()?, &range))
    }

    pub fn triple(&mut self, key: &str, range: RangeInclusive<f32>) -> Result<Option<Vec3>, Error> {
        let expected = format!("three numbers from {} to {} in [ ]", range.start(), range.end());
        self.take(key, expected, |item| {
            let numbers = toml::items(item.as_value()?, |value| number(value, &range))?;
            <[f32; 3]>::try_from(numbers).ok().map(Vec3::from)
        })
    }

    /// A path with forward slashes. It is judged by its text alone: merely opening a share makes
    /// Windows send the user's credentials to its host.
    pub fn path(&mut self, key: &'static str) -> Result<Option<String>, Error> {
        let Some(written) = self.text(key)?.filter(|text| !text.is_empty()) else {
            return Ok(None);
        };
        let path = written.replace('\\', "/");
        // One letter is a drive.
        let is_url = path.split_once(':').is_some_and(|(it, _)| it.len() > 1 && !it.contains('/'));
        if is_url || path.starts_with("//") || path.starts_with("/??/") {
            return Err(self.error(key, Mistake::NetworkPath(key)));
        }
        if path.contains(char::is_control) {
            return Err(self.error(key, Mistake::ControlCharacter(key)));
        }
        if path.len() > LONGEST_PATH {
            return Err(self.error(key, Mistake::LongPath(key)));
        }
        Ok(Some(path))
    }
}

fn number(value: &Value, range: &RangeInclusive<f32>) -> Option<f32> {
    toml::number(value).filter(|number| range.contains(number))
}

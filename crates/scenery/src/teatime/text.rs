//! Sections, keyed lines and numbers, as all Teatime text files share them.

use std::{collections::BTreeMap, str::FromStr};

use glam::Vec3;
use litview_base::SyntaxError;

use super::mistake::Mistake;
use crate::{Error, OverLimit, scene_file::sources::Sources};

const MOST_SECTIONS: usize = 1000;

/// Shift-JIS, or what a byte order mark says.
pub(super) fn decode(bytes: &[u8]) -> String {
    encoding_rs::SHIFT_JIS.decode(bytes).0.into_owned()
}

/// From Direct3D's left-handed axes.
pub(super) fn right_handed(point: Vec3) -> Vec3 {
    point.with_z(-point.z)
}

/// A run of text, and the number of the line that it starts on.
#[derive(Clone, Copy, Default)]
pub(super) struct Span<'a> {
    pub line: usize,
    pub text: &'a str,
}

/// The part after `Key:`, with the bare lines that follow it.
pub(super) struct Field<'a> {
    /// In lower case. It is empty for the bare lines that open a section.
    pub key: String,
    pub value: Span<'a>,
}

/// The body of each section, by its name in lower case. The first of a name counts.
pub(super) fn sections<'a>(
    text: &'a str,
    remarks: &mut Remarks,
) -> Result<BTreeMap<String, Span<'a>>, Error> {
    let mut sections = BTreeMap::new();
    let heading = |line: &'a str| Some((section_name(line)?, &line[line.trim_end().len()..]));
    for (name, body) in (Span { line: 1, text }).split(heading).skip(1) {
        if sections.len() == MOST_SECTIONS {
            return Err(body.error(OverLimit { limit: MOST_SECTIONS, what: "sections" }));
        }
        if sections.contains_key(&name) {
            remarks.add(body.line, format!("a second [{name:.64}] section is ignored"));
        }
        sections.entry(name).or_insert(body);
    }
    Ok(sections)
}

pub(super) fn section_name(line: &str) -> Option<&str> {
    line.trim().strip_prefix('[')?.strip_suffix(']')
}

impl<'a> Span<'a> {
    pub fn error(self, cause: impl std::error::Error + Send + Sync + 'static) -> Error {
        SyntaxError::new(self.line, cause).into()
    }

    /// The first has no key.
    pub fn fields(self) -> impl Iterator<Item = Field<'a>> {
        let keyed = |line: &'a str| {
            let (key, value) = line.split_once(':')?;
            let key = key.trim();
            let is_word = key.starts_with(|c: char| c.is_ascii_alphabetic())
                && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
            is_word.then_some((key, value))
        };
        self.split(keyed).map(|(key, value)| Field { key, value })
    }

    /// Cuts before each line that `label` divides into a name and the end of that line. The first
    /// piece is what comes before any.
    fn split(
        self,
        label: impl Fn(&'a str) -> Option<(&'a str, &'a str)>,
    ) -> impl Iterator<Item = (String, Self)> {
        let mut lines = (self.line..).zip(self.text.split_inclusive('\n'));
        let mut open = Some(("", self.line, 0));
        let mut read = 0;
        std::iter::from_fn(move || {
            let (name, line, start) = open.take()?;
            let mut end = read;
            for (number, text) in lines.by_ref() {
                read += text.len();
                if let Some((next, rest)) = label(text) {
                    open = Some((next, number, read - rest.len()));
                    break;
                }
                end = read;
            }
            Some((name.to_ascii_lowercase(), Self { line, text: &self.text[start..end] }))
        })
    }

    /// The rest of the first line.
    pub fn name(self) -> &'a str {
        self.text.lines().next().unwrap_or_default().trim()
    }

    pub fn words(self) -> impl Iterator<Item = Self> {
        let is_separator = |c: char| c.is_whitespace() || ",;:/|()".contains(c);
        (self.line..).zip(self.text.lines()).flat_map(move |(line, text)| {
            text.split(is_separator)
                .filter(|word| !word.is_empty())
                .map(move |text| Self { line, text })
        })
    }

    /// Of a span that is one word.
    pub fn integer<T: FromStr>(self) -> Result<T, Error> {
        self.text.parse().map_err(|_| self.not_a("whole number in range"))
    }

    /// Of a span that is one word.
    pub fn float(self) -> Result<f32, Error> {
        let finite = self.text.parse().ok().filter(|value: &f32| value.is_finite());
        finite.ok_or_else(|| self.not_a("finite number"))
    }

    /// The first word, as a whole number.
    pub fn first<T: FromStr>(self) -> Result<T, Error> {
        self.words().next().ok_or_else(|| self.error(Mistake::NoNumber))?.integer()
    }

    pub fn floats<const N: usize>(self) -> Result<[f32; N], Error> {
        let mut values = [0.0; N];
        let mut found = 0;
        for word in self.words() {
            let value = word.float()?;
            values.get_mut(found).into_iter().for_each(|place| *place = value);
            found += 1;
        }
        if found != N {
            return Err(self.error(Mistake::NumberCount { expected: N, found }));
        }
        Ok(values)
    }

    fn not_a(self, kind: &'static str) -> Error {
        self.error(Mistake::NotA { kind, word: self.text.chars().take(64).collect() })
    }
}

/// Warnings about one file.
pub(super) struct Remarks<'a> {
    pub file: String,
    pub sources: &'a mut Sources,
}

impl Remarks<'_> {
    pub fn add(&mut self, line: usize, remark: impl std::fmt::Display) {
        self.sources.warn(format!("{}, line {line}: {remark}", self.file));
    }

    /// Reports a count that differs from what is there. `stated` starts with the count.
    pub fn compare(&mut self, stated: Span, found: usize, what: &str) -> Result<(), Error> {
        let Some(word) = stated.words().next() else {
            self.add(stated.line, format!("the count of {what} is missing; there are {found}"));
            return Ok(());
        };
        let count: usize = word.integer()?;
        if count != found {
            self.add(word.line, format!("the count of {what} is {count}, but there are {found}"));
        }
        Ok(())
    }

    /// Reports the count of a list that follows it.
    pub fn compare_list(&mut self, list: Span, what: &str) -> Result<(), Error> {
        self.compare(list, list.words().skip(1).count(), what)
    }

    /// It names no line, so that a key in every vertex is reported once.
    pub fn unknown_key(&mut self, section: &str, key: &str) {
        self.sources.warn(format!(
            "{}: the key {key:.64} in [{section}] is unknown, and ignored",
            self.file
        ));
    }
}

/// The record that a field belongs to.
pub(super) fn current<'r, T>(
    records: &'r mut [T],
    field: &Field,
    opener: &'static str,
) -> Result<&'r mut T, Error> {
    let too_early = || field.value.error(Mistake::NoRecord { key: field.key.clone(), opener });
    records.last_mut().ok_or_else(too_early)
}

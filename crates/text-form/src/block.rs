//! Reads the keys under one header.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use litview_lit::{Domain, Layout, SetError, Value};
use toml_edit::{Item, Key, Table, Value as Toml};

use crate::error::{excerpt, unknown_key};
use crate::record::{Record, alternatives, field};
use crate::{Error, Mistake, literal};

/// The top of the file, or a block such as a `[[group]]` or a `[[group.light]]`.
pub(crate) struct Block<'a> {
    /// The whole file.
    pub text: &'a str,
    start: usize,
    entries: Vec<Assignment<'a>>,
}

struct Assignment<'a> {
    /// Such as `fog.start`, however the text nests it.
    key: String,
    start: usize,
    item: &'a Item,
}

impl<'a> Block<'a> {
    /// `nested` are the keys of the blocks that lie under this one.
    pub fn new(text: &'a str, table: &'a Table, nested: &[&str]) -> Self {
        let start_of = |span: Option<Range<usize>>| span.map_or(0, |span| span.start);
        // Quotes keep the one key "fog.start" from passing for two.
        let spelt =
            |name: &str| if name.contains('.') { format!("\"{name}\"") } else { name.into() };
        let entry = |key, name: Option<&Key>, item| Assignment {
            key,
            start: start_of(name.and_then(Key::span)),
            item,
        };
        let mut entries = Vec::new();
        for (name, item) in table {
            match item.as_table_like().filter(|_| !nested.contains(&name)) {
                Some(family) => entries.extend(family.iter().map(|(member, item)| {
                    entry(format!("{name}.{member}"), family.key(member), item)
                })),
                None => entries.push(entry(spelt(name), table.key(name), item)),
            }
        }
        Self { text, start: start_of(table.span()), entries }
    }

    /// An error on the line of a key, or else of the header.
    pub fn error(&self, key: &str, cause: impl std::error::Error + Send + Sync + 'static) -> Error {
        Error::at(self.text, self.entry(key).map_or(self.start, |entry| entry.start), cause)
    }

    /// Refuses any other key.
    pub fn allow_only(&self, keys: &[&str]) -> Result<(), Error> {
        let stray = self.other_key(keys);
        stray.map_or(Ok(()), |key| Err(self.error(key, unknown_key(key, keys))))
    }

    /// Refuses a group that has `key` and any other key than `slot` and those `allowed` with it.
    pub fn allow_beside(&self, key: &'static str, allowed: &[&str]) -> Result<(), Error> {
        let Some(other) = self.other_key(&[&["slot", key], allowed].concat()) else {
            return Ok(());
        };
        Err(self.error(other, Mistake::Exclusive { key, other: excerpt(other) }))
    }

    /// The first key that is not one of these.
    pub fn other_key(&self, keys: &[&str]) -> Option<&str> {
        self.entries.iter().map(|entry| &*entry.key).find(|key| !keys.contains(key))
    }

    /// The value of a key, unless that is left out.
    pub fn get<T>(
        &self,
        key: &str,
        expected: impl Display,
        read: impl FnOnce(&Toml) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let Some(entry) = self.entry(key) else { return Ok(None) };
        entry
            .item
            .as_value()
            .and_then(read)
            .map(Some)
            .ok_or_else(|| self.bad_value(entry, expected))
    }

    /// The same for a value of this domain, which `convert` may still refuse.
    pub fn value<T>(
        &self,
        key: &str,
        domain: &Domain,
        convert: impl FnOnce(Value) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        self.get(key, domain, |toml| convert(literal::read(self.text, toml, domain, None)?))
    }

    pub fn has(&self, key: &str) -> bool {
        self.entry(key).is_some()
    }

    /// Whether it has the line `key = []`.
    pub fn is_empty_list(&self, key: &str) -> bool {
        let list = self.entry(key).and_then(|entry| entry.item.as_array());
        list.is_some_and(|list| list.is_empty())
    }

    pub fn integer<T: TryFrom<i64>>(
        &self,
        key: &str,
        range: RangeInclusive<i64>,
    ) -> Result<Option<T>, Error> {
        self.get(key, Domain::Int(range.clone()), |toml| {
            toml.as_integer().filter(|number| range.contains(number))?.try_into().ok()
        })
    }

    pub fn bytes(&self, key: &str) -> Result<Option<Vec<u8>>, Error> {
        self.get(key, "bytes in hexadecimal, as in \"CD CD\"", literal::read_bytes)
    }

    /// The blocks under this one whose header is `[[header]]`.
    pub fn blocks(&self, header: &'static str) -> Result<Vec<Self>, Error> {
        let key = header.trim_start_matches("group.");
        let nested: &[&str] = if key == "group" { &["light"] } else { &[] };
        match self.entry(key).map(|entry| entry.item) {
            None => Ok(Vec::new()),
            Some(Item::ArrayOfTables(tables)) => {
                Ok(tables.iter().map(|table| Self::new(self.text, table, nested)).collect())
            }
            Some(_) => Err(self.error(key, Mistake::NoHeader { key, header })),
        }
    }

    /// The default record, changed by every key that is a field.
    pub fn record<R: Record>(&self, layout: Layout) -> Result<R, Error> {
        let mut record = R::default();
        let deciding: Vec<_> = R::DECIDING.iter().filter_map(|key| self.entry(key)).collect();
        for entry in &deciding {
            self.apply(entry, &mut record, layout)?;
        }
        if let [first, second, ..] = deciding[..] {
            let mut again = record.clone();
            self.apply(first, &mut again, layout)?;
            if again != record {
                return Err(self.error(&second.key, Mistake::HalfAShadow));
            }
        }
        let is_plain = |key: &str| !R::DECIDING.contains(&key) && !R::OTHER_KEYS.contains(&key);
        for entry in self.entries.iter().filter(|entry| is_plain(&entry.key)) {
            self.apply(entry, &mut record, layout)?;
        }
        Ok(record)
    }

    fn apply<R: Record>(
        &self,
        entry: &Assignment,
        record: &mut R,
        layout: Layout,
    ) -> Result<(), Error> {
        let key = &*entry.key;
        let Some(known) = field(R::catalogue(), key) else {
            let fields = record.fields(layout).into_iter().map(|field| field.info.key);
            let keys: Vec<_> = fields.chain(R::OTHER_KEYS.iter().copied()).collect();
            return Err(self.error(key, unknown_key(key, &keys)));
        };
        let value = (entry.item.as_value())
            .and_then(|toml| literal::read(self.text, toml, &known.domain, Some(&known.value)))
            .ok_or_else(|| self.bad_value(entry, &known.domain))?;
        match record.set(layout, key, &value) {
            Ok(()) => Ok(()),
            Err(SetError::BadValue { domain, .. }) => Err(self.bad_value(entry, domain)),
            Err(SetError::NoSuchField(_)) if self.is_left_over(key, record, layout) => Ok(()),
            Err(SetError::NoSuchField(_)) => {
                let fields = record.fields(layout);
                let deciding = R::DECIDING.iter().filter_map(|key| field(&fields, key));
                let with: Vec<_> =
                    deciding.map(|it| format!("{} \"{}\"", it.info.key, it.value)).collect();
                let deciding = with.join(", ");
                Err(self.error(key, Mistake::OutOfPlace { key: key.to_owned(), deciding, layout }))
            }
        }
    }

    /// Whether `key` belongs to another value of a type or behaviour that the block states, as it
    /// does when only that line has been changed.
    fn is_left_over<R: Record>(&self, key: &str, record: &R, layout: Layout) -> bool {
        let own_fields = record.fields(layout);
        let stated = R::DECIDING.iter().filter(|deciding| self.entry(deciding).is_some());
        let mut others: Vec<R> = stated.flat_map(|it| alternatives(record, it, layout)).collect();
        // Another type may bring a further choice with it, as a shadow brings its kind.
        for deciding in R::DECIDING.iter().filter(|it| field(&own_fields, it).is_none()) {
            let further = others.iter().flat_map(|other| alternatives(other, deciding, layout));
            others.extend(further.collect::<Vec<_>>());
        }
        others.iter().any(|other| field(&other.fields(layout), key).is_some())
    }

    fn entry(&self, key: &str) -> Option<&Assignment<'a>> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    fn bad_value(
        &self,
        Assignment { key, item, .. }: &Assignment,
        expected: impl Display,
    ) -> Error {
        let given = item.as_value().and_then(|toml| self.text.get(toml.span()?));
        let given = given.map_or_else(|| "a table".into(), excerpt);
        self.error(
            key,
            Mistake::BadValue { key: key.clone(), expected: expected.to_string(), given },
        )
    }
}

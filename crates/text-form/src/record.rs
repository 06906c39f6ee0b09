//! What groups and lights have in common.

use std::sync::LazyLock;

use litview_lit::{Domain, Field, Group, Layout, Light, SetError, Value};

/// A group or a light. A key that is left out has its value in the default record, once the
/// [`Record::DECIDING`] keys have been applied to that.
pub(crate) trait Record: Default + Clone + PartialEq {
    /// The keys that decide what other keys there are, in the order in which they are applied.
    const DECIDING: &[&str];
    /// The keys of its block that are not fields.
    const OTHER_KEYS: &[&str];

    /// Every key that it can have, with its default.
    fn catalogue() -> &'static [Field];

    fn fields(&self, layout: Layout) -> Vec<Field>;

    fn set(&mut self, layout: Layout, key: &str, value: &Value) -> Result<(), SetError>;
}

impl Record for Group {
    const DECIDING: &[&str] = &["blur.type"];
    const OTHER_KEYS: &[&str] = &["slot", "same_as", "gap", "light"];

    fn catalogue() -> &'static [Field] {
        static FIELDS: LazyLock<Vec<Field>> = LazyLock::new(Group::catalogue);
        &FIELDS
    }

    fn fields(&self, layout: Layout) -> Vec<Field> {
        self.fields(layout)
    }

    fn set(&mut self, layout: Layout, key: &str, value: &Value) -> Result<(), SetError> {
        self.set(layout, key, value)
    }
}

impl Record for Light {
    const DECIDING: &[&str] = &["behaviour", "type", "shadow.kind"];
    const OTHER_KEYS: &[&str] = &["name", "on"];

    fn catalogue() -> &'static [Field] {
        static FIELDS: LazyLock<Vec<Field>> = LazyLock::new(Light::catalogue);
        &FIELDS
    }

    fn fields(&self, layout: Layout) -> Vec<Field> {
        self.fields(layout)
    }

    fn set(&mut self, layout: Layout, key: &str, value: &Value) -> Result<(), SetError> {
        self.set(layout, key, value)
    }
}

pub(crate) fn field<'a>(fields: &'a [Field], key: &str) -> Option<&'a Field> {
    fields.iter().find(|field| field.info.key == key)
}

/// The record with each named value of a deciding key.
pub(crate) fn alternatives<R: Record>(record: &R, key: &str, layout: Layout) -> Vec<R> {
    let Some(Domain::Choice(words)) = field(R::catalogue(), key).map(|field| &field.domain) else {
        return Vec::new();
    };
    let with_word = |&word: &&'static str| {
        let mut other = record.clone();
        other.set(layout, key, &Value::Choice(word.into())).ok()?;
        Some(other)
    };
    words.iter().filter_map(with_word).collect()
}

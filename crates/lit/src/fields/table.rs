//! A record walks its fields past a [`Table`], which lists them or changes one.

use super::{Domain, Field, FieldInfo, Place, Value};

/// Why a field was not changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant and fields")]
pub enum SetError {
    /// The key is unknown, or belongs to another type, behaviour or layout.
    #[error("there is no field `{0}` here")]
    NoSuchField(String),
    #[error("`{key}` takes {domain}")]
    BadValue { key: &'static str, domain: Domain },
}

pub(super) struct Table<'a> {
    operation: Operation<'a>,
    section: &'static str,
    fields: Vec<Field>,
    /// Takes the descriptions of the fields that are not listed.
    unlisted: FieldInfo,
}

enum Operation<'a> {
    List,
    /// Lists unused bytes even if they are zero.
    Catalogue,
    Set {
        key: &'a str,
        value: &'a Value,
        outcome: Option<Result<(), SetError>>,
    },
}

impl<'a> Table<'a> {
    pub fn list(walk: impl FnOnce(&mut Self)) -> Vec<Field> {
        Self::run(Operation::List, walk).fields
    }

    /// Lists the fields of several records, once for each key and domain.
    pub fn catalogue(walk: impl FnOnce(&mut Self)) -> Vec<Field> {
        let mut distinct = Vec::<Field>::new();
        for field in Self::run(Operation::Catalogue, walk).fields {
            if !distinct.iter().any(|it| it.info.key == field.info.key && it.domain == field.domain)
            {
                distinct.push(field);
            }
        }
        distinct
    }

    pub fn set(
        key: &'a str,
        value: &'a Value,
        walk: impl FnOnce(&mut Self),
    ) -> Result<(), SetError> {
        match Self::run(Operation::Set { key, value, outcome: None }, walk).operation {
            Operation::Set { outcome: Some(outcome), .. } => outcome,
            _ => Err(SetError::NoSuchField(key.to_owned())),
        }
    }

    fn run(operation: Operation<'a>, walk: impl FnOnce(&mut Self)) -> Self {
        let mut table =
            Self { operation, section: "", fields: Vec::new(), unlisted: FieldInfo::default() };
        walk(&mut table);
        table
    }

    /// Puts the fields added from now on under a heading.
    pub fn section(&mut self, section: &'static str) {
        self.section = section;
    }

    pub fn add(
        &mut self,
        offset: usize,
        key: &'static str,
        name: &'static str,
        place: &mut (impl Place + ?Sized),
    ) -> &mut FieldInfo {
        if let Operation::Set { key: wanted, value, outcome } = &mut self.operation {
            if *wanted == key {
                let assigned = place.assign(value);
                *outcome = Some(assigned.ok_or(SetError::BadValue { key, domain: place.domain() }));
            }
            return &mut self.unlisted;
        }
        let info = FieldInfo { key, section: self.section, name, ..FieldInfo::default() };
        let field =
            Field { info, offset: Some(offset), value: place.value(), domain: place.domain() };
        &mut self.fields.push_mut(field).info
    }

    /// Adds bytes of no known meaning. A list leaves them out if they are all zero.
    pub fn spare(
        &mut self,
        offset: usize,
        key: &'static str,
        name: &'static str,
        bytes: &mut [u8],
    ) -> Option<&mut FieldInfo> {
        if matches!(self.operation, Operation::List) && bytes.iter().all(|&byte| byte == 0) {
            return None;
        }
        let info = self.add(offset, key, name, bytes);
        Some(info.no_effect().help("No known effect. These bytes are kept as they are."))
    }
}

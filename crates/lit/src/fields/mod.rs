//! Every field of a group or light as a row of data, for showing and comparing.

mod behaviour;
mod group;
mod light;
mod value;

pub use value::Value;

use crate::Spare;

/// One field of one record.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub info: FieldInfo,
    /// Where the field is stored, from the start of its record. `None` if that is not one place.
    pub offset: Option<usize>,
    pub value: Value,
}

/// What a field is, for someone who does not know the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldInfo {
    /// A stable identifier, unique within a record, such as `fog.start`.
    pub key: &'static str,
    /// The heading to list it under. The fields of a section are adjacent.
    pub section: &'static str,
    /// A label of at most 16 characters, to be read under the section's heading.
    pub name: &'static str,
    pub unit: Option<&'static str>,
    /// Its effect in the game.
    pub help: &'static str,
    /// What other tools call it.
    pub alias: Option<&'static str>,
    /// Whether the game is thought to ignore it.
    pub no_effect: bool,
}

/// Collects the fields of a record.
#[derive(Default)]
struct Table {
    section: &'static str,
    fields: Vec<Field>,
}

impl Table {
    /// Puts the fields added from now on under a heading.
    fn section(&mut self, section: &'static str) {
        self.section = section;
    }

    fn add(
        &mut self,
        offset: impl Into<Option<usize>>,
        key: &'static str,
        name: &'static str,
        value: impl Into<Value>,
    ) -> &mut FieldInfo {
        let section = self.section;
        let info =
            FieldInfo { key, section, name, unit: None, help: "", alias: None, no_effect: false };
        &mut self.fields.push_mut(Field { info, offset: offset.into(), value: value.into() }).info
    }

    /// Adds bytes of no known meaning, unless they are all zero.
    fn spare<const N: usize>(
        &mut self,
        offset: usize,
        key: &'static str,
        name: &'static str,
        bytes: &Spare<N>,
    ) -> Option<&mut FieldInfo> {
        let bytes = bytes.significant();
        (!bytes.is_empty()).then(|| {
            self.add(offset, key, name, Value::Bytes(bytes.to_vec()))
                .no_effect()
                .help("No known effect. These bytes are kept as they are.")
        })
    }
}

impl FieldInfo {
    fn unit(&mut self, unit: &'static str) -> &mut Self {
        self.unit = Some(unit);
        self
    }

    fn help(&mut self, help: &'static str) -> &mut Self {
        self.help = help;
        self
    }

    fn alias(&mut self, alias: &'static str) -> &mut Self {
        self.alias = Some(alias);
        self
    }

    fn no_effect(&mut self) -> &mut Self {
        self.no_effect = true;
        self
    }
}

//! Every field of a group or light as a row of data, for showing, comparing and changing.

mod behaviour;
mod group;
mod light;
mod place;
mod switch;
mod table;
mod value;

pub use place::Domain;
pub(crate) use place::Place;
pub use table::SetError;
use table::Table;
pub use value::Value;

/// One field of one record.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Its key, label and help.
    pub info: FieldInfo,
    /// Where the field is stored, from the start of its record. `None` if that is not one place.
    pub offset: Option<usize>,
    /// What this record holds in it.
    pub value: Value,
    /// The values that it can hold.
    pub domain: Domain,
}

/// What a field is, for someone who does not know the format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FieldInfo {
    /// A stable identifier, unique within a record, such as `fog.start`.
    pub key: &'static str,
    /// The heading to list it under. The fields of a section are adjacent.
    pub section: &'static str,
    /// A label of at most 16 characters, to be read under the section's heading.
    pub name: &'static str,
    /// What to show after the number, such as `mm`.
    pub unit: Option<&'static str>,
    /// The least and the most that make sense, where the [`Domain`] allows more.
    pub usual: Option<(i32, i32)>,
    /// Its effect in the game.
    pub help: &'static str,
    /// What other tools call it.
    pub alias: Option<&'static str>,
    /// Whether the game is thought to ignore it.
    pub no_effect: bool,
}

impl FieldInfo {
    fn usual(&mut self, least: i32, most: i32) -> &mut Self {
        self.usual = Some((least, most));
        self
    }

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

//! Which fields count, and when two values are the same.

use std::hash::{DefaultHasher, Hash, Hasher};

use litview_lit::{Field, FieldInfo, Group, Layout, Light, Rgba, Value};
use serde::{Serialize, Serializer};

use crate::align::Signature;

/// A field with two values. One is `None` if that side's type or behaviour has no such field.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FieldChange {
    /// The stable key, such as `fog.start`.
    pub field: &'static str,
    /// The heading that the field is listed under.
    pub section: &'static str,
    /// Its label under that heading.
    pub name: &'static str,
    /// What to show after the number, such as `mm`.
    pub unit: Option<&'static str>,
    /// Its value in the old file.
    #[serde(serialize_with = "plain")]
    pub old: Option<Value>,
    /// Its value in the new file.
    #[serde(serialize_with = "plain")]
    pub new: Option<Value>,
}

/// The layouts of the two files.
#[derive(Clone, Copy)]
pub(crate) struct Layouts {
    pub old: Layout,
    pub new: Layout,
}

impl Layouts {
    pub fn changes(self, old: Vec<Field>, new: Vec<Field>) -> Vec<FieldChange> {
        let mut old: Vec<_> = self.comparable(old).collect();
        let new: Vec<_> = self.comparable(new).collect();
        let change = |FieldInfo { key, section, name, unit, .. }, old, new| {
            (old != new).then_some(FieldChange { field: key, section, name, unit, old, new })
        };
        let mut changes = Vec::new();
        for Field { info, value, .. } in new {
            let before = old.extract_if(.., |old| old.info.key == info.key).next();
            changes.extend(change(info, before.map(|old| old.value), Some(value)));
        }
        changes.extend(old.into_iter().filter_map(|old| change(old.info, Some(old.value), None)));
        changes
    }

    /// Those of the old group's lights, and those of the new group's.
    pub fn signatures(self, old: &Group, new: &Group) -> (Vec<Signature>, Vec<Signature>) {
        let before: Vec<_> = old.lights.iter().map(|it| self.signature(it, self.old)).collect();
        // Listing a light's fields is slow, and a save leaves most lights as they were.
        let after = new.lights.iter().enumerate().map(|(index, light)| {
            let is_unchanged = self.old == self.new && old.lights.get(index) == Some(light);
            if is_unchanged { before[index].clone() } else { self.signature(light, self.new) }
        });
        let after = after.collect();
        (before, after)
    }

    fn signature(self, light: &Light, layout: Layout) -> Signature {
        let mut signature = Signature::default();
        for field in self.comparable(light.fields(layout)) {
            signature.fields.push(hash(&field));
            if field.info.key == "position" {
                signature.position = hash(&field);
            }
        }
        signature.fields.sort_unstable();
        signature
    }

    /// The fields that both layouts hold, with one spelling of zero and one of NaN.
    fn comparable(self, fields: Vec<Field>) -> impl Iterator<Item = Field> {
        let compact = [self.old, self.new].map(Layout::is_compact);
        let counts = move |Field { info, value, .. }: &Field| match value {
            // These are a compact light's behaviour parameters, in an unknown order.
            Value::Bytes(_) => !info.no_effect && compact == [true; 2],
            _ => compact == [false; 2] || info.section != "Behaviour" || info.key == "behaviour",
        };
        let usual = |number: f32| if number.is_nan() { f32::NAN } else { number + 0.0 };
        fields.into_iter().filter(counts).map(move |mut field| {
            match &mut field.value {
                Value::Float(number) => *number = usual(*number),
                Value::Vector(vector) => *vector = vector.map(usual),
                _ => {}
            }
            field
        })
    }
}

fn hash(field: &Field) -> u64 {
    let state = &mut DefaultHasher::new();
    field.info.key.hash(state);
    match &field.value {
        Value::Bool(on) => on.hash(state),
        Value::Int(number) => number.hash(state),
        Value::Float(number) => number.to_bits().hash(state),
        Value::Vector(vector) => vector.to_array().map(f32::to_bits).hash(state),
        Value::Color(color) => color.hash(state),
        Value::Choice(word) => word.hash(state),
        Value::Flags(words) => words.hash(state),
        Value::Bytes(bytes) => bytes.hash(state),
    }
    state.finish()
}

/// Numbers and lists as such. NaN and infinity, which JSON lacks, go as text.
pub(crate) fn plain<S: Serializer>(value: &Option<Value>, out: S) -> Result<S::Ok, S::Error> {
    match value {
        None => out.serialize_none(),
        Some(Value::Bool(on)) => on.serialize(out),
        Some(Value::Int(number)) => number.serialize(out),
        Some(Value::Float(number)) if number.is_finite() => number.serialize(out),
        Some(Value::Vector(vector)) if vector.is_finite() => vector.to_array().serialize(out),
        Some(Value::Color(Rgba { r, g, b, a })) => [r, g, b, a].serialize(out),
        Some(Value::Flags(words)) => words.serialize(out),
        Some(other) => out.collect_str(other),
    }
}

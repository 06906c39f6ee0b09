//! One verb on one field, and the checks that need no room.

use litview_edit::{EditError, Factors};
use litview_lit::{Domain, Group, Layout, Light, SetError, Value};

use crate::{Key, Subject};

/// What an operation does with its operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Verb {
    /// Replaces the value.
    Set,
    /// Adds to the value, or switches flags on.
    Add,
    /// Multiplies the value.
    Multiply,
    /// Moves the value part of the way to the operand.
    Blend,
}

impl Verb {
    /// Every verb.
    pub const ALL: [Self; 4] = [Self::Set, Self::Add, Self::Multiply, Self::Blend];
}

/// What stands on the right of an operation's `=`.
#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    /// For a number, a vector or a colour. A single one stands for all three axes or channels.
    Numbers(Vec<f32>),
    /// For a switch, a choice or flags.
    Value(Value),
}

/// One change to one field, such as `multiply.radius = 2`.
#[derive(Clone, Debug, PartialEq)]
pub struct Operation {
    /// The field.
    pub key: &'static Key,
    /// What is done to it.
    pub verb: Verb,
    /// The new value, the amount, the factor, or what is blended towards.
    pub operand: Operand,
    /// How far a blend goes, from 0 to 1. The other verbs ignore it.
    pub by: f32,
}

/// Why an operation can apply to no room.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant and fields")]
pub enum Mistake {
    #[error("`{0}` is a field of a light: give the step `lights = \"\"`, or a filter")]
    NeedsLights(&'static str),
    #[error("`{0}` is a field of a group: put it in a step without `lights`")]
    NeedsGroup(&'static str),
    #[error("`{verb}` cannot change `{}`: use `{}`", key.name(), key.verbs()[0])]
    WrongVerb { key: &'static Key, verb: Verb },
    #[error("`{verb}.{}` takes {}", key.name(), expected(key, *verb))]
    BadOperand { key: &'static Key, verb: Verb },
    #[error("`by` is how far a blend goes, and takes a number from 0 to 1")]
    BadShare,
    #[error("{}", EditError::NoDirection)]
    NoDirection,
}

impl Operand {
    /// The operand that sets a field to this value. A colour's fourth byte is left out.
    pub fn of(value: &Value) -> Self {
        match value {
            Value::Int(number) => Self::Numbers(vec![*number as f32]),
            Value::Float(number) => Self::Numbers(vec![*number]),
            Value::Vector(vector) => Self::Numbers(vector.to_array().to_vec()),
            Value::Color(color) => Self::Numbers(color.rgb().map(f32::from).to_vec()),
            other => Self::Value(other.clone()),
        }
    }
}

impl Operation {
    /// An operation to start from. `set` and `blend` go to the `present` value of the field, and
    /// `add` and `multiply` change nothing yet.
    pub fn starting(key: &'static Key, verb: Verb, present: Option<&Value>) -> Self {
        let count = key.counts(verb).first().copied().unwrap_or_default();
        let usual = match key.domain {
            Domain::Bool => Operand::Value(Value::Bool(true)),
            Domain::Choice(words) => Operand::Value(Value::Choice(words[0].to_owned())),
            Domain::Flags(_) => Operand::Value(Value::Flags(Vec::new())),
            _ if verb == Verb::Multiply => Operand::Numbers(vec![1.0; count]),
            _ if verb != Verb::Add && key.name() == "direction" => {
                Operand::Numbers(vec![0.0, -1.0, 0.0])
            }
            _ => Operand::Numbers(vec![0.0; count]),
        };
        let by = if verb == Verb::Blend { 0.5 } else { 1.0 };
        let from_present = present
            .filter(|_| matches!(verb, Verb::Set | Verb::Blend))
            .map(|value| Self { key, verb, operand: Operand::of(value), by })
            .filter(|operation| operation.check(key.subject).is_ok());
        from_present.unwrap_or(Self { key, verb, operand: usual, by })
    }

    /// Whether it makes sense in a step that changes `subject`.
    pub fn check(&self, subject: Subject) -> Result<(), Mistake> {
        let &Self { key, verb, .. } = self;
        check_key(key, verb, subject)?;
        let is_valid = match &self.operand {
            Operand::Numbers(numbers) => {
                key.counts(verb).contains(&numbers.len())
                    && numbers.iter().all(|&number| takes_number(key, verb, number))
            }
            Operand::Value(value) => key.counts(verb).is_empty() && takes_value(key, value),
        };
        if !is_valid {
            return Err(Mistake::BadOperand { key, verb });
        }
        if verb == Verb::Blend && !(0.0..=1.0).contains(&self.by) {
            return Err(Mistake::BadShare);
        }
        let is_zero = match &self.operand {
            Operand::Numbers(numbers) => numbers.iter().all(|&number| number == 0.0),
            Operand::Value(_) => false,
        };
        if key.name() == "direction" && verb != Verb::Add && is_zero {
            return Err(Mistake::NoDirection);
        }
        Ok(())
    }
}

/// The part of [`Operation::check`] that needs no operand.
pub(crate) fn check_key(key: &'static Key, verb: Verb, subject: Subject) -> Result<(), Mistake> {
    match (key.subject, subject) {
        (Subject::Light, Subject::Group) => Err(Mistake::NeedsLights(key.name())),
        (Subject::Group, Subject::Light) => Err(Mistake::NeedsGroup(key.name())),
        _ if !key.verbs().contains(&verb) => Err(Mistake::WrongVerb { key, verb }),
        _ => Ok(()),
    }
}

fn takes_factors(key: &Key, verb: Verb) -> bool {
    verb == Verb::Multiply && (key.domain == Domain::Color || key.name() == Key::BRIGHTNESS)
}

fn takes_number(key: &Key, verb: Verb, number: f32) -> bool {
    let is_whole = number.fract() == 0.0;
    match (&key.domain, verb) {
        _ if takes_factors(key, verb) => Factors::brightness(number).is_ok(),
        (Domain::Color, Verb::Set | Verb::Blend) => is_whole && (0.0..=255.0).contains(&number),
        (Domain::Int(range), Verb::Set | Verb::Blend) => {
            is_whole && range.contains(&(number as i64))
        }
        _ => number.is_finite(),
    }
}

/// Tries the value on a record that has the field, so that words are spelt as in the text form.
fn takes_value(key: &Key, value: &Value) -> bool {
    let name = key.name();
    if key.domain == Domain::Bool {
        return matches!(value, Value::Bool(_));
    }
    if key.subject == Subject::Group {
        return Group::default().set(Layout::Pc, name, value).is_ok();
    }
    let Some(Domain::Choice(behaviours)) = Key::named("behaviour").map(|key| &key.domain) else {
        return false;
    };
    let try_with = |behaviour: &&str| -> Result<(), SetError> {
        let mut light = Light::default();
        light.set(Layout::Pc, "behaviour", &Value::Choice((*behaviour).to_owned()))?;
        light.set(Layout::Pc, name, value)
    };
    behaviours.iter().map(try_with).any(|outcome| outcome.is_ok())
}

/// What an operation takes, as a phrase.
fn expected(key: &Key, verb: Verb) -> String {
    let largest = Factors::LARGEST;
    let operand = match (&key.domain, verb) {
        _ if takes_factors(key, verb) => {
            format!("a factor from 0 to {largest}, or a list of them for red, green and blue")
        }
        (Domain::Color, Verb::Add) => "a number, or a list of them for red, green and blue".into(),
        (Domain::Vector, Verb::Multiply) => "a number, or a list of three".into(),
        (Domain::Int(_), Verb::Add | Verb::Multiply) => "a number".into(),
        (domain, _) => domain.to_string(),
    };
    if verb == Verb::Blend {
        format!("`{{ to = …, by = … }}`, where `to` is {operand}")
    } else {
        operand
    }
}

//! How values are spelt.

use litview_lit::{Domain, Rgba, Value};
use toml_edit::Value as Toml;
use toml_writer::{ToTomlValue, TomlStringBuilder};

use crate::toml::{integers, items, list, strings};

/// The NaN that `nan` stands for. Any other is written as its bits.
const PLAIN_NAN: u32 = 0x7FC0_0000;

/// A value as TOML. A colour leaves out the alpha that `default` has too.
pub(crate) fn write(value: &Value, default: Option<&Value>) -> String {
    match value {
        Value::Bool(on) => on.to_string(),
        Value::Int(number) => number.to_string(),
        Value::Float(number) => write_float(*number),
        Value::Vector(vector) => list(vector.to_array().map(write_float)),
        Value::Color(color) if alpha_of(default) == Some(color.a) => list(color.rgb()),
        &Value::Color(Rgba { r, g, b, a }) => list([r, g, b, a]),
        Value::Flags(words) => list(words.iter().map(|word| format!("\"{word}\""))),
        Value::Choice(_) | Value::Bytes(_) => format!("\"{value}\""),
    }
}

/// Any text as a string on one line, so that a change of the file's line endings cannot alter it.
pub(crate) fn quoted(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

fn write_float(number: f32) -> String {
    match number.to_bits() {
        PLAIN_NAN => "nan".into(),
        bits if number.is_nan() => format!("\"{bits:#010X}\""),
        // The integer -0 has no sign.
        0x8000_0000 => "-0.0".into(),
        _ => Value::Float(number).to_string(),
    }
}

/// The value that `toml` spells in `text`, if it is of the domain's kind. A colour without an alpha
/// gets that of `default`.
pub(crate) fn read(
    text: &str,
    toml: &Toml,
    domain: &Domain,
    default: Option<&Value>,
) -> Option<Value> {
    Some(match domain {
        Domain::Bool => Value::Bool(toml.as_bool()?),
        Domain::Int(_) => Value::Int(toml.as_integer()?),
        Domain::Float => Value::Float(read_float(text, toml)?),
        Domain::Vector => {
            <[f32; 3]>::try_from(items(toml, |it| read_float(text, it))?).ok()?.into()
        }
        Domain::Color => match integers(toml)?[..] {
            [r, g, b] => Rgba::new(r, g, b, alpha_of(default)?).into(),
            [r, g, b, a] => Rgba::new(r, g, b, a).into(),
            _ => return None,
        },
        Domain::Choice(_) => Value::Choice(toml.as_str()?.to_owned()),
        Domain::Flags(_) => Value::Flags(strings(toml)?),
        Domain::Bytes(_) => Value::Bytes(read_bytes(toml)?),
    })
}

pub(crate) fn read_bytes(toml: &Toml) -> Option<Vec<u8>> {
    let digits = toml.as_str()?.chars().filter(|c| !c.is_whitespace());
    let digits: Vec<_> = digits.map(|c| Some(c.to_digit(16)? as u8)).collect::<Option<_>>()?;
    let (pairs, odd) = digits.as_chunks();
    odd.is_empty().then(|| pairs.iter().map(|[high, low]| high << 4 | low).collect())
}

pub(crate) fn read_float(text: &str, toml: &Toml) -> Option<f32> {
    match toml {
        Toml::Integer(number) => Some(*number.value() as f32),
        Toml::Float(number) if number.value().is_nan() => Some(f32::from_bits(PLAIN_NAN)),
        // Going through the parser's `f64` would round twice.
        Toml::Float(wide) => {
            let number: f32 = text.get(wide.span()?)?.replace('_', "").parse().ok()?;
            (number.is_finite() == wide.value().is_finite()).then_some(number)
        }
        Toml::String(bits) => {
            let bits = u32::from_str_radix(bits.value().strip_prefix("0x")?, 16).ok()?;
            Some(f32::from_bits(bits)).filter(|number| number.is_nan())
        }
        _ => None,
    }
}

fn alpha_of(value: Option<&Value>) -> Option<u8> {
    let Value::Color(color) = value? else { return None };
    Some(color.a)
}

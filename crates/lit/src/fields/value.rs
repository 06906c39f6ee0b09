//! The value of any field.

use std::{fmt, str::FromStr};

use glam::Vec3;

use crate::Rgba;

/// The value of a [`Field`](crate::Field). Floats compare by their bits, so NaN equals itself.
#[derive(Clone, Debug, derive_more::From)]
pub enum Value {
    /// On or off.
    #[from]
    Bool(bool),
    /// A whole number, of whatever width the file stores.
    #[from(u8, i8, u16, i16, i32)]
    Int(i64),
    /// A 32-bit float.
    #[from]
    Float(f32),
    /// A position, a direction or another three floats.
    #[from(Vec3, [f32; 3])]
    Vector(Vec3),
    /// A colour with its fourth byte.
    #[from]
    Color(Rgba),
    /// One of several words.
    Choice(String),
    /// A word for each bit that is set, then any unnamed bits in hexadecimal.
    Flags(Vec<String>),
    /// Bytes of no known meaning, without trailing zeros.
    Bytes(Vec<u8>),
}

impl Value {
    /// Whether it is the choice of this word.
    pub fn is_word(&self, word: &str) -> bool {
        matches!(self, Self::Choice(given) if is_spelling_of(given, word))
    }

    /// The 9 of a choice such as `unknown (9)`.
    pub fn number_after<T: FromStr>(&self, word: &str) -> Option<T> {
        let Self::Choice(given) = self else { return None };
        let (name, number) = given.strip_suffix(')')?.split_once(" (")?;
        number.parse().ok().filter(|_| is_spelling_of(name, word))
    }

    /// The bits that its flag words stand for.
    pub fn bits(&self, named: &[(u32, &str)]) -> Option<u32> {
        let Self::Flags(words) = self else { return None };
        words.iter().try_fold(0, |bits, given| {
            let named = named.iter().find(|(_, word)| is_spelling_of(given, word));
            let unnamed = || u32::from_str_radix(given.strip_prefix("0x")?, 16).ok();
            Some(bits | named.map(|&(bit, _)| bit).or_else(unnamed)?)
        })
    }
}

/// Letter case does not count, and `_` or `-` may stand for a space.
fn is_spelling_of(given: &str, word: &str) -> bool {
    let plain = |c: char| if matches!(c, '_' | '-') { ' ' } else { c.to_ascii_lowercase() };
    given.chars().map(plain).eq(word.chars())
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        let bits = |vector: &Vec3| vector.to_array().map(f32::to_bits);
        match (self, other) {
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Float(a), Self::Float(b)) => a.to_bits() == b.to_bits(),
            (Self::Vector(a), Self::Vector(b)) => bits(a) == bits(b),
            (Self::Color(a), Self::Color(b)) => a == b,
            (Self::Choice(a), Self::Choice(b)) => a == b,
            (Self::Flags(a), Self::Flags(b)) => a == b,
            (Self::Bytes(a), Self::Bytes(b)) => a == b,
            _ => false,
        }
    }
}

impl Eq for Value {}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Bool(on) => if *on { "yes" } else { "no" }.to_owned(),
            Self::Int(number) => number.to_string(),
            Self::Float(number) => shortest(*number),
            Self::Vector(vector) => vector.to_array().map(shortest).join(", "),
            Self::Color(Rgba { r, g, b, a }) => format!("{r}, {g}, {b}, {a}"),
            Self::Choice(word) => word.clone(),
            Self::Flags(words) if words.is_empty() => "none".to_owned(),
            Self::Flags(words) => words.join(", "),
            Self::Bytes(bytes) => {
                bytes.iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(" ")
            }
        })
    }
}

/// The shortest exact form. Unlike `Display`, `Debug` uses an exponent for extreme values.
fn shortest(number: f32) -> String {
    format!("{number:?}").trim_end_matches(".0").to_owned()
}

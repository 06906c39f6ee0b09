//! What a field may hold, and how a [`Value`] gets into and out of it.

use std::{fmt, ops::RangeInclusive};

use glam::Vec3;

use super::Value;
use crate::Rgba;

/// What a field may hold. Each takes the [`Value`] of the same name, and a float takes an integer too.
///
/// Words match in any letter case, with `_` or `-` for a space. Shown as a phrase, such as "a number".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Domain {
    /// On or off.
    Bool,
    /// A whole number in this range.
    Int(RangeInclusive<i64>),
    /// Any 32-bit float.
    Float,
    /// Three floats.
    Vector,
    /// Four bytes of colour.
    Color,
    /// One of these words, or a number without a name, as in `unknown (9)`.
    Choice(&'static [&'static str]),
    /// Any of these words, and bits without a name, as in `0x80`.
    Flags(&'static [&'static str]),
    /// At most this many bytes. Zeros fill the rest.
    Bytes(usize),
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool => write!(f, "true or false"),
            Self::Int(range) => {
                write!(f, "a whole number from {} to {}", range.start(), range.end())
            }
            Self::Float => write!(f, "a number"),
            Self::Vector => write!(f, "a list of three numbers"),
            Self::Color => {
                write!(f, "a list of red, green, blue and perhaps alpha, each from 0 to 255")
            }
            Self::Choice(words) => write!(f, "one of \"{}\"", words.join("\", \"")),
            Self::Flags(words) => write!(f, "a list of any of \"{}\"", words.join("\", \"")),
            Self::Bytes(most) => write!(f, "at most {most} bytes in hexadecimal"),
        }
    }
}

/// Where a record keeps one field.
pub(crate) trait Place {
    fn value(&self) -> Value;

    fn domain(&self) -> Domain;

    /// `None`, with nothing changed, for a value outside the domain.
    fn assign(&mut self, value: &Value) -> Option<()>;
}

macro_rules! place {
    ($type:ty, $domain:expr, $($pattern:pat => $new:expr),+) => {
        impl Place for $type {
            fn value(&self) -> Value {
                (*self).into()
            }

            fn domain(&self) -> Domain {
                $domain
            }

            fn assign(&mut self, value: &Value) -> Option<()> {
                *self = match *value {
                    $($pattern => $new,)+
                    _ => return None,
                };
                Some(())
            }
        }
    };
}

macro_rules! integer_places {
    ($($type:ty),+) => {$(
        place!(
            $type,
            Domain::Int(<$type>::MIN.into()..=<$type>::MAX.into()),
            Value::Int(number) => number.try_into().ok()?
        );
    )+};
}

integer_places!(u8, i8, u16, i16, i32);
place!(bool, Domain::Bool, Value::Bool(on) => on);
place!(f32, Domain::Float, Value::Float(number) => number, Value::Int(number) => number as f32);
place!(Vec3, Domain::Vector, Value::Vector(vector) => vector);
place!([f32; 3], Domain::Vector, Value::Vector(vector) => vector.to_array());
place!(Rgba, Domain::Color, Value::Color(color) => color);

impl Place for [u8] {
    fn value(&self) -> Value {
        let len = self.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        Value::Bytes(self[..len].to_vec())
    }

    fn domain(&self) -> Domain {
        Domain::Bytes(self.len())
    }

    fn assign(&mut self, value: &Value) -> Option<()> {
        let Value::Bytes(bytes) = value else { return None };
        let (start, rest) = self.split_at_mut_checked(bytes.len())?;
        start.copy_from_slice(bytes);
        rest.fill(0);
        Some(())
    }
}

//! What a field may hold, and how a [`Value`] gets into and out of it.

use std::ops::RangeInclusive;

use glam::Vec3;

use super::Value;
use crate::Rgba;

/// What a field may hold. Each takes the [`Value`] of the same name, and a float takes an integer too.
///
/// Words match in any letter case, with `_` or `-` for a space. Shown as a phrase, such as "a number".
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Domain {
    /// On or off.
    #[display("true or false")]
    Bool,
    /// A whole number in this range.
    #[display("a whole number from {} to {}", _0.start(), _0.end())]
    Int(RangeInclusive<i64>),
    /// Any 32-bit float.
    #[display("a number")]
    Float,
    /// Three floats.
    #[display("a list of three numbers")]
    Vector,
    /// Four bytes of colour.
    #[display("a list of red, green, blue and perhaps alpha, each from 0 to 255")]
    Color,
    /// One of these words, or a number without a name, as in `unknown (9)`.
    #[display("one of \"{}\"", _0.join("\", \""))]
    Choice(&'static [&'static str]),
    /// Any of these words, and bits without a name, as in `0x80`.
    #[display("a list of any of \"{}\"", _0.join("\", \""))]
    Flags(&'static [&'static str]),
    /// At most this many bytes. Zeros fill the rest.
    #[display("at most {_0} bytes in hexadecimal")]
    Bytes(usize),
}

/// Where a record keeps one field.
pub(crate) trait Place {
    fn value(&self) -> Value;

    fn domain(&self) -> Domain;

    /// `None`, with nothing changed, for a value outside the domain.
    fn assign(&mut self, value: &Value) -> Option<()>;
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

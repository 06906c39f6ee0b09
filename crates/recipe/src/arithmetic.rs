//! The new value that an operation gives a field. Nothing wraps around.

use glam::Vec3;
use litview_edit::{EditError, Factors, scale_color, unit_length};
use litview_lit::{Domain, Field, Rgba, Value};

use crate::{Operand, Operation, Verb};

/// A radius of 0 is unlimited and fog that ends at 0 hides the room, so both stop here, in mm.
const SHORTEST_DISTANCE: f32 = 1.0;

/// What `field` is to hold after an operation that has passed [`Operation::check`].
pub(crate) fn new_value(operation: &Operation, field: &Field) -> Result<Value, EditError> {
    let numbers = match (&operation.operand, &field.value) {
        (Operand::Numbers(numbers), _) => numbers,
        (Operand::Value(Value::Flags(more)), Value::Flags(own)) if operation.verb == Verb::Add => {
            return Ok(Value::Flags([own.as_slice(), more].concat()));
        }
        (Operand::Value(value), _) => return Ok(value.clone()),
    };
    let sum = Sum { verb: operation.verb, by: operation.by, numbers };
    Ok(match field.value {
        Value::Int(own) => Value::Int(sum.whole_number(own, field)),
        Value::Float(own) => Value::Float(sum.float(own, field)),
        Value::Vector(own) => Value::Vector(sum.vector(own, field)?),
        Value::Color(own) => Value::Color(sum.color(own)?),
        ref other => other.clone(),
    })
}

/// The factors for red, green and blue, from one number or from at least three.
pub(crate) fn factors(numbers: &[f32]) -> Result<Factors, EditError> {
    Factors::new([0, 1, 2].map(|channel| nth(numbers, channel)))
}

/// A single number stands for every axis or channel.
fn nth(numbers: &[f32], place: usize) -> f32 {
    numbers.get(place).copied().unwrap_or(numbers[0])
}

/// A verb with numbers.
struct Sum<'a> {
    verb: Verb,
    by: f32,
    numbers: &'a [f32],
}

impl Sum<'_> {
    fn replaces(&self) -> bool {
        self.verb == Verb::Set || (self.verb == Verb::Blend && self.by == 1.0)
    }

    /// The result for one axis or channel. It stops at the largest number that there is.
    fn result(&self, own: f32, place: usize) -> f32 {
        let number = nth(self.numbers, place);
        if self.replaces() {
            return number;
        }
        if !own.is_finite() {
            return own;
        }
        let own = f64::from(own);
        let number = f64::from(number);
        let exact = match self.verb {
            Verb::Add => own + number,
            Verb::Multiply => own * number,
            Verb::Set | Verb::Blend => own + (number - own) * f64::from(self.by),
        };
        (exact as f32).clamp(f32::MIN, f32::MAX)
    }

    fn whole_number(&self, own: i64, field: &Field) -> i64 {
        let result = self.float(own as f32, field).round() as i64;
        match &field.domain {
            Domain::Int(range) => result.clamp(*range.start(), *range.end()),
            _ => result,
        }
    }

    fn float(&self, own: f32, field: &Field) -> f32 {
        let result = self.result(own, 0);
        if self.replaces() || !own.is_finite() {
            return result;
        }
        let (least, most) = match (field.info.key, field.info.usual) {
            // No sum makes an unlimited radius a limited one.
            ("radius", _) if own == 0.0 => return own,
            ("radius" | "fog.end", _) => (SHORTEST_DISTANCE, f32::MAX),
            (_, Some((least, most))) => (least as f32, most as f32),
            (_, None) => return result,
        };
        // A value that was unusual already gets no more so, and is not pulled in either.
        result.clamp(least.min(own), most.max(own))
    }

    fn vector(&self, own: Vec3, field: &Field) -> Result<Vec3, EditError> {
        let result = Vec3::from([0, 1, 2].map(|axis| self.result(own[axis], axis)));
        let is_unchanged = Value::Vector(result) == field.value;
        if field.info.key == "direction" && (self.replaces() || !is_unchanged) {
            return unit_length(result);
        }
        Ok(result)
    }

    fn color(&self, own: Rgba) -> Result<Rgba, EditError> {
        // The cast stops at 0 and 255.
        let byte = |own: u8, channel| self.result(own.into(), channel).round() as u8;
        let mut color = if self.verb == Verb::Multiply {
            scale_color(own, factors(self.numbers)?)
        } else {
            Rgba::new(byte(own.r, 0), byte(own.g, 1), byte(own.b, 2), own.a)
        };
        if self.numbers.len() == 4 {
            color.a = byte(own.a, 3);
        }
        Ok(color)
    }
}

//! Setting one field of several lights, and keeping the result usable.

use std::array;

use glam::Vec3;
use litview_lit::{Layout, Light, Rgba, SetError, Value};

use crate::{EditError, LightAt, Outcome, Selector, Snapshot};

impl Snapshot {
    /// Sets the field with this key, such as `radius`, in each chosen light that has it. A direction
    /// is brought to length 1.
    ///
    /// `leader` is the light that the user is editing, if the others are to follow it. They then move
    /// as far as it does, and keep the flags and colour channels that did not change in it.
    pub fn set_in_lights(
        &self,
        selector: &Selector,
        key: &str,
        value: &Value,
        leader: Option<LightAt>,
    ) -> Result<Outcome, EditError> {
        let layout = self.lit.layout;
        let is_direction = key == "direction";
        if let (true, Value::Vector(direction)) = (is_direction, value) {
            unit_length(*direction)?;
        }
        let leading_light = leader.and_then(|at| self.lit.light(at.slot, at.index));
        let leader_before = leading_light.and_then(|light| field(light, layout, key));

        let mut is_key_in_use = false;
        let outcome = self.edit_groups(&selector.groups, |draft| {
            for index in selector.indices(&draft.lamps) {
                let light = &mut draft.group.lights[index];
                let Some(own) = field(light, layout, key) else { continue };
                let new = match &leader_before {
                    Some(before) => follow(key, own, before, value),
                    None => value.clone(),
                };
                let new = match new {
                    Value::Vector(direction) if is_direction => match unit_length(direction) {
                        Ok(unit) => Value::Vector(unit),
                        // This follower would lose its only component, so it stays as it is.
                        Err(_) => continue,
                    },
                    other => other,
                };
                light.set(layout, key, &new)?;
                is_key_in_use = true;
            }
            Ok(())
        })?;
        if !is_key_in_use && !Light::catalogue().iter().any(|field| field.info.key == key) {
            return Err(SetError::NoSuchField(key.to_owned()).into());
        }
        Ok(outcome)
    }
}

/// The same direction at length 1. The game does not normalise one, so a longer or shorter one
/// would distort the cone.
pub fn unit_length(direction: Vec3) -> Result<Vec3, EditError> {
    if (direction.length() - 1.0).abs() <= f32::EPSILON {
        return Ok(direction);
    }
    // The square of a very large or very small `f32` only fits an `f64`.
    let unit = direction.as_dvec3().try_normalize().ok_or(EditError::NoDirection)?;
    Ok(unit.as_vec3())
}

fn field(light: &Light, layout: Layout, key: &str) -> Option<Value> {
    let field = light.fields(layout).into_iter().find(|field| field.info.key == key)?;
    Some(field.value)
}

/// What becomes of a light's `own` value when the leading light's goes `from` one `to` another.
/// Lights move together, and keep the flags and the channels that were not touched.
fn follow(key: &str, own: Value, from: &Value, to: &Value) -> Value {
    match (own, from, to) {
        (own, ..) if own == *from => to.clone(),
        (Value::Vector(own), Value::Vector(from), Value::Vector(to)) if key == "position" => {
            let moved = own + (*to - *from);
            // A leader that was nowhere (NaN) has moved no distance that others could follow.
            Value::Vector(if moved.is_finite() { moved } else { own })
        }
        (Value::Vector(own), Value::Vector(from), Value::Vector(to)) => {
            let changed = from.cmpne(*to);
            // One component is typed or dragged. Aiming changes several, or mirrors a sun in one.
            let is_mirrored = key == "vector" && from.abs() == to.abs();
            if changed.bitmask().count_ones() == 1 && !is_mirrored {
                Value::Vector(Vec3::select(changed, *to, own))
            } else if key == "vector" {
                Value::Vector(turn_sun(own, *to))
            } else {
                Value::Vector(*to)
            }
        }
        (Value::Flags(mut own), Value::Flags(from), Value::Flags(to)) => {
            own.retain(|word| from.contains(word) == to.contains(word));
            own.extend(to.iter().filter(|word| !from.contains(word)).cloned());
            Value::Flags(own)
        }
        (Value::Color(own), Value::Color(from), Value::Color(to)) => {
            Value::Color(follow_color(own, *from, *to))
        }
        _ => to.clone(),
    }
}

/// A sun's vector that points as `to` does and is as long as `own`, if both have a length.
fn turn_sun(own: Vec3, to: Vec3) -> Vec3 {
    /// Lengths that differ by less than this share differ only by rounding.
    const ROUNDING: f32 = 1e-5;
    let scale = own.length() / to.length();
    if scale.is_normal() && (scale - 1.0).abs() > ROUNDING { to * scale } else { to }
}

fn follow_color(own: Rgba, from: Rgba, to: Rgba) -> Rgba {
    let has_changed = |channel: usize| from.rgb()[channel] != to.rgb()[channel];
    // One channel is typed or dragged. Several change only in the picker, which means a colour.
    let is_picked = (0..3).filter(|&channel| has_changed(channel)).count() > 1;
    let [r, g, b] = array::from_fn(|channel| {
        let source = if is_picked || has_changed(channel) { to } else { own };
        source.rgb()[channel]
    });
    let gain = if from.a == to.a { own.a } else { to.a };
    Rgba::new(r, g, b, gain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_follower_takes_one_channel_or_a_whole_picked_colour() {
        let color = |[r, g, b, a]: [u8; 4]| Value::Color(Rgba::new(r, g, b, a));
        let after =
            |to| follow("color", color([60, 70, 220, 9]), &color([255, 142, 28, 128]), &color(to));
        assert_eq!(after([100, 142, 28, 128]), color([100, 70, 220, 9]));
        assert_eq!(after([255, 142, 28, 64]), color([60, 70, 220, 64]));
        assert_eq!(after([255, 0, 0, 128]), color([255, 0, 0, 9]));
    }
}

//! The direction of a parallel light as two angles.

use egui::Ui;
use glam::{DVec3, Vec3};
use litview_lit::Value;

use super::mixed::{self, Mixed};
use crate::widgets::Number;

/// What a vector with no usable length gets, in millimetres. It is the game's usual length.
const USUAL_LENGTH: f64 = 1_000_000.0;

/// Where a sun stands, in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Angles {
    /// 0 is towards +Z and 90 towards +X.
    azimuth: f64,
    /// 0 is level and 90 straight up.
    elevation: f64,
}

impl Angles {
    fn of(vector: Vec3) -> Self {
        let DVec3 { x, y, z } = vector.as_dvec3().try_normalize().unwrap_or(DVec3::Z);
        Self { azimuth: x.atan2(z).to_degrees(), elevation: y.atan2(x.hypot(z)).to_degrees() }
    }

    /// The vector at these angles that is as long as `old`.
    fn turn(self, old: Vec3) -> Vec3 {
        let length = Some(old.as_dvec3().length()).filter(|length| length.is_normal());
        let (east, north) = self.azimuth.to_radians().sin_cos();
        let (up, level) = self.elevation.to_radians().sin_cos();
        let unit = DVec3::new(east * level, up, north * level);
        // The cosine of a right angle is not quite 0 in floating point.
        let unit = unit.map(|part| if part.abs() < 1e-12 { 0.0 } else { part });
        (unit * length.unwrap_or(USUAL_LENGTH)).as_vec3()
    }
}

/// Shows the angles of `vector`, each on a line, and turns it if the user changes one.
pub(super) fn edit_angles(ui: &mut Ui, vector: &mut Vec3, mixed: &Mixed) {
    // Straight up has no azimuth, so the angles are remembered for as long as they fit the vector.
    let id = ui.id().with("angles");
    let remembered: Option<(Vec3, Angles)> = ui.data(|data| data.get_temp(id));
    let before = match remembered {
        Some((turned, angles)) if turned == *vector => angles,
        _ => Angles::of(*vector),
    };
    let differs = |angle: fn(Angles) -> f64| {
        mixed.differs_in(|value| match value {
            Value::Vector(vector) => (angle(Angles::of(*vector)) * 100.0).round(),
            _ => 0.0,
        })
    };

    let mut angles = before;
    let azimuth = Number::new(&mut angles.azimuth).range(-360.0..=360.0).prefix("Azimuth ");
    let tip = "0° is towards +Z and 90° towards +X. For a camera-relative light, 0° is behind \
               the camera and 90° to its right.";
    show_angle(ui, azimuth, tip, differs(|angles| angles.azimuth));
    let elevation = Number::new(&mut angles.elevation).range(-90.0..=90.0).prefix("Elevation ");
    let tip = "0° is level and 90° straight above.";
    show_angle(ui, elevation, tip, differs(|angles| angles.elevation));

    if angles != before {
        *vector = angles.turn(*vector);
        ui.data_mut(|data| data.insert_temp(id, (*vector, angles)));
    }
}

fn show_angle(ui: &mut Ui, number: Number<f64>, tip: &str, is_mixed: bool) {
    let field = ui.add(number.speed(0.5).unit("°")).on_hover_text(tip);
    mixed::underline(ui, &field, is_mixed);
    ui.weak("°");
    ui.end_row();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_keeps_the_length() {
        let turned = Angles { azimuth: 90.0, elevation: 30.0 }.turn(Vec3::new(0.0, 3000.0, 4000.0));
        assert!(turned.abs_diff_eq(Vec3::new(4330.127, 2500.0, 0.0), 0.01), "{turned}");
        let angles = Angles::of(Vec3::new(-1.0, 2.0_f32.sqrt(), -1.0));
        assert_eq!([angles.azimuth.round(), angles.elevation.round()], [-135.0, 45.0]);
    }

    #[test]
    fn a_vector_without_a_length_gets_the_usual_one() {
        for broken in [Vec3::ZERO, Vec3::NAN] {
            assert_eq!(Angles { azimuth: 0.0, elevation: 90.0 }.turn(broken), Vec3::Y * 1e6);
        }
    }
}

//! The colour of a glowing body, by its temperature.

use std::ops::RangeInclusive;

use egui::ecolor::gamma_from_linear;
use glam::Vec3;

/// From a candle to a blue sky, in kelvin.
pub(super) const RANGE: RangeInclusive<u32> = 1700..=20_000;

/// The colour at this temperature whose strongest channel is `peak`.
pub(super) fn color_at(kelvin: u32, peak: u8) -> [u8; 3] {
    let [x, y] = chromaticity(kelvin);
    let xyz = Vec3::new(x, y, 1.0 - x - y);
    let linear = Vec3::new(
        xyz.dot(Vec3::new(3.2406, -1.5372, -0.4986)),
        xyz.dot(Vec3::new(-0.9689, 1.8758, 0.0415)),
        xyz.dot(Vec3::new(0.0557, -0.2040, 1.0570)),
    );
    let full = (linear / linear.max_element()).max(Vec3::ZERO);
    full.to_array().map(|channel| (gamma_from_linear(channel) * f32::from(peak)).round() as u8)
}

/// The temperature, to 50 K, whose colour is most like this one.
pub(super) fn nearest(rgb: [u8; 3]) -> u32 {
    let peak = rgb.into_iter().max().unwrap_or_default();
    let distance = |kelvin: &u32| -> u32 {
        let channels = color_at(*kelvin, peak).into_iter().zip(rgb);
        channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    RANGE.step_by(50).min_by_key(distance).unwrap_or(*RANGE.start())
}

/// CIE 1931 x and y, by the cubic fit to the Planckian locus of Kang and others (2002).
fn chromaticity(kelvin: u32) -> [f32; 2] {
    let cubic = |[a, b, c, d]: [f32; 4], at: f32| ((a * at + b) * at + c) * at + d;
    let x_terms = match kelvin {
        ..4000 => [-0.266_123_9, -0.234_358_9, 0.877_695_6, 0.179_910],
        _ => [-3.025_847, 2.107_038, 0.222_634_7, 0.240_390],
    };
    let y_terms = match kelvin {
        ..2222 => [-1.106_381_4, -1.348_110_2, 2.185_558_3, -0.202_196_83],
        2222..4000 => [-0.954_947_6, -1.374_185_9, 2.091_37, -0.167_488_67],
        _ => [3.081_758, -5.873_387, 3.751_13, -0.370_014_83],
    };
    let x = cubic(x_terms, 1000.0 / kelvin as f32);
    [x, cubic(y_terms, x)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tungsten_lamp_has_the_colour_of_cie_illuminant_a() {
        let [x, y] = chromaticity(2856);
        assert!((x - 0.44757).abs() < 0.001 && (y - 0.40745).abs() < 0.001, "{x}, {y}");
    }

    #[test]
    fn daylight_is_nearly_white_and_keeps_the_brightness() {
        let daylight = color_at(6500, 100);
        assert!(daylight.contains(&100) && daylight.iter().all(|&it| it >= 96), "{daylight:?}");
        assert_eq!(nearest(color_at(2700, 255)), 2700);
    }
}

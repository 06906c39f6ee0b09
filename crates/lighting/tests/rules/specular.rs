//! The shine from a sphere map.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3, vec2};
use litview_lighting::{Shine, Specular, SpecularMode, pixel};

const HALF: Specular = Specular { mode: SpecularMode::Add, color: [128; 3], spread: 0 };

/// Texel 0.5, light 0.4, specular colour 0.5 and map 0.8 give 0.36, against 0.2 without.
#[test]
fn both_modes_give_the_worked_example() {
    let lit = [102; 3];
    let textured = pixel(lit, [128; 3], 1);
    assert_eq!(textured, [51; 3]);
    for mode in [SpecularMode::Add, SpecularMode::Brighten] {
        let shine = Shine { specular: Specular { mode, ..HALF }, texel: [204; 4] };
        assert_eq!(shine.apply(textured, lit), [92; 3]);
        assert_eq!(shine.apply([0; 3], [0; 3]), [0; 3]);
        assert_eq!(shine.apply([250; 3], [255; 3]), [255; 3]);
    }
}

#[test]
fn the_map_is_looked_up_by_the_normal_as_the_camera_sees_it() {
    assert_eq!(HALF.uv(Vec3::Y, Quat::IDENTITY), vec2(0.5, 0.0));
    assert_eq!(Specular { spread: 25, ..HALF }.uv(Vec3::X, Quat::IDENTITY), vec2(0.75, 0.5));
    // A camera that looks along −X has −Z on its right.
    let turned = Quat::from_rotation_y(FRAC_PI_2);
    assert!(HALF.uv(Vec3::NEG_Z, turned).abs_diff_eq(vec2(1.0, 0.5), 1e-6));
}

//! The text of a rig, and shading by its lights. No file that it names is opened.

#![no_main]

use glam::Vec3;
use libfuzzer_sys::fuzz_target;
use litview_fuzz::seeds;
use litview_rig::{Point, RigFile};
use litview_scenery::Bounds;

const STUDIO: &str = include_str!("../../assets/rig/studio.rig.toml");
const INLINE: &str = "scene = 'a.obj'\r\nlight = [{ type = 'Spot', far_end = 9, cookie = 'a' }]";

fuzz_target!(init: seeds::plant([STUDIO, INLINE].map(Vec::from)), |bytes: &[u8]| {
    let file = match RigFile::parse(bytes) {
        Ok(file) => file,
        Err(error) => return assert_eq!(error.to_string().lines().count(), 1, "{error}"),
    };
    let scene = Bounds { min: Vec3::splat(-6000.0), max: Vec3::splat(6000.0) };
    for light in file.lights {
        assert!(light.clip_from_world(scene).is_finite() && !light.facts().is_empty());
        for position in [Vec3::ZERO, light.position, light.position + light.direction] {
            let point = Point { position, normal: Vec3::Y, albedo: Vec3::ONE, to_eye: Vec3::Y };
            let color = light.shade(point, 0.5);
            assert!(color.is_finite() && color.min_element() >= 0.0, "{light:?}");
        }
    }
});

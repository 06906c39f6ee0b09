//! The village's props, and the player's model.

use std::f32::consts::{PI, TAU};

use anyhow::Result;
use fastrand::Rng;
use glam::{Vec2, Vec3, vec3};
use litview_maker::{self as maker, EtsRecord, Model, TextureRef};

use crate::scenery::{sheet, somewhere};

pub const PROPS: usize = 60;
pub const CHARACTER_PACK: u32 = 0x0100_0000;
pub const CHARACTER_TEXTURES: usize = 4;
/// A window, a ladder, two torches, a nest and a door. Each has a texture list of its own.
const PROP_IDS: [u16; 6] = [0x00, 0x06, 0x0C, 0x14, 0x1F, 0x21];
const HIPS: Vec3 = vec3(0.0, 1000.0, 0.0);
/// The slot of each of Leon's models, with its centre from the hips and its radii.
const LEON_PARTS: [(usize, Vec3, Vec3); 7] = [
    (0, vec3(0.0, -250.0, 0.0), vec3(230.0, 750.0, 140.0)),
    (2, vec3(0.0, 640.0, 0.0), vec3(90.0, 130.0, 100.0)),
    (4, vec3(0.0, 700.0, -20.0), vec3(100.0, 100.0, 100.0)),
    (5, vec3(0.0, 660.0, 80.0), vec3(50.0, 20.0, 30.0)),
    (6, vec3(0.0, 380.0, 0.0), vec3(650.0, 90.0, 110.0)),
    (14, vec3(-720.0, 380.0, 0.0), vec3(90.0, 30.0, 50.0)),
    (17, vec3(720.0, 380.0, 0.0), vec3(90.0, 30.0, 50.0)),
];
const LEON_TEXTURE_LISTS: [usize; 3] = [1, 3, 13];
const LEON_SLOTS: usize = 18;

/// The ETS.
pub fn prop_places() -> Result<Vec<u8>> {
    let mut random = Rng::with_seed(1);
    let mut records = Vec::new();
    for (slot, &id) in (0..).zip(PROP_IDS.iter().cycle()).take(PROPS) {
        let angles = Vec3::Y * TAU * random.f32();
        records.push(EtsRecord { id, slot, position: somewhere(&mut random), angles });
    }
    Ok(maker::ets(&records)?)
}

/// The ETM. Its models use the first two of `textures`.
pub fn prop_models(textures: &[TextureRef]) -> Result<Vec<u8>> {
    let mut members = Vec::new();
    for (number, id) in PROP_IDS.into_iter().enumerate() {
        let radii = vec3(400.0, 400.0 + 150.0 * number as f32, 400.0);
        let model = ellipsoid([0, 1], Vec3::Y * radii.y, radii);
        members.push((format!("et{id:02x}00.bin"), maker::bin(&model, Vec3::ZERO)?));
        members.push((format!("et{id:02x}00.tpl"), maker::tpl(textures)?));
    }
    let members: Vec<_> = members.iter().map(|(name, data)| (&name[..], &data[..])).collect();
    Ok(maker::etm(&members)?)
}

/// `pl00.udas`, of 7,840 triangles: each part is two shells of 560.
pub fn character(textures: &[TextureRef]) -> Result<Vec<u8>> {
    let mut slots = vec![("", Vec::new()); LEON_SLOTS];
    for (slot, centre, radii) in LEON_PARTS {
        let mut model = ellipsoid([0, 1], centre, radii);
        model.parts.extend(ellipsoid([2, 3], centre, radii * 0.9).parts);
        slots[slot] = ("BIN", maker::bin(&model, HIPS)?);
    }
    for slot in LEON_TEXTURE_LISTS {
        slots[slot] = ("TPL", maker::tpl(textures)?);
    }
    let entries: Vec<_> = slots.iter().map(|(tag, data)| (*tag, &data[..])).collect();
    Ok(maker::udas(&maker::dat(&entries)?)?)
}

fn ellipsoid(textures: [u8; 2], centre: Vec3, radii: Vec3) -> Model {
    sheet(textures, |uv| {
        let around = Vec2::from_angle(-TAU * uv.x);
        // The poles stay open, since a point has no normal.
        let (out, up) = (0.1 + (PI - 0.2) * uv.y).sin_cos();
        centre + radii * vec3(around.x * out, up, around.y * out)
    })
}

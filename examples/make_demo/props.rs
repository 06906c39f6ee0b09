//! The props: a standing torch, with crates and a barrel in its light.

use glam::{Quat, Vec3, vec3};
use litview_maker::{Error, EtsRecord, Model, TextureRef, bin, eff, etm, ets, tpl};

use crate::furniture::halo;
use crate::plan::{TORCH, TORCH_HEIGHT, TORCH_SLOT};
use crate::scene::{Look, Scene};
use crate::shapes::{Shape, colored_model, model};
use crate::textures::Texture;

const CRATE_ID: u16 = 0x01;
const BARREL_ID: u16 = 0x11;
const TORCH_ID: u16 = 0x14;
/// The game takes the texture lists of crates and barrels from these effect models.
const CRATE_EFFECT_MODEL: u16 = 0x04;
const BARREL_EFFECT_MODEL: u16 = 0x09;
const CRATE_SIDE: f32 = 700.0;

/// The ETS.
pub fn places() -> Result<Vec<u8>, Error> {
    let beside_torch = |id, slot, offset: Vec3, yaw: f32| EtsRecord {
        id,
        slot,
        position: TORCH + offset,
        angles: Vec3::Y * yaw,
    };
    ets(&[
        beside_torch(TORCH_ID, TORCH_SLOT, Vec3::ZERO, 0.0),
        beside_torch(CRATE_ID, 1, vec3(-1250.0, 0.0, -100.0), 0.15),
        beside_torch(CRATE_ID, 2, vec3(-2080.0, 0.0, 50.0), -0.1),
        beside_torch(CRATE_ID, 3, vec3(-1620.0, CRATE_SIDE, -30.0), 0.5),
        beside_torch(BARREL_ID, 4, vec3(550.0, 0.0, -1000.0), 0.0),
    ])
}

/// The ETM.
pub fn models(textures: &[TextureRef]) -> Result<Vec<u8>, Error> {
    let list = tpl(textures)?;
    etm(&[
        ("et0100.bin", &bin(&wooden_crate(), Vec3::ZERO)?),
        ("et01.eff", &eff(&[(CRATE_EFFECT_MODEL, &list)], &[])?),
        ("et1100.bin", &bin(&barrel(), Vec3::ZERO)?),
        ("et11.eff", &eff(&[(BARREL_EFFECT_MODEL, &list)], &[])?),
        ("et1400.bin", &bin(&torch(), Vec3::ZERO)?),
        ("et1400.tpl", &list),
    ])
}

/// The game would make the torch's fire an effect. Here it is scenery, so that it is drawn.
pub fn add_fire(scene: &mut Scene) {
    let tongue = |x: f32, z: f32, height: f32| {
        let profile = [(0.0, 50.0), (height * 0.25, 95.0), (height * 0.6, 50.0), (height, 0.0)];
        let shape = Shape::lathe(Texture::White, 6, &profile).with(|vertex| {
            let is_tip = vertex.position.y > height * 0.5;
            vertex.color = if is_tip { [128, 56, 12, 255] } else { [128, 104, 44, 255] };
        });
        shape.at(vec3(x, 0.0, z))
    };
    let fire = [
        tongue(0.0, 0.0, 480.0),
        tongue(-90.0, 50.0, 300.0),
        tongue(85.0, 40.0, 340.0),
        halo(900.0, [128, 70, 22, 210]).at(Vec3::Y * 200.0),
    ];
    scene.add(colored_model(fire), TORCH + Vec3::Y * (TORCH_HEIGHT - 60.0), 0.0, Look::Glow);
}

fn wooden_crate() -> Model {
    let batten = 80.0;
    let inset = (CRATE_SIDE - batten) / 2.0;
    let block = |foot, size| Shape::block(Texture::Planks, foot, size);
    let mut shapes = vec![block(Vec3::Y * 20.0, Vec3::splat(CRATE_SIDE - 40.0))];
    for quarter in 0..4 {
        let turn = Quat::from_rotation_y(quarter as f32 * std::f32::consts::FRAC_PI_2);
        let upright = block(vec3(inset, 0.0, inset), vec3(batten, CRATE_SIDE, batten));
        let rail = |y| block(vec3(0.0, y, inset), vec3(CRATE_SIDE - 2.0 * batten, batten, batten));
        let frame = [upright.with(|it| it.uv = it.uv.perp()), rail(0.0), rail(CRATE_SIDE - batten)];
        shapes.extend(frame.map(|shape| shape.placed(Vec3::ZERO, turn)));
    }
    model(shapes)
}

fn barrel() -> Model {
    let staves = [(0.0, 290.0), (250.0, 355.0), (500.0, 375.0), (750.0, 355.0), (1000.0, 290.0)];
    let staves = Shape::lathe(Texture::Planks, 12, &staves);
    let lid = Shape::lathe(Texture::Planks, 12, &[(965.0, 300.0), (975.0, 0.0)]);
    let hoop = |profile: [(f32, f32); 2]| Shape::lathe(Texture::Iron, 12, &profile);
    model([
        staves.with(|vertex| vertex.uv = vertex.uv.perp() * 3.0),
        lid,
        hoop([(150.0, 337.0), (230.0, 358.0)]),
        hoop([(770.0, 358.0), (850.0, 337.0)]),
    ])
}

/// An iron bowl on three crossed poles.
fn torch() -> Model {
    let bowl = [(TORCH_HEIGHT - 220.0, 60.0), (TORCH_HEIGHT, 270.0), (TORCH_HEIGHT - 60.0, 0.0)];
    let mut shapes = vec![Shape::lathe(Texture::Iron, 8, &bowl)];
    for third in 0..3 {
        let path = [(vec3(420.0, 0.0, 0.0), 35.0), (vec3(-170.0, TORCH_HEIGHT - 80.0, 60.0), 28.0)];
        let turn = Quat::from_rotation_y(third as f32 * std::f32::consts::TAU / 3.0);
        shapes.push(Shape::tube(Texture::Wood, 5, &path).placed(Vec3::ZERO, turn));
    }
    model(shapes)
}

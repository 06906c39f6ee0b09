//! What stands in the chapel: the altar, the pews and the candles.

use glam::{Quat, Vec2, Vec3, vec3};

use crate::noise::{chance, jitter};
use crate::plan::{ALTAR, SANCTUARY_LAMP, STANDS};
use crate::scene::{Look, Scene};
use crate::shapes::{Shape, colored_model, model};
use crate::textures::Texture;

/// The height of a candle stand's tray.
const TRAY: f32 = 1250.0;
const TABLE: f32 = 1000.0;

pub fn build(scene: &mut Scene) {
    altar(scene);
    pews(scene);
    stands(scene);
}

fn altar(scene: &mut Scene) {
    let block = |texture, y, z, size| Shape::block(texture, vec3(0.0, y, z), size);
    let frontal = block(Texture::Cloth, 250.0, 0.0, vec3(900.0, TABLE - 240.0, 1030.0));
    let shapes = [
        block(Texture::Stone, 0.0, 0.0, vec3(2100.0, 150.0, 1000.0)),
        block(Texture::Stone, 150.0, 0.0, vec3(1800.0, TABLE - 300.0, 750.0)),
        block(Texture::Stone, TABLE - 150.0, 0.0, vec3(2200.0, 150.0, 1000.0)),
        frontal.with(|vertex| vertex.uv.x = vertex.position.x / 901.0 + 0.5),
        Shape::post(vec3(0.0, TABLE, -300.0), 70.0, 1000.0),
        block(Texture::Wood, TABLE + 640.0, -300.0, vec3(520.0, 80.0, 76.0)),
    ];
    scene.add(model(shapes), ALTAR, 0.0, Look::Inside);
    scene.collision.block(ALTAR, vec3(2200.0, TABLE, 1000.0));

    let places = [-950.0, -560.0, 560.0, 760.0, 950.0].into_iter().zip(0..);
    let mut lights: Vec<_> = places
        .flat_map(|(x, seed)| candle(vec3(x, TABLE, jitter(seed, 3) * 250.0), seed))
        .collect();
    let bowl = Shape::lathe(Texture::White, 6, &[(-150.0, 30.0), (-70.0, 70.0), (30.0, 60.0)]);
    lights.push(bowl.colored([112, 24, 20, 255]).at(SANCTUARY_LAMP - ALTAR));
    scene.add(colored_model(lights), ALTAR, 0.0, Look::Luminous);
}

fn pews(scene: &mut Scene) {
    let plank = |x, y, z, size| Shape::block(Texture::Wood, vec3(x, y, z), size);
    let pew = scene.keep(model([
        plank(0.0, 400.0, 0.0, vec3(1400.0, 60.0, 420.0)),
        plank(0.0, 560.0, 210.0, vec3(1400.0, 320.0, 50.0)),
        plank(-720.0, 0.0, 0.0, vec3(70.0, 620.0, 480.0)),
        plank(720.0, 0.0, 0.0, vec3(70.0, 620.0, 480.0)),
        plank(-720.0, 620.0, 190.0, vec3(70.0, 340.0, 100.0)),
        plank(720.0, 620.0, 190.0, vec3(70.0, 340.0, 100.0)),
    ]));
    let places = [
        (-1550.0, -2400.0, 0.0),
        (-1550.0, -1100.0, 0.03),
        (-1550.0, 200.0, -0.04),
        (-1600.0, 1600.0, 0.14),
        (1550.0, -2400.0, -0.03),
        (1550.0, -1100.0, 0.05),
        (1600.0, 500.0, -0.3),
    ];
    for (x, z, yaw) in places {
        scene.place(pew, vec3(x, 0.0, z), yaw, Look::Inside);
        scene.collision.block(vec3(x, 0.0, z), vec3(1500.0, 900.0, 480.0));
    }
}

fn stands(scene: &mut Scene) {
    let profile = [
        (0.0, 230.0),
        (110.0, 40.0),
        (600.0, 24.0),
        (680.0, 60.0),
        (760.0, 24.0),
        (TRAY - 110.0, 30.0),
        (TRAY - 10.0, 270.0),
        (TRAY, 0.0),
    ];
    let stand = scene.keep(model([Shape::lathe(Texture::Iron, 7, &profile)]));
    let ring = (0..5).flat_map(|seed| {
        let around = Vec2::from_angle(seed as f32 * 1.257) * 180.0;
        candle(vec3(around.x, TRAY - 10.0, around.y), seed)
    });
    let candles = scene.keep(colored_model(ring));
    let halo = scene.keep(colored_model([halo(650.0, [128, 76, 26, 210])]));
    for foot in STANDS {
        scene.place(stand, foot, 0.0, Look::Inside);
        scene.place(candles, foot, 0.0, Look::Luminous);
        scene.place(halo, foot + Vec3::Y * (TRAY + 300.0), 0.0, Look::Glow);
        scene.collision.block(foot, vec3(400.0, TRAY, 400.0));
    }
}

pub fn candle(foot: Vec3, seed: i32) -> [Shape; 2] {
    let height = 150.0 + chance(seed, 7) * 190.0;
    let wax = Shape::lathe(Texture::White, 4, &[(0.0, 30.0), (height, 26.0)]).with(|vertex| {
        vertex.color =
            if vertex.position.y > 1.0 { [128, 106, 66, 255] } else { [84, 58, 30, 255] };
    });
    let flame = Shape::lathe(Texture::White, 4, &[(0.0, 4.0), (40.0, 27.0), (135.0, 0.0)]);
    [wax.at(foot), flame.colored([128, 124, 88, 255]).at(foot + Vec3::Y * height)]
}

/// A soft disc, turned between the view from above and the view up the nave.
pub fn halo(radius: f32, color: [u8; 4]) -> Shape {
    let corner = vec3(-radius, radius, 0.0);
    let disc =
        Shape::picture(Texture::White, corner, Vec3::X * 2.0 * radius, Vec3::NEG_Y * 2.0 * radius);
    let turn = Quat::from_rotation_y(0.3) * Quat::from_rotation_x(-0.3);
    disc.masked(Texture::Halo).colored(color).placed(Vec3::ZERO, turn)
}

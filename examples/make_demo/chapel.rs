//! The building: floor, walls, arcades and the light that falls through its windows.

use std::f32::consts::FRAC_PI_2;

use glam::{EulerRot, Quat, Vec2, Vec3, vec2, vec3};

use crate::glass::WINDOW;
use crate::lights::Slot;
use crate::noise::{chance, jitter};
use crate::plan::*;
use crate::scene::{Look, Scene};
use crate::shapes::{Shape, colored_model, level, model};
use crate::textures::Texture;
use crate::wall::{Opening, Wall};

const CAPITAL: f32 = 3300.0;
const DOOR: Opening = Opening { centre: 0.0, width: 1500.0, sill: 0.0, spring: 1900.0 };
/// A side wall runs along its own X from the front of the chapel to the back.
const SIDE_WINDOW: Opening = Opening { centre: 0.0, width: 1500.0, sill: 1500.0, spring: 3200.0 };
/// The end walls reach this far from the middle, past the side walls.
const END: f32 = 5250.0;

pub fn build(scene: &mut Scene) {
    floor(scene);
    side_walls(scene);
    gable(scene);
    front(scene);
    arcades(scene);
    moonbeams(scene);
}

fn floor(scene: &mut Scene) {
    let runner = |shape: Shape| shape.with(|vertex| vertex.uv.x = vertex.position.x / 1100.0 + 0.5);
    // One piece has no seam where a light's radius ends.
    let slabs = level(Texture::Flagstones, vec2(-SIDE, STEPS[2].0), vec2(SIDE, FRONT + WALL), 0.0);
    let carpet = level(Texture::Cloth, vec2(-550.0, STEPS[2].0), vec2(550.0, 2500.0), 15.0);
    scene.add_floor(model([slabs, runner(carpet)]), Look::InsideWithout(Slot::ALTAR_STANDS));

    let mut dais = Vec::new();
    for (&(edge, height), back) in STEPS.iter().zip([STEPS[1].0, STEPS[2].0, BACK]) {
        let step = |texture, half: f32, lift: f32| {
            let corner = vec3(-half, height + lift, edge + lift);
            let down = Vec3::NEG_Y * STEPS[0].1;
            let tread = level(texture, vec2(-half, back), vec2(half, edge + lift), corner.y);
            [tread, Shape::face(texture, corner, Vec3::X * 2.0 * half, down)]
        };
        dais.extend(step(
            if back == BACK { Texture::Flagstones } else { Texture::Stone },
            SIDE,
            0.0,
        ));
        dais.extend(step(Texture::Cloth, 550.0, 15.0).map(runner));
        scene.collision.floor(vec2(-SIDE, back), vec2(SIDE, edge), height);
    }
    scene.add_floor(model(dais), Look::InsideWithout(&[Slot::Nave, Slot::AltarCandle]));
    scene.collision.floor(vec2(-SIDE, STEPS[0].0), vec2(SIDE, FRONT), 0.0);
}

fn side_windows() -> [Opening; 4] {
    [0.5, 1.5, 2.5, 3.5].map(|bay| Opening { centre: bay * BAY, ..SIDE_WINDOW })
}

fn side_walls(scene: &mut Scene) {
    let standing = [(0.0, 4500.0), (1500.0, 5300.0), (6000.0, 5100.0), (12_000.0, 5800.0)];
    let fallen = [
        (0.0, 1900.0),
        (1500.0, 800.0),
        (4500.0, 600.0),
        (7500.0, 900.0),
        (9400.0, 1700.0),
        (10_900.0, 2000.0),
        (12_000.0, 5000.0),
    ];
    for (side, skyline) in [(-1.0, &standing[..]), (1.0, &fallen[..])] {
        let wall = Wall { skyline, openings: &side_windows() };
        let x = side * (SIDE + WALL / 2.0);
        let (buttress, height, look) = if side < 0.0 {
            (3300.0, 5000.0, Look::Inside)
        } else {
            (900.0, 1000.0, Look::Without(&[Slot::Lantern]))
        };
        let mut shapes = wall.stretch(0.0, FRONT - BACK);
        shapes.extend([1.0, 2.0, 3.0].map(|bay| {
            let foot = vec3(bay * BAY, 0.0, side * 550.0);
            Shape::block(Texture::Masonry, foot, vec3(500.0, buttress, 700.0))
        }));
        scene.add(model(shapes), vec3(x, 0.0, FRONT), FRAC_PI_2, look);
        scene.collision.obstacle(vec2(x - WALL / 2.0, BACK), vec2(x + WALL / 2.0, FRONT), height);
    }
}

fn gable(scene: &mut Scene) {
    let skyline =
        [(-END, 5700.0), (0.0, 8900.0), (1900.0, 7900.0), (3000.0, 6000.0), (END, 5100.0)];
    let mut shapes = Wall { skyline: &skyline, openings: &[WINDOW] }.stretch(-END, END);
    let sill = vec3(WINDOW.width + 600.0, 200.0, WALL + 300.0);
    shapes.push(Shape::block(Texture::Stone, Vec3::Y * (WINDOW.sill - 150.0), sill));
    let place = vec3(0.0, 0.0, BACK - WALL / 2.0);
    scene.add(model(shapes), place, 0.0, Look::Inside);
    scene.collision.block(place, vec3(2.0 * END, 6000.0, WALL));

    let corner = vec3(-WINDOW.width / 2.0, WINDOW.apex(), 0.0);
    let down = Vec3::Y * (WINDOW.sill - WINDOW.apex());
    let glass = Shape::picture(Texture::Glass, corner, Vec3::X * WINDOW.width, down);
    scene.add(colored_model([glass.colored([128, 128, 128, 255])]), place, 0.0, Look::Luminous);
}

fn front(scene: &mut Scene) {
    let skyline = [
        (-END, 4600.0),
        (-3400.0, 2200.0),
        (-1900.0, 1500.0),
        (-1100.0, 3000.0),
        (0.0, 3700.0),
        (1100.0, 2700.0),
        (1900.0, 1000.0),
        (3700.0, 800.0),
        (END, 2000.0),
    ];
    let wall = Wall { skyline: &skyline, openings: &[DOOR] };
    let place = vec3(0.0, 0.0, FRONT + WALL / 2.0);
    scene.add(model(wall.stretch(-END, END)), place, 0.0, Look::Without(&[Slot::Wisp]));
    let jamb = DOOR.width / 2.0 - 130.0;
    scene.collision.obstacle(vec2(-END, FRONT), vec2(-jamb, FRONT + WALL), 3000.0);
    scene.collision.obstacle(vec2(jamb, FRONT), vec2(END, FRONT + WALL), 2000.0);
}

fn arcades(scene: &mut Scene) {
    let pillar = scene.keep(model(pillar(CAPITAL)));
    let span = Opening { centre: 0.0, width: BAY - 300.0, sill: CAPITAL, spring: CAPITAL };
    let outline = span.outline();
    let arch = scene.keep(model([Shape::band(&outline, 300.0, 420.0)]));
    for (bay, stump) in [(1.0, 1100.0), (2.0, 1900.0), (3.0, 2600.0)] {
        let foot = vec3(ARCADE, 0.0, FRONT - bay * BAY);
        scene.place(pillar, foot.with_x(-ARCADE), 0.0, Look::Inside);
        scene.place(arch, vec3(-ARCADE, 0.0, foot.z - BAY / 2.0), FRAC_PI_2, Look::Inside);
        let mut remains = self::pillar(stump);
        remains.extend(rubble(vec3(900.0, 0.0, 1000.0), 550.0, 4, bay as i32));
        scene.add(model(remains), foot, 0.0, Look::Inside);
        scene.collision.block(foot.with_x(-ARCADE), vec3(600.0, CAPITAL, 600.0));
        scene.collision.block(foot, vec3(600.0, stump, 600.0));
    }
    let broken = model([Shape::band(&outline[8..], 300.0, 420.0)]);
    scene.add(broken, vec3(-ARCADE, 0.0, FRONT - BAY / 2.0), FRAC_PI_2, Look::Inside);
    let respond = Shape::block(Texture::Stone, Vec3::ZERO, vec3(500.0, CAPITAL, 320.0));
    scene.add(model([respond]), vec3(-ARCADE, 0.0, BACK + 160.0), 0.0, Look::Inside);
}

/// A pillar, which is broken off if it is lower than the capitals.
fn pillar(height: f32) -> Vec<Shape> {
    let mut profile = vec![(550.0, 340.0), (660.0, 330.0), (740.0, 250.0)];
    let shaft = (2..).map(|ring| ring as f32 * CELL).take_while(|&ring| ring < height - 400.0);
    profile.extend(shaft.map(|ring| (ring, 245.0)));
    let mut shapes = vec![Shape::block(Texture::Stone, Vec3::ZERO, vec3(700.0, 550.0, 700.0))];
    if height < CAPITAL {
        profile.extend([(height - 60.0, 245.0), (height, 230.0), (height + 10.0, 0.0)]);
    } else {
        let neck = height - 160.0;
        profile.extend([(neck - 260.0, 245.0), (neck, 350.0)]);
        shapes.push(Shape::block(Texture::Stone, Vec3::Y * neck, vec3(700.0, 160.0, 700.0)));
    }
    shapes.push(Shape::lathe(Texture::Stone, 10, &profile).with(|vertex| {
        if height < CAPITAL && vertex.position.y > height - 100.0 {
            vertex.position.y += vertex.position.x * 0.5 - vertex.position.z.abs() * 0.4;
        }
    }));
    shapes
}

/// Fallen stones around a point.
pub fn rubble(centre: Vec3, spread: f32, count: i32, seed: i32) -> Vec<Shape> {
    let stone = |index: i32| {
        let random = |which| jitter(seed * 100 + index, which);
        let size = vec3(480.0, 270.0, 320.0) * (0.6 + chance(seed, index) * 0.6);
        let tilt =
            Quat::from_euler(EulerRot::YXZ, random(0) * 3.0, random(1) * 0.3, random(2) * 0.3);
        let place = centre + vec3(random(3) * spread, -50.0, random(4) * spread);
        Shape::block(Texture::Stone, Vec3::X * index as f32, size).placed(place, tilt)
    };
    (0..count).map(stone).collect()
}

/// A sheet of haze from two side windows to the floor, fading out on all sides.
fn moonbeams(scene: &mut Scene) {
    let sill = SIDE_WINDOW.sill;
    let apex = SIDE_WINDOW.apex();
    let beam = Shape::sheet(Texture::White, [6, 4], |along, across| {
        let share = across as f32 / 4.0;
        let start = vec3(0.0, apex + (sill - apex) * share, (share - 0.4) * 700.0);
        (start - MOON * (start.y / MOON.y * along as f32 / 6.0), vec2(along as f32 / 6.0, share))
    });
    let beam = beam.with(|vertex| {
        let Vec2 { x: along, y: across } = vertex.uv;
        let strength = (1.0 - along) * (along * 6.0 + 0.3).min(1.0) * across * (1.0 - across) * 4.0;
        vertex.color = [62, 84, 128, (strength * 130.0) as u8];
    });
    let beam = scene.keep(colored_model([beam]));
    for window in &side_windows()[1..3] {
        scene.place(beam, vec3(-SIDE, 0.0, FRONT - window.centre), 0.0, Look::Beam);
    }
}

//! What lies around the chapel: the ground, the railings, graves, dead trees and a lantern.

use std::f32::consts::PI;

use glam::{EulerRot, Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use litview_maker::SmdEntry;

use crate::chapel::rubble;
use crate::furniture::{candle, halo};
use crate::noise::{chance, clouds, jitter, ramp};
use crate::plan::*;
use crate::scene::{Look, Scene};
use crate::shapes::{Shape, colored_model, level, model};
use crate::textures::Texture;

/// The corners of the ground, as (x, z).
const GROUND: [Vec2; 2] = [vec2(-7500.0, -10_500.0), vec2(12_500.0, 11_500.0)];
const RAILING_HEIGHT: f32 = 1400.0;
/// Half the width of the gateway.
const GATE: f32 = 1100.0;

pub fn build(scene: &mut Scene) {
    ground(scene);
    railings(scene);
    graves(scene);
    trees(scene);
    lantern(scene);
    mist(scene);
}

/// How far a place lies inside the ground's rounded, ragged rim.
fn inland(point: Vec3) -> f32 {
    let [low, high] = GROUND;
    let corner = 5000.0;
    let beyond = (point.xz() - low.midpoint(high)).abs() - (high - low) / 2.0 + corner;
    corner
        - beyond.max(Vec2::ZERO).length()
        - (clouds(point.xz() / 20_000.0, 6) + 0.6).max(0.0) * 350.0
}

fn ground(scene: &mut Scene) {
    let [low, high] = GROUND;
    let xs = [low.x, -SIDE, SIDE, high.x];
    let zs = [low.y, BACK, FRONT + WALL, high.y];
    for (x, z) in (0..3).flat_map(|x| (0..3).map(move |z| (x, z))).filter(|&tile| tile != (1, 1)) {
        let turf = level(Texture::Grass, vec2(xs[x], zs[z]), vec2(xs[x + 1], zs[z + 1]), 0.0);
        let mut shapes = vec![turf.with(|vertex| {
            let bump = |seed: f32| clouds(vertex.position.xz() / 20_000.0 + seed, 10) * 0.35;
            vertex.normal = vec3(bump(0.0), 1.0, bump(0.5)).normalize();
        })];
        if (x, z) == (1, 2) {
            let path = level(Texture::Flagstones, vec2(-1250.0, zs[2]), vec2(1250.0, high.y), 15.0);
            shapes.push(path.with(|vertex| {
                vertex.color[3] = if vertex.position.x.abs() > 1000.0 { 0 } else { 255 };
            }));
        }
        let fading = shapes.into_iter().map(|shape| {
            shape.with(|vertex| {
                let cover = ramp(0.0, 2200.0, inland(vertex.position));
                vertex.color[3] = (f32::from(vertex.color[3]) * cover) as u8;
            })
        });
        scene.add_floor(model(fading), Look::Ground);
    }
    let [low, high] = YARD;
    scene.collision.floor(vec2(low.x, FRONT), high, 0.0);
    scene.collision.floor(vec2(SIDE, low.y), vec2(high.x, FRONT), 0.0);
    scene.collision.enclosure(low, high, RAILING_HEIGHT);
}

fn railings(scene: &mut Scene) {
    let [low, high] = YARD;
    let front = [vec2(low.x, FRONT + WALL), vec2(low.x, high.y), vec2(-GATE, high.y)];
    let side = [vec2(GATE, high.y), high, vec2(high.x, low.y), vec2(SIDE + WALL, low.y)];
    for line in [&front[..], &side[..]] {
        let mut shapes = Vec::new();
        for (index, ends) in line.windows(2).enumerate() {
            let count = (ends[0].distance(ends[1]) / 3000.0).ceil() as usize;
            let post = |step: usize| ends[0].lerp(ends[1], step as f32 / count as f32);
            shapes.extend((0..count).flat_map(|step| panel(post(step), post(step + 1))));
            shapes.extend((index.min(1)..=count).flat_map(|step| pier(post(step))));
        }
        scene.add(model(shapes), Vec3::ZERO, 0.0, Look::Railings);
    }
    let leaves = [(-GATE, 0.25), (GATE, PI - 0.9)]
        .map(|(x, angle)| panel(vec2(x, high.y), vec2(x, high.y) + Vec2::from_angle(angle) * GATE));
    scene.add(model(leaves.concat()), Vec3::ZERO, 0.0, Look::Railings);
}

/// Both sides of a length of railing, since a back face would be lit as its front.
fn panel(from: Vec2, to: Vec2) -> [Shape; 2] {
    let repeats = (from.distance(to) / 400.0).round();
    let side = |start: Vec2, end: Vec2| {
        let side = Shape::sheet(Texture::Iron, [3, 1], |x, y| {
            let point = start.lerp(end, x as f32 / 3.0);
            let down = y as f32;
            let uv = vec2(point.distance(from) / from.distance(to) * repeats, down * 0.98 + 0.01);
            (vec3(point.x, RAILING_HEIGHT * (1.0 - down), point.y), uv)
        });
        side.masked(Texture::Railings)
    };
    [side(from, to), side(to, from)]
}

fn pier(place: Vec2) -> [Shape; 2] {
    let foot = vec3(place.x, 0.0, place.y);
    let cap = Shape::lathe(Texture::Stone, 4, &[(1480.0, 290.0), (1560.0, 290.0), (1780.0, 0.0)]);
    let shaft = Shape::block(Texture::Masonry, foot, vec3(340.0, 1500.0, 340.0));
    [shaft, cap.placed(foot, Quat::from_rotation_y(PI / 4.0))]
}

fn graves(scene: &mut Scene) {
    let plots: [&[(f32, f32)]; 4] = [
        &[(6500.0, -6300.0), (8000.0, -6000.0), (6700.0, -4100.0), (9000.0, -3900.0)],
        &[(6600.0, 1300.0), (7900.0, 1600.0), (9100.0, 1200.0), (7200.0, 3700.0), (8700.0, 3900.0)],
        &[(4300.0, 6900.0), (5600.0, 6300.0), (7000.0, 6800.0), (8500.0, 6400.0)],
        &[(-2300.0, 6500.0), (-3500.0, 7100.0)],
    ];
    let mut seed = 0;
    for plot in plots {
        let mut shapes = Vec::new();
        for &(x, z) in plot {
            seed += 1;
            let [yaw, pitch, roll] = [0, 1, 2].map(|axis| jitter(seed, axis) * 0.17);
            let lean = Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll);
            let foot = vec3(x, -50.0, z);
            shapes.extend(gravestone(seed).into_iter().map(|shape| shape.placed(foot, lean)));
            scene.collision.block(foot, vec3(550.0, 900.0, 250.0));
        }
        scene.add(model(shapes), Vec3::ZERO, 0.0, Look::Outside);
    }

    let lid = Shape::block(Texture::Stone, Vec3::ZERO, vec3(1100.0, 140.0, 2100.0));
    let mut tomb = vec![
        Shape::block(Texture::Stone, Vec3::ZERO, vec3(1200.0, 150.0, 2200.0)),
        Shape::block(Texture::Masonry, Vec3::Y * 150.0, vec3(900.0, 500.0, 1900.0)),
        lid.placed(vec3(120.0, 650.0, 0.0), Quat::from_rotation_y(0.25)),
    ];
    tomb.extend(rubble(vec3(-1900.0, 0.0, 900.0), 550.0, 6, 9));
    scene.add(model(tomb), TOMB, 0.0, Look::Outside);
    scene.collision.block(TOMB, vec3(1200.0, 800.0, 2200.0));
    let wisp =
        [halo(220.0, [110, 128, 120, 255]).at(Vec3::Z * -20.0), halo(900.0, [30, 110, 90, 170])];
    scene.add(colored_model(wisp), TOMB + Vec3::Y * 1600.0, 0.0, Look::Glow);
}

fn gravestone(seed: i32) -> Vec<Shape> {
    let block = |y, size| Shape::block(Texture::Stone, Vec3::Y * y, size);
    let height = 650.0 + chance(seed, 5) * 300.0;
    let base = block(0.0, vec3(500.0, 200.0, 340.0)).with(|vertex| vertex.position.x *= 1.3);
    if seed % 3 == 0 {
        let upright = block(200.0, vec3(160.0, height + 300.0, 140.0));
        return vec![base, upright, block(height, vec3(680.0, 160.0, 130.0))];
    }
    // A band as wide as its curve is tight fills in to a round head.
    let head = (0..=5).map(|step| Vec2::from_angle(PI * (1.0 - step as f32 / 5.0)) * 125.0);
    let head = Shape::band(&Vec::from_iter(head), 250.0, 126.0).at(Vec3::Y * (height - 50.0));
    vec![base, block(200.0, vec3(500.0, height - 200.0, 130.0)), head]
}

fn trees(scene: &mut Scene) {
    let mut limbs = Vec::new();
    grow(&mut limbs, Vec3::Y * -100.0, Vec3::Y * 2300.0, 250.0, 3, 1);
    let tree = scene.keep(model(limbs));
    for (x, z, yaw) in
        [(YARD_TREE.x, YARD_TREE.z, 0.4), (-6000.0, 6300.0, 2.4), (11_200.0, -600.0, 4.4)]
    {
        scene.place(tree, vec3(x, 0.0, z), yaw, Look::Tree);
    }
    scene.collision.block(YARD_TREE, vec3(500.0, 2500.0, 500.0));
}

/// A crooked limb, and the thinner ones that fork from it `forks` more times.
fn grow(limbs: &mut Vec<Shape>, start: Vec3, reach: Vec3, radius: f32, forks: usize, seed: i32) {
    let wander =
        |which| vec3(jitter(seed, which), jitter(seed, which + 9) * 0.5, jitter(seed, which + 17));
    let knee = start + reach * 0.5 + wander(0) * reach.length() * 0.13;
    let end = start + reach;
    let tip = if forks == 0 { 3.0 } else { radius * 0.6 };
    let path = [(start, radius), (knee, radius * 0.7), (end, tip)];
    limbs.push(Shape::tube(Texture::Wood, 3 + forks, &path));
    for fork in (0..3).filter(|_| forks > 0) {
        let around = Vec2::from_angle(fork as f32 * 2.1 + seed as f32) * 0.7;
        let heading = reach.normalize() + vec3(around.x, 0.15, around.y) + wander(fork + 1) * 0.3;
        let from = if fork == 2 { knee.lerp(end, 0.4) } else { end - reach * 0.03 };
        let reach = heading.normalize() * reach.length() * 0.68;
        grow(limbs, from, reach, tip * 0.9, forks - 1, seed * 3 + fork);
    }
}

fn lantern(scene: &mut Scene) {
    let post = LANTERN.with_y(0.0) + Vec3::X * 700.0;
    let gallows = [
        Shape::post(Vec3::ZERO, 130.0, 2900.0),
        Shape::block(Texture::Wood, vec3(-350.0, 2650.0, 0.0), vec3(1000.0, 100.0, 100.0)),
    ];
    scene.add(model(gallows), post, 0.0, Look::Outside);
    scene.collision.block(post, vec3(200.0, 2900.0, 200.0));

    let cage = [
        Shape::lathe(Texture::Iron, 6, &[(160.0, 200.0), (300.0, 20.0), (510.0, 12.0)]),
        Shape::lathe(Texture::Iron, 6, &[(-260.0, 0.0), (-180.0, 125.0), (-150.0, 125.0)]),
    ];
    let cage = scene.keep(model(cage));
    let entry = SmdEntry { model: cage, id: LANTERN_ID, position: LANTERN, ..Default::default() };
    scene.enter(entry, Look::Outside);
    let panes = Shape::lathe(Texture::White, 6, &[(-150.0, 105.0), (160.0, 150.0)]);
    let mut glow = vec![panes.colored([110, 76, 30, 255]), halo(1000.0, [128, 76, 28, 210])];
    glow.splice(0..0, candle(Vec3::Y * -200.0, 1));
    scene.add(colored_model(glow), LANTERN, 0.0, Look::Glow);
}

/// An arrow that turns on top of the lantern's post.
pub fn weather_vane(scene: &mut Scene) {
    let rod = Shape::lathe(Texture::Iron, 5, &[(0.0, 22.0), (620.0, 12.0)]);
    let along = |x: f32, radius: f32| (vec3(x, 450.0, 0.0), radius);
    let shaft = Shape::tube(Texture::Stone, 5, &[along(-450.0, 18.0), along(300.0, 18.0)]);
    let head = [along(290.0, 0.0), along(300.0, 90.0), along(560.0, 0.0)];
    let tail = Shape::block(Texture::Stone, vec3(-400.0, 340.0, 0.0), vec3(300.0, 220.0, 16.0));
    let vane = model([rod, shaft, Shape::tube(Texture::Stone, 5, &head), tail]);
    scene.add(vane, LANTERN.with_y(2900.0) + Vec3::X * 700.0, 0.0, Look::Vane);
}

/// Banks of mist along the rim. They take the moon's colour, and so follow each group's mood.
fn mist(scene: &mut Scene) {
    let [low, high] = GROUND;
    let centre = low.midpoint(high);
    let half = (high - low) / 2.0;
    let ring = Shape::sheet(Texture::White, [56, 5], |step, row| {
        let around = Vec2::from_angle(step as f32 / 28.0 * PI);
        let rounded_square = around / around.powf(2.0).length().sqrt();
        let point = centre + rounded_square * (half - row as f32 * 800.0);
        (vec3(point.x, 380.0, point.y), vec2(0.0, row as f32 / 5.0))
    });
    let ring = ring.with(|vertex| {
        let point = vertex.position.xz();
        let outdoors = (point.x.abs() - SIDE).max(point.y - FRONT).max(BACK - point.y);
        let thickness =
            ramp(-0.6, 0.6, clouds(point / 20_000.0, 5)) * ramp(500.0, 1500.0, outdoors);
        let alpha = thickness * (vertex.uv.y * PI).sin().powi(2) * 85.0;
        vertex.normal = Vec3::Y;
        vertex.color = [22, 26, 30, alpha as u8];
    });
    scene.add(colored_model([ring]), Vec3::ZERO, 0.0, Look::Mist);
}

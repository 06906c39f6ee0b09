//! Lights at the scale of the game's outdoor rooms: four suns at the origin, and lamps of a few
//! metres that gather round houses.

use std::sync::Arc;

use fastrand::Rng;
use glam::{Vec3, vec3};
use litview_lit::{
    Behaviour, Fog, FogKind, Group, Layout, Light, Lit, Mipmaps, Rgba, Shape, Targets,
};

use crate::scenery::{ground_height, somewhere};

pub const GROUPS: usize = 20;
pub const MOST_LIGHTS: usize = 67;
const SUNS: usize = 4;
const LAMPS_PER_HOUSE: usize = 6;
/// The side of the square in which the lamps of one house hang.
const YARD: f32 = 20_000.0;

/// Group 0 is the largest, and each after it has one light fewer.
pub fn lit() -> Lit {
    let slots = (0..GROUPS).map(|slot| Some(Arc::new(group(slot as u64, MOST_LIGHTS - slot))));
    Lit::new(Layout::Pc, slots.collect())
}

/// Groups that hold the same lamps, as a real room's do. Every other group lacks the last few.
pub fn with_shared_lamps(groups: usize) -> Lit {
    let slot = |slot: usize| Some(Arc::new(group(0, MOST_LIGHTS - slot % 2 * SUNS)));
    Lit::new(Layout::Pc, (0..groups).map(slot).collect())
}

pub fn group(seed: u64, count: usize) -> Group {
    let mut random = Rng::with_seed(seed);
    let mut lights = Vec::from_iter((0..SUNS).map(sun));
    while lights.len() < count {
        let house = somewhere(&mut random);
        lights.extend((0..LAMPS_PER_HOUSE).map(|_| lamp(house, &mut random)));
    }
    lights.truncate(count);
    let ambient = Rgba::new(30, 30, 26, 0);
    let color = Rgba::new(110, 108, 96, 0);
    Group {
        scenery_ambient: ambient,
        actor_ambient: ambient,
        fog: Fog { kind: FogKind::Linear, start: 5000.0, end: 250_000.0, color },
        mipmaps: Mipmaps { max_level: 5, ..Default::default() },
        lights,
        ..Default::default()
    }
}

/// The same lights with one lamp of group 0 moved a little.
pub fn nudged(lit: &Lit) -> Lit {
    let mut lit = lit.clone();
    if let Some(group) = &mut lit.slots[0] {
        Arc::make_mut(group).lights[SUNS].position.x += 10.0;
    }
    lit
}

/// The last two turn with the camera. The player gets three, and so has room for three lamps.
fn sun(number: usize) -> Light {
    let camera_relative = number >= 2;
    let side = if number.is_multiple_of(2) { 1.0 } else { -1.0 };
    let vector = vec3(0.6 * side, 0.8, 0.0) * 1e6;
    let heroes = Targets::PLAYER | Targets::PARTNER;
    let others = Targets::ENEMY | Targets::OBJECT;
    let targets = [heroes | Targets::SCENERY, heroes | Targets::SCENERY, heroes | others, others];
    Light {
        shape: Shape::Parallel { vector, camera_relative, edge: 0.0 },
        targets: targets[number],
        radius: 180_000.0,
        intensity: 0.6,
        ..Default::default()
    }
}

fn lamp(house: Vec3, random: &mut Rng) -> Light {
    let place = house + vec3(random.f32() - 0.5, 0.0, random.f32() - 0.5) * YARD;
    let color = Rgba::new(255, random.u8(120..200), 60, 128);
    let usual = Light::default();
    let flicker = Behaviour::Flicker { former_color: color, range: 12 };
    let narrowed = [Targets::SCENERY, Targets::ENEMY, Targets::PARTNER].get(random.usize(..10));
    Light {
        position: place.with_y(ground_height(place) + 1000.0 + 3000.0 * random.f32()),
        radius: 1500.0 + 6700.0 * random.f32(),
        color,
        behaviour: if random.u8(..4) == 0 { flicker } else { Behaviour::Normal },
        targets: usual.targets - narrowed.copied().unwrap_or(Targets::empty()),
        ..usual
    }
}

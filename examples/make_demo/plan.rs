//! The measures that geometry, lights and cameras share. The altar is towards −Z.
//!
//! The room is first seen from above +X and +Z, so the walls on those sides have fallen lowest.

use glam::{Vec2, Vec3, vec2, vec3};

/// The longest step between vertices on a large surface, since light is computed per vertex.
pub const CELL: f32 = 500.0;

/// The inner faces of the chapel's walls.
pub const SIDE: f32 = 4500.0;
pub const BACK: f32 = -8000.0;
pub const FRONT: f32 = 4000.0;
pub const WALL: f32 = 500.0;
/// From one pillar to the next.
pub const BAY: f32 = 3000.0;
/// How far each row of pillars stands from the middle.
pub const ARCADE: f32 = 2750.0;

/// The front edge and the height of each step up to the altar.
pub const STEPS: [(f32, f32); 3] = [(-4200.0, 150.0), (-4600.0, 300.0), (-5000.0, 450.0)];
pub const DAIS: f32 = STEPS[2].1;
pub const ALTAR: Vec3 = vec3(0.0, DAIS, -6800.0);

/// The feet of the candle stands: two at the altar, then three in the nave.
pub const STANDS: [Vec3; 5] = [
    vec3(-1900.0, DAIS, -6600.0),
    vec3(1900.0, DAIS, -6600.0),
    vec3(-3500.0, 0.0, -1700.0),
    vec3(-3300.0, 0.0, 2600.0),
    vec3(2900.0, 0.0, -300.0),
];
pub const SANCTUARY_LAMP: Vec3 = vec3(-700.0, DAIS + 1150.0, -6600.0);

/// The corners of all that can be walked on, as (x, z).
pub const YARD: [Vec2; 2] = [vec2(-SIDE - WALL / 2.0, BACK), vec2(10_000.0, 9000.0)];
pub const LANTERN: Vec3 = vec3(1750.0, 2150.0, 6500.0);
/// The id by which lights name the lantern as their parent.
pub const LANTERN_ID: u8 = 200;
/// The foot of the standing torch, a prop, and the slot by which its light names it.
pub const TORCH: Vec3 = vec3(8800.0, 0.0, 8100.0);
pub const TORCH_SLOT: u16 = 0;
pub const TORCH_HEIGHT: f32 = 1500.0;
/// The foot of the one tree inside the railings.
pub const YARD_TREE: Vec3 = vec3(8800.0, 0.0, -6900.0);
pub const TOMB: Vec3 = vec3(7700.0, 0.0, -1500.0);

/// Points at the moon, which shines in through the windows on the −X side.
pub const MOON: Vec3 = vec3(-0.66, 0.71, 0.24);

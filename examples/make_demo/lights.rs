//! The light groups: every type of light, five moods, and one place over the cap.

use std::sync::Arc;

use glam::{Vec3, Vec3Swizzles, vec3};
use litview_lit::*;
use litview_maker::SarRecord;

use crate::plan::*;

/// The kind by which a script would put out the candles, and the one for the wisp.
const CANDLE_KIND: u8 = 1;
const WISP_KIND: u8 = 2;

/// The place of each light. It is the same in every group, because one SMX serves them all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Moon,
    Sky,
    AltarLeft,
    AltarRight,
    AisleBack,
    AisleFront,
    Nave,
    Window,
    SanctuaryLamp,
    AltarCandle,
    AltarFill,
    AltarAmbient,
    Lantern,
    LanternBeam,
    Wisp,
}

impl Slot {
    pub const ALTAR_STANDS: &[Self] = &[Self::AltarLeft, Self::AltarRight];
    pub const NAVE_STANDS: &[Self] = &[Self::AisleBack, Self::AisleFront, Self::Nave];
    pub const ON_THE_ALTAR: &[Self] =
        &[Self::SanctuaryLamp, Self::AltarCandle, Self::AltarFill, Self::AltarAmbient];
    pub const OUTDOORS: &[Self] = &[Self::Sky, Self::Lantern, Self::LanternBeam, Self::Wisp];

    /// The bits of these lights in a select mask.
    pub fn mask(slots: &[Self]) -> u32 {
        slots.iter().fold(0, |mask, &slot| mask | 1 << slot as u32)
    }
}

/// What differs from one group to the next.
struct Mood {
    moon: [u8; 3],
    sky: [u8; 3],
    ambient: [u8; 3],
    flames: [u8; 3],
    fog: [u8; 3],
    fog_range: [f32; 2],
}

pub fn lit() -> Lit {
    let slots = [Some(night()), Some(mist()), Some(vigil()), None, Some(haunting()), Some(dawn())];
    Lit::new(Layout::Pc, slots.map(|slot| slot.map(Arc::new)).into())
}

/// A light area: characters under the tree get little of the moon.
pub fn shade_of_the_tree() -> SarRecord {
    let moon = Some(Slot::Moon as u8);
    SarRecord {
        centre: YARD_TREE.xz(),
        radius: 1500.0,
        base: 0.0,
        height: 2000.0,
        player_light: moon,
        enemy_light: moon,
        partner_light: moon,
        percent: 30,
    }
}

fn night() -> Group {
    let mut group = group(&Mood {
        moon: [36, 62, 98],
        sky: [22, 36, 56],
        ambient: [24, 33, 47],
        flames: [255, 142, 28],
        fog: [20, 29, 48],
        fog_range: [12_000.0, 120_000.0],
    });
    // These take the altar over the cap.
    for &slot in Slot::ON_THE_ALTAR {
        group.lights[slot as usize].state.insert(State::ON);
    }
    group
}

fn mist() -> Group {
    let group = group(&Mood {
        moon: [72, 84, 98],
        sky: [22, 28, 34],
        ambient: [38, 44, 52],
        flames: [240, 136, 40],
        fog: [70, 84, 100],
        fog_range: [-2000.0, 72_000.0],
    });
    let focus = Focus { depth: 65_000, level: 2, mode: FocusMode::Far, ..Default::default() };
    Group { focus, ..group }
}

fn vigil() -> Group {
    let mut group = group(&Mood {
        moon: [40, 28, 26],
        sky: [26, 14, 12],
        ambient: [40, 27, 24],
        flames: [255, 160, 70],
        fog: [30, 18, 19],
        fog_range: [9000.0, 100_000.0],
    });
    group.lights[Slot::Wisp as usize].color.a = 40;
    Group { contrast: Contrast { level: 1, power: 90, bias: 120 }, ..group }
}

fn haunting() -> Group {
    let mut group = group(&Mood {
        moon: [40, 92, 72],
        sky: [12, 34, 32],
        ambient: [18, 32, 30],
        flames: [130, 70, 20],
        fog: [13, 32, 33],
        fog_range: [4000.0, 90_000.0],
    });
    group.lights[Slot::Wisp as usize].color.a = 220;
    let blur = Blur { kind: BlurKind::Normal, rate: 70, power: 0 };
    Group { blur, wind: Wind { power: 90, ..group.wind }, ..group }
}

fn dawn() -> Group {
    let mut group = group(&Mood {
        moon: [165, 112, 44],
        sky: [20, 28, 46],
        ambient: [40, 42, 56],
        flames: [110, 64, 20],
        fog: [112, 104, 128],
        fog_range: [10_000.0, 120_000.0],
    });
    group.lights[Slot::Wisp as usize].color.a = 40;
    group
}

fn group(mood: &Mood) -> Group {
    let color = |[r, g, b]: [u8; 3]| Rgba::new(r, g, b, 0);
    let [start, end] = mood.fog_range;
    Group {
        scenery_ambient: color(mood.ambient),
        actor_ambient: color(mood.ambient.map(|channel| channel + 22)),
        effect_ambient: color(mood.ambient),
        fog: Fog { kind: FogKind::Linear, start, end, color: color(mood.fog) },
        fog_blend_frames: 30,
        model_scale: ColorScale::X2,
        player_scale: ColorScale::X2,
        wind: Wind { direction: 48, power: 30, frequency: 40 },
        mipmaps: Mipmaps { max_level: 5, lod_bias: -0.75, ..Default::default() },
        lights: [sky(mood), chapel(mood), yard(mood), vec![torch(mood)]].concat(),
        ..Default::default()
    }
}

fn sky(mood: &Mood) -> Vec<Light> {
    let sun = |towards: Vec3, color| {
        let vector = (towards.normalize() * 1e6).round();
        let shape = Shape::Parallel { vector, camera_relative: false, edge: 0.0 };
        lamp(shape, Vec3::ZERO, 0.0, color, 1.0)
    };
    let sky = sun(vec3(0.9, 0.25, 0.3), mood.sky);
    vec![sun(MOON, mood.moon), Light { targets: Targets::SCENERY, ..sky }]
}

fn chapel(mood: &Mood) -> Vec<Light> {
    let stands = STANDS.map(|foot| flame(foot + vec3(0.0, 1650.0, 250.0), 3950.0, mood));
    let window = Shape::SpotQuad { direction: vec3(0.0, -0.8, 0.6), cone: 20.0, edge: 800.0 };
    let spare =
        |light: Light| Light { state: State::LIVE | State::ROOM_OWNED, priority: 1, ..light };
    let altar = ALTAR + vec3(0.0, 1300.0, 600.0);
    let others = [
        Light {
            targets: Targets::SCENERY,
            behaviour: Behaviour::Wave { centre: 0.9, amplitude: 0.1, speed: 0.15, phase: 0.0 },
            ..lamp(window, vec3(0.0, 4600.0, -7600.0), 9000.0, [60, 70, 220], 3.0)
        },
        spare(lamp(Shape::Quadratic { edge: 300.0 }, SANCTUARY_LAMP, 700.0, [220, 40, 24], 1.0)),
        spare(lamp(Shape::Linear, altar + vec3(300.0, -200.0, -600.0), 1080.0, [150, 90, 40], 1.0)),
        spare(lamp(
            Shape::Constant { edge: 300.0 },
            altar + Vec3::Z * 300.0,
            600.0,
            [90, 60, 20],
            1.0,
        )),
        spare(lamp(Shape::LocalAmbient { edge: 300.0 }, altar, 450.0, [60, 44, 36], 1.0)),
    ];
    stands.into_iter().chain(others).collect()
}

fn yard(mood: &Mood) -> Vec<Light> {
    let parent = Parent { kind: ParentKind::Scenery, id: LANTERN_ID.into(), part: 0 };
    let beam = Shape::Spot { direction: vec3(0.6, -0.8, 0.0), cone: 32.0, edge: 600.0 };
    let wisp = Shape::Custom {
        direction: Vec3::NEG_Y,
        angle: [1.0, 0.0, 0.0],
        distance: [1.2, 0.0, 5e-7],
    };
    let shadow = Shadow {
        kind: ShadowKind::Normal,
        texture: 0xFF,
        angle_x: 40,
        angle_y: -63,
        ..Default::default()
    };
    vec![
        Light { parent, kind: 0, ..flame(Vec3::ZERO, 5600.0, mood) },
        Light {
            parent,
            targets: Targets::SCENERY,
            behaviour: Behaviour::SpotRotate { angles: Vec3::Y * 0.02 },
            ..lamp(beam, Vec3::ZERO, 3000.0, [90, 58, 10], 0.5)
        },
        Light {
            kind: WISP_KIND,
            behaviour: Behaviour::Wave { centre: 0.8, amplitude: 0.2, speed: 0.3, phase: 1.0 },
            ..lamp(wisp, TOMB + Vec3::Y * 1600.0, 3300.0, [60, 200, 190], 1.0)
        },
        Light {
            behaviour: Behaviour::Shadow(shadow),
            targets: Targets::PLAYER | Targets::PARTNER | Targets::ENEMY,
            ..lamp(
                Shape::Shadow(ShadowProjection::Parallel),
                vec3(0.0, 5000.0, 2000.0),
                0.0,
                [120; 3],
                1.0,
            )
        },
    ]
}

/// It rides on the standing torch, and does not reach the chapel.
fn torch(mood: &Mood) -> Light {
    let parent = Parent { kind: ParentKind::EtcModel, id: TORCH_SLOT, part: 0 };
    Light { parent, kind: 0, ..flame(Vec3::Y * (TORCH_HEIGHT + 200.0), 3400.0, mood) }
}

fn flame(position: Vec3, radius: f32, mood: &Mood) -> Light {
    let flame = lamp(Shape::Quadratic { edge: 800.0 }, position, radius, mood.flames, 2.2);
    let behaviour = Behaviour::Flicker { former_color: Rgba::default(), range: 10 };
    Light { behaviour, kind: CANDLE_KIND, ..flame }
}

fn lamp(shape: Shape, position: Vec3, radius: f32, [r, g, b]: [u8; 3], intensity: f32) -> Light {
    let color = Rgba::new(r, g, b, 128);
    Light { shape, position, radius, color, intensity, ..Default::default() }
}

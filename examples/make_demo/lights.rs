//! The demo's light groups: every type of light, and one place over the cap.

use std::sync::Arc;

use glam::{Vec3, vec3};
use litview_lit::*;

pub fn lit() -> Lit {
    Lit::new(
        Layout::Pc,
        [Some(night()), Some(dusk()), None, Some(lamps_out())]
            .map(|slot| slot.map(Arc::new))
            .into(),
    )
}

fn lamp(shape: Shape, position: Vec3, radius: f32, [r, g, b]: [u8; 3], intensity: f32) -> Light {
    Light {
        shape,
        position,
        radius,
        color: Rgba::new(r, g, b, 128),
        intensity,
        ..Default::default()
    }
}

fn sun(towards: Vec3, camera_relative: bool, color: [u8; 3]) -> Light {
    let shape =
        Shape::Parallel { vector: (towards.normalize() * 1e6).round(), camera_relative, edge: 0.0 };
    lamp(shape, Vec3::ZERO, 0.0, color, 1.0)
}

fn night() -> Group {
    let down = Vec3::NEG_Y;
    let slant = vec3(0.6, -0.8, 0.0);
    let custom =
        Shape::Custom { direction: down, angle: [-1.0, 0.0, 2.2], distance: [1.0, 0.0, 5e-8] };
    let shadow = Behaviour::Shadow(Shadow::default());
    let on_player = Parent { kind: ParentKind::Enemy, id: 0, part: 0 };
    let mut lights = vec![
        sun(vec3(-0.5, 0.7, 0.4), false, [26, 34, 56]),
        Light { targets: Targets::PLAYER, ..sun(vec3(0.3, 0.3, 1.0), true, [50, 52, 62]) },
        lamp(
            Shape::Quadratic { edge: 800.0 },
            vec3(-6000.0, 1500.0, 3000.0),
            3000.0,
            [255, 170, 80],
            1.6,
        ),
        lamp(
            Shape::Spot { direction: down, cone: 35.0, edge: 0.0 },
            vec3(0.0, 3500.0, 5500.0),
            4200.0,
            [200, 220, 255],
            0.8,
        ),
        lamp(
            Shape::SpotQuad { direction: slant, cone: 30.0, edge: 0.0 },
            vec3(3500.0, 3000.0, 3500.0),
            5500.0,
            [90, 255, 150],
            3.0,
        ),
        lamp(custom, vec3(-6500.0, 2500.0, -4000.0), 3200.0, [150, 90, 220], 1.0),
        lamp(
            Shape::Constant { edge: 500.0 },
            vec3(-1500.0, 900.0, -6500.0),
            1400.0,
            [130, 30, 30],
            1.0,
        ),
        lamp(Shape::Linear, vec3(-1000.0, 1500.0, 0.0), 2800.0, [90, 140, 200], 1.2),
        lamp(
            Shape::LocalAmbient { edge: 500.0 },
            vec3(8500.0, 1000.0, 500.0),
            1200.0,
            [30, 50, 60],
            1.0,
        ),
        Light {
            behaviour: shadow,
            ..lamp(
                Shape::Shadow(ShadowProjection::Fit),
                vec3(-3500.0, 3500.0, 5000.0),
                2500.0,
                [140; 3],
                1.0,
            )
        },
        Light {
            state: State::LIVE | State::ROOM_OWNED,
            ..lamp(Shape::Linear, vec3(3000.0, 1200.0, 7500.0), 2000.0, [255; 3], 1.0)
        },
        Light {
            parent: on_player,
            targets: Targets::SCENERY,
            ..lamp(
                Shape::Quadratic { edge: 0.0 },
                vec3(-500.0, 300.0, 500.0),
                900.0,
                [120, 110, 80],
                1.0,
            )
        },
    ];
    // One candle too many, and then another.
    lights.extend((0..6u8).map(|candle| {
        let around =
            glam::Vec2::from_angle(f32::from(candle) * std::f32::consts::TAU / 6.0) * 1100.0;
        let flicker = Behaviour::Flicker { former_color: Rgba::default(), range: 14 };
        let position = vec3(5000.0 + around.x, 800.0, -4500.0 + around.y).round();
        Light {
            behaviour: flicker,
            ..lamp(Shape::Quadratic { edge: 0.0 }, position, 1400.0, [200, 120, 50], 0.9)
        }
    }));
    Group {
        scenery_ambient: Rgba::new(10, 11, 16, 0),
        actor_ambient: Rgba::new(24, 24, 30, 0),
        fog: Fog {
            kind: FogKind::Exp2,
            start: 4000.0,
            end: 90_000.0,
            color: Rgba::new(24, 30, 44, 0),
        },
        model_scale: ColorScale::X2,
        player_scale: ColorScale::X2,
        lights,
        ..Default::default()
    }
}

fn dusk() -> Group {
    let mut group = night();
    group.lights.truncate(12);
    group.lights[0] = sun(vec3(1.0, 0.4, -0.3), false, [170, 100, 60]);
    Group {
        fog: Fog {
            kind: FogKind::Linear,
            start: 6000.0,
            end: 60_000.0,
            color: Rgba::new(120, 84, 70, 0),
        },
        ..group
    }
}

fn lamps_out() -> Group {
    let mut group = night();
    group.lights[3..].iter_mut().for_each(|light| light.state.remove(State::ON));
    group
}

//! Values that are wrong whatever lies around them.

use glam::Vec3;
use litview_lighting::broken_in_game;
use litview_lit::{
    Behaviour, Field, FogKind, Group, Layout, Light, ShadowFlags, Shape, State, Value,
};

use crate::Finding;
use crate::Severity::{Error, Warning};

/// The lights that the engine has room for, unless a room's CNS file says otherwise.
const POOL: usize = 100;
const LAST_TYPE: u8 = 7;
const LAST_BEHAVIOUR: u8 = 16;

pub(super) fn check(group: &Group, layout: Layout) -> Vec<Finding> {
    let has_fog = group.fog.kind != FogKind::Off;
    let fields = group.fields(layout).into_iter();
    let mut found: Vec<_> = fields
        .filter(|field| has_fog || field.info.section != "Fog")
        .filter_map(|field| not_finite("the group has", &field))
        .collect();
    found.extend(fog(group).into_iter().chain(pool(group)));
    for (index, light) in group.lights.iter().enumerate() {
        let mut of_light = Vec::from_iter(behaviour_code(light));
        if light.is_on() {
            let fields = light.fields(layout).into_iter();
            let fields = fields.filter_map(|field| in_use(field, light, layout));
            of_light.extend(fields.filter_map(|field| not_finite("has", &field)));
            of_light.extend(type_code(light).into_iter().chain(broken(light)));
            of_light.extend(zero_direction(light).filter(|_| !layout.is_compact()));
        }
        found.extend(of_light.into_iter().map(|finding| finding.of_light(index, light)));
    }
    found
}

fn invalid(topic: &str, message: String, remedy: &str) -> Finding {
    Finding::new("invalid-value", Error, message, remedy).about(topic)
}

/// As much of a light's field as the game is known to read.
fn in_use(mut field: Field, light: &Light, layout: Layout) -> Option<Field> {
    let is_read = match (light.behaviour, field.info.key) {
        // Only the first fields of a compact light are known for sure.
        _ if layout.is_compact() => field.info.section == "Light",
        (Behaviour::Shadow(shadow), "shadow.source") => {
            shadow.flags.contains(ShadowFlags::USE_SOURCE)
        }
        (Behaviour::Shadow(_), "intensity") => false,
        (Behaviour::Shine { .. }, "direction" | "vector") => false,
        _ => true,
    };
    if let ("shine.angles" | "shine.speed", Value::Vector(angles)) =
        (field.info.key, &mut field.value)
    {
        angles.z = 0.0;
    }
    is_read.then_some(field)
}

fn not_finite(lead: &str, Field { info, value, .. }: &Field) -> Option<Finding> {
    let is_finite = match value {
        Value::Float(number) => number.is_finite(),
        Value::Vector(vector) => vector.is_finite(),
        _ => true,
    };
    (!is_finite && !info.no_effect).then(|| {
        let message = format!("{lead} {value} in {} / {}", info.section, info.name);
        invalid(info.key, message, "give it a finite number")
    })
}

fn fog(Group { fog, .. }: &Group) -> Option<Finding> {
    match fog.kind {
        FogKind::Off => None,
        FogKind::Unknown(code) => {
            let message = format!("fog type {code} is not one of the game's");
            Some(invalid("fog.type", message, "choose type 0, 2, 4, 5, 6 or 7"))
        }
        _ => (fog.end < fog.start).then(|| {
            let (start, end) = (fog.start, fog.end);
            let message = format!(
                "the fog ends at {end:.0} mm, before it starts at {start:.0} mm, so it thins with depth"
            );
            Finding::new("fog-inverted", Warning, message, "swap its start and end")
        }),
    }
}

fn pool(group: &Group) -> Option<Finding> {
    let count = group.lights.len();
    (count > POOL).then(|| {
        let message = format!("{count} lights do not fit the game's default pool of {POOL}");
        let remedy = format!("delete {} of them; those that are off count too", count - POOL);
        Finding::new("pool-overflow", Warning, message, remedy).of_size(count)
    })
}

fn type_code(light: &Light) -> Option<Finding> {
    let code = light.shape.code();
    (code > LAST_TYPE).then(|| {
        let message = format!("has type {code}, so the game wipes it");
        invalid("type", message, "choose a type from 0 to 7")
    })
}

/// The game runs the behaviour of a light that is switched off too.
fn behaviour_code(light: &Light) -> Option<Finding> {
    let code = light.behaviour.code();
    (code > LAST_BEHAVIOUR && light.state.contains(State::LIVE)).then(|| {
        let message = format!("has behaviour {code}, which overruns the game's table");
        invalid("behaviour", message, "choose a behaviour from 0 to 16")
    })
}

fn broken(light: &Light) -> Option<Finding> {
    let (name, trouble) = (light.behaviour.name(), broken_in_game(&light.behaviour)?);
    let message = format!("has the {name} behaviour: {trouble}");
    let remedy = "choose another behaviour, such as wave or path";
    Some(Finding::new("broken-behaviour", Warning, message, remedy).about(name))
}

fn zero_direction(light: &Light) -> Option<Finding> {
    let (direction, remedy) = match (light.shape, light.behaviour) {
        // These behaviours write a direction of their own.
        (_, Behaviour::SpotRotate { .. } | Behaviour::Shine { .. })
        | (Shape::Spot { .. } | Shape::SpotQuad { .. }, Behaviour::SpotLock { mode: 0, .. })
        | (Shape::Custom { angle: [_, 0.0, 0.0], .. }, _) => return None,
        (
            Shape::Spot { direction, .. }
            | Shape::SpotQuad { direction, .. }
            | Shape::Custom { direction, .. },
            _,
        ) => (direction, "give it a direction of length 1, such as 0,-1,0 for straight down"),
        (Shape::Parallel { vector, .. }, _) => {
            (vector, "give it a vector towards the light, such as 0,1000000,0 for straight above")
        }
        _ => return None,
    };
    direction.abs_diff_eq(Vec3::ZERO, 1e-6).then(|| {
        let message = format!("is a {} light with a direction of 0,0,0", light.shape);
        Finding::new("zero-direction", Warning, message, remedy)
    })
}

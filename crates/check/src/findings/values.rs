//! Values that the game cannot use. It also runs the checks of each light's other values.

use litview_lighting::broken_in_game;
use litview_lit::{Behaviour, Field, FogKind, Group, Layout, Light, ShadowFlags, State, Value};

use super::{aim, ranges, references, strength};
use crate::Severity::{Error, Warning};
use crate::TracedFinding;
use crate::subject::Subject;
use crate::trace::Traced;

const LAST_TYPE: u8 = 7;
const LAST_BEHAVIOUR: u8 = 16;

pub(super) fn check(subject: &Subject, group: &Group) -> Vec<TracedFinding> {
    let layout = subject.lit.layout;
    let has_fog = group.fog.kind != FogKind::Off;
    let fields = group.fields(layout).into_iter();
    let mut found: Vec<_> = fields
        .filter(|field| has_fog || field.info.section != "Fog")
        .filter_map(|field| not_finite("the group has", &field))
        .collect();
    found.extend(fog(group));
    for (index, light) in group.lights.iter().enumerate() {
        let mut of_light = Vec::from_iter(behaviour_code(light));
        if light.is_on() {
            let fields = light.fields(layout).into_iter();
            let fields = fields.filter_map(|field| in_use(field, light, layout));
            of_light.extend(fields.filter_map(|field| not_finite("has", &field)));
            of_light.extend(type_code(light).into_iter().chain(broken(light)));
            of_light.extend(strength::check(light, layout));
            if !layout.is_compact() {
                of_light.extend(aim::check(light));
                of_light.extend(references::check(subject, light));
                of_light.extend(ranges::check(light));
            }
        }
        found.extend(of_light.into_iter().map(|finding| finding.of_light(index, light)));
    }
    found
}

fn invalid(topic: &str, message: String, remedy: &str) -> TracedFinding {
    TracedFinding::new("invalid-value", Error, message, remedy).about(topic)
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

fn not_finite(lead: &str, Field { info, value, .. }: &Field) -> Option<TracedFinding> {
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

fn fog(Group { fog, .. }: &Group) -> Option<TracedFinding> {
    match fog.kind {
        FogKind::Off => None,
        FogKind::Unknown(code) => {
            let message = format!("fog type {code} is not one of the game's");
            Some(invalid("fog.type", message, "choose type 0, 2, 4, 5, 6 or 7"))
        }
        _ => (fog.end < fog.start).then(|| {
            let start = fog.start;
            let end = fog.end;
            let message = format!(
                "the fog ends at {end:.0} mm, before it starts at {start:.0} mm, so it thins with depth"
            );
            TracedFinding::new("fog-inverted", Warning, message, super::or_fix("swap its start and end"))
        }),
    }
}

fn type_code(light: &Light) -> Option<TracedFinding> {
    let code = light.shape.code();
    (code > LAST_TYPE).then(|| {
        let message = format!("has type {code}, so the game wipes it");
        invalid("type", message, "choose a type from 0 to 7")
    })
}

/// The game runs the behaviour of a light that is switched off too.
fn behaviour_code(light: &Light) -> Option<TracedFinding> {
    let code = light.behaviour.code();
    (code > LAST_BEHAVIOUR && light.state.contains(State::LIVE)).then(|| {
        let message = format!("has behaviour {code}, which overruns the game's table");
        invalid("behaviour", message, "choose a behaviour from 0 to 16")
    })
}

fn broken(light: &Light) -> Option<TracedFinding> {
    let name = light.behaviour.name();
    let trouble = broken_in_game(&light.behaviour)?;
    let message = format!("has the {name} behaviour: {trouble}");
    let remedy = "choose another behaviour, such as wave or path";
    Some(TracedFinding::new("broken-behaviour", Warning, message, remedy).about(name))
}

//! From a group to a glTF.

use glam::{Quat, Vec3};
use litview_lit::{Group, Light, Lit, ParentKind, Shape};
use serde_json::{Value, json};

use crate::extras::{self, Exported};
use crate::frame::{first_group, with_lights};
use crate::level::level;
use crate::punctual_light::{Kind, PunctualLight};
use crate::{Error, MOST_LIGHTS, order};

/// The first group of `lit` as a glTF in metres. [`only_group`](crate::only_group) picks another.
pub fn export(lit: &Lit) -> Result<String, Error> {
    let group = first_group(lit).ok_or(Error::NoGroup)?;
    if group.lights.len() > MOST_LIGHTS {
        return Err(Error::TooManyToWrite);
    }
    let (lights, mut nodes): (Vec<_>, Vec<_>) = (group.lights.iter().enumerate())
        .map(|(index, light)| {
            let exported = Exported::new(group, index, lit.layout);
            // On both, since programs differ in which of the two they keep.
            let extras = extras::of_light(light, &exported, lit.layout);
            let name = order::name(index, light);
            let lamp = &exported.lamp;
            let node = json!({
                "name": name,
                "translation": lamp.position.as_dvec3() / 1000.0,
                "rotation": Quat::from_rotation_arc(Vec3::NEG_Z, lamp.direction).normalize(),
                "extensions": { "KHR_lights_punctual": { "light": index } },
                "extras": extras,
            });
            (definition(lamp, &name, &extras), node)
        })
        .unzip();
    let frame = with_lights(&lit.laid_out(), Vec::new());
    nodes.push(json!({ "name": "LIT group", "extras": extras::of_frame(&frame) }));
    let mut root = json!({
        "asset": { "version": "2.0", "generator": "litview" },
        "scene": 0,
        "scenes": [{ "nodes": Vec::from_iter(0..nodes.len()) }],
        "nodes": nodes,
    });
    // The specification allows no empty list.
    if !lights.is_empty() {
        root["extensionsUsed"] = json!(["KHR_lights_punctual"]);
        root["extensions"] = json!({ "KHR_lights_punctual": { "lights": lights } });
    }
    Ok(format!("{root:#}\n"))
}

/// The lights that will not look in a glTF as they do in the game.
pub fn export_notes(group: &Group) -> Vec<String> {
    let note = |what: &str, is_one: fn(&Light) -> bool| {
        let lights = group.lights.iter().enumerate().filter(|(_, light)| is_one(light));
        let indices: Vec<_> = lights.map(|(index, _)| index.to_string()).collect();
        (!indices.is_empty()).then(|| format!("{what}: {}", indices.join(", ")))
    };
    let notes = [
        note("Lights that are off, shadows and local ambients have no power in the glTF", |it| {
            !it.is_on() || level(it).is_none()
        }),
        note("Lights with a parent stand at their offset from it, near the origin", |it| {
            !matches!(it.parent.kind, ParentKind::World | ParentKind::Unknown(_))
        }),
        note("Custom lights show as point lights", |it| matches!(it.shape, Shape::Custom { .. })),
    ];
    notes.into_iter().flatten().collect()
}

fn definition(lamp: &PunctualLight, name: &str, extras: &Value) -> Value {
    let mut light = json!({
        "name": name,
        "type": lamp.kind,
        "color": lamp.color,
        "intensity": lamp.intensity,
        "extras": extras,
    });
    if let Some(range) = lamp.range {
        light["range"] = json!(f64::from(range) / 1000.0);
    }
    if lamp.kind == Kind::Spot {
        // The game's cones fade all the way from the axis.
        let outer = f64::from(lamp.cone).to_radians();
        light["spot"] = json!({ "innerConeAngle": 0, "outerConeAngle": outer });
    }
    light
}

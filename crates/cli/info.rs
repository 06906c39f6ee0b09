//! `litview info`: what is in a room.

use std::fmt::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use glam::Vec3;
use litview_lit::{FogKind, Group, Light, Rgba, Value};
use litview_room::Room;
use serde::Serialize;

use crate::args::{RoomArg, SourceArgs};
use crate::output;

#[derive(Args)]
pub struct InfoArgs {
    #[command(flatten)]
    room: RoomArg,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: SourceArgs,
}

pub fn run(args: &InfoArgs) -> Result<ExitCode> {
    let room = args.source.open(&args.room.path)?;
    if args.json {
        output::print_json(&RoomJson::new(&room))
    } else {
        output::print(&describe(&room)?)
    }
}

fn describe(room: &Room) -> Result<String> {
    let (stored, lit) = (room.stored(), room.lit());
    let mut text =
        format!("{}: {} format, version {}\n", room.name(), stored.layout, stored.version);
    if lit.version != stored.version {
        writeln!(
            text,
            "The values are those after the game's upgrade to version {}.",
            lit.version
        )?;
    }
    let empty: Vec<_> = (0..lit.slots.len()).filter(|&slot| lit.group(slot).is_none()).collect();
    writeln!(text, "slots: {}, of which empty: {}", lit.slots.len(), output::list(&empty))?;
    for (slot, group) in room.groups() {
        writeln!(text, "\ngroup {slot}")?;
        text += &describe_group(group);
    }
    Ok(text)
}

fn describe_group(group: &Group) -> String {
    let rgb = |color: Rgba| format!("{}, {}, {}", color.r, color.g, color.b);
    let fog = match group.fog.kind {
        FogKind::Off => "off".into(),
        kind => format!(
            "{kind} from {} to {}, colour {}",
            Value::from(group.fog.start),
            Value::from(group.fog.end),
            rgb(group.fog.color)
        ),
    };
    let ambient = format!(
        "scenery {}; actors {}; effects {}",
        rgb(group.scenery_ambient),
        rgb(group.actor_ambient),
        rgb(group.effect_ambient)
    );
    let scale = format!("models {}; player {}", group.model_scale, group.player_scale);
    let settings = [
        ("fog", fog),
        ("ambient", ambient),
        ("scale", scale),
        ("lights", group.lights.len().to_string()),
    ];
    let mut text = output::table(&settings.map(|(name, value)| [name.into(), value]));

    if !group.lights.is_empty() {
        let header = [
            "#",
            "state",
            "type",
            "behaviour",
            "position",
            "radius",
            "colour",
            "intensity",
            "priority",
            "targets",
        ];
        let lights = group.lights.iter().enumerate().map(|(index, light)| {
            [
                index.to_string(),
                if light.is_on() { "on" } else { "off" }.into(),
                light.shape.to_string(),
                light.behaviour.to_string(),
                Value::from(light.position).to_string(),
                Value::from(light.radius).to_string(),
                Value::from(light.color).to_string(),
                Value::from(light.intensity).to_string(),
                light.priority.to_string(),
                Value::from(light.targets).to_string(),
            ]
        });
        text += &output::table(
            &[header.map(String::from)].into_iter().chain(lights).collect::<Vec<_>>(),
        );
    }
    text
}

#[derive(Serialize)]
struct RoomJson {
    format: String,
    version: u8,
    groups: Vec<Option<GroupJson>>,
    scenery: Option<()>,
}

#[derive(Serialize)]
struct GroupJson {
    scenery_ambient: [u8; 3],
    actor_ambient: [u8; 3],
    effect_ambient: [u8; 3],
    model_scale: &'static str,
    player_scale: &'static str,
    fog: FogJson,
    lights: Vec<LightJson>,
}

#[derive(Serialize)]
struct FogJson {
    r#type: &'static str,
    start: f32,
    end: f32,
    color: [u8; 3],
}

#[derive(Serialize)]
struct LightJson {
    on: bool,
    position: Vec3,
    radius: f32,
    color: [u8; 4],
    intensity: f32,
    r#type: &'static str,
    behaviour: &'static str,
    mask: u8,
    priority: u8,
    kind: u8,
}

impl RoomJson {
    fn new(room: &Room) -> Self {
        Self {
            format: room.stored().layout.to_string(),
            version: room.stored().version,
            groups: room
                .lit()
                .slots
                .iter()
                .map(|slot| slot.as_deref().map(GroupJson::new))
                .collect(),
            scenery: None,
        }
    }
}

impl GroupJson {
    fn new(group: &Group) -> Self {
        let fog = group.fog;
        Self {
            scenery_ambient: group.scenery_ambient.rgb(),
            actor_ambient: group.actor_ambient.rgb(),
            effect_ambient: group.effect_ambient.rgb(),
            model_scale: group.model_scale.name(),
            player_scale: group.player_scale.name(),
            fog: FogJson {
                r#type: fog.kind.name(),
                start: fog.start,
                end: fog.end,
                color: fog.color.rgb(),
            },
            lights: group.lights.iter().map(LightJson::new).collect(),
        }
    }
}

impl LightJson {
    fn new(light: &Light) -> Self {
        let Rgba { r, g, b, a } = light.color;
        Self {
            on: light.is_on(),
            position: light.position,
            radius: light.radius,
            color: [r, g, b, a],
            intensity: light.intensity,
            r#type: light.shape.name(),
            behaviour: light.behaviour.name(),
            mask: light.targets.bits(),
            priority: light.priority,
            kind: light.kind,
        }
    }
}

//! `litview info`: what is in a room.

mod json;

use std::fmt::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use litview_camera::Area;
use litview_editor::words;
use litview_lit::{FogKind, Group, Rgba, Value};
use litview_room::{Item, Room};

use crate::args::{RoomArg, SourceArgs};
use crate::output;
use json::{RoomJson, SceneryJson};

#[derive(Args)]
pub struct InfoArgs {
    #[command(flatten)]
    pub room: RoomArg,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub source: SourceArgs,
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
    let stored = room.stored();
    let lit = room.lit();
    let mut text =
        format!("{}: {} format, version {}\n", room.name(), stored.layout, stored.version);
    if lit.version != stored.version {
        let version = lit.version;
        writeln!(text, "The values are those after the game's upgrade to version {version}.")?;
    }
    if let Some(release) = room.release() {
        writeln!(text, "release: {release}")?;
    }
    if let Some(archive) = room.read_only_archive() {
        writeln!(text, "read only: {archive}")?;
    }
    let empty = (0..lit.slots.len()).filter(|&slot| lit.is_slot_empty(slot));
    writeln!(text, "slots: {}, of which empty: {}", lit.slots.len(), words::listed_or_none(empty))?;
    for (slot, damaged) in &lit.damaged {
        writeln!(text, "error: group {slot} is damaged: {damaged}")?;
    }
    if let Some(scenery) = SceneryJson::new(room) {
        let SceneryJson { source, pieces, triangles, props, textures, missing_textures } = scenery;
        writeln!(
            text,
            "scenery ({source}): pieces {pieces}, triangles {triangles}, textures {textures}, \
             of which missing {missing_textures}"
        )?;
        if props > 0 {
            writeln!(text, "props: {props}")?;
        }
    }
    if !room.light_areas().is_empty() {
        writeln!(text, "light areas: {}", room.light_areas().len())?;
    }
    for starts in room.enemy_starts().chunk_by(|a, b| a.list == b.list) {
        let list = &starts[0].list;
        let count = starts.len();
        let called = starts.iter().filter(|start| start.needs_script).count();
        writeln!(text, "enemy starts in {list}: {count}, of which a script calls {called}")?;
    }
    writeln!(text, "\nfiles")?;
    text += &output::table(room.inventory().iter().map(describe_file));
    if !room.cam().areas.is_empty() {
        writeln!(text, "\nareas, in search order")?;
        let header = ["area", "group", "camera", "attributes", "characters"].map(String::from);
        let areas = room.cam().areas.iter().map(|area| describe_area(room, area));
        text += &output::table([header].into_iter().chain(areas));
    }
    if !room.effect_lights().is_empty() {
        writeln!(text, "\nlights that effects create, which are not drawn")?;
        text += &output::table(room.effect_lights().iter().map(|light| [light.to_string()]));
    }
    for (slot, group) in room.groups() {
        writeln!(text, "\ngroup {slot}")?;
        text += &describe_group(group);
    }
    Ok(text)
}

fn describe_file(item: &Item) -> [String; 4] {
    let place = item.found.as_ref().map_or("missing".into(), |path| path.display().to_string());
    [item.kind.to_string(), item.name.clone(), place, item.problem.clone().unwrap_or_default()]
}

fn describe_area(room: &Room, area: &Area) -> [String; 5] {
    let slot = room.slot_in_force(area.slot());
    [
        area.label(),
        if slot == area.slot() { slot.to_string() } else { format!("{slot} (fallback)") },
        area.camera.as_ref().map_or("none".into(), |camera| camera.kind.to_string()),
        area.attributes.words().join(", "),
        words::listed(area.characters.members()),
    ]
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
    let mut text = output::table(settings.map(|(name, value)| [name.into(), value]));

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
        text += &output::table([header.map(String::from)].into_iter().chain(lights));
    }
    text
}

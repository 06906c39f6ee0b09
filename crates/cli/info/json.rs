//! What `info --json` prints.

use glam::{Vec2, Vec3};
use litview_camera::Area;
use litview_edit::{LampId, Lamps};
use litview_lit::{Group, Light, Rgba};
use litview_room::{EffectLight, EffectStart, Geometry, Room};
use litview_scenery::Release;
use serde::Serialize;

#[derive(Serialize)]
pub struct RoomJson {
    format: String,
    version: u8,
    /// `null` without an SMD that shows it.
    release: Option<&'static str>,
    /// Whether the lights lie in an archive that litview cannot write.
    read_only_archive: bool,
    groups: Vec<Option<GroupJson>>,
    /// The slots that are `null` in `groups` because their group is damaged.
    damaged_groups: Vec<usize>,
    scenery: Option<SceneryJson>,
    areas: Vec<AreaJson>,
    /// How many the SAR has.
    light_areas: usize,
    /// How many the install's lists have in this room.
    enemy_starts: usize,
    effect_lights: Vec<EffectLightJson>,
}

#[derive(Serialize)]
struct EffectLightJson {
    file: String,
    effect: u16,
    start: &'static str,
    /// The EAR area, if `start` is `area`.
    area: Option<u16>,
    /// The LIT that has the light which is copied: `core` or `room`.
    source: &'static str,
    group: u8,
    light: u8,
    driven: bool,
}

#[derive(Serialize)]
struct AreaJson {
    number: i8,
    suffix: i8,
    /// After any fallback.
    group: usize,
    enabled: bool,
    attributes: u8,
    characters: u8,
    base: f32,
    height: f32,
    corners: Vec<Vec2>,
    camera: Option<String>,
}

#[derive(Serialize)]
pub struct SceneryJson {
    pub source: &'static str,
    pub pieces: usize,
    pub triangles: usize,
    /// Those that are drawn. They count neither as pieces nor for the triangles.
    pub props: usize,
    pub textures: usize,
    pub missing_textures: usize,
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
    /// The same for the copies of one lamp across groups.
    lamp: usize,
    /// `null` if the lamp has none.
    name: Option<String>,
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
    pub fn new(room: &Room) -> Self {
        let group = |slot| Some(GroupJson::new(room.lit().group(slot)?, slot, room.lamps()));
        Self {
            format: room.stored().layout.to_string(),
            version: room.stored().version,
            release: room.release().map(release_name),
            read_only_archive: room.read_only_archive().is_some(),
            groups: (0..room.lit().slots.len()).map(group).collect(),
            damaged_groups: room.lit().damaged.keys().copied().collect(),
            scenery: SceneryJson::new(room),
            areas: room.cam().areas.iter().map(|area| AreaJson::new(room, area)).collect(),
            light_areas: room.light_areas().len(),
            enemy_starts: room.enemy_starts().len(),
            effect_lights: room.effect_lights().iter().map(EffectLightJson::new).collect(),
        }
    }
}

fn release_name(release: Release) -> &'static str {
    match release {
        Release::Pc2014 => "pc-2014",
        Release::Xbox360 => "xbox-360",
        Release::GameCube => "gamecube",
        Release::Ps2 => "ps2",
        Release::Pc2007 => "pc-2007",
        Release::Ps4 => "ps4",
    }
}

impl EffectLightJson {
    fn new(light: &EffectLight) -> Self {
        let (start, area) = match light.start {
            EffectStart::Always => ("always", None),
            EffectStart::InArea(area) => ("area", Some(area)),
            EffectStart::OnTorch => ("torch", None),
            EffectStart::ByCode => ("code", None),
        };
        Self {
            file: light.file.clone(),
            effect: light.effect,
            start,
            area,
            source: if light.copies.is_in_core { "core" } else { "room" },
            group: light.copies.group,
            light: light.copies.index,
            driven: light.is_driven,
        }
    }
}

impl AreaJson {
    fn new(room: &Room, area: &Area) -> Self {
        Self {
            number: area.number,
            suffix: area.suffix,
            group: room.slot_in_force(area.slot()),
            enabled: area.enabled,
            attributes: area.attributes.bits(),
            characters: area.characters.bits(),
            base: area.base,
            height: area.height,
            corners: area.corners.clone(),
            camera: area.camera.as_ref().map(|camera| camera.kind.to_string()),
        }
    }
}

impl SceneryJson {
    pub fn new(room: &Room) -> Option<Self> {
        Some(Self {
            source: match room.geometry() {
                Geometry::Scenery => "smd",
                Geometry::SceneFile => "scene",
                Geometry::Collision => "collision",
                Geometry::TiledFloor => return None,
            },
            pieces: room.scenery().own_pieces().len(),
            triangles: room.scenery().triangle_count(),
            props: room.drawn_prop_count(),
            textures: room.texture_counts().in_use,
            missing_textures: room.texture_counts().missing,
        })
    }
}

impl GroupJson {
    fn new(group: &Group, slot: usize, lamps: &Lamps) -> Self {
        let fog = group.fog;
        let lights = group.lights.iter().zip(lamps.in_slot(slot));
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
            lights: lights
                .map(|(light, &lamp)| LightJson::new(light, lamp, lamps.name(lamp)))
                .collect(),
        }
    }
}

impl LightJson {
    fn new(light: &Light, lamp: LampId, name: Option<&str>) -> Self {
        let Rgba { r, g, b, a } = light.color;
        Self {
            lamp: lamp.number(),
            name: name.map(Into::into),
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

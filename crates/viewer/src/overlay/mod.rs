//! The cap overlay: what `overlay.wgsl` is told about the lights.

use bevy::prelude::*;
use bevy::shader::load_shader_library;
use bytemuck::{Pod, Zeroable};
use litview_check::carried_everywhere;
use litview_editor::{Editor, Lighting, LitModel, palette};
use litview_lighting::{Model, ModelId, Pressure, candidates};

/// The most lights that are tried at each pixel of the floor. The game's pool holds 100.
const MOST_LIGHTS: usize = 256;

/// The bits of a model's overlay word, above its pressure.
const RULES_DIFFER: u32 = 4;
const IS_SCENERY: u32 = 8;

/// Makes the overlay's shader available to the room's.
pub(crate) fn plugin(app: &mut App) {
    load_shader_library!(app, "overlay.wgsl");
}

/// What a character would get anywhere on the floor.
#[derive(Default)]
pub(crate) struct CapMap {
    pub scale: Scale,
    /// The lights for its class, in the order in which the rules keep them.
    pub reaches: Vec<Reach>,
}

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(crate) struct Scale {
    colors: [Vec4; 3],
    cap: u32,
    other_cap: u32,
    light_count: u32,
    character_size: f32,
}

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(crate) struct Reach {
    position: Vec3,
    radius: f32,
    /// The light's place in the order of the other rule set.
    other_rank: u32,
    padding: [u32; 3],
}

impl CapMap {
    pub fn new(editor: &Editor) -> Self {
        let Lighting { rules, lights, figure, .. } = editor.lighting();
        let lights = carried_everywhere(lights, &figure.model);
        let mut lights = candidates(&lights, editor.choices().figure.class);
        lights.truncate(MOST_LIGHTS);
        lights.sort_by_key(|light| rules.other().rank(light));
        let mut ranked: Vec<_> = (0..).zip(lights).collect();
        ranked.sort_by_key(|(_, light)| rules.rank(light));
        let reaches: Vec<_> = ranked
            .into_iter()
            .map(|(other_rank, light)| Reach {
                position: light.position.unwrap_or_default(),
                radius: light.radius,
                other_rank,
                ..default()
            })
            .collect();
        let color =
            |pressure| (Vec3::from(palette::pressure(pressure).map(f32::from)) / 255.0).extend(1.0);
        let scale = Scale {
            colors: [Pressure::Under, Pressure::At, Pressure::Over].map(color),
            cap: rules.cap as u32,
            other_cap: rules.other().cap as u32,
            light_count: reaches.len() as u32,
            character_size: Model::CHARACTER_SIZE,
        };
        Self { scale, reaches }
    }
}

/// How the overlay tints one model.
pub(crate) fn model_word(lighting: &Lighting, lit: &LitModel) -> u32 {
    let differs = lighting.under_other_rules(lit).is_some();
    let is_scenery = matches!(lit.model.id, Some(ModelId::Piece(_)));
    lit.pressure as u32 + u32::from(differs) * RULES_DIFFER + u32::from(is_scenery) * IS_SCENERY
}

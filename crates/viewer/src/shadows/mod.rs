//! What `shadow.wgsl` is told of the figure and the lights that give it a shadow.

use bevy::prelude::*;
use bevy::shader::load_shader_library;
use bytemuck::{Pod, Zeroable};
use litview_editor::dummy::limbs;
use litview_editor::{Editor, Figure, Layer};
use litview_lighting::{Projection, Silhouette, figure_shadows};

const MOST_SHADOWS: usize = 8;
/// In millimetres.
const BLOB_RADIUS: f32 = 150.0;

/// Makes the shadows' shader available to the room's.
pub(crate) fn plugin(app: &mut App) {
    load_shader_library!(app, "shadow.wgsl");
}

#[derive(Default)]
pub struct Shadows {
    pub casters: Vec<Caster>,
    /// The whole figure, then its limbs, then the blobs at its joints.
    pub limbs: Vec<[Vec4; 2]>,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Caster {
    source: Vec4,
    darkness: f32,
    softness: f32,
    first_limb: u32,
    limb_count: u32,
}

impl Shadows {
    pub fn new(editor: &Editor) -> Self {
        let choices = editor.choices();
        let lighting = editor.lighting();
        if !choices.shows(Layer::Figure) || !choices.view.has_effects() {
            return default();
        }
        let place = |end: Vec4| choices.figure.placement().point(end.xyz()).extend(end.w);
        let whole = [0.0, Figure::HEIGHT].map(|height| Vec4::new(0.0, height, 0.0, 600.0));
        let blobs = limbs().map(|[_, joint]| [joint.with_w(BLOB_RADIUS); 2]);
        let limb_count = limbs().count() as u32;

        let shadows = figure_shadows(editor.group(), &lighting.lights, &lighting.figure.model);
        let shown = shadows.into_iter().filter(|shadow| choices.shows_light(shadow.light));
        let casters = shown.take(MOST_SHADOWS).map(|shadow| {
            let (first_limb, softness) = match shadow.kind {
                Silhouette::Normal => (1, 15.0),
                Silhouette::Foot => (1 + limb_count, BLOB_RADIUS),
            };
            let source = match shadow.projection {
                Projection::From(point) => point.extend(1.0),
                Projection::Along(way) => (-way).extend(0.0),
            };
            Caster { source, darkness: shadow.darkness, softness, first_limb, limb_count }
        });
        let limbs = [whole].into_iter().chain(limbs()).chain(blobs).map(|ends| ends.map(place));
        Self { casters: casters.collect(), limbs: limbs.collect() }
    }
}

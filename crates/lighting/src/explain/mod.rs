//! Why one point of one model has the colour that it has.

mod baked;
mod falloff;
mod left_out;
mod light_area;
mod order;
mod surface;
mod used;

use glam::{IVec3, Quat, U8Vec3, Vec3};
use litview_base::words::listed;
use litview_lit::{FogKind, Group};

use crate::illumination::class_ambient;
use crate::{Atmosphere, Illumination, LiveLight, Model, Rejection, Rules, Selection};
use crate::{Shine, SpecularMode, brightness, illuminate, pixel, tint_player};
pub use falloff::falloff;
pub use surface::{Corner, Surface};

/// A group at one frame.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The group, for its ambient colours and scales.
    pub group: &'a Group,
    /// The group's lights at this frame.
    pub lights: &'a [LiveLight],
    /// The cap, and how lights are chosen under it.
    pub rules: Rules,
    /// Takes camera space, which looks along −Z, to the world.
    pub camera_rotation: Quat,
}

/// What every light does at one point, and how the colour there comes about.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// One for each light, in index order.
    pub verdicts: Vec<Verdict>,
    /// The steps from the base colour to the pixel, in order.
    pub terms: Vec<Term>,
    /// The pixel, which is the last term's colour.
    pub color: [u8; 3],
}

/// What became of one light.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The light's index in its group.
    pub light: usize,
    /// Whether the model gets it, and why.
    pub fate: Fate,
    /// Such as "out of range by 340 mm".
    pub sentence: String,
    /// Such as "raise its radius to 3340 mm". A light that shines on the point has none, and nor
    /// has any light for a baked piece.
    pub remedy: Option<String>,
}

/// A [`Verdict`] in figures. As a `&str`, it is `used`, `dropped` or `rejected`.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Fate {
    /// The model has the light.
    Used {
        /// The levels that it adds before the clamp. For a local ambient, its raise.
        contribution: [i32; 3],
        /// Its share of the brightness before the clamp, from 0 to 1.
        share: f32,
    },
    /// It qualifies, but the cap leaves no room.
    Dropped {
        /// The lights that beat it: first those with a better priority, then those with a lower index.
        beaten_by: Vec<usize>,
    },
    /// It fails a test.
    Rejected(Rejection),
}

/// One step of the sum.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Term {
    /// The step's label, such as `Clamp`.
    pub name: &'static str,
    /// The colour after this step. Before the clamp it can lie outside 0 to 255.
    pub rgb: [i32; 3],
    /// What the step did, in words.
    pub remark: String,
}

/// The question, with what the rules make of it.
struct Explainer<'a> {
    scene: Scene<'a>,
    model: &'a Model,
    selection: &'a Selection,
    surface: &'a Surface,
    lit: Illumination,
}

impl Explanation {
    /// Explains `surface`, a point of `model`. `selection` must come from the scene's lights.
    pub fn new(scene: Scene, model: &Model, selection: &Selection, surface: &Surface) -> Self {
        let lit =
            illuminate(scene.group, scene.lights, model, &selection.used, scene.camera_rotation);
        let explainer = Explainer { scene, model, selection, surface, lit };
        let find = |index| LiveLight::find(scene.lights, index);

        let used = selection.used.iter().filter_map(|&index| find(index));
        let used: Vec<_> = used.map(|light| (light, explainer.contribution(light))).collect();
        let gain = |levels| brightness(levels).max(0.0);
        let base = explainer.base(class_ambient(scene.group, model)) + explainer.added_by_prop();
        let base = gain(base);
        let total = base + used.iter().map(|&(_, levels)| gain(levels)).sum::<f32>();
        let share = |part: f32| if total > 0.0 { part / total } else { 0.0 };

        let used =
            used.iter().map(|&(light, levels)| explainer.used(light, levels, share(gain(levels))));
        let dropped =
            selection.dropped.iter().filter_map(|&index| Some(explainer.dropped(find(index)?)));
        let rejected = selection.rejected.iter();
        let rejected =
            rejected.filter_map(|&(index, why)| Some(explainer.rejected(find(index)?, why)));
        let mut verdicts: Vec<_> = used.chain(dropped).chain(rejected).collect();
        verdicts.sort_by_key(|verdict| verdict.light);
        verdicts.iter_mut().for_each(|verdict| explainer.mention_light_area(verdict));

        let (terms, color) = match model.baked {
            Some(baked) => explainer.baked_sum(baked),
            None => explainer.sum(),
        };
        Self { verdicts, terms, color }
    }

    /// Adds the fog at a depth along the view axis, as the last term.
    #[must_use]
    pub fn with_fog(mut self, atmosphere: &Atmosphere, depth: f32) -> Self {
        let remark = match atmosphere.kind {
            FogKind::Off => "off".to_owned(),
            _ => {
                let percent = 100.0 * atmosphere.density(depth);
                format!(
                    "{percent:.0} % of {} at a depth of {depth:.0} mm",
                    listed(atmosphere.color)
                )
            }
        };
        self.color = atmosphere.apply(self.color, depth);
        self.terms.push(term("Fog", levels(self.color), remark));
        self
    }
}

impl Explainer<'_> {
    /// The vertex colour, or else this ambient.
    fn base(&self, ambient: [u8; 3]) -> Vec3 {
        self.surface.blend(|corner| levels(corner.color.unwrap_or(ambient)))
    }

    /// The ambient after the local ambient lights, and before a prop adds to it.
    fn raised_ambient(&self) -> [u8; 3] {
        self.lit.ambient.map(|level| level.wrapping_sub(self.model.added_ambient))
    }

    /// What a prop's own grey level changes at the point. A sum beyond 255 makes it negative.
    fn added_by_prop(&self) -> Vec3 {
        self.base(self.lit.ambient) - self.base(self.raised_ambient())
    }

    /// The terms up to the fog, and the pixel that they end in.
    fn sum(&self) -> (Vec<Term>, [u8; 3]) {
        let Self { surface, lit, .. } = self;
        let at_corner = |corner: &Corner| {
            let lights = lit.hardware_lights.iter().map(|hardware| corner.light_from(hardware));
            levels(corner.color.unwrap_or(lit.ambient)) + lights.sum::<Vec3>()
        };
        let sum = surface.blend(at_corner);
        let clamped = surface.blend(|corner| at_corner(corner).clamp(Vec3::ZERO, levels([255; 3])));
        let tinted = surface.blend(|corner| {
            levels(lit.vertex_color(corner.position, corner.normal, corner.color, surface.material))
        });
        let shaded = tinted.round().as_u8vec3().to_array();
        let textured = pixel(shaded, surface.texel, 1);
        let shiny = surface.shine.map_or(textured, |shine| shine.apply(textured, shaded));
        let unscaled = surface.player_tint.map_or(shiny, |tint| tint_player(shiny, tint));
        let color = unscaled.map(|level| level.saturating_mul(lit.scale));

        let ambient = class_ambient(self.scene.group, self.model);
        let base = self.base(lit.ambient);
        let mut terms = if surface.has_colors() {
            vec![term("Vertex colour", base, "takes the place of the ambient")]
        } else {
            vec![term("Ambient", levels(ambient), "the group's, for this class of model")]
        };
        if !surface.has_colors() && self.raised_ambient() != ambient {
            let raised = levels(self.raised_ambient());
            terms.push(term("Local ambient", raised, "the highest of each channel"));
        }
        if !surface.has_colors() && self.model.added_ambient != 0 {
            let mut remark = format!("this prop adds {}", self.model.added_ambient);
            if self.added_by_prop().min_element() < 0.0 {
                remark += ", and a sum above 255 starts again from 0";
            }
            terms.push(term("Prop ambient", base, remark));
        }
        let lost = match (sum - clamped).round().as_ivec3() {
            IVec3::ZERO => "nothing is lost".to_owned(),
            lost => format!("{} is lost outside 0 to 255", listed(lost.to_array())),
        };
        let added = listed((sum - base).round().as_ivec3().to_array());
        terms.extend([
            term("Lights", sum, format!("{added} from {} in use", lit.hardware_lights.len())),
            term("Clamp", clamped, lost),
            term("SMX colour", tinted, format!("times {} out of 255", listed(surface.material))),
            term("Texel", levels(textured), format!("times {} out of 255", listed(surface.texel))),
        ]);
        if let Some(shine) = surface.shine {
            terms.push(term("Specular", levels(shiny), shine_remark(shine)));
        }
        if let Some(tint) = surface.player_tint {
            let remark = format!("times twice {} out of 255", listed(tint));
            terms.push(term("Player's map", levels(unscaled), remark));
        }
        terms.push(term("Colour scale", levels(color), format!("times {}", lit.scale)));
        (terms, color)
    }
}

fn shine_remark(shine: Shine) -> String {
    let [red, green, blue, alpha] = shine.texel;
    match shine.specular.mode {
        SpecularMode::Add => format!(
            "plus the light times {} and the sphere map's {}",
            listed(shine.specular.color),
            listed([red, green, blue])
        ),
        SpecularMode::Brighten => format!("plus {alpha} out of 255 of itself, by the sphere map"),
    }
}

fn term(name: &'static str, rgb: Vec3, remark: impl Into<String>) -> Term {
    Term { name, rgb: rgb.round().as_ivec3().to_array(), remark: remark.into() }
}

fn levels(rgb: [u8; 3]) -> Vec3 {
    U8Vec3::from(rgb).as_vec3()
}

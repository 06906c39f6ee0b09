//! From a glTF to a group.

use std::sync::Arc;

use glam::Vec3;
use litview_lit::{ColorScale, Group, Layout, Light, Lit};

use crate::changes::{Change, is_close};
use crate::document::{self, Contents, Found};
use crate::frame::{first_group, with_lights};
use crate::lamp::{Kind, LUMENS_PER_WATT, Lamp};
use crate::order::{self, Claim};
use crate::{Error, new_group, scale_for};

/// What a white surface shows where no light reaches. glTF has no ambient light.
const AMBIENT: f32 = 0.25;
/// No Unitless scene is likely to have a sun above 50 W/m² or a lamp above 3800 W, and no Standard
/// one to have only suns under 0.07 W/m² and lamps under 5.5 W.
const MOST_UNITLESS_LUX: f32 = 50.0;
const MOST_UNITLESS_CANDELA: f32 = 300.0;

/// The lights of a glTF or GLB.
#[derive(Clone, Debug)]
pub struct Import(Contents);

/// The LIT light that a glTF light stands for.
struct Source {
    light: Light,
    exported: Lamp,
    scale: ColorScale,
}

impl Import {
    /// `unit` is the millimetres in one unit of the file, by default 1000.
    pub fn read(bytes: &[u8], unit: Option<f32>) -> Result<Self, Error> {
        let unit = unit.filter(|unit| unit.is_normal() && *unit > 0.0).unwrap_or(1000.0);
        document::read(bytes, unit.into()).map(Self).map_err(Error)
    }

    /// Whether its scene has a mesh.
    pub fn has_geometry(&self) -> bool {
        self.0.has_geometry
    }

    /// Fails if there are no lights, unless the group that was exported had none either.
    pub fn expect_lights(&self) -> Result<(), Error> {
        if self.0.lights.is_empty() && self.0.frame.as_ref().is_none_or(|it| it.max_lights > 0) {
            return Err(Error(
                "it has no lights; in Blender's export, tick Punctual Lights".into(),
            ));
        }
        Ok(())
    }

    /// A file of one group, and notes of what was assumed or could not be carried.
    pub fn to_lit(&self) -> (Lit, Vec<String>) {
        let frame = self.0.frame.clone().unwrap_or_else(|| self.new_frame());
        let group = first_group(&frame).cloned().unwrap_or_default();
        let (lights, mut notes) = self.lights_for(&group, frame.layout);
        notes.extend(self.expect_lights().err().map(|cause| format!("The glTF is dark: {cause}")));
        if self.0.frame.is_none() {
            notes.push("glTF has no ambient light or fog: the group gets a grey ambient".into());
        }
        let count = lights.len();
        let mut lit = with_lights(&frame, lights);
        if count != self.exported_count() || self.0.frame.is_none() {
            lit.max_lights = u8::try_from(count).unwrap_or(u8::MAX);
        }
        (lit, notes)
    }

    /// The lights to put in place of those of `group`, each at the index that it was exported with.
    pub fn lights_for(&self, group: &Group, layout: Layout) -> (Vec<Light>, Vec<String>) {
        let sources = self.sources(group, layout);
        let (gain, mut notes) = (self.gain(&sources), self.notes(&sources));
        let claims = self.0.lights.iter().zip(sources).map(|(found, source)| {
            let (name, index, after) = (&*found.name, found.index(), found.lamp_with(gain));
            let Some(Source { mut light, exported: before, scale }) = source else {
                let light = after.beam().fit(group.model_scale, name, &mut notes);
                return Claim { light, name, index, moved: 0.0 };
            };
            Change { name, before, after, scale }.apply(&mut light, &mut notes);
            Claim { light, name, index, moved: before.position.distance(after.position) }
        });
        let claims = claims.collect();
        (order::arrange(claims, self.exported_count(), &group.lights, &mut notes), notes)
    }

    fn new_frame(&self) -> Lit {
        let original = self.0.lights.iter().find_map(|found| found.original.as_ref());
        let layout = original.map_or(Layout::Pc, |it| it.lit.layout);
        let scale = original.map(|it| it.exported.scale()).unwrap_or_else(|| {
            let gain = self.gain(&[]);
            scale_for(self.0.lights.iter().map(|found| found.lamp_with(gain).beam()))
        });
        Lit::new(layout, vec![Some(Arc::new(new_group(Vec3::splat(AMBIENT), scale)))])
    }

    fn exported_count(&self) -> usize {
        let originals = self.0.lights.iter().flat_map(|found| &found.original);
        originals.map(|it| it.exported.count).max().unwrap_or(0)
    }

    /// A light that has lost its extras, but not its name, stands for that light of `group`.
    fn sources(&self, group: &Group, layout: Layout) -> Vec<Option<Source>> {
        let source = |found: &Found| {
            Some(if let Some(original) = &found.original {
                let (exported, scale) = (original.exported.lamp, original.exported.scale());
                Source { light: original.light(layout)?, exported, scale }
            } else {
                let (light, scale) = (group.lights.get(found.index()?)?.clone(), group.model_scale);
                Source { exported: Lamp::of(&light, scale), light, scale }
            })
        };
        self.0.lights.iter().map(source).collect()
    }

    /// What turns the file's intensities into candela and lux. It does not say which mode wrote it.
    fn gain(&self, sources: &[Option<Source>]) -> f32 {
        let pairs = self.0.lights.iter().zip(sources);
        let known: Vec<_> = pairs
            .filter_map(|(found, it)| Some((it.as_ref()?.exported.intensity, found.lamp.intensity)))
            .filter(|&(before, _)| before > 0.0)
            .collect();
        let unchanged = |gain| known.iter().filter(|(old, new)| is_close(*old, new * gain)).count();
        let is_faint = |Found { lamp, .. }: &Found| match lamp.kind {
            Kind::Directional => lamp.intensity <= MOST_UNITLESS_LUX,
            Kind::Point | Kind::Spot => lamp.intensity <= MOST_UNITLESS_CANDELA,
        };
        let is_unitless = if self.0.lights.iter().any(|found| found.index().is_some()) {
            unchanged(LUMENS_PER_WATT) > unchanged(1.0)
        } else {
            self.0.lights.iter().all(is_faint)
        };
        if is_unitless { LUMENS_PER_WATT } else { 1.0 }
    }

    fn notes(&self, sources: &[Option<Source>]) -> Vec<String> {
        let note = |what: &str, is_one: &dyn Fn(&Found, bool) -> bool| {
            let pairs = self.0.lights.iter().zip(sources);
            let pairs = pairs.filter(|(found, source)| is_one(found, source.is_none()));
            let names: Vec<_> = pairs.map(|(found, _)| &*found.name).collect();
            let more = names.len().checked_sub(8).filter(|&more| more > 0);
            let more = more.map(|more| format!(" and {more} more")).unwrap_or_default();
            let shown = names[..names.len().min(8)].join(", ");
            (!names.is_empty()).then(|| format!("{what}: {shown}{more}"))
        };
        let mode = if self.gain(sources) == 1.0 { "Standard" } else { "Unitless" };
        let fitted = format!(
            "The game's falloff differs, so these match Blender's {mode} watts at half their radius"
        );
        let notes = [
            note(&fitted, &|_, is_new| is_new),
            note("These have no range, so their radius follows from their power", &|it, is_new| {
                is_new && it.lamp.range.is_none() && it.lamp.kind != Kind::Directional
            }),
            note("The game's cones fade from the axis, so these lose their hard edge", &|it, _| {
                it.has_hard_edge
            }),
            note(
                "These have lost their LIT fields; in Blender's export, tick Custom Properties",
                &|it, is_new| is_new && it.original.is_none() && it.index().is_some(),
            ),
            note("The LIT fields of these do not fit this format", &|it, is_new| {
                is_new && it.original.is_some()
            }),
        ];
        notes.into_iter().flatten().collect()
    }
}

impl Found {
    fn index(&self) -> Option<usize> {
        self.original.as_ref().map(|it| it.exported.index).or_else(|| order::index_in(&self.name))
    }

    fn lamp_with(&self, gain: f32) -> Lamp {
        Lamp { intensity: self.lamp.intensity * gain, ..self.lamp }
    }
}

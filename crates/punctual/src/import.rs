//! From a glTF to a group.

use std::sync::Arc;

use glam::Vec3;
use litview_base::words::first_few;
use litview_lit::{ColorScale, Group, Layout, Light, Lit};

use crate::changes::{Change, is_close};
use crate::document::{self, Contents, SceneLight};
use crate::emitter::Emitter;
use crate::fit::too_bright;
use crate::frame::{first_group, with_lights};
use crate::order::{self, UnplacedLight};
use crate::punctual_light::PunctualLight;
use crate::scene_fit::{self, Fitted, GroupLevels};
use crate::{Error, LightUnits, new_group};

/// What a white surface shows where no light reaches. glTF has no ambient light.
const AMBIENT: f32 = 0.25;
/// The same for scenery under lights made in Blender, where any more would wash their picture out.
const DIM_AMBIENT: f32 = 8.0 / 255.0;
/// A note names at most this many lights.
const MOST_NAMES: usize = 8;

/// The lights of a glTF or GLB.
#[derive(Clone, Debug)]
pub struct Import {
    contents: Contents,
    /// What the user said that the lighting mode is.
    units: Option<LightUnits>,
    triangles: Vec<[Vec3; 3]>,
}

/// The LIT light that a glTF light stands for.
struct Source {
    light: Light,
    exported: PunctualLight,
    scale: ColorScale,
}

impl Import {
    /// `unit` is the millimetres in one unit of the file, by default 1000.
    pub fn read(bytes: &[u8], unit: Option<f32>) -> Result<Self, Error> {
        let unit = unit.filter(|unit| unit.is_normal() && *unit > 0.0).unwrap_or(1000.0);
        let contents = document::read(bytes, unit.into())?;
        Ok(Self { contents, units: None, triangles: Vec::new() })
    }

    /// Says which lighting mode wrote the file. With `None` it is Standard, unless lights that
    /// litview exported prove otherwise.
    #[must_use]
    pub fn with_units(self, units: Option<LightUnits>) -> Self {
        Self { units, ..self }
    }

    /// Gives the surfaces that lights made in Blender are fitted to: triangles in millimetres, which
    /// run anticlockwise when seen from the front. Without any, a surface is assumed 2 m away.
    #[must_use]
    pub fn with_surfaces(self, triangles: Vec<[Vec3; 3]>) -> Self {
        Self { triangles, ..self }
    }

    /// Whether it has meshes, and lights that would be fitted to them.
    pub fn needs_surfaces(&self) -> bool {
        self.has_geometry() && self.has_new_lights()
    }

    /// Whether its scene has a mesh.
    pub fn has_geometry(&self) -> bool {
        self.contents.has_geometry
    }

    /// Fails if there are no lights, unless the group that was exported had none either.
    pub fn expect_lights(&self) -> Result<(), Error> {
        if self.contents.lights.is_empty()
            && self.contents.frame.as_ref().is_none_or(|it| it.max_lights > 0)
        {
            return Err(Error::NoLights);
        }
        Ok(())
    }

    /// A file of one group, and notes of what was assumed or could not be carried.
    pub fn to_lit(&self) -> (Lit, Vec<String>) {
        let frame = self.contents.frame.clone().unwrap_or_else(|| self.new_frame());
        let ambient = if self.contents.frame.is_none() { DIM_AMBIENT } else { 0.0 };
        let group = first_group(&frame).cloned().unwrap_or_default();
        let (lights, mut notes) = self.lights_over(ambient, &group, frame.layout);
        notes.extend(self.expect_lights().err().map(|cause| format!("The glTF is dark: {cause}")));
        if self.contents.frame.is_none() {
            notes.push("glTF has no ambient light or fog: the group gets a plain ambient".into());
        }
        let count = lights.len();
        let mut lit = with_lights(&frame, lights);
        if count != self.exported_count() || self.contents.frame.is_none() {
            lit.max_lights = u8::try_from(count).unwrap_or(u8::MAX);
        }
        (lit, notes)
    }

    /// The lights to put in place of those of `group`, each at the index that it was exported with.
    pub fn lights_for(&self, group: &Group, layout: Layout) -> (Vec<Light>, Vec<String>) {
        self.lights_over(0.0, group, layout)
    }

    /// `ambient` is the part of Blender's picture that the group's ambient stands for.
    fn lights_over(
        &self,
        ambient: f32,
        group: &Group,
        layout: Layout,
    ) -> (Vec<Light>, Vec<String>) {
        let sources = self.sources(group, layout);
        let units = self.units(&sources);
        let fitted =
            self.fit_new_lights(&sources, GroupLevels { scale: group.model_scale, ambient });
        let mut notes = self.notes(&sources, &fitted);

        let mut unplaced = Vec::new();
        for ((found, source), fitted) in self.contents.lights.iter().zip(sources).zip(fitted) {
            let name = &*found.name;
            let index = found.index();
            if let Some(Source { mut light, exported: before, scale }) = source {
                let after = units.to_standard(found.lamp);
                Change { name, before, after, scale }.apply(&mut light, &mut notes);
                let moved = before.position.distance(after.position);
                unplaced.push(UnplacedLight { light, name, index, moved });
            } else if let Some(Fitted { light, is_too_weak, .. }) = fitted {
                notes.extend(is_too_weak.then(|| too_bright(name)));
                unplaced.push(UnplacedLight { light, name, index, moved: 0.0 });
            }
        }
        (order::arrange(unplaced, self.exported_count(), &group.lights, &mut notes), notes)
    }

    /// For each light, its fit if it has no source.
    fn fit_new_lights(
        &self,
        sources: &[Option<Source>],
        levels: GroupLevels,
    ) -> Vec<Option<Fitted>> {
        let units = self.units(sources);
        let new = self.contents.lights.iter().zip(sources).filter(|(_, source)| source.is_none());
        let emitters: Vec<_> = new
            .map(|(found, _)| Emitter { lamp: units.to_standard(found.lamp), blend: found.blend })
            .collect();
        let mut fitted = scene_fit::fit(&emitters, &self.triangles, levels).into_iter();
        sources.iter().map(|source| if source.is_none() { fitted.next() } else { None }).collect()
    }

    fn has_new_lights(&self) -> bool {
        self.contents.lights.iter().any(|found| found.original.is_none())
    }

    fn new_frame(&self) -> Lit {
        let original = self.contents.lights.iter().find_map(|found| found.original.as_ref());
        let layout = original.map_or(Layout::Pc, |it| it.lit.layout);
        let scale = original.map_or_else(|| self.needed_scale(), |it| it.exported.scale());
        let mut group = new_group(Vec3::splat(AMBIENT), scale);
        if self.has_new_lights() {
            group.scenery_ambient = new_group(Vec3::splat(DIM_AMBIENT), scale).scenery_ambient;
        }
        Lit::new(layout, vec![Some(Arc::new(group))])
    }

    /// ×2, which leaves room to brighten a texture, unless a light needs ×4.
    fn needed_scale(&self) -> ColorScale {
        let sources = self.sources(&Group::default(), Layout::Pc);
        let levels = GroupLevels { scale: ColorScale::X2, ambient: DIM_AMBIENT };
        let fitted = self.fit_new_lights(&sources, levels);
        let is_too_weak = fitted.iter().flatten().any(|it| it.is_too_weak);
        if is_too_weak { ColorScale::X4 } else { ColorScale::X2 }
    }

    fn exported_count(&self) -> usize {
        let originals = self.contents.lights.iter().flat_map(|found| &found.original);
        originals.map(|it| it.exported.count).max().unwrap_or(0)
    }

    /// A light that has lost its extras, but not its name, stands for that light of `group`.
    fn sources(&self, group: &Group, layout: Layout) -> Vec<Option<Source>> {
        let source = |found: &SceneLight| {
            Some(if let Some(original) = &found.original {
                let exported = original.exported.lamp;
                let scale = original.exported.scale();
                Source { light: original.light(layout)?, exported, scale }
            } else {
                let light = group.lights.get(found.index()?)?.clone();
                let scale = group.model_scale;
                Source { exported: PunctualLight::of(&light, scale), light, scale }
            })
        };
        self.contents.lights.iter().map(source).collect()
    }

    /// The mode that the user gave, else the one in which most exported lights kept their power.
    fn units(&self, sources: &[Option<Source>]) -> LightUnits {
        let unchanged = |units: &LightUnits| {
            let is_proof = |(found, source): &(&SceneLight, &Option<Source>)| {
                let before = source.as_ref().map_or(0.0, |it| it.exported.intensity);
                before > 0.0 && is_close(before, units.to_standard(found.lamp).intensity)
            };
            self.contents.lights.iter().zip(sources).filter(is_proof).count()
        };
        // Of equals, `max_by_key` gives the last.
        let proven = || LightUnits::ALL.into_iter().rev().max_by_key(unchanged);
        self.units.or_else(proven).unwrap_or_default()
    }

    fn notes(&self, sources: &[Option<Source>], fitted: &[Option<Fitted>]) -> Vec<String> {
        let note = |what: &str, is_one: fn(&SceneLight, Option<&Fitted>) -> bool| {
            let pairs = self.contents.lights.iter().zip(fitted);
            let pairs = pairs.filter(|(found, fitted)| is_one(found, fitted.as_ref()));
            list(what, pairs.map(|(found, _)| &*found.name).collect())
        };
        let units = self.units(sources);
        let mode = format!(
            "These are fitted to what Blender displays, in lighting mode {units:?} \
             (--light-units changes that)"
        );
        let unread = self.contents.unread_extensions.iter().map(String::as_str).collect();
        let notes = [
            note(&mode, |_, fitted| fitted.is_some()),
            note("These meet no surface of the file, so one is assumed 2 m away", |_, fitted| {
                fitted.is_some_and(|it| it.light.is_on() && !it.meets_surfaces)
            }),
            note("These have no range, so their radius follows from their power", |it, fitted| {
                it.lamp.range.is_none() && fitted.is_some_and(|it| it.light.radius > 0.0)
            }),
            note("The game's cones fade from the axis, so these lose their hard edge", |it, _| {
                it.blend < 0.5
            }),
            note(
                "These have lost their LIT fields; in Blender's export, tick Custom Properties",
                |it, fitted| fitted.is_some() && it.original.is_none() && it.index().is_some(),
            ),
            note("The LIT fields of these do not fit this format", |it, fitted| {
                fitted.is_some() && it.original.is_some()
            }),
            note("The properties of another behaviour or type are left out of these", |it, _| {
                it.original.as_ref().is_some_and(|original| original.has_stale_keys)
            }),
            note("EXT_mesh_gpu_instancing repeats only meshes, so these count once", |it, _| {
                it.is_instanced
            }),
            list("These extensions can change the lighting, and are left out", unread),
        ];
        notes.into_iter().flatten().collect()
    }
}

/// A note that ends in the first few names. `None` if there are no names.
fn list(what: &str, names: Vec<&str>) -> Option<String> {
    (!names.is_empty()).then(|| format!("{what}: {}", first_few(&names, MOST_NAMES)))
}

impl SceneLight {
    fn index(&self) -> Option<usize> {
        self.original.as_ref().map(|it| it.exported.index).or_else(|| order::index_in(&self.name))
    }
}

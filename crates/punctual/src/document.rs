//! The part of a glTF or GLB that concerns lights. Buffers are never read.
//!
//! The `gltf` crate would refuse a file for faults in its meshes, which do not matter here.

use std::collections::HashSet;
use std::f64::consts::FRAC_PI_4;

use glam::{DMat4, DQuat, DVec3, Vec3};
use litview_base::SyntaxError;
use litview_lit::Lit;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::error::InvalidJson;
use crate::extras::{Extras, Original};
use crate::punctual_light::{Kind, LARGEST, PunctualLight};
use crate::{Error, MOST_LIGHTS, NodeError};

/// A light of the scene.
#[derive(Clone, Debug)]
pub(crate) struct SceneLight {
    pub name: String,
    pub lamp: PunctualLight,
    /// The share of a spot's cone over which it fades. 1 for any other light.
    pub blend: f32,
    /// Whether its node has copies, which repeat the node's mesh and not its light.
    pub is_instanced: bool,
    pub original: Option<Original>,
}

/// What the scene of a file holds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contents {
    pub lights: Vec<SceneLight>,
    pub frame: Option<Lit>,
    pub has_geometry: bool,
    /// The extensions in use that change the lighting and are not read.
    pub unread_extensions: Vec<String>,
}

#[derive(Deserialize)]
struct Root {
    #[serde(rename = "asset")]
    _asset: IgnoredAny,
    scene: Option<usize>,
    #[serde(default)]
    scenes: Vec<Scene>,
    #[serde(default)]
    nodes: Vec<Node>,
    #[serde(default)]
    meshes: Vec<IgnoredAny>,
    extensions: Option<Extensions<Definitions>>,
    #[serde(default, rename = "extensionsUsed")]
    extensions_used: Vec<String>,
}

#[derive(Deserialize)]
struct Extensions<T> {
    #[serde(rename = "KHR_lights_punctual")]
    punctual: Option<T>,
    #[serde(rename = "KHR_node_visibility")]
    visibility: Option<Visibility>,
    #[serde(rename = "EXT_mesh_gpu_instancing")]
    instancing: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Visibility {
    visible: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Scene {
    nodes: Vec<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Node {
    name: Option<String>,
    children: Vec<usize>,
    mesh: Option<IgnoredAny>,
    matrix: Option<Box<DMat4>>,
    translation: DVec3,
    rotation: DQuat,
    scale: Option<DVec3>,
    extensions: Option<Extensions<Instance>>,
    extras: Extras,
}

#[derive(Deserialize)]
struct Instance {
    light: usize,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Definitions {
    lights: Vec<Definition>,
}

#[derive(Deserialize)]
struct Definition {
    #[serde(rename = "type")]
    kind: Kind,
    name: Option<String>,
    color: Option<Vec3>,
    intensity: Option<f64>,
    range: Option<f64>,
    #[serde(default)]
    spot: Cone,
    #[serde(default)]
    extras: Extras,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Cone {
    inner_cone_angle: f64,
    outer_cone_angle: Option<f64>,
}

/// Whether the bytes are a glTF or GLB with any mesh, sound or not.
pub fn has_meshes(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Meshes {
        meshes: Vec<IgnoredAny>,
    }
    parse::<Meshes>(bytes).is_ok_and(|root| !root.meshes.is_empty())
}

/// `unit` is the millimetres in one unit of the file.
pub(crate) fn read(bytes: &[u8], unit: f64) -> Result<Contents, Error> {
    let root: Root = parse(bytes)?;
    let unread = root.extensions_used.iter().filter(|name| changes_lighting(name));
    let unread_extensions = unread.map(|name| plain(Some(name))).collect();
    let mut contents = Contents { unread_extensions, ..Contents::default() };
    let mut seen = vec![false; root.nodes.len()];
    let roots = root.roots()?.into_iter().rev();
    let mut pending: Vec<_> = roots.map(|index| (index, None, DMat4::IDENTITY)).collect();
    while let Some((index, parent, above)) = pending.pop() {
        let node = root.nodes.get(index).ok_or(Error::NoSuchNode(index))?;
        if std::mem::replace(&mut seen[index], true) {
            return Err(Error::NotATree(index));
        }
        if node.is_hidden() {
            continue;
        }
        let world = above * node.transform();
        pending.extend(node.children.iter().rev().map(|&child| (child, Some(node), world)));
        contents.has_geometry |= node.mesh.is_some() && !root.meshes.is_empty();
        let in_node = |cause| Error::InNode { index, name: plain(node.name.as_deref()), cause };
        if contents.frame.is_none() {
            contents.frame = node.extras.frame().transpose().map_err(in_node)?;
        }
        contents.lights.extend(root.light_of(node, parent, world, unit).map_err(in_node)?);
        if contents.lights.len() > MOST_LIGHTS {
            return Err(Error::TooManyToRead);
        }
    }
    Ok(contents)
}

/// Whether an extension other than those that are read adds lights or changes them.
fn changes_lighting(extension: &str) -> bool {
    let is_about_lights = extension.contains("_light") && extension != "KHR_lights_punctual";
    is_about_lights || extension == "KHR_animation_pointer"
}

fn parse<T: for<'a> Deserialize<'a>>(bytes: &[u8]) -> Result<T, Error> {
    let first_chunk = || {
        let length = u32::from_le_bytes(*bytes.get(12..)?.first_chunk()?);
        bytes.get(16..)?.strip_prefix(b"JSON")?.get(..length as usize)
    };
    let json =
        if bytes.starts_with(b"glTF") { first_chunk().ok_or(Error::BrokenGlb)? } else { bytes };
    serde_json::from_str(&encoding_rs::UTF_8.decode(json).0).map_err(|error| {
        // serde_json gives its cause only together with the place.
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Error::NotGltf(SyntaxError::new(error.line(), InvalidJson(plain(Some(cause)))))
    })
}

impl Root {
    /// Those of the default scene, or without one the nodes that are no node's children.
    fn roots(&self) -> Result<Vec<usize>, Error> {
        if let Some(scene) = self.scenes.get(self.scene.unwrap_or(0)) {
            return Ok(scene.nodes.clone());
        }
        if let Some(scene) = self.scene {
            return Err(Error::NoSuchScene(scene));
        }
        let children = self.nodes.iter().flat_map(|node| &node.children);
        let children: HashSet<_> = children.collect();
        Ok((0..self.nodes.len()).filter(|index| !children.contains(index)).collect())
    }

    fn light_of(
        &self,
        node: &Node,
        parent: Option<&Node>,
        world: DMat4,
        unit: f64,
    ) -> Result<Option<SceneLight>, NodeError> {
        let Some(index) = node.light() else { return Ok(None) };
        let light = self.extensions.as_ref().and_then(|it| it.punctual.as_ref()?.lights.get(index));
        let light = light.ok_or(NodeError::NoSuchLight(index))?;
        // Older Blenders put the light on a child of the object, to turn it.
        let object = parent.filter(|it| it.light().is_none() && it.children.len() == 1);
        let holders = [Some(&node.extras), object.map(|it| &it.extras), Some(&light.extras)];
        let original = holders.into_iter().flatten().find_map(Extras::original).transpose()?;
        let outer = light.spot.outer_cone_angle.unwrap_or(FRAC_PI_4);
        let blend = (1.0 - light.spot.inner_cone_angle / outer) as f32;
        let has_blend = light.kind == Kind::Spot && blend.is_finite();
        Ok(Some(SceneLight {
            name: plain(node.name.as_deref().or(light.name.as_deref())),
            lamp: light.lamp(world, outer, unit)?,
            blend: if has_blend { blend.clamp(0.0, 1.0) } else { 1.0 },
            is_instanced: node.extensions.as_ref().is_some_and(|it| it.instancing.is_some()),
            original,
        }))
    }
}

impl Node {
    fn light(&self) -> Option<usize> {
        Some(self.extensions.as_ref()?.punctual.as_ref()?.light)
    }

    /// A hidden node hides its children too.
    fn is_hidden(&self) -> bool {
        let visibility = self.extensions.as_ref().and_then(|it| it.visibility.as_ref());
        visibility.is_some_and(|it| it.visible == Some(false))
    }

    fn transform(&self) -> DMat4 {
        if let Some(matrix) = &self.matrix {
            return **matrix;
        }
        let rotation = Some(self.rotation.normalize()).filter(|it| it.is_finite());
        let scale = self.scale.unwrap_or(DVec3::ONE);
        let rotation = rotation.unwrap_or_default();
        DMat4::from_scale_rotation_translation(scale, rotation, self.translation)
    }
}

impl Definition {
    fn lamp(&self, world: DMat4, outer: f64, unit: f64) -> Result<PunctualLight, NodeError> {
        let is_sun = self.kind == Kind::Directional;
        // A scene at another scale keeps its look.
        let growth = if is_sun { 1.0 } else { (unit / 1000.0).powi(2) };
        let range = self.range.map(|range| (range * unit) as f32);
        let lamp = PunctualLight {
            kind: self.kind,
            position: (world.w_axis.truncate() * unit).as_vec3(),
            direction: (-world.z_axis.truncate()).normalize_or(DVec3::NEG_Y).as_vec3(),
            color: self.color.unwrap_or(Vec3::ONE).clamp(Vec3::ZERO, Vec3::ONE),
            intensity: (self.intensity.unwrap_or(1.0).max(0.0) * growth) as f32,
            range: range.filter(|&range| range > 0.0 && !is_sun),
            cone: if self.kind == Kind::Spot { outer.to_degrees().clamp(0.01, 90.0) } else { 0.0 }
                as f32,
        };
        let sizes = [lamp.position.length(), lamp.intensity, lamp.range.unwrap_or(0.0)];
        if sizes.iter().all(|&size| size < 2.0 * LARGEST) {
            return Ok(lamp);
        }
        Err(NodeError::TooLarge)
    }
}

/// The user's text, fit for a message of one line.
fn plain(text: Option<&str>) -> String {
    let text = text.unwrap_or("unnamed").chars().take(100);
    text.map(|c| if c.is_control() { ' ' } else { c }).collect()
}

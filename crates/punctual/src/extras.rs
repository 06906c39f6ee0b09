//! What travels in `extras`, which Blender keeps as custom properties.
//!
//! The fields are those of the text form. Each is a string, which no program rounds or retypes.

use std::sync::{Arc, LazyLock};

use litview_lit::{ColorScale, Field, Group, Layout, Light, Lit, SetError};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};
use toml_edit::{DocumentMut, Value as Toml};

use crate::frame::first_group;
use crate::punctual_light::PunctualLight;
use crate::{MOST_LIGHTS, NodeError};

/// Before the key of each of a light's fields.
pub(crate) const FIELD: &str = "lit.";
pub(crate) const EXPORTED: &str = "litview.exported";
/// The text form of the file without its lights.
pub(crate) const FRAME: &str = "litview.group";
/// The keys that decide which other keys a light has, in the order in which they are applied.
const DECIDING: [&str; 3] = ["behaviour", "type", "shadow.kind"];
/// Many nodes can share the extras of one light, and each reads them again.
pub(crate) const MOST_BYTES: usize = 16 << 10;

/// A light as it was exported. What differs from this was changed in between.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Exported {
    pub index: usize,
    /// The lights of its group.
    pub count: usize,
    format: String,
    scale: u8,
    pub lamp: PunctualLight,
}

/// A light that came from a LIT.
#[derive(Clone, Debug)]
pub(crate) struct Original {
    pub exported: Exported,
    /// A file of this light alone.
    pub lit: Lit,
    /// Whether it has properties of a behaviour or type that it no longer has.
    pub has_stale_keys: bool,
}

impl Exported {
    pub fn new(group: &Group, index: usize, layout: Layout) -> Self {
        Self {
            index,
            count: group.lights.len(),
            format: layout.to_string(),
            scale: group.model_scale.code(),
            lamp: PunctualLight::of(&group.lights[index], group.model_scale),
        }
    }

    pub fn scale(&self) -> ColorScale {
        ColorScale::from_code(self.scale)
    }
}

pub(crate) fn of_light(light: &Light, exported: &Exported, layout: Layout) -> Json {
    let group = Group { lights: vec![light.clone()], ..Group::default() };
    let text = litview_text_form::write(&Lit::new(layout, vec![Some(Arc::new(group))]));
    let document = text.parse::<DocumentMut>().unwrap_or_default();
    let table = document.get("group").and_then(|it| it.get(0)?.get("light")?.get(0)?.as_table());
    let fields = table.into_iter().flat_map(|table| table.get_values()).map(|(keys, value)| {
        let keys: Vec<_> = keys.iter().map(|key| key.get()).collect();
        // A word goes without its quotes, unless it would then read as something else.
        let word = value.as_str().filter(|word| word.parse::<Toml>().is_err());
        let literal = word.map_or_else(|| value.clone().decorated("", "").to_string(), Into::into);
        (format!("{FIELD}{}", keys.join(".")), json!(literal))
    });
    let exported = serde_json::to_string(exported).unwrap_or_default();
    Json::Object(fields.chain([(EXPORTED.into(), json!(exported))]).collect())
}

pub(crate) fn of_frame(frame: &Lit) -> Json {
    json!({ FRAME: litview_text_form::write(frame) })
}

/// The properties of a node or a light that are ours.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Json")]
pub(crate) struct Extras(Map<String, Json>);

impl From<Json> for Extras {
    fn from(extras: Json) -> Self {
        let Json::Object(mut map) = extras else { return Self::default() };
        map.retain(|key, _| key.starts_with(FIELD) || key == EXPORTED || key == FRAME);
        Self(map)
    }
}

impl Extras {
    pub fn frame(&self) -> Option<Result<Lit, NodeError>> {
        let text = self.0.get(FRAME)?.as_str()?;
        Some(litview_text_form::read(text).map_err(NodeError::DamagedGroup))
    }

    /// `None` if these are not the extras of an exported light.
    pub fn original(&self) -> Option<Result<Original, NodeError>> {
        self.0.get(EXPORTED)?.as_str().map(|exported| self.read(exported))
    }

    fn read(&self, exported: &str) -> Result<Original, NodeError> {
        let exported = Some(exported)
            .filter(|text| text.len() <= MOST_BYTES)
            .and_then(|text| serde_json::from_str::<Exported>(text).ok())
            .filter(|it| it.index < it.count && it.count <= MOST_LIGHTS)
            .ok_or(NodeError::DamagedRecord)?;
        let mut fields = Vec::new();
        let mut bytes = 0;
        for (key, value) in &self.0 {
            let Some(key) = key.strip_prefix(FIELD) else { continue };
            let line = line_of(key, value);
            bytes += line.len();
            if bytes > MOST_BYTES {
                return Err(NodeError::FieldsTooLong);
            }
            fields.push((key, line));
        }

        // Blender keeps the properties of the old behaviour or type when the user changes that.
        let mut lines = String::new();
        let mut lit = read_light(&exported.format, &lines)?;
        let mut has_stale_keys = false;
        for deciding in DECIDING {
            let Some((key, line)) = fields.iter().find(|(key, _)| *key == deciding) else {
                continue;
            };
            if is_stale(key, &lit) {
                has_stale_keys = true;
            } else {
                lines += line;
                lit = read_light(&exported.format, &lines)?;
            }
        }
        for (key, line) in fields.iter().filter(|(key, _)| !DECIDING.contains(key)) {
            if is_stale(key, &lit) {
                has_stale_keys = true;
            } else {
                lines += line;
            }
        }
        let lit = read_light(&exported.format, &lines)?;
        Ok(Original { exported, lit, has_stale_keys })
    }
}

/// A custom property as a line of the text form.
fn line_of(key: &str, value: &Json) -> String {
    let keys: Vec<_> = key.split('.').map(|it| toml_edit::Key::new(it).to_string()).collect();
    // A property whose type was changed in Blender is a number, a switch or an array.
    let given = value.as_str().map_or_else(|| value.to_string(), |it| it.trim().into());
    let value = given.parse::<Toml>().unwrap_or_else(|_| given.into());
    format!("{} = {value}\n", keys.join("."))
}

/// A file of the one light that these lines describe.
fn read_light(format: &str, lines: &str) -> Result<Lit, NodeError> {
    let format = Toml::from(format);
    litview_text_form::read(&format!("format = {format}\n[[group]]\n[[group.light]]\n{lines}"))
        .map_err(NodeError::DamagedField)
}

/// Whether some lights have this key, but not the one light of `lit`.
fn is_stale(key: &str, lit: &Lit) -> bool {
    static CATALOGUE: LazyLock<Vec<Field>> = LazyLock::new(Light::catalogue);
    let Some(field) = CATALOGUE.iter().find(|field| field.info.key == key) else { return false };
    let light = first_group(lit).and_then(|group| group.lights.first());
    let outcome = light.cloned().unwrap_or_default().set(lit.layout, key, &field.value);
    matches!(outcome, Err(SetError::NoSuchField(_)))
}

impl Original {
    /// `None` if the light cannot be had in that layout.
    pub fn light(&self, layout: Layout) -> Option<Light> {
        first_group(&self.lit.converted(layout).ok()?)?.lights.first().cloned()
    }
}

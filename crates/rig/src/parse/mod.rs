//! The text of a rig. Nothing here touches another file.

mod keys;
mod light;
mod mistake;

use std::collections::HashSet;

use litview_text_form::Error;
use toml_edit::{Item, TableLike};

use crate::Light;
use keys::{Keys, Lines};
use mistake::Mistake;

/// The value of the `litview_rig` key. It rises only when older releases could not read a rig.
const FORMAT_VERSION: i64 = 1;
/// The most lights in a rig.
pub const MOST_LIGHTS: usize = 256;
/// The most lights that cast shadows.
pub const MOST_SHADOWS: usize = 16;
/// The most distinct cookie images.
const MOST_COOKIES: usize = 16;

const KEYS: &[&str] = &["litview_rig", "scene", "scene_scale", "light"];

/// What the text of a rig says by itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RigFile {
    /// Relative to the rig's folder.
    pub scene: Option<String>,
    /// The millimetres in one unit of that scene.
    pub scene_scale: Option<f32>,
    /// Still without their cookies and projections.
    pub lights: Vec<Light>,
    pub(crate) cookies: Vec<WantedCookie>,
    pub(crate) unused: Vec<UnusedKey>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WantedCookie {
    pub light: usize,
    pub line: usize,
    pub file: String,
    pub is_cube: bool,
}

/// A key that does nothing in its light.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct UnusedKey {
    pub light: usize,
    pub line: usize,
    pub key: &'static str,
}

impl RigFile {
    /// Reads UTF-8, or UTF-16 with a byte order mark.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let text = litview_text_form::decode(bytes)?;
        let lines = Lines::of(&text);
        let document = litview_text_form::parse_toml(&text)?;
        // A newer rig would otherwise be refused for a key that this release does not know.
        let newer = |item: &&Item| item.as_integer().is_some_and(|it| it > FORMAT_VERSION);
        if let Some(version) = document.get("litview_rig").filter(newer) {
            return Err(Mistake::Newer.on_line(lines.at(version.span())));
        }
        let mut keys = Keys::new(document.as_table(), 1, KEYS, &lines)?;
        keys.take("litview_rig", FORMAT_VERSION, |item| {
            item.as_integer().filter(|&version| version == FORMAT_VERSION)
        })?;
        let mut file = Self {
            scene: keys.path("scene")?,
            scene_scale: keys.number("scene_scale", 0.001..=1e6)?,
            ..Self::default()
        };
        let tables = keys.take("light", "written as [[light]]", |item| tables(item, &lines))?;
        for (table, line) in tables.unwrap_or_default() {
            file.add_light(Keys::new(table, line, light::KEYS, &lines)?)?;
        }
        Ok(file)
    }

    fn add_light(&mut self, mut keys: Keys) -> Result<(), Error> {
        let index = self.lights.len();
        let (light, cookie) = light::read(&mut keys, index)?;
        self.lights.push(light);
        self.cookies.extend(cookie);
        self.unused.extend(keys.left().map(|(key, line)| UnusedKey { light: index, line, key }));

        let shadows = self.lights.iter().filter(|light| light.shadow.is_some()).count();
        let images: HashSet<_> = self.cookies.iter().map(|cookie| &cookie.file).collect();
        let counts = [
            (self.lights.len(), MOST_LIGHTS, "lights"),
            (shadows, MOST_SHADOWS, "lights that cast shadows"),
            (images.len(), MOST_COOKIES, "cookie images"),
        ];
        match counts.into_iter().find(|(count, most, _)| count > most) {
            Some((_, most, what)) => Err(Mistake::TooMany { most, what }.on_line(keys.line)),
            None => Ok(()),
        }
    }
}

/// The tables of an array in either of TOML's spellings, with the lines that they start on.
fn tables<'a>(item: &'a Item, lines: &Lines) -> Option<Vec<(&'a dyn TableLike, usize)>> {
    if let Some(tables) = item.as_array_of_tables() {
        return Some(tables.iter().map(|table| (table as _, lines.at(table.span()))).collect());
    }
    let values = item.as_array()?.iter();
    values.map(|value| Some((value.as_inline_table()? as _, lines.at(value.span())))).collect()
}

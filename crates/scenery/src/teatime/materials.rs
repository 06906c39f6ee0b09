//! The `[Material]` and `[Shader]` sections.

use std::path::Path;

use glam::Vec4;

use super::text::{Remarks, Span, current};
use crate::{
    Error, ImageRef,
    scene_file::{budget::Allowance, images::file_has_alpha, links},
};

const MOST_MATERIALS: usize = 100_000;
/// The keys of a shader that switch something on. None of it is drawn.
const EFFECTS: [&str; 11] = [
    "LightingType",
    "UVAnimeType",
    "BumpFlag",
    "BumpUVScrollFlag",
    "SpecularFlag",
    "SpecularMapFlag",
    "ToonFlag",
    "CubeEnvFlag",
    "BlendTexFlag",
    "WaveFlag",
    "Z_Offset",
];
const EFFECT_SETTINGS: [&str; 10] = [
    "uvanimescroll",
    "uvanimeframe",
    "bumptexture",
    "bumpuvscrollvec",
    "speculartexture",
    "toontexture",
    "linesize",
    "cubeenvrate",
    "blendtexture",
    "blendtexrate",
];

#[derive(Clone)]
pub(super) struct Material {
    pub name: String,
    pub diffuse: Vec4,
    pub texture: Option<ImageRef>,
    pub is_transparent: bool,
    /// The texture, if it is blended by its own alpha.
    pub opacity: Option<ImageRef>,
}

impl Default for Material {
    fn default() -> Self {
        Self {
            name: String::new(),
            diffuse: Vec4::ONE,
            texture: None,
            is_transparent: false,
            opacity: None,
        }
    }
}

pub(super) fn read(
    section: Span,
    folder: &Path,
    remarks: &mut Remarks,
) -> Result<Vec<Material>, Error> {
    let mut materials = Vec::<Material>::new();
    let mut count = section;
    let mut allowance = Allowance::new(MOST_MATERIALS, "materials");
    let mut is_textured = true;
    for field in section.fields() {
        let value = field.value;
        let material = current(&mut materials, &field, "Name");
        match &*field.key {
            "" | "num" => count = value,
            "name" => {
                allowance.spend(1).map_err(|cause| value.error(cause))?;
                materials.push(Material {
                    name: format!("{:.64}", value.name()),
                    ..Material::default()
                });
                is_textured = true;
            }
            "diffuse" => material?.diffuse = value.floats()?.into(),
            "textureflag" => is_textured = value.first::<i64>()? != 0,
            "texturefile" => {
                material?.texture = is_textured.then(|| image(value, folder, remarks)).flatten()
            }
            "transparent" => material?.is_transparent = value.first::<i64>()? != 0,
            "ambient" | "specular" | "power" => {}
            key => remarks.unknown_key("Material", key),
        }
    }
    remarks.compare(count, materials.len(), "materials")?;
    for material in materials.iter_mut().filter(|material| material.is_transparent) {
        // Without an alpha channel, an opacity map would count by its brightness.
        material.opacity = material.texture.clone().filter(|texture| match texture {
            ImageRef::File { path, .. } => file_has_alpha(path, remarks.sources).unwrap_or(true),
            _ => false,
        });
    }
    Ok(materials)
}

fn image(value: Span, folder: &Path, remarks: &mut Remarks) -> Option<ImageRef> {
    let written = Some(value.name().trim_matches('"')).filter(|name| !name.is_empty())?;
    Some(links::resolve(folder, written).map(links::image).unwrap_or_else(|refusal| {
        remarks.add(value.line, &refusal);
        ImageRef::Absent(refusal.to_string())
    }))
}

/// Reports the effects that shaders ask for, and a count that is off.
pub(super) fn check_shaders(
    section: Span,
    materials: usize,
    remarks: &mut Remarks,
) -> Result<(), Error> {
    let mut shaders = 0;
    let mut count = None;
    for field in section.fields() {
        let key = &*field.key;
        let value = field.value;
        shaders += usize::from(matches!(key, "lightingtype" | "specularflag"));
        if let Some(effect) = EFFECTS.iter().find(|effect| effect.eq_ignore_ascii_case(key)) {
            let [setting] = value.floats()?;
            if setting != 0.0 {
                let remark =
                    format!("{}: {effect} {setting} has no effect in litview", remarks.file);
                remarks.sources.warn(remark);
            }
        } else if key == "num" {
            count = Some(value);
        } else if !key.is_empty() && !EFFECT_SETTINGS.contains(&key) {
            remarks.unknown_key("Shader", key);
        }
    }
    if shaders != materials {
        remarks.add(section.line, format!("there are {shaders} shaders for {materials} materials"));
    }
    count.map_or(Ok(()), |count| remarks.compare(count, shaders, "shaders"))
}

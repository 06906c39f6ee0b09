//! One `[[light]]` table. A key that the light has no use for is left untaken.

use std::ops::RangeInclusive;

use glam::Vec3;
use litview_text_form::Error;

use super::WantedCookie;
use super::keys::Keys;
use super::mistake::Mistake;
use crate::{Falloff, Kind, Light, Shadow};

pub(super) const KEYS: &[&str] = &[
    "name",
    "type",
    "position",
    "direction",
    "target",
    "intensity",
    "diffuse",
    "specular",
    "highlights",
    "falloff",
    "near_start",
    "near_end",
    "far_start",
    "far_end",
    "spot_inner",
    "spot_outer",
    "cosine_bias",
    "shadow_color",
    "cast_shadows",
    "shadow_filter",
    "shadow_size",
    "shadow_bias",
    "shadow_near",
    "second_depth",
    "static",
    "cookie",
    "cookie_cube",
];

/// 10 km.
const FARTHEST: f32 = 1e7;
const PLACE: RangeInclusive<f32> = -FARTHEST..=FARTHEST;
const COLOR: RangeInclusive<f32> = 0.0..=1.0;

pub(super) fn read(keys: &mut Keys, index: usize) -> Result<(Light, Option<WantedCookie>), Error> {
    let kind = keys.word("type")?.ok_or_else(|| keys.error("type", Mistake::NoType))?;
    let mut light = Light { line: keys.line, ..Light::new(kind) };
    light.name = match keys.text("name")?.filter(|name| !name.is_empty()) {
        Some(name) => name.replace(char::is_control, " "),
        None => format!("{kind} {index}"),
    };
    light.intensity = keys.number("intensity", 0.0..=1000.0)?.unwrap_or(light.intensity);
    light.diffuse = keys.triple("diffuse", COLOR)?.unwrap_or(light.diffuse);
    light.position = keys.triple("position", PLACE)?.unwrap_or(light.position);
    light.is_static = keys.switch("static")?.unwrap_or(light.is_static);
    if kind == Kind::Ambient {
        return Ok((light, None));
    }

    let specular = keys.triple("specular", COLOR)?;
    light.highlights = keys.switch("highlights")?.unwrap_or(specular.is_some());
    light.specular = specular.unwrap_or(light.specular);
    light.cosine_bias = keys.number("cosine_bias", -1.0..=1.0)?.unwrap_or(light.cosine_bias);
    light.shadow_color = keys.triple("shadow_color", COLOR)?.unwrap_or(light.shadow_color);
    falloff(keys, &mut light)?;
    if kind == Kind::Spot {
        cone(keys, &mut light)?;
    }
    if kind != Kind::Point {
        light.direction = direction(keys, light.position)?.unwrap_or(light.direction);
        light.shadow = shadow(keys, kind)?;
    }
    Ok((light, cookie(keys, kind, index)?))
}

fn direction(keys: &mut Keys, position: Vec3) -> Result<Option<Vec3>, Error> {
    let direction = keys.triple("direction", PLACE)?;
    let target = keys.triple("target", PLACE)?;
    let (key, vector, if_zero) = match (direction, target) {
        (None, None) => return Ok(None),
        (Some(direction), None) => ("direction", direction, Mistake::ZeroDirection),
        (None, Some(target)) => ("target", target - position, Mistake::TargetAtPosition),
        _ => return Err(keys.error("target", Mistake::TwoAims)),
    };
    let unit = vector.as_dvec3().try_normalize().ok_or_else(|| keys.error(key, if_zero))?;
    Ok(Some(unit.as_vec3()))
}

fn falloff(keys: &mut Keys, light: &mut Light) -> Result<(), Error> {
    light.far_end = keys.number("far_end", 1.0..=FARTHEST)?;
    let usual = if light.far_end.is_some() { Falloff::Linear } else { Falloff::None };
    light.falloff = keys.word("falloff")?.unwrap_or(usual);
    match (light.falloff, light.far_end) {
        (Falloff::None, _) | (Falloff::Linear | Falloff::Bicubic, Some(_)) => {}
        (_, None) => return Err(keys.error("falloff", Mistake::NoEnd)),
        (Falloff::Complex, Some(end)) => {
            light.near_start = keys.number("near_start", 0.0..=end)?.unwrap_or(0.0);
            let start = light.near_start;
            light.near_end = keys.number("near_end", start..=end)?.unwrap_or(start);
            let full = light.near_end;
            light.far_start = keys.number("far_start", full..=end)?.unwrap_or(full);
        }
    }
    Ok(())
}

fn cone(keys: &mut Keys, light: &mut Light) -> Result<(), Error> {
    let outer = keys.number("spot_outer", 1.0..=180.0)?.unwrap_or(light.spot_outer);
    let usual = outer * light.spot_inner / light.spot_outer;
    light.spot_inner = keys.number("spot_inner", 0.0..=outer)?.unwrap_or(usual);
    light.spot_outer = outer;
    Ok(())
}

fn shadow(keys: &mut Keys, kind: Kind) -> Result<Option<Shadow>, Error> {
    if keys.switch("cast_shadows")? != Some(true) {
        return Ok(None);
    }
    let usual = Shadow::default();
    let size = keys.take("shadow_size", "a whole number from 16 to 4096", |item| {
        u32::try_from(item.as_integer()?).ok().filter(|size| (16..=4096).contains(size))
    })?;
    let near = if kind == Kind::Spot { keys.number("shadow_near", 1.0..=FARTHEST)? } else { None };
    Ok(Some(Shadow {
        filter: keys.word("shadow_filter")?.unwrap_or(usual.filter),
        size: size.unwrap_or(usual.size),
        bias: keys.number("shadow_bias", -10_000.0..=10_000.0)?.unwrap_or(usual.bias),
        near: near.unwrap_or(usual.near),
        second_depth: keys.switch("second_depth")?.unwrap_or(usual.second_depth),
    }))
}

fn cookie(keys: &mut Keys, kind: Kind, light: usize) -> Result<Option<WantedCookie>, Error> {
    let Some(file) = keys.path("cookie")? else { return Ok(None) };
    let is_cube = keys.switch("cookie_cube")?.unwrap_or(kind == Kind::Point);
    if kind == Kind::Point && !is_cube {
        return Err(keys.error("cookie_cube", Mistake::FlatCookie));
    }
    Ok(Some(WantedCookie { light, line: keys.line_of("cookie"), file, is_cube }))
}

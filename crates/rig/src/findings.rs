//! Mistakes in a rig that do not stop it from opening.

use litview_base::{Finding, Severity};
use litview_scenery::Bounds;

use crate::cookies::CookieError;
use crate::parse::{UnusedKey, WantedCookie};
use crate::{Kind, Light, RigFile};

/// All but those of cookies, and still without their file.
pub(crate) fn of(file: &RigFile, scene: Bounds) -> Vec<Finding> {
    let unused = file.unused.iter().map(|unused| no_effect(&file.lights[unused.light], unused));
    let idle = file
        .lights
        .iter()
        .enumerate()
        .filter_map(|(index, light)| Some(at(idle(light, scene)?, index, light.line)));
    let empty = file.lights.is_empty().then(|| {
        Finding::new("no-lights", Severity::Warning, "the rig has no lights", "add a [[light]]")
    });
    unused.chain(idle).chain(empty).collect()
}

pub(crate) fn bad_cookie(light: &Light, cookie: &WantedCookie, cause: &CookieError) -> Finding {
    let message = format!("{} has no cookie: {}: {cause}", light.name, cookie.file);
    let remedy = "name a PNG, JPEG, TGA, BMP or DDS image, by its path from the rig's folder";
    at(Finding::new("bad-cookie", Severity::Error, message, remedy), cookie.light, cookie.line)
}

fn no_effect(light: &Light, &UnusedKey { light: index, line, key }: &UnusedKey) -> Finding {
    let needs = match (key, light.kind) {
        ("spot_inner" | "spot_outer", _) | ("shadow_near", Kind::Directional) => "a spot",
        (_, Kind::Ambient) => "a light that is not ambient",
        ("near_start" | "near_end" | "far_start", _) => "`falloff = \"complex\"`",
        ("cookie_cube", _) => "a `cookie`",
        (_, Kind::Point) => "a spot or a directional light",
        _ => "`cast_shadows = true`",
    };
    let message = format!("`{key}` does nothing in {}: it needs {needs}", light.name);
    let remedy = "remove the key, or change the light";
    at(Finding::new("no-effect", Severity::Warning, message, remedy), index, line)
}

fn idle(light: &Light, scene: Bounds) -> Option<Finding> {
    let gloss = if light.highlights { light.specular.max_element() } else { 0.0 };
    if light.intensity * light.diffuse.max_element().max(gloss) == 0.0 {
        let message = format!("{} gives no light", light.name);
        return Some(Finding::new(
            "dark",
            Severity::Note,
            message,
            "raise its intensity or colour",
        ));
    }
    let gap = scene.distance(light.position);
    (gap >= light.reach()).then(|| {
        let message = format!("{} ends before the scene, which is {gap:.0} mm away", light.name);
        let remedy = "move it or raise `far_end`; lengths are millimetres";
        Finding::new("out-of-reach", Severity::Warning, message, remedy)
    })
}

fn at(finding: Finding, light: usize, line: usize) -> Finding {
    Finding { light: Some(light), line: Some(line), ..finding }
}

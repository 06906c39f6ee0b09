// The cap overlay. A model is tinted by its own count of lights. Floors are also striped by the
// count for a character standing on that very pixel, and dots mark where the rule sets disagree.
//
// The range test is a copy of `Volume::shortfall`, and tests/shading.rs holds it to that.

#define_import_path litview::overlay

const PRESSURE = 3u;
const RULES_DIFFER = 4u;
const IS_SCENERY = 8u;

struct Scale {
    colors: array<vec4f, 3>,
    cap: u32,
    other_cap: u32,
    light_count: u32,
    character_size: f32,
}

struct Reach {
    position: vec3f,
    radius: f32,
    other_rank: u32,
}

@group(0) @binding(4) var<uniform> scale: Scale;
@group(0) @binding(5) var<storage> reaches: array<Reach>;

fn reaches_character(light: Reach, feet: vec3f) -> bool {
    let head = feet + vec3f(0.0, 2.0 * scale.character_size, 0.0);
    let nearest = min(distance(light.position, feet), distance(light.position, head));
    return light.radius == 0.0 || nearest < light.radius + scale.character_size;
}

// The overlay word of a character at `feet`.
fn character_word(feet: vec3f) -> u32 {
    var count = 0u;
    var worst_kept_rank = 0u;
    for (var i = 0u; i < scale.light_count; i++) {
        if reaches_character(reaches[i], feet) {
            count++;
            if count <= scale.cap {
                worst_kept_rank = max(worst_kept_rank, reaches[i].other_rank);
            }
        }
    }
    let kept = min(count, scale.cap);
    var differs = kept != min(count, scale.other_cap);
    if !differs && count > kept {
        // Both keep as many. They keep the same if no dropped light outranks a kept one.
        var as_good = 0u;
        for (var i = 0u; i < scale.light_count; i++) {
            as_good += u32(reaches[i].other_rank <= worst_kept_rank && reaches_character(reaches[i], feet));
        }
        differs = as_good != kept;
    }
    return u32(count >= scale.cap) + u32(count > scale.cap) + select(0u, RULES_DIFFER, differs);
}

fn cap_overlay(lit: vec3f, word: u32, position: vec3f, eye: vec3f, pixel: vec2f) -> vec3f {
    let to_eye = normalize(eye - position);
    let across = normalize(cross(dpdx(position), dpdy(position)));
    let normal = across * sign(dot(across, to_eye));

    // Shade by slope as well as by light, so that shapes can be made out in a dark room.
    let shade = 0.4 + 0.25 * abs(dot(normal, normalize(vec3f(0.4, 0.8, 0.2)))) + 0.3 * dot(lit, vec3f(1.0 / 3.0));
    let pressure = word & PRESSURE;
    var color = mix(vec3f(0.5), scale.colors[pressure].rgb, select(0.9, 0.6, pressure == 0u)) * shade;
    if (word & IS_SCENERY) == 0u {
        // The figure would vanish against a floor of its own colour.
        color = mix(color, vec3f(shade + 0.3), 0.45);
    }
    var differs = (word & RULES_DIFFER) != 0u;

    let diagonal = u32(pixel.x + pixel.y) % 14u;
    if (word & IS_SCENERY) != 0u && normal.y > 0.5 {
        let character = character_word(position);
        differs |= (character & RULES_DIFFER) != 0u;
        if (character & PRESSURE) != 0u && diagonal < 7u {
            let is_rim = diagonal == 0u || diagonal == 6u;
            color = select(scale.colors[character & PRESSURE].rgb, vec3f(0.1), is_rim);
        }
    }
    let is_dot = all((vec2u(pixel) + vec2u(2u)) % 14u / 2u == vec2u(3u, 4u));
    return select(color, vec3f(1.0), differs && is_dot);
}

// One light of a rig, per pixel. This is a copy of shading.rs in litview-rig, and tests/rigs.rs
// holds it to that. The structs mirror those of gpu.rs, and the constants the order of the enums.

#import litview::piece::{Vertex, diffuse_map, normalize_or_zero, opacity_map, opacity_of}

const AMBIENT = 0u;
const DIRECTIONAL = 1u;
const SPOT = 3u;
const SHININESS = 48.0;

struct Pass {
    clip_from_world: mat4x4f,
    light_from_world: mat4x4f,
    eye: vec3f,
    kind: u32,
    position: vec3f,
    falloff: u32,
    direction: vec3f,
    cosine_bias: f32,
    diffuse: vec3f,
    cos_inner: f32,
    specular: vec3f,
    cos_outer: f32,
    shadow_color: vec3f,
    shadow_bias: f32,
    distances: vec4f,
    shadow_taps: u32,
    cookie_is_cube: u32,
}

struct Model {
    world_from_local: mat4x4f,
    normal_from_local: mat3x3f,
    color: vec3f,
    has_vertex_colors: u32,
}

@group(0) @binding(0) var<uniform> lamp: Pass;
@group(0) @binding(1) var<storage> models: array<Model>;
@group(0) @binding(2) var trilinear: sampler;
@group(0) @binding(3) var cookie: texture_2d<f32>;
@group(0) @binding(4) var depths: texture_depth_2d;
@group(0) @binding(5) var comparing: sampler_comparison;

struct Fragment {
    // Every pass has to find the very depth of the first.
    @builtin(position) @invariant pixel: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) color: vec4f,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let model = models[in.model];
    let position = model.world_from_local * vec4f(in.position, 1.0);
    let alpha = select(1.0, f32(in.color.a) / 255.0, model.has_vertex_colors != 0u);
    let normal = normalize_or_zero(model.normal_from_local * in.normal);
    return Fragment(lamp.clip_from_world * position, position.xyz, normal, in.uv, vec4f(model.color, alpha));
}

// Lights add up, so a pixel is either there or not.
fn is_hole(in: Fragment) -> bool {
    var alpha = in.color.a;
#ifdef OPACITY_MAP
    alpha *= opacity_of(textureSample(opacity_map, trilinear, in.uv));
#endif
    return alpha < 0.5;
}

@fragment
fn shadow_map(in: Fragment) {
    if is_hole(in) {
        discard;
    }
}

fn ramp(start: f32, end: f32, at: f32) -> f32 {
    let x = saturate((at - start) / (end - start));
    return select(x * x * (3.0 - 2.0 * x), f32(at >= end), end <= start);
}

fn falloff_at(at: f32) -> f32 {
    let d = lamp.distances;
    switch lamp.falloff {
        case 1u: { return saturate(1.0 - at / d.w); }
        case 2u: { return 1.0 - ramp(0.0, d.w, at); }
        case 3u: { return ramp(d.x, d.y, at) * (1.0 - ramp(d.z, d.w, at)); }
        default: { return 1.0; }
    }
}

fn cone_at(cosine: f32) -> f32 {
    let x = cosine - lamp.cos_outer;
    if lamp.kind != SPOT || cosine >= lamp.cos_inner {
        return 1.0;
    } else if x <= 0.0 {
        return 0.0;
    }
    let t = x / (lamp.cos_inner - lamp.cos_outer);
    let rest = 1.0 - t * t * t * t;
    return 1.0 - rest * rest / (1.0 + x * x);
}

// The place in a flat cookie or a shadow map, and the depth there.
fn seen_from_light(position: vec3f) -> vec3f {
    let clip = lamp.light_from_world * vec4f(position, 1.0);
    return clip.xyz / max(clip.w, 1e-6) * vec3f(0.5, -0.5, 1.0) + vec3f(0.5, 0.5, 0.0);
}

fn cube_uv(d: vec3f, side: f32) -> vec2f {
    let size = abs(d);
    var cell_and_across: vec4f;
    if size.x >= size.y && size.x >= size.z {
        cell_and_across = select(vec4f(0.0, 1.0, d.z, -d.y), vec4f(2.0, 1.0, -d.z, -d.y), d.x > 0.0);
    } else if size.y >= size.z {
        cell_and_across = select(vec4f(1.0, 2.0, d.x, -d.z), vec4f(1.0, 0.0, d.x, d.z), d.y > 0.0);
    } else {
        cell_and_across = select(vec4f(3.0, 1.0, -d.x, -d.y), vec4f(1.0, 1.0, d.x, -d.y), d.z > 0.0);
    }
    let within = cell_and_across.zw / max(max(size.x, size.y), max(size.z, 1e-6)) * 0.5 + 0.5;
    return (cell_and_across.xy + clamp(within, vec2f(0.5 / side), vec2f(1.0 - 0.5 / side))) / vec2f(4.0, 3.0);
}

fn cookie_at(position: vec3f) -> vec3f {
    let size = vec2f(textureDimensions(cookie));
    let uv = select(seen_from_light(position).xy, cube_uv(position - lamp.position, size.x / 4.0), lamp.cookie_is_cube != 0u);
    return textureSampleLevel(cookie, trilinear, clamp(uv, 0.5 / size, 1.0 - 0.5 / size), 0.0).rgb;
}

fn visibility(position: vec3f, normal: vec3f, to_light: vec3f) -> f32 {
    let taps = lamp.shadow_taps;
    if taps == 0u {
        return 1.0;
    }
    // Lifting the point by the filter's width keeps a slanted surface from shadowing itself.
    let size = f32(textureDimensions(depths).x);
    let rows = transpose(lamp.light_from_world);
    let texel = 2.0 * dot(rows[3], vec4f(position, 1.0)) / (size * min(length(rows[0].xyz), length(rows[1].xyz)));
    let lift = normal * sign(dot(normal, to_light)) * texel * (0.5 + 0.7 * f32(taps));
    let seen = seen_from_light(position + lift + to_light * lamp.shadow_bias);

    let centre = select(seen.xy * size, floor(seen.xy * size) + 0.5, taps == 1u);
    var sum = 0.0;
    for (var i = 0u; i < taps * taps; i++) {
        let offset = vec2f(vec2u(i % taps, i / taps)) - 0.5 * f32(taps - 1u);
        sum += textureSampleCompareLevel(depths, comparing, (centre + offset) / size, min(seen.z, 1.0));
    }
    return sum / f32(taps * taps);
}

@fragment
fn light(in: Fragment, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
    let matt = textureSample(diffuse_map, trilinear, in.uv).rgb * in.color.rgb * lamp.diffuse;
    if is_hole(in) {
        discard;
    }
    let at = distance(lamp.position, in.position);
    if lamp.kind == AMBIENT {
        return vec4f(matt, 1.0);
    } else if at >= lamp.distances.w {
        return vec4f();
    }
    let normal = normalize_or_zero(in.normal) * select(-1.0, 1.0, is_front);
    let to_light = select(normalize_or_zero(lamp.position - in.position), -lamp.direction, lamp.kind == DIRECTIONAL);
    let cone = cone_at(-dot(to_light, lamp.direction));
    let facing = saturate(mix(dot(normal, to_light), 1.0, lamp.cosine_bias));
    let k = falloff_at(at) * cone * facing * visibility(in.position, normal, to_light);

    let halfway = normalize_or_zero(to_light + normalize(lamp.eye - in.position));
    let highlight = pow(max(dot(normal, halfway), 1e-6), SHININESS);
    let color = matt * cookie_at(in.position) + highlight * lamp.specular;
    return vec4f(color * (k + (1.0 - k) * cone * lamp.shadow_color), 1.0);
}

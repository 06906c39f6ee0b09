// The game's lighting, per vertex, and its fog, per pixel. Colours are the stored bytes, 0 to 255.
//
// This is a copy of `HardwareLight::contribution`, `Illumination::vertex_color`, `Illumination::pixel`,
// `Specular::uv`, `Shine::apply` and `Atmosphere::apply` in litview-lighting. tests/shading.rs,
// tests/moving.rs and tests/baked.rs hold it to them. The structs mirror those of gpu.rs.

#import litview::piece::{Vertex, diffuse_map, normalize_or_zero, opacity_map, opacity_of, player_map, sphere_map, surface}
#ifdef CAP_OVERLAY
#import litview::overlay::cap_overlay
#endif
#ifdef SHADOWS
#import litview::shadow::unshadowed
#endif

struct Scene {
    clip_from_world: mat4x4f,
    eye: vec3f,
    textured: u32,
    fog_color: vec3f,
    fog_kind: u32,
    fog_start: f32,
    fog_end: f32,
    lod_bias: f32,
    swaps_red_and_blue: u32,
    camera_right: vec3f,
    fogs_shadows: u32,
    camera_up: vec3f,
}

struct Model {
    world_from_local: mat4x4f,
    normal_from_local: mat3x3f,
    // For a baked piece, what the ambient adds to its colours.
    ambient: vec3f,
    scale: f32,
    material: vec3f,
    has_vertex_colors: u32,
    first_light: u32,
    light_count: u32,
    overlay: u32,
    shading: u32,
    uv_shift: vec2f,
}

const FULL_BRIGHTNESS = 1u;
const BY_SLOPE = 2u;

// The baked colour or alpha that stands for 1.0.
const BAKED_ONE = 128.0;

struct HardwareLight {
    position: vec3f,
    gain: f32,
    direction: vec4f,
    color: vec4f,
    angle: vec4f,
    distance: vec4f,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<storage> models: array<Model>;
@group(0) @binding(2) var<storage> hardware_lights: array<HardwareLight>;
@group(0) @binding(3) var texture_sampler: sampler;

struct Fragment {
    @builtin(position) pixel: vec4f,
    @location(0) @interpolate(perspective, centroid) lit: vec4f,
    @location(1) uv: vec2f,
    @location(2) @interpolate(flat) scale: f32,
#ifdef CAP_OVERLAY
    @location(3) position: vec3f,
    @location(4) @interpolate(flat) overlay: u32,
#endif
#ifdef SHADOWS
    @location(5) position_and_up: vec4f,
#endif
#ifdef SEEN_NORMAL
    // The normal's parts to the right and down, as the camera sees it.
    @location(6) seen_normal: vec2f,
#endif
}

fn contribution(light: HardwareLight, position: vec3f, normal: vec3f) -> vec3f {
    let r = distance(light.position, position);
    let divisor = dot(light.distance.xyz, vec3f(1.0, r, r * r));
    if r < 1e-3 || abs(divisor) < 1e-20 {
        return vec3f();
    }
    let to_light = (light.position - position) / r;
    let c = max(0.0, -dot(to_light, light.direction.xyz));
    let cone = max(0.0, dot(light.angle.xyz, vec3f(1.0, c, c * c)));
    let weight = light.gain * cone / divisor * max(0.0, dot(normal, to_light));
    let amount = clamp(weight, -1024.0, 1024.0) * light.color.rgb;
    return sign(amount) * floor(abs(amount) + 0.5);
}

// The hardware counts 255 as 256, so that white multiplies by exactly one.
fn widen(color: vec3f) -> vec3f {
    return color + floor(color / 128.0);
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let model = models[in.model];
    let position = model.world_from_local * vec4f(in.position, 1.0);
    let normal = normalize_or_zero(model.normal_from_local * in.normal);
    let color = select(in.color, in.color.bgra, scene.swaps_red_and_blue != 0u);

#ifdef BAKED
    let white = BAKED_ONE;
    let alpha = f32(color.a) * 255.0 / BAKED_ONE;
    let tinted = (vec3f(color.rgb) + model.ambient) * model.material / 255.0;
    var lit = min(floor(tinted * model.scale + 0.5), vec3f(255.0));
#else
    let white = 255.0;
    let base = select(vec4f(model.ambient, 255.0), vec4f(color), model.has_vertex_colors != 0u);
    let alpha = base.a;
    var sum = base.rgb;
    for (var i = 0u; i < model.light_count; i++) {
        sum += contribution(hardware_lights[model.first_light + i], position.xyz, normal);
    }
    var lit = floor(model.material * widen(clamp(sum, vec3f(), vec3f(255.0))) / 256.0);
#endif

    if model.shading == FULL_BRIGHTNESS {
        lit = vec3f(white);
    } else if model.shading == BY_SLOPE {
        lit = vec3f(130.0 + 125.0 * abs(dot(normal, normalize(vec3f(0.5, 0.8, 0.2))))) * white / 255.0;
    }

    var out: Fragment;
    out.pixel = scene.clip_from_world * position;
    out.lit = vec4f(lit, alpha);
    out.uv = in.uv + model.uv_shift;
    out.scale = model.scale;
#ifdef CAP_OVERLAY
    out.position = position.xyz;
    out.overlay = model.overlay;
#endif
#ifdef SHADOWS
    out.position_and_up = vec4f(position.xyz, normal.y);
#endif
#ifdef SEEN_NORMAL
    out.seen_normal = vec2f(dot(normal, scene.camera_right), -dot(normal, scene.camera_up));
#endif
    return out;
}

fn fog_density(depth: f32) -> f32 {
    let span = scene.fog_end - scene.fog_start;
    let t = select(saturate((depth - scene.fog_start) / span), 0.0, span == 0.0);
    switch scene.fog_kind {
        case 0u: { return 0.0; }
        case 4u: { return 1.0 - exp2(-8.0 * t); }
        case 5u: { return 1.0 - exp2(-8.0 * t * t); }
        case 6u: { return exp2(-8.0 * (1.0 - t)); }
        case 7u: { return exp2(-8.0 * (1.0 - t) * (1.0 - t)); }
        default: { return t; }
    }
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let sampled = textureSampleBias(diffuse_map, texture_sampler, in.uv, scene.lod_bias);
    let texel = select(vec3f(128.0), round(sampled.rgb * 255.0), scene.textured != 0u);
    let lit = round(in.lit.rgb);
    var textured = floor((texel * widen(lit) + 128.0) / 256.0);

#ifdef SPECULAR
    let sphere_uv = 0.5 + surface.specular_spread * in.seen_normal;
    let shine = textureSampleBias(sphere_map, texture_sampler, sphere_uv, scene.lod_bias);
    let tinted = surface.specular_color / 255.0 * shine.rgb * lit;
    textured += round(select(tinted, shine.a * textured, surface.specular_brightens != 0u));
#endif

#ifdef PLAYER_MAP
    let tint = textureSampleBias(player_map, texture_sampler, 0.5 + 0.5 * in.seen_normal, scene.lod_bias);
    textured = round(2.0 * min(textured, vec3f(255.0)) * tint.rgb);
#endif

#ifdef BAKED
    // The colour scale is in the vertices' colours already.
    var color = min(floor(texel * lit / BAKED_ONE), vec3f(255.0));
#else
    var color = min(textured * in.scale, vec3f(255.0));
#endif

#ifdef CAP_OVERLAY
    color = cap_overlay(color / 255.0, in.overlay, in.position, scene.eye, in.pixel.xy) * 255.0;
#endif

    // The shares of the colour that the shadows leave, before the fog and after it.
    var kept_before_fog = 1.0;
    var kept_after_fog = 1.0;
#ifdef SHADOWS
    if in.position_and_up.w > 0.5 {
        let kept = unshadowed(in.position_and_up.xyz);
        if scene.fogs_shadows != 0u {
            kept_before_fog = kept;
        } else {
            kept_after_fog = kept;
        }
    }
#endif

    var alpha = in.lit.a;
#ifdef DIFFUSE_ALPHA
    alpha *= sampled.a;
#endif
#ifdef DROPS_CLEAR_PIXELS
    if alpha < 0.5 {
        discard;
    }
#endif
#ifdef OPACITY_MAP
    alpha *= opacity_of(textureSampleBias(opacity_map, texture_sampler, in.uv, scene.lod_bias));
    if round(alpha) <= surface.alpha_threshold {
        discard;
    }
#endif

    // The fourth coordinate is one over the depth along the view axis.
    let fog = floor(256.0 * fog_density(1.0 / in.pixel.w) + 0.5);
    color = floor((color * kept_before_fog * (256.0 - fog) + scene.fog_color * fog) / 256.0);
    return vec4f(color * kept_after_fog, min(alpha, 255.0)) / 255.0;
}

// The vertices and the material of a piece, for every shader that draws pieces. `Material` mirrors
// that of gpu.rs. A shader that imports a name from here cannot also have a field of that name.

#define_import_path litview::piece

struct Material {
    alpha_threshold: f32,
    opacity_is_brightness: u32,
    specular_spread: f32,
    specular_brightens: u32,
    specular_color: vec3f,
}

@group(1) @binding(0) var diffuse_map: texture_2d<f32>;
@group(1) @binding(1) var opacity_map: texture_2d<f32>;
@group(1) @binding(2) var<uniform> surface: Material;
@group(1) @binding(3) var sphere_map: texture_2d<f32>;
@group(1) @binding(4) var player_map: texture_2d<f32>;

struct Vertex {
    @builtin(instance_index) model: u32,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) color: vec4u,
}

fn normalize_or_zero(v: vec3f) -> vec3f {
    let size = length(v);
    return select(vec3f(), v / size, size > 0.0);
}

// What a texel of the opacity map says, from 0 to 1.
fn opacity_of(mask: vec4f) -> f32 {
    return select(mask.a, dot(mask.rgb, vec3f(1.0 / 3.0)), surface.opacity_is_brightness != 0u);
}

// Draws a picture over the whole target, as each of the game's screen filters does.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

// The fields of `Sheet`.
struct Sheet {
    @location(0) shift: vec2f,
    @location(1) inset: f32,
    @location(2) depth: f32,
    @location(3) bias_gain_opacity: vec3f,
}

struct Fragment {
    @builtin(position) pixel: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) bias_gain_opacity: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) corner: u32, sheet: Sheet) -> Fragment {
    let place = 2.0 * vec2f(f32(corner >> 1u), f32(corner & 1u));
    let uv = mix(vec2f(sheet.inset), vec2f(1.0 - sheet.inset), place - sheet.shift);
    let pixel = vec4f(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y, sheet.depth, 1.0);
    return Fragment(pixel, uv, sheet.bias_gain_opacity);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let color = textureSample(picture, bilinear, in.uv).rgb;
    return vec4f(saturate((color - in.bias_gain_opacity.x) * in.bias_gain_opacity.y), in.bias_gain_opacity.z);
}

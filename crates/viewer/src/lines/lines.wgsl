// Draws each line as a rectangle of two triangles, with the same width in pixels at any distance.

#ifdef STRONG
const WIDTH = 1.6;
#else
const WIDTH = 1.0;
#endif

// A depth runs from 1 at the near plane to 0, so this power brings it a little nearer. A line that
// lies on a surface then shows.
const NEARER = 0.9995;

@group(0) @binding(0) var<uniform> clip_from_world: mat4x4f;
// The picture's corner and its size, in pixels.
@group(0) @binding(1) var<uniform> viewport: vec4f;

// The fields of `Segment`.
struct Segment {
    @location(0) start: vec3f,
    @location(1) end: vec3f,
    @location(2) color: vec4f,
}

struct Fragment {
    @builtin(position) pixel: vec4f,
    @location(0) @interpolate(flat) color: vec4f,
}

// Moves an end that is nearer than the near plane along its line, onto that plane.
fn cut_at_near_plane(end: vec4f, other_end: vec4f) -> vec4f {
    let distance = end.w - end.z;
    let other_distance = other_end.w - other_end.z;
    if distance >= 0.0 || other_distance <= 0.0 {
        return end;
    }
    return mix(end, other_end, distance / (distance - other_distance));
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, segment: Segment) -> Fragment {
    let uncut_start = clip_from_world * vec4f(segment.start, 1.0);
    let uncut_end = clip_from_world * vec4f(segment.end, 1.0);
    let start = cut_at_near_plane(uncut_start, uncut_end);
    let end = cut_at_near_plane(uncut_end, uncut_start);

    // The two triangles have the corners 0, 1, 2 and 1, 2, 3.
    let corner = index % 3u + index / 3u;
    let point = select(start, end, corner >= 2u);
    let side = select(-1.0, 1.0, corner % 2u == 1u);

    let along = normalize((end.xy / end.w - start.xy / start.w) * viewport.zw);
    let across = vec2f(-along.y, along.x) * side * WIDTH / viewport.zw;
    let depth = point.z / point.w;
    let nearer_depth = select(depth, pow(depth, NEARER), depth > 0.0);
    return Fragment(vec4f(point.xy + across * point.w, nearer_depth * point.w, point.w), segment.color);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    return in.color;
}

// The figure's shadows. Each floor pixel looks back along the ray for the figure's limbs.

#define_import_path litview::shadow

// The structs mirror those of shadow.rs.
struct Caster {
    // A point and 1, or a direction towards the light and 0.
    source: vec4f,
    darkness: f32,
    softness: f32,
    first_limb: u32,
    limb_count: u32,
}

struct Limb {
    // A centre and a radius at each end.
    start: vec4f,
    end: vec4f,
}

@group(0) @binding(6) var<storage> casters: array<Caster>;
@group(0) @binding(7) var<storage> limbs: array<Limb>;

// How far the ray passes from the limb's surface.
fn clearance(limb: Limb, origin: vec3f, way: vec3f) -> f32 {
    let axis = limb.end.xyz - limb.start.xyz;
    let offset = limb.start.xyz - origin;
    let across = axis - way * dot(axis, way);
    let share = saturate(-dot(offset, across) / max(dot(across, across), 1.0));
    let nearest = offset + axis * share;
    return distance(nearest, way * max(dot(nearest, way), 0.0)) - mix(limb.start.w, limb.end.w, share);
}

// The share of its colour that a floor pixel keeps.
fn unshadowed(position: vec3f) -> f32 {
    var kept = 1.0;
    for (var i = 0u; i < arrayLength(&casters); i++) {
        let caster = casters[i];
        let way = normalize(caster.source.xyz - position * caster.source.w);
        // Limb 0 holds the whole figure.
        if clearance(limbs[0], position, way) > 0.0 || way.y <= 0.0 {
            continue;
        }
        var gap = caster.softness;
        for (var limb = 0u; limb < caster.limb_count; limb++) {
            gap = min(gap, clearance(limbs[caster.first_limb + limb], position, way));
        }
        kept *= 1.0 - caster.darkness * (1.0 - smoothstep(-caster.softness, caster.softness, gap));
    }
    return kept;
}

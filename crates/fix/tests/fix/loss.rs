//! Measures lost brightness with the game's rules alone, and none of the solver's estimates.
//! The benchmark uses it too.

use glam::{Quat, U8Vec3};
use litview_lighting::{Rules, Surroundings, brightness, illuminate, live_lights, select};
use litview_room::Room;

/// The levels by which `shown` under the `rules` differs from `original` with no cap: the mean over
/// every vertex of every piece, in every group.
pub fn levels_lost(original: &Room, shown: &Room, rules: Rules) -> f64 {
    let uncapped = Rules { cap: usize::MAX, ..rules };
    let mut sum = 0.0;
    let mut count = 0;
    for (slot, _) in original.groups() {
        let wanted = vertex_levels(original, slot, uncapped);
        let seen = vertex_levels(shown, slot, rules);
        sum += wanted.iter().zip(&seen).map(|(a, b)| f64::from((a - b).abs())).sum::<f64>();
        count += wanted.len();
    }
    sum / count as f64
}

fn vertex_levels(room: &Room, slot: usize, rules: Rules) -> Vec<f32> {
    let Some(group) = room.lit().group(slot) else { return Vec::new() };
    let lights = live_lights(group, room.lit().layout, 0, &Surroundings::default());
    let mut levels = Vec::new();
    for piece in &room.scenery().pieces {
        let model = piece.model();
        let used = select(&lights, &model, rules).used;
        let lit = illuminate(group, &lights, &model, &used, Quat::IDENTITY);
        for vertex in piece.mesh.vertices() {
            let position = piece.placement.point(vertex.position);
            let normal = piece.placement.normal(vertex.normal);
            let color = lit.vertex_color(position, normal, None, piece.settings.color);
            levels.push(brightness(U8Vec3::from(color).as_vec3()));
        }
    }
    levels
}

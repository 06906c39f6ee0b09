//! Bakes shade into the floors' vertex colours, since the game's lights cast none.

use std::collections::HashSet;

use glam::{Affine3A, IVec3, Quat, Vec2, Vec3, vec3};
use litview_maker::{SmxRecord, Vertex};

use crate::{plan::MOON, scene::Scene, textures::Texture};

const VOXEL: f32 = 100.0;
const RAYS: usize = 32;
/// What a vertex gains from an open sky, and from seeing the moon.
const SKY_LIGHT: Vec3 = vec3(17.0, 22.0, 30.0);
const MOONLIGHT: Vec3 = vec3(20.0, 34.0, 50.0);

pub fn bake(scene: &mut Scene) {
    let solid = Solid::of(scene);
    for &model in &scene.shaded {
        for vertex in scene.models[usize::from(model)].vertices_mut() {
            let [r, g, b] = solid.light_at(vertex).to_array().map(|channel| channel as u8);
            vertex.color = [r, g, b, vertex.color[3]];
        }
    }
}

/// The small cubes of space through which something that casts shade passes.
struct Solid(HashSet<IVec3>);

impl Solid {
    fn of(scene: &Scene) -> Self {
        let mut solid = Self(HashSet::new());
        for (entry, settings) in scene.entries.iter().zip(&scene.settings) {
            let model = &scene.models[usize::from(entry.model)];
            if model.has_colors || settings.flags & SmxRecord::TAKES_NO_LIGHTS != 0 {
                continue;
            }
            let turn = Quat::from_rotation_y(entry.angles.y);
            let frame = Affine3A::from_rotation_translation(turn, entry.position);
            let parts = model.parts.iter().filter(|part| part.diffuse != Texture::Iron as u8);
            for corners in parts.flat_map(|part| &part.strips).flat_map(|strip| strip.windows(3)) {
                solid.fill([0, 1, 2].map(|i| frame.transform_point3(corners[i].position)));
            }
        }
        solid
    }

    fn fill(&mut self, [a, b, c]: [Vec3; 3]) {
        let steps = (a.distance(b).max(a.distance(c)) / VOXEL * 1.5).ceil().max(1.0) as usize;
        for i in 0..=steps {
            let row = (0..=steps - i).map(|j| (b - a) * i as f32 + (c - a) * j as f32);
            self.0.extend(row.map(|offset| voxel(a + offset / steps as f32)));
        }
    }

    fn is_clear(&self, from: Vec3, direction: Vec3, length: f32) -> bool {
        let mut steps = (1..(length / VOXEL * 1.5) as usize).map(|step| step as f32 * VOXEL / 1.5);
        steps.all(|distance| !self.0.contains(&voxel(from + direction * distance)))
    }

    fn light_at(&self, vertex: &Vertex) -> Vec3 {
        let start = vertex.position + Vec3::Y * VOXEL;
        let share = |sees: &dyn Fn(Vec2) -> bool| {
            (0..RAYS).filter(|&ray| sees(spiral(ray))).count() as f32 / RAYS as f32
        };
        let sky = share(&|spot| {
            self.is_clear(start, vec3(spot.x, (1.0 - spot.length_squared()).sqrt(), spot.y), 2500.0)
        });
        // Rays from all around the vertex keep shadows from following the mesh's squares.
        let moon =
            share(&|spot| self.is_clear(start + vec3(spot.x, 0.0, spot.y) * 260.0, MOON, 9000.0));
        SKY_LIGHT * sky * sky + MOONLIGHT * moon * (vertex.normal.dot(MOON) / MOON.y).max(0.0)
    }
}

fn voxel(point: Vec3) -> IVec3 {
    (point / VOXEL).floor().as_ivec3()
}

/// Points that cover the unit disc evenly.
fn spiral(index: usize) -> Vec2 {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    Vec2::from_angle(index as f32 * GOLDEN_ANGLE) * ((index as f32 + 0.5) / RAYS as f32).sqrt()
}

//! The stand-ins at the places where enemies start.

use glam::{Quat, Vec3};
use litview_lighting::{Class, Dimming, Model, Placement};
use litview_room::{EnemyStart, Room};
use litview_scenery::{Ray, Scenery, Vertex};

use crate::{Actor, Editor, Layer, LitModel, Pick, Selected, dummy};

/// The model of each of the room's starts, with the light area that it stands in.
pub(crate) fn models(room: &Room) -> impl Iterator<Item = Model> {
    room.enemy_starts().iter().map(|start| Model {
        // A light that rides on the figure does not ride on these.
        id: None,
        dimming: Dimming::at_rest(room.light_areas(), Class::Enemy, start.feet),
        ..Model::character(Class::Enemy, start.feet)
    })
}

/// The frame of a stand-in, with the origin at its feet.
pub(crate) fn placement(start: &EnemyStart) -> Placement {
    Placement { rotation: Quat::from_rotation_y(start.yaw), ..Placement::at(start.feet) }
}

impl Editor {
    /// The starts in the picture, with their indices: all while their layer is on, and else the
    /// one that is selected.
    pub fn shown_enemy_starts(&self) -> impl Iterator<Item = (usize, &EnemyStart, &LitModel)> {
        let shows_all = self.choices.shows(Layer::EnemyStarts);
        let starts = self.room().enemy_starts().iter().zip(&self.lighting().enemy_starts);
        starts.enumerate().filter_map(move |(index, (start, lit))| {
            let is_selected = self.choices.selected == Some(Selected::EnemyStart(index));
            (shows_all || is_selected).then_some((index, start, lit))
        })
    }

    /// The point of each shown stand-in that a ray meets, the nearest first. Those that the
    /// scenery hides are left out.
    pub fn pick_enemy_starts(&self, ray: Ray) -> Vec<Pick> {
        let mut hits = Vec::new();
        for (index, start, lit) in self.shown_enemy_starts() {
            if !ray.passes(lit.model.origin, lit.model.volume.bounding_radius()) {
                continue;
            }
            let parts = Scenery::of(actor(start, lit).pieces().collect());
            let Some(hit) = parts.hit(ray) else { continue };
            let Some(corners) = parts.pieces[hit.piece].corners(hit.triangle) else { continue };
            let blend =
                |of: fn(&Vertex) -> Vec3| (0..3).map(|at| hit.weights[at] * of(corners[at])).sum();
            let position = blend(|corner| corner.position);
            let normal = blend(|corner| corner.normal);
            let distance = hit.position.distance(ray.origin);
            hits.push((distance, Pick::EnemyStart { start: index, position, normal }));
        }
        if !hits.is_empty()
            && let Some(cover) = self.scenery().hit(ray)
        {
            hits.retain(|&(distance, _)| distance <= cover.position.distance(ray.origin));
        }
        hits.sort_by(|a, b| a.0.total_cmp(&b.0));
        hits.into_iter().map(|(_, pick)| pick).collect()
    }

    pub(crate) fn enemy_start_actors(&self) -> impl Iterator<Item = Actor<'_>> {
        self.shown_enemy_starts().map(|(_, start, lit)| actor(start, lit))
    }

    pub(crate) fn selected_enemy_start(&self) -> Option<&EnemyStart> {
        let Selected::EnemyStart(index) = self.choices.selected? else { return None };
        self.room().enemy_starts().get(index)
    }
}

fn actor<'a>(start: &EnemyStart, lit: &'a LitModel) -> Actor<'a> {
    Actor { body: dummy::body(), feet: start.feet, yaw: start.yaw, lit }
}

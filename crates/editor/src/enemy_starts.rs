//! The stand-ins at the places where enemies start.

use litview_lighting::{Class, Dimming, Model};
use litview_room::{EnemyStart, Room};
use litview_scenery::Ray;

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
            if ray.passes(lit.model.origin, lit.model.volume.bounding_radius()) {
                hits.extend(actor(start, lit).hit(ray, Selected::EnemyStart(index)));
            }
        }
        if !hits.is_empty()
            && let Some(cover) = self.scenery().hit(ray)
        {
            hits.retain(|(hit, _)| hit.distance <= cover.distance);
        }
        hits.sort_by(|(a, _), (b, _)| a.distance.total_cmp(&b.distance));
        hits.into_iter().map(|(_, pick)| pick).collect()
    }
}

pub(crate) fn actor<'a>(start: &EnemyStart, lit: &'a LitModel) -> Actor<'a> {
    Actor { body: dummy::body(), feet: start.feet, yaw: start.yaw, lit }
}

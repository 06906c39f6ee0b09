//! Finding the remedies for one model, and putting the cheapest first.

use glam::{Quat, U8Vec3, Vec3};
use litview_fix::{character_samples, restore_dimmed_colors, sample_piece};
use litview_lighting::{Corner, LiveLight, Model, Rejection, Surface};
use litview_lighting::{brightness, illuminate, live_lights};
use litview_lit::Targets;

use super::trial::Trial;
use super::{Goal, Remedy, Repair};
use crate::{Editor, Pose, Selected};

/// A light that only just reaches a model adds next to nothing. So a radius is extended until the
/// model gets this share of what an unlimited radius would give it.
const WORTHWHILE_SHARE: f32 = 0.2;
/// The search for that radius goes up by this factor, at most so many times.
const RADIUS_GROWTH: f32 = 1.1;
const RADIUS_TRIES: usize = 60;
/// A radius that grows by more than this factor is offered, but not suggested.
const DRASTIC_GROWTH: f32 = 6.0;

pub(super) struct Planner<'a> {
    editor: &'a Editor,
    camera_rotation: Quat,
    /// Nothing is repaired in it.
    start: Trial,
    /// The model's index, if it is a piece whose mask can be edited.
    masked_piece: Option<usize>,
    /// The explained point.
    point: Surface,
    /// Vertices from all over the model.
    samples: Vec<Corner>,
    /// The lights that compete, starting with the one whose loss changes the model least.
    by_loss: Vec<usize>,
}

impl<'a> Planner<'a> {
    /// `None` if no model is selected, or a baked one, which no edit can give a light.
    pub fn new(editor: &'a Editor, camera: Option<Pose>) -> Option<Self> {
        let model = editor.selected_model().filter(|lit| lit.model.baked.is_none())?.model;
        let rules = editor.lighting().rules;
        let start = Trial { lights: steady_lights(editor), model, rules, repairs: Vec::new() };
        let piece = match editor.choices().selected {
            Some(Selected::Piece(index)) => Some(index),
            _ => None,
        };
        let samples = match piece {
            Some(index) => sample_piece(&editor.scenery().pieces[index]).corners,
            None => character_samples(editor.selected_character_frame().origin),
        };
        let mut planner = Self {
            editor,
            camera_rotation: camera.unwrap_or_default().rotation,
            start,
            masked_piece: piece.filter(|&index| has_editable_mask(editor, index)),
            point: editor.explained_surface(camera)?,
            samples,
            by_loss: Vec::new(),
        };
        planner.by_loss = planner.order_by_loss();
        Some(planner)
    }

    /// Every remedy, the cheapest first.
    pub fn remedies(&self) -> Vec<Remedy> {
        let shutting_out = self.by_loss.iter().filter_map(|&light| self.shut_out(light));
        let lights = 0..self.start.lights.len();
        let mut using: Vec<_> = lights.filter_map(|light| self.bring_in(light)).collect();
        using.sort_by(|a, b| self.cost(a).total_cmp(&self.cost(b)).then(b.gain.total_cmp(&a.gain)));
        shutting_out.chain(using).collect()
    }

    /// How much else a remedy disturbs. A mask concerns one piece, a target one class of model, and
    /// a radius everything around the light, the more so the more it grows.
    fn cost(&self, remedy: &Remedy) -> f32 {
        let cost_of = |&(light, repair): &(usize, Repair)| match repair {
            Repair::LetIn { .. } => 1.0,
            Repair::AddTarget(_) => 2.0,
            Repair::ExtendRadius(radius) => 2.0 + radius / self.start.lights[light].radius.abs(),
            // The model loses a light that it had.
            Repair::MaskOut { .. } | Repair::RemoveTarget(_) | Repair::ShortenRadius(_) => 4.0,
        };
        remedy.repairs.iter().map(cost_of).sum()
    }

    fn shut_out(&self, light: usize) -> Option<Remedy> {
        if self.by_loss.len() <= self.start.rules.cap {
            return None;
        }
        let trial = self.without(&self.start, light)?;
        self.finish(trial, light, Goal::ShutOut)
    }

    /// Lifts each thing in turn that keeps a light from the model.
    fn bring_in(&self, light: usize) -> Option<Remedy> {
        let dimming = self.start.model.dimming;
        if dimming.is_some_and(|dimming| dimming.blacks_out(&self.start.lights[light])) {
            return None;
        }
        let mut trial = self.start.clone();
        while let Some(rejection) = trial.rejection(light) {
            let repair = match rejection {
                Rejection::Mask => Repair::AddTarget(trial.model.targets),
                Rejection::SelectMask => {
                    Repair::LetIn { piece: self.masked_piece?, bit: trial.lights[light].slot }
                }
                Rejection::Range { .. } => Repair::ExtendRadius(self.radius_for(&trial, light)?),
                _ => return None,
            };
            trial.make(light, repair);
            if trial.rejection(light) == Some(rejection) {
                return None;
            }
        }
        if self.fades_before_the_point(&trial, light) {
            trial.make(light, Repair::ExtendRadius(self.radius_for(&trial, light)?));
        }
        let is_used_already = trial.repairs.is_empty() && trial.used().contains(&light);
        if is_used_already {
            return None;
        }
        self.finish(trial, light, Goal::Use)
    }

    /// Makes room under the cap at the cost of lights other than `light`.
    fn finish(&self, mut trial: Trial, light: usize, goal: Goal) -> Option<Remedy> {
        let mut others = self.by_loss.iter().filter(|&&other| other != light);
        while trial.surplus() > 0 {
            trial = self.without(&trial, *others.next()?).unwrap_or(trial);
        }
        let before = self.at_point(&self.start, &self.start.used());
        let after = self.at_point(&trial, &trial.used());
        let old_radius = self.start.lights[light].radius.abs();
        let is_drastic = trial.lights[light].radius > DRASTIC_GROWTH * old_radius;
        Some(Remedy { light, goal, repairs: trial.repairs, gain: after - before, is_drastic })
    }

    /// The trial with a light kept off the model, if that can be done.
    fn without(&self, trial: &Trial, index: usize) -> Option<Trial> {
        let light = &trial.lights[index];
        let repair = match self.masked_piece {
            Some(piece) if light.slot < Model::MASK_BITS => {
                Repair::MaskOut { piece, bit: light.slot }
            }
            _ if !trial.model.targets.contains(Targets::SCENERY) => {
                Repair::RemoveTarget(trial.model.targets)
            }
            // Without its scenery target the light would leave the whole room. A radius of 0 is
            // unlimited, so the shortest is 1.
            _ if light.radius == 0.0 => return None,
            _ => {
                let gap = trial.model.volume.shortfall(light.position?, 1.0)?;
                Repair::ShortenRadius(gap.floor().max(1.0))
            }
        };
        let mut trial = trial.clone();
        trial.make(index, repair);
        trial.rejection(index).is_some().then_some(trial)
    }

    /// Whether it is only its radius that keeps a light from adding anything at the point.
    fn fades_before_the_point(&self, trial: &Trial, light: usize) -> bool {
        let added_with = |radius| self.added(trial, light, radius, &self.point.corners);
        added_with(trial.lights[light].radius) == 0.0 && added_with(0.0) > 0.0
    }

    /// About the shortest radius at which a light reaches the model and is worth having.
    fn radius_for(&self, trial: &Trial, index: usize) -> Option<f32> {
        let light = &trial.lights[index];
        let position = light.position?;
        let can_light_the_point = self.added(trial, index, 0.0, &self.point.corners) > 0.0;
        let vertices = if can_light_the_point { &self.point.corners[..] } else { &self.samples };
        let most = self.added(trial, index, 0.0, vertices);
        if most <= 0.0 {
            return None;
        }
        let shortfall = |radius| trial.model.volume.shortfall(position, radius);
        let touching = light.radius + shortfall(light.radius).unwrap_or(0.0);
        let radii = std::iter::successors(Some(touching + 1.0), |it| Some(it * RADIUS_GROWTH));
        let mut round_radii = radii.take(RADIUS_TRIES).map(|it| (it / 100.0).ceil() * 100.0);
        round_radii.find(|&radius| {
            let reaches = radius.is_finite() && radius > 0.0 && shortfall(radius).is_none();
            reaches && self.added(trial, index, radius, vertices) >= WORTHWHILE_SHARE * most
        })
    }

    /// The brightness that one light with this radius adds to these vertices in all.
    fn added(&self, trial: &Trial, index: usize, radius: f32, vertices: &[Corner]) -> f32 {
        let alone = [LiveLight { radius, ..trial.lights[index] }];
        let total = |used: &[usize]| -> f32 {
            self.colors(&alone, used, vertices).into_iter().map(brightness).sum()
        };
        total(&[index]) - total(&[])
    }

    fn order_by_loss(&self) -> Vec<usize> {
        let qualified = self.start.qualified();
        let with_all = self.colors(&self.start.lights, &qualified, &self.samples);
        let loss = |lost: usize| -> f32 {
            let rest: Vec<_> = qualified.iter().copied().filter(|&light| light != lost).collect();
            let with_rest = self.colors(&self.start.lights, &rest, &self.samples);
            with_all.iter().zip(with_rest).map(|(all, rest)| brightness((*all - rest).abs())).sum()
        };
        let mut losses: Vec<_> = qualified.iter().map(|&light| (light, loss(light))).collect();
        // Of equals, the last goes first, as it would under the cap.
        losses.sort_by(|a, b| a.1.total_cmp(&b.1).then(b.0.cmp(&a.0)));
        losses.into_iter().map(|(light, _)| light).collect()
    }

    fn at_point(&self, trial: &Trial, used: &[usize]) -> f32 {
        let colors = self.colors(&trial.lights, used, &self.point.corners);
        let weights = self.point.weights.to_array();
        colors.into_iter().zip(weights).map(|(color, weight)| brightness(color) * weight).sum()
    }

    /// The colours of vertices under the `used` ones of these lights.
    fn colors(&self, lights: &[LiveLight], used: &[usize], vertices: &[Corner]) -> Vec<Vec3> {
        let group = self.editor.group();
        let lit = illuminate(group, lights, &self.start.model, used, self.camera_rotation);
        let color = |at: &Corner| lit.vertex_color(at.position, at.normal, at.color, [255; 3]);
        vertices.iter().map(|vertex| U8Vec3::from(color(vertex)).as_vec3()).collect()
    }
}

/// The lights as the group loads, so that the remedies do not change with every flicker. One that
/// its behaviour has dimmed to black will compete again, so it has its stored colour.
fn steady_lights(editor: &Editor) -> Vec<LiveLight> {
    let group = editor.group();
    let mut lights = live_lights(group, editor.room().lit().layout, 0, &editor.surroundings());
    restore_dimmed_colors(&mut lights, group);
    lights
}

fn has_editable_mask(editor: &Editor, index: usize) -> bool {
    let id = editor.room().scenery().pieces[index].identity.id;
    editor.room().has_game_pieces() && editor.room().can_mask(id)
}

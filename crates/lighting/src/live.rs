//! A group's lights at one frame: animated, and placed in the world.

use glam::{Quat, Vec3};
use litview_lit::{
    Attributes, Group, Layout, Light, Parent, ParentKind, Rgba, Shape, State, Targets,
};

use crate::behaviour::Animator;
use crate::{ModelId, Surroundings};

/// One light at one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LiveLight {
    /// Its place in the group.
    pub index: usize,
    /// Its place in the engine's pool, which select masks refer to: the live lights before it.
    pub slot: usize,
    /// False if it is switched off, has an unknown type, or its behaviour has removed it.
    pub on: bool,
    /// False if its kind is switched off.
    pub kind_on: bool,
    /// World position, or `None` if its parent is missing.
    pub position: Option<Vec3>,
    /// Its type, with a spot's direction as it is now, in world space.
    pub shape: Shape,
    /// The current colour. Alpha is a gain, where 128 is ×1.
    pub color: Rgba,
    /// The current intensity.
    pub intensity: f32,
    /// Decides which models get the light; 0 is unlimited.
    pub radius: f32,
    /// The classes of model that it shines on.
    pub targets: Targets,
    /// Whether it has the torch attribute.
    pub torch: bool,
    /// Under the PC rules, the higher is kept.
    pub priority: u8,
    /// The model that it rides on.
    pub parent: Option<ModelId>,
    /// Whether it rides on a prop that the game may well have, though the props are not known.
    pub prop_unknown: bool,
    /// Whether it is a path light that stays steady for want of its curve.
    pub path_missing: bool,
}

impl LiveLight {
    /// The unit world direction in which a spot, custom or parallel light shines.
    pub fn direction(&self, camera_rotation: Quat) -> Option<Vec3> {
        match self.shape {
            Shape::Parallel { vector, camera_relative: true, .. } => camera_rotation * -vector,
            Shape::Parallel { vector, .. } => -vector,
            other => other.direction()?,
        }
        .try_normalize()
    }

    /// The light with this index, in a list that is in index order and may have gaps.
    pub fn find(lights: &[Self], index: usize) -> Option<&Self> {
        lights.get(lights.binary_search_by_key(&index, |light| light.index).ok()?)
    }

    fn as_stored(light: &Light, index: usize, slot: usize, surroundings: &Surroundings) -> Self {
        Self {
            index,
            slot,
            on: light.is_on() && !matches!(light.shape, Shape::Unknown(_)),
            kind_on: !surroundings.kinds_off.contains(&light.kind),
            position: Some(light.position),
            shape: light.shape,
            color: light.color,
            intensity: light.intensity,
            radius: light.radius,
            targets: light.targets,
            torch: light.attributes.contains(Attributes::TORCH),
            priority: light.priority,
            parent: None,
            prop_unknown: false,
            path_missing: false,
        }
    }

    /// Moves the light from its parent's space into the world.
    fn attach(&mut self, parent: Parent, surroundings: &Surroundings) {
        if matches!(parent.kind, ParentKind::World | ParentKind::Unknown(_)) {
            return;
        }
        let Some(anchor) = surroundings.anchor(parent) else {
            self.position = None;
            self.prop_unknown = parent.kind == ParentKind::EtcModel && !surroundings.has_all_props;
            return;
        };
        self.parent = anchor.model;
        self.position = self.position.map(|offset| anchor.placement.point(offset));
        if let Some(direction) = self.shape.direction_mut() {
            *direction = anchor.placement.vector(*direction);
        }
    }
}

/// Every light of `group`, in order, `frame` frames after the group was loaded.
///
/// At frame 0 the behaviours have taken their first step. Any frame costs the same, and the same
/// arguments give the same lights. Lights of the compact layout are not animated.
pub fn live_lights(
    group: &Group,
    layout: Layout,
    frame: u32,
    surroundings: &Surroundings,
) -> Vec<LiveLight> {
    let mut animator = Animator::new(group, frame, surroundings);
    let mut slot = 0;
    let lights = group.lights.iter().enumerate().map(|(index, light)| {
        let mut live = LiveLight::as_stored(light, index, slot, surroundings);
        if light.state.contains(State::LIVE) {
            slot += 1;
            if !layout.is_compact() {
                animator.animate(light, &mut live);
            }
        }
        live.attach(light.parent, surroundings);
        live
    });
    lights.collect()
}

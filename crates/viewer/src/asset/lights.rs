//! An entity for each light of the group in force.

use bevy::prelude::*;
use litview_lighting::LiveLight;
use litview_lit::Shape;

use crate::{MainCamera, Preview};

/// A light of the group in force, as it is in this frame.
///
/// Its [`Transform`] is in millimetres, and faces the way that the light shines. Its [`Name`] is
/// `Light 0`, `Light 1` and so on. The entity of an index lasts through playback, reloads and
/// changes of group, for as long as there is a light with that index.
///
/// It is a copy: changing it does not change the room.
#[derive(Component, Reflect, Clone, Debug, PartialEq)]
#[reflect(Component)]
#[require(Transform, Visibility)]
pub struct RoomLight {
    /// Its place in the group. `preview.lighting().lights[index]` has all of its values.
    pub index: usize,
    /// How it spreads.
    pub kind: RoomLightKind,
    /// False if it is switched off, or rides on a model that is not in the room.
    pub on: bool,
    /// Its colour, which a flicker changes.
    pub color: Color,
    /// What the colour is multiplied by: the file's intensity times the colour's gain.
    pub intensity: f32,
    /// How far it reaches, in millimetres. 0 is unlimited.
    pub radius: f32,
}

/// The game's types of light, without their ways of fading.
#[derive(Reflect, Clone, Copy, Debug, PartialEq)]
pub enum RoomLightKind {
    /// Shines all round.
    Point,
    /// Shines forward.
    Spot {
        /// The angle from its axis to its edge, in degrees.
        cone: f32,
    },
    /// Shines forward everywhere, like the sun.
    Parallel,
    /// Raises the ambient light of the models near it.
    Ambient,
    /// A custom light, a shadow, or a type that is not known.
    Other,
}

impl RoomLight {
    fn new(light: &LiveLight) -> Self {
        let kind = match light.shape {
            Shape::Constant { .. } | Shape::Linear | Shape::Quadratic { .. } => {
                RoomLightKind::Point
            }
            Shape::Spot { cone, .. } | Shape::SpotQuad { cone, .. } => RoomLightKind::Spot { cone },
            Shape::Parallel { .. } => RoomLightKind::Parallel,
            Shape::LocalAmbient { .. } => RoomLightKind::Ambient,
            _ => RoomLightKind::Other,
        };
        let [red, green, blue] = light.color.rgb();
        let gain = f32::from(light.color.a) / 128.0;
        Self {
            index: light.index,
            kind,
            on: light.on && light.kind_on && light.position.is_some(),
            color: Color::srgb_u8(red, green, blue),
            intensity: light.intensity * gain,
            radius: light.radius,
        }
    }
}

fn transform_of(light: &LiveLight, camera_rotation: Quat) -> Transform {
    let position = light.position.filter(|position| position.is_finite()).unwrap_or_default();
    let direction = light.direction(camera_rotation).unwrap_or(Vec3::NEG_Z);
    Transform::from_translation(position).looking_to(direction, Vec3::Y)
}

pub(super) fn follow_preview(
    mut commands: Commands,
    preview: Option<Res<Preview>>,
    cameras: Query<&GlobalTransform, MainCamera>,
    mut entities: Query<(Entity, &mut RoomLight, &mut Transform)>,
) {
    let lights = preview.as_ref().map_or(&[][..], |preview| &preview.lighting().lights);
    // A parallel light may turn with the camera.
    let camera_rotation = cameras.iter().next().map_or(Quat::IDENTITY, GlobalTransform::rotation);
    let mut has_entity = vec![false; lights.len()];
    for (entity, mut component, mut transform) in &mut entities {
        let Some(light) = lights.get(component.index) else {
            commands.entity(entity).despawn();
            continue;
        };
        has_entity[light.index] = true;
        component.set_if_neq(RoomLight::new(light));
        transform.set_if_neq(transform_of(light, camera_rotation));
    }
    for light in lights.iter().filter(|light| !has_entity[light.index]) {
        let name = Name::new(format!("Light {}", light.index));
        commands.spawn((name, RoomLight::new(light), transform_of(light, camera_rotation)));
    }
}

//! Shadow lights: which way they point, and the shadows that they give a character.

use glam::{EulerRot, Quat, Vec3};
use litview_lit::{
    Behaviour, Group, Light, Shadow, ShadowFlags, ShadowKind, ShadowProjection, Shape,
};

use crate::{LiveLight, Model};

/// One shadow of a character on the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FigureShadow {
    /// The index of the light that casts it.
    pub light: usize,
    /// What is drawn.
    pub kind: Silhouette,
    /// How it gets to the floor.
    pub projection: Projection,
    /// From 0, which is unseen, to 1, which is black.
    pub darkness: f32,
}

/// The shape of a [`FigureShadow`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silhouette {
    /// The whole body.
    Normal,
    /// Blobs under the joints.
    Foot,
}

/// The rays that cast a shadow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Projection {
    /// They spread from this world position.
    From(Vec3),
    /// They run along this unit vector.
    Along(Vec3),
}

/// The unit direction of a parallel or fixed shadow light. A fitted one aims at each model.
pub fn shadow_direction(light: &Light) -> Option<Vec3> {
    let (projection, shadow) = parameters(light)?;
    let unturned = match (projection, shadow.kind) {
        (ShadowProjection::Parallel, ShadowKind::Normal) => Vec3::new(0.1, -1.0, 0.1).normalize(),
        (ShadowProjection::Parallel | ShadowProjection::Fixed, _) => Vec3::NEG_Y,
        _ => return None,
    };
    let [x, y] = [shadow.angle_x, shadow.angle_y].map(|degrees| f32::from(degrees).to_radians());
    Some(Quat::from_euler(EulerRot::YXZ, y, x, 0.0) * unturned)
}

/// The full angle of a fixed shadow light's frustum, in degrees.
pub fn shadow_fov(light: &Light) -> Option<f32> {
    let (projection, shadow) = parameters(light)?;
    let fov = if shadow.fov == 0 { 90 } else { shadow.fov.min(179) };
    (projection == ShadowProjection::Fixed).then_some(fov.into())
}

/// The shadows that lights of kinds 0 (normal) and 5 (foot) give a character. `lights` are the live
/// lights of `group`.
pub fn figure_shadows(group: &Group, lights: &[LiveLight], figure: &Model) -> Vec<FigureShadow> {
    let active =
        lights.iter().filter(|l| l.on && l.kind_on && l.targets.intersects(figure.targets));
    active.filter_map(|live| cast(group.lights.get(live.index)?, live, figure)).collect()
}

fn cast(light: &Light, live: &LiveLight, figure: &Model) -> Option<FigureShadow> {
    let (projection, shadow) = parameters(light)?;
    let position = live.position?;
    let out = if live.radius == 0.0 { 0.0 } else { position.distance(figure.origin) / live.radius };
    let (kind, strength) = match shadow.kind {
        _ if !(0.0..1.0).contains(&out) => return None,
        ShadowKind::Normal => (Silhouette::Normal, ((1.0 - out) * 10.0 / 3.0).min(1.0)),
        ShadowKind::Foot => (Silhouette::Foot, 1.0 - out.powi(4)),
        _ => return None,
    };
    let source =
        if shadow.flags.contains(ShadowFlags::USE_SOURCE) { shadow.source } else { position };
    let projection = match projection {
        ShadowProjection::Parallel => Projection::Along(shadow_direction(light)?),
        _ if !source.is_finite() => return None,
        ShadowProjection::Fit => Projection::From(source),
        ShadowProjection::Fixed => {
            let to_figure = figure.origin - source;
            let figure_angle = Model::CHARACTER_SIZE.atan2(to_figure.length());
            let limit = shadow_fov(light)?.to_radians() / 2.0 + figure_angle;
            let is_in_view = shadow_direction(light)?.angle_between(to_figure) < limit;
            is_in_view.then_some(Projection::From(source))?
        }
        ShadowProjection::Unknown(_) => return None,
    };
    let darkness = f32::from(live.color.r) / 255.0 * strength;
    (darkness > 0.0).then_some(FigureShadow { light: live.index, kind, projection, darkness })
}

fn parameters(light: &Light) -> Option<(ShadowProjection, Shadow)> {
    match (light.shape, light.behaviour) {
        (Shape::Shadow(projection), Behaviour::Shadow(shadow)) => Some((projection, shadow)),
        _ => None,
    }
}

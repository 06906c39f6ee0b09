//! A camera in millimetres.

mod navigation;
mod orbit;

use bevy::camera::ScalingMode;
use bevy::prelude::*;

pub use navigation::navigate;
pub use orbit::OrbitCamera;

const NEAR_PLANE: f32 = 100.0;
const FAR_PLANE: f32 = 1_000_000.0;

/// Keeps the transform and projection of each [`OrbitCamera`] up to date.
pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        place_cameras.before(TransformSystems::Propagate).before(bevy::camera::CameraUpdateSystems),
    );
}

fn place_cameras(
    mut cameras: Query<(&OrbitCamera, &mut Transform, &mut Projection), Changed<OrbitCamera>>,
) {
    for (orbit, mut transform, mut projection) in &mut cameras {
        *transform = orbit.transform();
        if orbit.is_orthographic() {
            *projection = Projection::Orthographic(OrthographicProjection {
                near: 0.0,
                far: 2.0 * orbit::ORTHOGRAPHIC_REACH,
                scaling_mode: ScalingMode::FixedVertical {
                    viewport_height: orbit.picture_height(),
                },
                ..OrthographicProjection::default_3d()
            });
            continue;
        }
        let aspect_ratio = match &*projection {
            Projection::Perspective(perspective) => perspective.aspect_ratio,
            _ => 1.0,
        };
        *projection = Projection::Perspective(PerspectiveProjection {
            fov: orbit.fov.to_radians(),
            aspect_ratio,
            near: NEAR_PLANE,
            far: FAR_PLANE,
            near_clip_plane: Vec4::new(0.0, 0.0, -1.0, -NEAR_PLANE),
        });
    }
}

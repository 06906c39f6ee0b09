//! The shapes that stand for a model when lights are chosen.

use glam::{Quat, Vec3, Vec3A};

/// A model's light volume, in world space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Volume {
    /// A character or a prop. Only the two end spheres count; with no height it is the engine's sphere.
    Capsule {
        /// Midway between the end spheres.
        centre: Vec3,
        /// Unit axis.
        up: Vec3,
        /// Radius of each end sphere.
        radius: f32,
        /// Distance from the centre to each end sphere's centre.
        half_height: f32,
    },
    /// A piece of scenery.
    Box {
        /// The middle of the box.
        centre: Vec3,
        /// Turn of the box's axes.
        rotation: Quat,
        /// Half the size along each axis, before scaling.
        half_size: Vec3,
        /// The piece's scale. A negative factor shrinks the box, as it does in the game.
        scale: Vec3,
    },
}

impl Volume {
    /// The middle of the volume.
    pub fn centre(&self) -> Vec3 {
        let (Self::Capsule { centre, .. } | Self::Box { centre, .. }) = *self;
        centre
    }

    /// How much more radius a light at `position` needs to reach the volume, or `None` if it
    /// reaches. A radius of 0 reaches everything.
    #[inline]
    pub fn shortfall(&self, position: Vec3, light_radius: f32) -> Option<f32> {
        if light_radius == 0.0 {
            return None;
        }
        let (reaches, gap) = match *self {
            Self::Capsule { centre, up, radius, half_height } => {
                let to_end = |side: f32| position.distance(centre + up * (side * half_height));
                let gap = to_end(1.0).min(to_end(-1.0)) - (radius + light_radius);
                (gap < 0.0, gap)
            }
            Self::Box { centre, rotation, half_size, scale } => {
                let local = rotation.conjugate() * (Vec3A::from(position) - Vec3A::from(centre));
                let gaps = local.abs() - (Vec3A::from(half_size * scale) + light_radius);
                (gaps.cmple(Vec3A::ZERO).all(), gaps.max_element())
            }
        };
        (!reaches).then_some(gap)
    }

    /// Radius of the sphere about [`Self::centre`] that far culling tests.
    pub fn bounding_radius(&self) -> f32 {
        match *self {
            Self::Capsule { radius, half_height, .. } => radius.hypot(half_height),
            Self::Box { half_size, scale, .. } => half_size.length() * scale.abs().max_element(),
        }
    }

    /// What the smooth edge adds to a light's radius. Boxes have no smooth edge.
    pub(crate) fn edge_size(&self) -> Option<f32> {
        match *self {
            Self::Capsule { radius, half_height, .. } => Some(radius.max(half_height)),
            Self::Box { .. } => None,
        }
    }
}

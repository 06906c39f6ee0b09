//! Random numbers that can be had in any order.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::Vec3;

/// What a stream of numbers is for. Streams with different purposes or numbers are independent.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Waits,
    Volley,
    Shape,
    Noise,
    Opacity,
}

pub(super) struct Dice(pub Rng);

impl Dice {
    pub fn new(purpose: Purpose, number: u64) -> Self {
        let salt = Rng::with_seed(purpose as u64).u64(..);
        Self(Rng::with_seed(Rng::with_seed(salt ^ number).u64(..)))
    }

    /// Uniform in ±1 on each axis.
    pub fn in_cube(&mut self) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.0.f32() * 2.0 - 1.0))
    }

    /// Uniform in the ball of radius 1.
    pub fn in_ball(&mut self) -> Vec3 {
        loop {
            let point = self.in_cube();
            if point.length_squared() <= 1.0 {
                return point;
            }
        }
    }

    /// Uniform in the disc of radius 1 that is square to the unit vector `axis`.
    pub fn in_disc(&mut self, axis: Vec3) -> Vec3 {
        let (x, y) = axis.any_orthonormal_pair();
        let (sin, cos) = (self.0.f32() * TAU).sin_cos();
        (x * cos + y * sin) * self.0.f32().sqrt()
    }
}

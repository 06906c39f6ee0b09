//! The shadows of the figure.

mod shadow;

pub(crate) use shadow::{ShadowPlugin, Shadows};

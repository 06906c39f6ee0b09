//! The geometry and images of Resident Evil 4 (2005) rooms.

mod geometry;
mod mesh;
mod piece;
mod scenery;
mod settings;
mod texture;

pub use geometry::{Bounds, Ray};
pub use mesh::{Mesh, Vertex};
pub use piece::{Hit, Material, Piece};
pub use scenery::Scenery;
pub use settings::{Blend, Culling, DrawClass, Settings};
pub use texture::{TexelFormat, Texture};

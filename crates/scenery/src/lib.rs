//! The geometry and images of Resident Evil 4 (2005) rooms.

#![warn(missing_docs)]

mod collision;
mod draft;
mod error;
mod geometry;
mod gltf;
mod image_ref;
mod marker;
mod mesh;
mod obj;
mod piece;
mod posing;
mod prop;
mod scene_file;
mod scenery;
mod settings;
mod smd;
mod smx;
mod teatime;
mod texture;

pub use self::gltf::GltfError;
pub use collision::Collision;
pub use draft::{Draft, DraftPiece, PartImages};
pub use error::Error;
pub use geometry::{Bounds, Ray};
pub use image_ref::ImageRef;
pub use marker::Marker;
pub use mesh::{Mesh, Vertex};
pub use piece::{Hit, Identity, Material, Piece};
pub use prop::Prop;
pub use scene_file::{
    SceneFile, budget::Budget, budget::OverLimit, is_scene_file, links::LinkError,
};
pub use scenery::Scenery;
pub use settings::{Blend, Culling, DrawClass, Settings};
pub use smd::{BinFile, ItemError, Joint, Release, Smd, TplFile};
pub use smx::{Smx, SmxFlag, SmxRecord};
pub use texture::{StoredImage, TexelFormat, Texture};

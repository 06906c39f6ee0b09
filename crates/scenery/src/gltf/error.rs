//! What can be wrong with a glTF.

use std::io;

use gltf::json::validation;

use super::extensions::DRACO;
use crate::scene_file::{budget::OverLimit, links::LinkError};

/// A mistake in a glTF's JSON, scene or data. Numbers are indices into the file's lists.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant and fields")]
pub enum GltfError {
    #[error("not valid glTF 2.0: {0}")]
    Json(#[from] serde_json::Error),
    #[error("not valid glTF 2.0: {0}")]
    Glb(#[from] gltf::Error),
    #[error("{place}: {}", mistake.to_string().to_lowercase())]
    Invalid { place: String, mistake: validation::Error },
    #[error("a mesh names accessor {0}, which does not exist")]
    NoSuchAccessor(usize),
    #[error(
        "it needs the extension {}, which litview does not read; export it {}",
        .0.escape_debug(),
        if .0 == DRACO { "with (Draco) compression turned off" } else { "without it" }
    )]
    NeedsExtension(String),
    #[error("node {0}: {1}")]
    InNode(usize, Box<Self>),
    #[error("buffer {0}: {1}")]
    InBuffer(usize, Box<Self>),
    #[error("accessor {0}: {1}")]
    InAccessor(usize, Box<Self>),
    #[error("node {0} has two parents or is its own ancestor")]
    NotATree(usize),
    #[error("its transform is not finite")]
    TransformNotFinite,
    #[error("its instances' {0} names no accessor")]
    NoInstanceAccessor(&'static str),
    #[error("a position is not finite")]
    PositionNotFinite,
    #[error("accessor {accessor} has {items} items for {vertices} vertices")]
    WrongItemCount { accessor: usize, items: usize, vertices: usize },
    #[error("a face names vertex {corner}, but there are {vertices}")]
    NoSuchVertex { corner: u32, vertices: usize },
    #[error("its data URI is not valid base64")]
    NotBase64,
    #[error("it has no data")]
    NoData,
    #[error("{name}: {cause}")]
    Unreadable { name: String, cause: io::Error },
    #[error("buffer view {0} lies outside its buffer")]
    ViewOutsideBuffer(usize),
    #[error("its type does not suit its use")]
    WrongType,
    #[error("it has {0} items and no buffer view")]
    ItemsWithoutView(usize),
    #[error("its sparse indices are not unsigned integers")]
    WrongSparseIndexType,
    #[error("its {count} items do not fit buffer view {view}")]
    ItemsOutsideView { count: usize, view: usize },
    #[error("it does not exist")]
    NoSuchImage,
    #[error("it has neither a URI nor a buffer view")]
    ImageWithoutData,
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    OverLimit(#[from] OverLimit),
}

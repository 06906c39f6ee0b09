//! Why a file gives no scenery.

use std::io;

use image::{ImageError, ImageFormat};
use litview_base::{ByteError, SyntaxError};

use crate::{GltfError, ItemError, Release, Texture};

/// One line with the place and the cause. The caller adds the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A mistake in a binary file, or a limit that it passes.
    #[error(transparent)]
    AtByte(#[from] ByteError),
    /// A mistake in a text file, or a limit that it passes.
    #[error(transparent)]
    AtLine(#[from] SyntaxError),
    /// A mistake in a glTF or GLB, or a limit that it passes.
    #[error(transparent)]
    Gltf(#[from] GltfError),
    /// None of an SMD's models can be read. This is the failure of the first that it places.
    #[error(transparent)]
    NoModel(#[from] ItemError),
    /// A sound SMD of a release whose models are not read.
    #[error(
        "this is {0} scenery, which litview does not read; an OBJ extracted from it would do better"
    )]
    OtherRelease(Release),
    /// A file of another format that has the same extension.
    #[error("this is a text model in Valve's .smd format, not the scenery of a room")]
    ValveSmd,
    /// The millimetres in one unit of a scene file are not a positive number.
    #[error("the scale must be above 0, not {0}")]
    BadScale(f32),
    /// Neither its name nor its start is that of a scene file.
    #[error("not an .obj, .gltf or .glb file, or a Teatime model")]
    NotASceneFile,
    /// A scene file gives no piece.
    #[error("it holds no faces to draw")]
    NoFaces,
    /// A Teatime file has a section that a model needs under neither its newer nor its older name.
    #[error("this Teatime file has no [{0}] or [{1}] section")]
    NoSection(&'static str, &'static str),
    /// The same, for a file that has bones.
    #[error("{0}; give the model, and keep its bone file beside it")]
    OnlyBones(Box<Self>),
    /// An image's width or height is 0, or over the limit.
    #[error("the image is {0} x {1}; each side must be 1 to {most}", most = Texture::MAX_SIDE)]
    ImageSize(u32, u32),
    /// The decoder of the image's format refuses it.
    #[error("not a readable {0:?} image: {1}")]
    Image(ImageFormat, ImageError),
    /// A DDS file's header has values that none can have.
    #[error("the DDS header is damaged: {0}")]
    DdsHeader(ddsfile::Error),
    /// The file cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What can be wrong at one byte of a binary file, besides its ending too soon for a record.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Damage {
    #[error("no {0} starts here")]
    NoStartOf(&'static str),
    #[error("the triangle names a vertex that is not there")]
    NoSuchVertex,
    #[error("no SMD has the version {0:#04X}")]
    SmdVersion(u8),
    #[error("{0} is no kind of triangle run")]
    RunKind(u16),
    #[error("{item} {index} lies outside the model")]
    OutsideModel { item: &'static str, index: u16 },
    #[error("the materials' packets overlap")]
    PacketsOverlap,
    #[error("a segment's factor is not a finite number")]
    FactorNotFinite,
    #[error("a segment claims {claimed} vertices and holds {held}")]
    TooFewVertices { claimed: usize, held: usize },
    #[error("an SMX starts with 0x10, not {0:#04X}")]
    SmxMagic(u8),
    #[error("the SMX would need {0} records, and holds at most 255")]
    TooManySmxRecords(usize),
    #[error("the GLB is cut short, or its length is wrong")]
    GlbLength,
    #[error("the data ends too soon for the DDS header")]
    DdsHeaderCutShort,
    #[error("the data ends at {0:#X}, too soon for the image's pixels")]
    PixelsCutShort(u64),
    #[error("{0} DDS is not read; save it as DXT1, DXT3, DXT5 or plain RGB")]
    UnsupportedDds(String),
}

impl Damage {
    /// This damage, found at `offset`.
    pub fn at(self, offset: u64) -> ByteError {
        ByteError::new(offset, self)
    }
}

//! Why lights cannot be read from a glTF, or written to one.

use litview_base::SyntaxError;

use crate::MOST_LIGHTS;
use crate::extras::{EXPORTED, FIELD, FRAME, MOST_BYTES};

/// What is wrong and where, on one line, without the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A GLB has no whole JSON chunk.
    #[error("byte 0xC: the GLB is cut short, or does not start with its JSON")]
    BrokenGlb,
    /// The JSON is not that of a glTF.
    #[error(transparent)]
    NotGltf(SyntaxError),
    /// The index of the default scene is out of range.
    #[error("there is no scene {0}")]
    NoSuchScene(usize),
    /// The index of a node is out of range.
    #[error("there is no node {0}")]
    NoSuchNode(usize),
    /// The scene reaches this node twice.
    #[error("node {0} has two parents or is its own ancestor")]
    NotATree(usize),
    /// One node is at fault.
    #[error("node {index} ({name}): {cause}")]
    InNode {
        /// Its place in the file's list of nodes.
        index: usize,
        /// Its name, shortened to fit a message.
        name: String,
        /// What is wrong with it.
        cause: NodeError,
    },
    /// The glTF has more than [`MOST_LIGHTS`].
    #[error("it has more than the limit of {MOST_LIGHTS} lights")]
    TooManyToRead,
    /// The glTF has no lights, though some were expected.
    #[error("it has no lights; in Blender's export, tick Punctual Lights")]
    NoLights,
    /// The LIT to be exported has only empty slots.
    #[error("there is no group to write")]
    NoGroup,
    /// The group to be exported has more than [`MOST_LIGHTS`].
    #[error("the group has more than the limit of {MOST_LIGHTS} lights")]
    TooManyToWrite,
}

/// The cause in [`Error::NotGltf`]. It holds the JSON parser's message.
#[derive(Debug, thiserror::Error)]
#[error("not valid glTF 2.0: {0}")]
pub(crate) struct InvalidJson(pub String);

/// What is wrong with a node's light or with its custom properties.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NodeError {
    /// The index of its light is out of range.
    #[error("there is no light {0}")]
    NoSuchLight(usize),
    /// A number is beyond what a LIT can use.
    #[error("its position, intensity or range is too large")]
    TooLarge,
    /// The property that holds the group's settings is not in the text form.
    #[error("`{FRAME}`, {0}")]
    DamagedGroup(SyntaxError),
    /// The property that records how the light was exported cannot be read.
    #[error("`{EXPORTED}` is damaged: delete that custom property")]
    DamagedRecord,
    /// The properties that hold the light's fields are longer than any real ones.
    #[error("its `{FIELD}` properties are over {MOST_BYTES} bytes")]
    FieldsTooLong,
    /// The text form refuses one of the light's fields.
    #[error("in its `{FIELD}` custom properties, {}", .0.cause)]
    DamagedField(SyntaxError),
}

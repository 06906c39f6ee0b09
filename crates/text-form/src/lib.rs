//! The text form of a LIT: TOML that reads well, and gives the file back byte for byte.
//!
//! Its keys are those of [`Light::fields`](litview_lit::Light::fields) and
//! [`Group::fields`](litview_lit::Group::fields). A text may also hold a room's camera areas and
//! SMX records, as [`RoomParts`]. `docs/text-form.md` describes it.
//!
//! ```
//! let text = "[[group]]\n[[group.light]]\nradius = 5000 # the whole hall\n";
//! let mut form = litview_text_form::TextForm::read(text)?;
//! form.lit.version = 49;
//! assert!(form.update(text)?.contains("radius = 5000 # the whole hall"));
//! # Ok::<(), litview_text_form::Error>(())
//! ```

#![warn(missing_docs)]

mod block;
mod clipping;
mod error;
mod literal;
mod parts;
mod read;
mod record;
mod setting;
mod syntax;
pub mod toml;
mod write;

use encoding_rs::{Encoding, UTF_8};
use litview_edit::LightNames;
use litview_lit::Lit;

pub use clipping::{ClippingError, read_clipping, write_clipping};
use error::Mistake;
pub use error::{UnknownKey, unknown_key};
pub use litview_base::SyntaxError as Error;
pub use parts::{PartField, PartValue, PieceKey, RoomParts, TextArea, TextPiece, pair_areas};
pub use read::read;
pub use syntax::parse_toml;
pub use write::write;

/// The value of the `litview` key. It rises only when older releases could not read what we write.
pub const FORM_VERSION: i64 = 1;

/// The JSON Schema of the text form, with which editors complete and explain its keys.
pub const SCHEMA: &str = include_str!("../../../assets/litview.schema.json");

/// All that a text stands for. [`read`] and [`write()`] deal with its LIT alone.
#[derive(Clone, Debug)]
pub struct TextForm {
    /// The light file, with its values as stored.
    pub lit: Lit,
    /// The `name` of each light that has one.
    pub names: LightNames,
    /// Its camera areas and SMX records.
    pub parts: RoomParts,
}

impl From<Lit> for TextForm {
    fn from(lit: Lit) -> Self {
        Self { lit, names: LightNames::new(), parts: RoomParts::default() }
    }
}

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark. The mark is kept.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
    match encoding.decode_without_bom_handling(bytes) {
        (text, false) => Ok(text.into_owned()),
        (text, true) => {
            let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            Err(Error::at(&text, at, Mistake::NotUtf8))
        }
    }
}

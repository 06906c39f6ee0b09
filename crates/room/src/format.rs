//! The kinds of file that hold lights. A new one needs only a variant here.

use std::path::Path;

use litview_lit::{Layout, Lit};
use strum::{EnumString, VariantNames};

/// Named by its extension.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Format {
    /// Also what a file of no known extension is read as.
    #[default]
    Lit,
    Toml,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }

    /// The format that a new file of this name gets.
    pub fn for_writing(path: &Path) -> Result<Self, String> {
        let extensions = || Self::VARIANTS.join(" or .");
        Self::of(path).ok_or_else(|| format!("the name must end in .{}", extensions()))
    }

    /// `layout` takes the place of detection, where the format needs that.
    pub fn read(self, bytes: &[u8], layout: Option<Layout>) -> Result<Lit, String> {
        match self {
            Self::Lit => layout
                .map_or_else(|| Lit::read(bytes), |layout| Lit::read_as(bytes, layout))
                .map_err(|cause| cause.to_string()),
            Self::Toml => litview_text::decode(bytes)
                .and_then(|text| litview_text::read(&text))
                .map_err(|cause| cause.to_string()),
        }
    }

    /// `earlier` is a file of this format, whose comments are kept if it can be read.
    pub fn write(self, lit: &Lit, earlier: Option<&[u8]>) -> Result<Vec<u8>, String> {
        match self {
            Self::Lit => lit.to_bytes().map_err(|cause| cause.to_string()),
            Self::Toml => {
                let update =
                    |bytes| litview_text::update(&litview_text::decode(bytes).ok()?, lit).ok();
                Ok(earlier
                    .and_then(update)
                    .unwrap_or_else(|| litview_text::write(lit))
                    .into_bytes())
            }
        }
    }
}

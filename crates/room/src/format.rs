//! The kinds of file that hold a whole LIT, and nothing else. A new one needs only a variant here.

use std::path::Path;

use litview_lit::{Cause, Layout, Lit};
use litview_text_form::TextForm;
use strum::EnumString;

use crate::SaveRefusal::{self, ForeignFile};

/// Named by its extension.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Format {
    /// Also what a file of no known extension is read as.
    #[default]
    Lit,
    Toml,
}

/// Why lights cannot be read from a format, or written in it.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FormatError {
    #[error(transparent)]
    Lit(#[from] litview_lit::Error),
    #[error(transparent)]
    Damaged(#[from] Cause),
    #[error(transparent)]
    Text(#[from] litview_text_form::Error),
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }

    /// Accepts an empty file, and one of this format even if it is damaged or has a mistake in it.
    pub fn expect_own(self, bytes: &[u8]) -> Result<(), SaveRefusal> {
        if bytes.is_empty() {
            return Ok(());
        }
        match self {
            Self::Lit => match Lit::read(bytes).map_err(|error| error.cause) {
                Err(Cause::Foreign(format)) => Err(ForeignFile(format.into())),
                Err(Cause::TruncatedTable | Cause::BadOffset { .. } | Cause::Unrecognised) => {
                    Err(ForeignFile("not a light file"))
                }
                _ => Ok(()),
            },
            Self::Toml if self.read(bytes, None).is_ok() || looks_like_a_text_form(bytes) => Ok(()),
            Self::Toml => Err(ForeignFile("not a text form of lights")),
        }
    }

    /// The lights, with any names and parts that the bytes hold. `layout` takes the place of
    /// detection, where the format needs that.
    pub fn read(self, bytes: &[u8], layout: Option<Layout>) -> Result<TextForm, FormatError> {
        Ok(match (self, layout) {
            (Self::Lit, None) => Lit::read(bytes)?.into(),
            (Self::Lit, Some(layout)) => Lit::read_as(bytes, layout)?.into(),
            (Self::Toml, _) => TextForm::read(&litview_text_form::decode(bytes)?)?,
        })
    }

    /// `earlier` is a file of this format, whose comments are kept if it can be read.
    pub fn write(self, form: &TextForm, earlier: Option<&[u8]>) -> Result<Vec<u8>, FormatError> {
        match self {
            Self::Lit => Ok(form.lit.to_bytes()?),
            Self::Toml => {
                form.lit.check_damaged_groups()?;
                let update = |bytes| form.update(&litview_text_form::decode(bytes).ok()?).ok();
                let text = earlier.and_then(update).unwrap_or_else(|| form.write());
                Ok(text.into_bytes())
            }
        }
    }
}

/// Whether a text is meant as a text form of lights, even if it has a mistake in it.
pub fn is_text_form(bytes: &[u8]) -> bool {
    lines_without_spaces(bytes).iter().any(|line| {
        let form_version = line.strip_prefix("litview=").unwrap_or_default();
        form_version.starts_with(|first: char| first.is_ascii_digit())
            || line.starts_with("[[group.light]]")
    })
}

/// As [`is_text_form`], but a text that has only just been begun counts too.
fn looks_like_a_text_form(bytes: &[u8]) -> bool {
    let lines = lines_without_spaces(bytes);
    lines.iter().all(String::is_empty)
        || lines.iter().any(|line| line.starts_with("[[group]]"))
        || is_text_form(bytes)
}

fn lines_without_spaces(bytes: &[u8]) -> Vec<String> {
    let text =
        litview_text_form::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
    text.lines().map(|line| line.replace([' ', '\t', '\u{FEFF}'], "")).collect()
}

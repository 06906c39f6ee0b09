//! The kinds of file that hold lights. A new one needs only a variant here.

use std::path::Path;

use litview_lit::{Cause, Layout, Lit};
use litview_punctual::Import;
use strum::EnumString;

use crate::gltf_lights::GltfReading;

/// Named by its extension.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Format {
    /// Also what a file of no known extension is read as.
    #[default]
    Lit,
    Toml,
    Gltf,
    Glb,
}

/// A file that is not what its name says, and so not litview's to replace.
#[derive(Debug, thiserror::Error)]
#[error("it exists and is {0}, so litview will not replace it; choose another name")]
pub(crate) struct ForeignFile(&'static str);

/// Why lights cannot be read from a format, or written in it.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FormatError {
    #[error(transparent)]
    Lit(#[from] litview_lit::Error),
    #[error(transparent)]
    Damaged(#[from] Cause),
    #[error(transparent)]
    Text(#[from] litview_text_form::Error),
    #[error(transparent)]
    Gltf(#[from] litview_punctual::Error),
}

/// What a light file gave.
pub(crate) struct Contents {
    pub lit: Lit,
    /// What was assumed or could not be carried.
    pub notes: Vec<String>,
    /// Whether the file is a scene as well.
    pub has_geometry: bool,
    /// Why its lights are of no use to another file.
    pub shortfall: Option<String>,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }

    /// The format that a room is saved in under this name.
    pub fn for_saving(path: &Path) -> Result<Self, &'static str> {
        Self::of(path).filter(|it| it.is_whole()).ok_or("the name must end in .lit or .toml")
    }

    /// The format that a conversion writes under this name.
    pub fn for_writing(path: &Path) -> Result<Self, &'static str> {
        let format = Self::of(path).filter(|&format| format != Self::Glb);
        format.ok_or("the name must end in .lit, .toml or .gltf")
    }

    /// Whether it holds all of a LIT and nothing else. The others hold one group, among things of
    /// their own that litview does not write.
    pub fn is_whole(self) -> bool {
        matches!(self, Self::Lit | Self::Toml)
    }

    /// Accepts an empty file, and one of this format even if it is damaged or has a mistake in it.
    pub fn expect_own(self, bytes: &[u8]) -> Result<(), ForeignFile> {
        if bytes.is_empty() {
            return Ok(());
        }
        match self {
            Self::Lit => match Lit::read(bytes).map_err(|error| error.cause) {
                Err(Cause::Foreign(format)) => Err(ForeignFile(format)),
                Err(Cause::TruncatedTable | Cause::BadOffset { .. } | Cause::Unrecognised) => {
                    Err(ForeignFile("not a light file"))
                }
                _ => Ok(()),
            },
            Self::Toml if self.read(bytes, None).is_ok() || looks_like_a_text_form(bytes) => Ok(()),
            Self::Toml => Err(ForeignFile("not a text form of lights")),
            Self::Gltf | Self::Glb if Import::read(bytes, None).is_ok() => Ok(()),
            Self::Gltf | Self::Glb => Err(ForeignFile("not a glTF")),
        }
    }

    /// `layout` takes the place of detection, where the format needs that.
    pub fn read(self, bytes: &[u8], layout: Option<Layout>) -> Result<Lit, FormatError> {
        Ok(self.contents(bytes, layout, GltfReading::default())?.lit)
    }

    /// The lights of a file, and what else was learnt from it.
    pub fn contents(
        self,
        bytes: &[u8],
        layout: Option<Layout>,
        gltf: GltfReading,
    ) -> Result<Contents, FormatError> {
        let lit = match self {
            Self::Lit => layout
                .map_or_else(|| Lit::read(bytes), |layout| Lit::read_as(bytes, layout))
                .map_err(FormatError::from),
            Self::Toml => litview_text_form::decode(bytes)
                .and_then(|text| litview_text_form::read(&text))
                .map_err(FormatError::from),
            Self::Gltf | Self::Glb => {
                let import = gltf.import(bytes)?;
                let (lit, notes) = import.to_lit();
                let shortfall = import.expect_lights().err().map(|cause| cause.to_string());
                return Ok(Contents { lit, notes, has_geometry: import.has_geometry(), shortfall });
            }
        };
        Ok(Contents { lit: lit?, notes: Vec::new(), has_geometry: false, shortfall: None })
    }

    /// `earlier` is a file of this format, whose comments are kept if it can be read.
    pub fn write(self, lit: &Lit, earlier: Option<&[u8]>) -> Result<Vec<u8>, FormatError> {
        match self {
            Self::Lit => lit.to_bytes().map_err(FormatError::from),
            Self::Toml => {
                lit.check_damaged_groups()?;
                let update = |bytes| {
                    litview_text_form::update(&litview_text_form::decode(bytes).ok()?, lit).ok()
                };
                Ok(earlier
                    .and_then(update)
                    .unwrap_or_else(|| litview_text_form::write(lit))
                    .into_bytes())
            }
            Self::Gltf | Self::Glb => {
                litview_punctual::export(lit).map(Into::into).map_err(FormatError::from)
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

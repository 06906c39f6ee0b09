//! The kinds of file that hold lights. A new one needs only a variant here.

use std::path::Path;

use litview_lit::{Layout, Lit};
use litview_punctual::Import;
use strum::EnumString;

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

    /// `layout` takes the place of detection, where the format needs that.
    pub fn read(self, bytes: &[u8], layout: Option<Layout>) -> Result<Lit, String> {
        Ok(self.contents(bytes, layout, None)?.lit)
    }

    /// `unit` is the millimetres in one unit of a file that is a scene.
    pub fn contents(
        self,
        bytes: &[u8],
        layout: Option<Layout>,
        unit: Option<f32>,
    ) -> Result<Contents, String> {
        let lit = match self {
            Self::Lit => layout
                .map_or_else(|| Lit::read(bytes), |layout| Lit::read_as(bytes, layout))
                .map_err(|cause| cause.to_string()),
            Self::Toml => litview_text::decode(bytes)
                .and_then(|text| litview_text::read(&text))
                .map_err(|cause| cause.to_string()),
            Self::Gltf | Self::Glb => {
                let import = Import::read(bytes, unit).map_err(|cause| cause.to_string())?;
                let (lit, notes) = import.to_lit();
                let shortfall = import.expect_lights().err().map(|cause| cause.to_string());
                return Ok(Contents { lit, notes, has_geometry: import.has_geometry(), shortfall });
            }
        };
        Ok(Contents { lit: lit?, notes: Vec::new(), has_geometry: false, shortfall: None })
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
            Self::Gltf | Self::Glb => {
                litview_punctual::export(lit).map(Into::into).map_err(|cause| cause.to_string())
            }
        }
    }
}

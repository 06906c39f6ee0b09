//! The recipes that come with litview.

use crate::Recipe;

/// A recipe file from `assets/recipes`.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// Its name, such as `night`.
    pub name: &'static str,
    /// The file's text.
    pub text: &'static str,
}

/// Every recipe that comes with litview.
pub const BUILT_IN: [BuiltIn; 5] = [
    BuiltIn { name: "night", text: include_str!("../../../assets/recipes/night.toml") },
    BuiltIn { name: "dusk", text: include_str!("../../../assets/recipes/dusk.toml") },
    BuiltIn { name: "brighter", text: include_str!("../../../assets/recipes/brighter.toml") },
    BuiltIn { name: "no-fog", text: include_str!("../../../assets/recipes/no-fog.toml") },
    BuiltIn { name: "no-flicker", text: include_str!("../../../assets/recipes/no-flicker.toml") },
];

impl BuiltIn {
    /// What it does, in one sentence. That is the comment on the file's first line.
    pub fn summary(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches(['#', ' '])
    }
}

impl Recipe {
    /// The recipe of this name among [`BUILT_IN`].
    pub fn built_in(name: &str) -> Option<Self> {
        let found = BUILT_IN.iter().find(|built_in| built_in.name == name)?;
        Self::read(found.text).ok()
    }
}

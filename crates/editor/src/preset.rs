//! Ready-made lights. Each is a text under `assets/presets`, as the clipboard would hold it.

use litview_edit::Clipping;
use litview_lit::{Group, Layout, Light};
use litview_text_form::read_clipping;

use crate::{Edit, Editor, Tool};

/// A kind of light that a click can place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Preset {
    /// A large orange flame.
    Torch,
    /// A small yellow flame.
    Candle,
    /// A steady, warm white light.
    Bulb,
    /// A blue parallel light with no limit to its radius.
    Moon,
}

impl Preset {
    /// In the order of the menu.
    pub const ALL: [Self; 4] = [Self::Torch, Self::Candle, Self::Bulb, Self::Moon];

    fn clipping(self) -> Clipping {
        let text = match self {
            Self::Torch => include_str!("../../../assets/presets/torch.toml"),
            Self::Candle => include_str!("../../../assets/presets/candle.toml"),
            Self::Bulb => include_str!("../../../assets/presets/bulb.toml"),
            Self::Moon => include_str!("../../../assets/presets/moon.toml"),
        };
        read_clipping(text, &Group::default(), Layout::Pc).expect("a test reads every preset")
    }
}

impl Editor {
    /// The edit for a click that would add `plain`. If a preset is chosen, that goes in its place.
    pub fn edit_that_places(&self, plain: Light) -> Edit {
        let Tool::Place(Some(preset)) = self.choices.tool else { return Edit::Add(plain.into()) };
        let mut clipping = preset.clipping();
        for named in &mut clipping.lights {
            named.light.position += plain.position;
        }
        Edit::AddPreset(clipping)
    }
}

//! Colours and the scale applied to them.

use binrw::binrw;

/// Four bytes in this order on every platform. The game computes on them as they are, with no
/// gamma conversion.
#[binrw]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgba {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// In a light's colour, a gain where 128 is ×1. Unused in ambient and fog colours.
    pub a: u8,
}

impl Rgba {
    /// A colour from its four bytes.
    pub const fn new(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// The colour without its alpha.
    #[inline]
    pub const fn rgb(self) -> [u8; 3] {
        [self.r, self.g, self.b]
    }
}

open_enum! {
    /// What a lit, textured pixel is multiplied by.
    ColorScale: u8 {
        /// Left as it is.
        X1 = 0 "x1",
        /// Doubled, so a light level of 128 shows the texture unchanged.
        X2 = 1 "x2",
        /// Quadrupled, so a light level of 64 shows the texture unchanged.
        X4 = 2 "x4",
    }
}

impl ColorScale {
    /// 1, 2 or 4. The game takes any unknown value for 4.
    pub fn factor(self) -> u8 {
        match self {
            Self::X1 => 1,
            Self::X2 => 2,
            Self::X4 | Self::Unknown(_) => 4,
        }
    }
}

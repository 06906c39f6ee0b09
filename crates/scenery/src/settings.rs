//! How a piece is lit and drawn.

use std::fmt;

use strum::{Display, FromRepr};

/// What an SMX record says of a piece. The default is what the game uses without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// A clear bit `n` shuts out light `n`.
    pub select_mask: u32,
    /// Whether lights marked as torches leave it out.
    pub refuses_torches: bool,
    /// Whether any light shines on it.
    pub takes_lights: bool,
    /// Multiplies the light. Files write white as black; this is white.
    pub color: [u8; 3],
    /// When it is drawn.
    pub draw_class: DrawClass,
    /// Which sides of its triangles are drawn.
    pub culling: Culling,
    /// How it joins what is behind it.
    pub blend: Blend,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            select_mask: u32::MAX,
            refuses_torches: false,
            takes_lights: true,
            color: [255; 3],
            draw_class: DrawClass(3),
            culling: Culling::ShowFront,
            blend: Blend::Alpha,
        }
    }
}

/// The batch in which a piece is drawn, by its number in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawClass(pub u8);

impl DrawClass {
    /// The class that the game draws last, from far to near.
    pub(crate) const TRANSLUCENT: Self = Self(1);
    /// The classes that the game knows, in the order in which it draws them.
    pub const IN_ORDER: [Self; 6] = [Self(2), Self(3), Self(4), Self(0), Self(5), Self(1)];

    /// Its place in the order of drawing. An unknown class goes with the default one.
    pub(crate) fn turn(self) -> usize {
        Self::IN_ORDER.iter().position(|&class| class == self).unwrap_or(1)
    }

    /// Whether its pieces are drawn from far to near.
    pub fn is_depth_sorted(self) -> bool {
        self.0 <= 1
    }
}

impl fmt::Display for DrawClass {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let turn = match self.0 {
            2 => "first",
            3 => "second, the usual",
            4 => "third",
            0 => "fourth, far to near",
            5 => "fifth",
            1 => "last, far to near",
            _ => "unknown",
        };
        write!(f, "{}: {turn}", self.0)
    }
}

/// Which sides of its triangles a piece shows. As a number, it is what an SMX stores.
#[derive(Clone, Copy, Debug, Display, FromRepr, PartialEq, Eq, Hash)]
pub enum Culling {
    /// The usual case.
    #[strum(to_string = "front")]
    ShowFront,
    /// Only the side that faces away.
    #[strum(to_string = "back")]
    ShowBack,
    /// Both, as leaves and cloth need.
    #[strum(to_string = "both")]
    ShowBoth,
}

impl Culling {
    /// Every value, in the order of their numbers.
    pub const ALL: [Self; 3] = [Self::ShowFront, Self::ShowBack, Self::ShowBoth];
}

/// How a colour `s` with alpha `a` joins the colour `d` behind it. As a number, it is what an SMX
/// stores.
#[derive(Clone, Copy, Debug, Display, FromRepr, PartialEq, Eq, Hash)]
#[strum(serialize_all = "lowercase")]
pub enum Blend {
    /// `s·a + d·(1 − a)`
    Alpha,
    /// `s·a + d`
    #[strum(to_string = "add by alpha")]
    AddByAlpha,
    /// `s + d`
    Add,
    /// `s·d + d`
    Brighten,
    /// `s`
    Replace,
}

impl Blend {
    /// Every value, in the order of their numbers.
    pub const ALL: [Self; 5] =
        [Self::Alpha, Self::AddByAlpha, Self::Add, Self::Brighten, Self::Replace];

    /// Whether it only brightens what is behind, as a glow does.
    pub fn adds(self) -> bool {
        matches!(self, Self::AddByAlpha | Self::Add | Self::Brighten)
    }
}

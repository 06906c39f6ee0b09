//! PS2 scenery whose light is baked into its vertex colours.

use glam::{U8Vec3, Vec3};

/// How a piece with baked colours gets its base colour. No light shines on such a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Baked {
    /// The vertex colour plus the group's scenery ambient. This is the usual kind.
    WithAmbient,
    /// The vertex colour alone: its model has flag 0x40000000.
    Alone,
}

impl Baked {
    /// The value of a baked colour or alpha that stands for 1.0. Higher colours brighten.
    pub const ONE: u8 = 128;

    /// What the scenery ambient adds to each vertex colour, with [`Self::ONE`] for 1.0.
    pub fn added_by(self, ambient: [u8; 3]) -> Vec3 {
        match self {
            Self::WithAmbient => (U8Vec3::from(ambient).as_vec3() + 1.0) / 2.0,
            Self::Alone => Vec3::ZERO,
        }
    }

    /// Tells the user that lights do nothing to such a piece, and what does change it.
    pub fn note(self) -> &'static str {
        match self {
            Self::WithAmbient => {
                "Its light is baked into its vertex colours, so it takes no lights. The scenery \
                 ambient, the model colour scale, the fog and its SMX colour change it."
            }
            Self::Alone => {
                "Its light is baked into its vertex colours, so it takes no lights and no \
                 ambient. The model colour scale, the fog and its SMX colour change it."
            }
        }
    }

    /// The vertex colour with the ambient, times the SMX colour. It has no upper limit yet.
    pub(crate) fn tinted(self, color: [u8; 3], ambient: [u8; 3], material: [u8; 3]) -> Vec3 {
        let base = U8Vec3::from(color).as_vec3() + self.added_by(ambient);
        base * U8Vec3::from(material).as_vec3() / 255.0
    }
}

/// The colour of a baked pixel before fog. `lit` has the colour scale in it, and 128 for 1.0.
pub(crate) fn baked_pixel(lit: [u8; 3], texel: [u8; 3]) -> [u8; 3] {
    let product = U8Vec3::from(lit).as_vec3() * U8Vec3::from(texel).as_vec3();
    // The cast clamps and truncates.
    (product / f32::from(Baked::ONE)).as_u8vec3().to_array()
}

//! PS2 scenery whose light is baked into its vertex colours.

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
}

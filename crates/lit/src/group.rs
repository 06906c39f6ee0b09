//! The group record: everything about an area's lighting that is not a light.

use binrw::binrw;

use crate::{ColorScale, Layout, Light, Rgba, Spare};

/// The lighting of one camera area. The default is the game editor's new group: all zero.
#[binrw]
#[brw(import(layout: Layout))]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    /// 00: added to the lights on scenery.
    pub scenery_ambient: Rgba,
    #[br(temp)]
    #[bw(try_calc = u32::try_from(lights.len()))]
    light_count: u32,
    /// 08
    pub fog: Fog,
    /// 18: no known effect.
    pub mirror_fog: Fog,
    /// 28
    pub focus: Focus,
    #[br(temp)]
    #[bw(calc = blur.rate)]
    blur_rate: u8,
    /// 30: no known effect.
    pub tune: Tune,
    /// 40: for scenery, enemies and objects.
    pub model_scale: ColorScale,
    /// 41: for the player and the partner.
    pub player_scale: ColorScale,
    /// 42: two more scales, which nothing reads.
    pub spare_scales: Spare<2>,
    /// 44: models beyond `fog.end × (1 − ratio)` are not drawn.
    pub far_cull_ratio: f32,
    /// 48: how long the previous group's fog takes to become this one's.
    pub fog_blend_frames: u8,
    /// 49
    pub spare_after_blend: Spare<3>,
    /// 4C: absent from the compact layout.
    #[brw(if(!layout.is_compact()))]
    pub reserved: Spare<160>,
    /// EC
    pub wind: Wind,
    /// EF
    pub spare_after_wind: Spare<1>,
    /// F0, with the rate at 2F.
    #[br(args(blur_rate))]
    pub blur: Blur,
    #[br(temp)]
    #[bw(calc = (mipmaps.min_level, mipmaps.max_level, mipmaps.anisotropy))]
    mip_bytes: (u8, u8, Anisotropy),
    /// F5
    pub contrast: Contrast,
    /// F2, with the bias at F8.
    #[br(args(mip_bytes.0, mip_bytes.1, mip_bytes.2))]
    pub mipmaps: Mipmaps,
    /// FC: added to the lights on characters, objects and items.
    pub actor_ambient: Rgba,
    /// 100: added to the lights on effects.
    pub effect_ambient: Rgba,
    /// 104: other room files refer to these by index, so their order matters.
    #[br(args { count: light_count as usize, inner: (layout,) })]
    #[bw(args(layout))]
    pub lights: Vec<Light>,
}

impl Group {
    /// A group without lights or fog, with the same ambient colour and scale for every model.
    pub fn with_ambient(ambient: Rgba, scale: ColorScale) -> Self {
        Self {
            scenery_ambient: ambient,
            actor_ambient: ambient,
            effect_ambient: ambient,
            model_scale: scale,
            player_scale: scale,
            mipmaps: Mipmaps { max_level: 5, ..Mipmaps::default() },
            ..Self::default()
        }
    }
}

/// Fog by depth along the view axis.
#[binrw]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fog {
    /// The curve, or no fog.
    pub kind: FogKind,
    /// May be negative, which puts fog at the eye.
    pub start: f32,
    /// The depth at which the curve ends.
    pub end: f32,
    /// Also the background colour, unless the fog is off.
    pub color: Rgba,
}

open_enum! {
    /// The curve along which fog thickens from its start to its end.
    FogKind: u32 {
        /// No fog.
        Off = 0 "off",
        /// Thickens evenly.
        Linear = 2 "linear",
        /// Thickens fastest at its start.
        Exp = 4 "exp",
        /// As `Exp`, with the depth squared.
        Exp2 = 5 "exp2",
        /// Thickens fastest at its end.
        ReverseExp = 6 "reverse exp",
        /// As `ReverseExp`, with the remaining depth squared.
        ReverseExp2 = 7 "reverse exp2",
    }
}

/// Depth of field.
#[binrw]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    /// A depth-buffer value, 0 to 65535, not a distance.
    pub depth: i32,
    /// No known effect.
    pub flag: u8,
    /// 0 is off, then 1 to 10.
    pub level: u8,
    /// Which side of `depth` is blurred.
    pub mode: FocusMode,
}

open_enum! {
    /// Which side of the focus depth is blurred. The game does not implement the last two.
    FocusMode: u8 {
        /// What is nearer than the focus depth.
        Near = 0 "near",
        /// What is farther than the focus depth.
        Far = 1 "far",
        /// Meant for what is nearer than the player.
        PlayerNear = 2 "follow player near",
        /// Meant for what is farther than the player.
        PlayerFar = 3 "follow player far",
    }
}

/// Three colours that the game loads and never reads.
#[binrw]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tune {
    /// Whether the colours are switched on.
    pub flags: TuneFlags,
    /// Padding.
    pub spare: Spare<3>,
    /// Meant for the lights.
    pub light: Rgba,
    /// Meant for the ambient.
    pub ambient: Rgba,
    /// Meant for effects.
    pub effect: Rgba,
}

open_flags! {
    /// Whether the [`Tune`] colours replace the built-in ones.
    TuneFlags: u8 {
        /// They replace them.
        const ON = 0x01 "on";
    }
}

/// Wind on hair and clothes.
#[binrw]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wind {
    /// In steps of π / 127.
    pub direction: i8,
    /// In steps of 0.2 mm per frame.
    pub power: u8,
    /// In steps of π / 300 per frame.
    pub frequency: u8,
}

/// The previous frame, drawn over the current one.
#[binrw]
#[br(import(stored_rate: u8))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blur {
    /// How the previous frame is mixed in.
    pub kind: BlurKind,
    /// The previous frame's opacity; 0 is off.
    #[br(calc = stored_rate)]
    #[bw(ignore)]
    pub rate: u8,
    /// The zoom of [`BlurKind::Spread`]. [`BlurKind::Add`] takes it, unsigned, as a threshold.
    pub power: i8,
}

open_enum! {
    /// How [`Blur`] mixes the previous frame in.
    BlurKind: u8 {
        /// Blended in as it is.
        Normal = 0 "normal",
        /// Zoomed, then blended in.
        Spread = 1 "spread",
        /// Its bright parts are added.
        Add = 2 "add",
    }
}

/// A glow on the bright parts of the picture.
#[binrw]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contrast {
    /// 0 is off; 1, 2 and 3 are gains of 1, 2 and 4.
    pub level: u8,
    /// The glow's opacity.
    pub power: u8,
    /// The brightness below which nothing glows.
    pub bias: u8,
}

/// Texture filtering for every model.
#[binrw]
#[br(import(min: u8, max: u8, stored_anisotropy: Anisotropy))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mipmaps {
    /// The sharpest mip level in use.
    #[br(calc = min)]
    #[bw(ignore)]
    pub min_level: u8,
    /// The coarsest mip level in use.
    #[br(calc = max)]
    #[bw(ignore)]
    pub max_level: u8,
    /// How sharp surfaces stay when seen at a slant.
    #[br(calc = stored_anisotropy)]
    #[bw(ignore)]
    pub anisotropy: Anisotropy,
    /// Added to the mip level; positive is blurrier.
    pub lod_bias: f32,
}

open_enum! {
    /// The degree of anisotropic filtering.
    Anisotropy: u8 {
        /// None.
        X1 = 0 "x1",
        /// Up to two samples.
        X2 = 1 "x2",
        /// Up to four samples.
        X4 = 2 "x4",
    }
}

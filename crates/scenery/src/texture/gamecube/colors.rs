//! The GameCube's 16-bit colours, as texels, in palettes and in CMPR blocks.

use crate::texture::Rgba;

/// How a colour is packed into 16 bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(in crate::texture) enum ColorFormat {
    /// A byte of alpha and a byte of grey.
    Ia8,
    /// Opaque.
    Rgb565,
    /// Opaque with 5 bits a channel, or 4 bits a channel with 3 of alpha.
    Rgb5a3,
}

impl ColorFormat {
    pub(super) fn decode(self, bytes: [u8; 2]) -> Rgba {
        let bits = u16::from_be_bytes(bytes);
        let channel = |shift: u32, width: u32| widen((bits >> shift) & ((1 << width) - 1), width);
        match self {
            Self::Ia8 => grey(bytes[1], bytes[0]),
            Self::Rgb565 => [channel(11, 5), channel(5, 6), channel(0, 5), 255],
            Self::Rgb5a3 if bits & 0x8000 != 0 => {
                [channel(10, 5), channel(5, 5), channel(0, 5), 255]
            }
            Self::Rgb5a3 => [channel(8, 4), channel(4, 4), channel(0, 4), channel(12, 3)],
        }
    }

    /// A colour for every index. Those past the end of the stored palette are transparent black.
    pub(super) fn palette(self, stored: &[u8]) -> [Rgba; 256] {
        let (colors, _) = stored.as_chunks();
        std::array::from_fn(|index| colors.get(index).map_or([0; 4], |&color| self.decode(color)))
    }
}

pub(super) fn grey(level: u8, alpha: u8) -> Rgba {
    [level, level, level, alpha]
}

/// Widens a number of 3 to 6 bits to 8 by repeating its bits.
fn widen(value: u16, width: u32) -> u8 {
    let at_top = value << (8 - width);
    (at_top | at_top >> width | at_top >> (2 * width)) as u8
}

/// The four colours among which the texels of a CMPR block choose. They are not quite DXT1's.
pub(super) fn block_colors(first: [u8; 2], second: [u8; 2]) -> [Rgba; 4] {
    let first_color = ColorFormat::Rgb565.decode(first);
    let second_color = ColorFormat::Rgb565.decode(second);
    let mix = |eighths_of_first: u16| -> Rgba {
        std::array::from_fn(|channel| {
            let of_first = eighths_of_first * u16::from(first_color[channel]);
            let of_second = (8 - eighths_of_first) * u16::from(second_color[channel]);
            ((of_first + of_second) / 8) as u8
        })
    };
    if u16::from_be_bytes(first) > u16::from_be_bytes(second) {
        [first_color, second_color, mix(5), mix(3)]
    } else {
        let middle @ [red, green, blue, _] = mix(4);
        [first_color, second_color, middle, [red, green, blue, 0]]
    }
}

//! Unpacks LZX with a window of 128 KiB, in frames as Microsoft's XMemCompress writes them.
//!
//! Unpacking is nearly all of the time that opening a room takes. This decoder writes straight into
//! its output, which is one chunk and so never longer than the window. The tests hold it to the
//! `lzxd` crate, which takes twice as long.

mod bits;
mod huffman;
#[cfg(test)]
mod tests;

use bits::Bits;
use huffman::{Code, read_lengths};

/// What a frame unpacks to, unless it says otherwise.
const FRAME: usize = 0x8000;
const LITERALS: usize = 256;
/// A match's symbol has one of 34 slots for its distance, and one of 8 lengths.
const MAIN_SYMBOLS: usize = LITERALS + 34 * 8;
const LENGTH_SYMBOLS: usize = 249;
const SHORTEST_MATCH: usize = 2;

/// Why packed bytes cannot be unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum LzxError {
    #[error("it is cut short")]
    CutShort,
    #[error("a frame claims {0} bytes")]
    BadFrame(usize),
    #[error("a block is empty or of no known kind")]
    BadBlock,
    #[error("a Huffman code is not valid")]
    BadCode,
    #[error("a match lies outside the data")]
    BadMatch,
}

/// What carries over from one frame to the next.
struct Decoder {
    main_lengths: [u8; MAIN_SYMBOLS],
    length_lengths: [u8; LENGTH_SYMBOLS],
    /// The distances of the last three matches, the latest first.
    recent: [usize; 3],
    block: Block,
    left_in_block: usize,
}

enum Block {
    Plain { is_padded: bool },
    Coded(Codes),
}

struct Codes {
    main: Code,
    length: Code,
    /// For the low three bits of distances, in an "aligned" block.
    aligned: Option<Code>,
}

/// Decodes frames until `out` is full.
pub(crate) fn decompress(mut packed: &[u8], out: &mut [u8]) -> Result<(), LzxError> {
    let number = |high: &u8, low: &u8| usize::from(u16::from_be_bytes([*high, *low]));
    let mut decoder = Decoder {
        main_lengths: [0; MAIN_SYMBOLS],
        length_lengths: [0; LENGTH_SYMBOLS],
        recent: [1; 3],
        block: Block::Plain { is_padded: false },
        left_in_block: 0,
    };
    let mut translation_size = None;
    let mut frames = Vec::new();
    let mut start = 0;
    while start < out.len() {
        let (len, packed_len, rest) = match packed {
            [0xFF, a, b, c, d, rest @ ..] => (number(a, b), number(c, d), rest),
            [c, d, rest @ ..] => (FRAME, number(c, d), rest),
            _ => return Err(LzxError::CutShort),
        };
        let (frame, rest) = rest.split_at_checked(packed_len).ok_or(LzxError::CutShort)?;
        let end = start + len;
        if !(1..=FRAME).contains(&len) || end > out.len() {
            return Err(LzxError::BadFrame(len));
        }
        let mut bits = Bits::new(frame);
        if start == 0 && bits.read(1) == 1 {
            translation_size = Some(bits.read(32) as i32);
        }
        decoder.decode_frame(&mut bits, &mut out[..end], start)?;
        frames.push(start..end);
        packed = rest;
        start = end;
    }
    if let Some(size) = translation_size {
        for frame in frames {
            undo_call_translation(frame.start, &mut out[frame], size);
        }
    }
    Ok(())
}

impl Decoder {
    /// Fills `out` from `at` on.
    fn decode_frame(
        &mut self,
        bits: &mut Bits,
        out: &mut [u8],
        mut at: usize,
    ) -> Result<(), LzxError> {
        while at < out.len() {
            if self.left_in_block == 0 {
                self.start_block(bits)?;
            }
            let end = out.len().min(at + self.left_in_block);
            match &self.block {
                Block::Plain { .. } => out[at..end].copy_from_slice(bits.read_bytes(end - at)?),
                Block::Coded(codes) => codes.decode(bits, &mut self.recent, &mut out[..end], at)?,
            }
            bits.expect_no_overrun()?;
            self.left_in_block -= end - at;
            at = end;
        }
        Ok(())
    }

    fn start_block(&mut self, bits: &mut Bits) -> Result<(), LzxError> {
        if let Block::Plain { is_padded: true } = self.block {
            bits.read_bytes(1)?;
        }
        let kind = bits.read(3);
        self.left_in_block = bits.read(24);
        self.block = match kind {
            _ if self.left_in_block == 0 => return Err(LzxError::BadBlock),
            1 | 2 => {
                let aligned = (kind == 2).then(|| Code::read_plain::<8>(bits, 3)).transpose()?;
                read_lengths(bits, &mut self.main_lengths, 0, LITERALS)?;
                read_lengths(bits, &mut self.main_lengths, LITERALS, MAIN_SYMBOLS)?;
                read_lengths(bits, &mut self.length_lengths, 0, LENGTH_SYMBOLS)?;
                let main = Code::new(&self.main_lengths)?;
                Block::Coded(Codes { main, length: Code::new(&self.length_lengths)?, aligned })
            }
            3 => {
                bits.skip_to_next_word();
                let (distances, _) = bits.read_bytes(12)?.as_chunks();
                self.recent = [0, 1, 2].map(|nth| u32::from_le_bytes(distances[nth]) as usize);
                Block::Plain { is_padded: self.left_in_block % 2 == 1 }
            }
            _ => return Err(LzxError::BadBlock),
        };
        Ok(())
    }
}

impl Codes {
    /// Fills `out` from `at` on.
    fn decode(
        &self,
        bits: &mut Bits,
        recent: &mut [usize; 3],
        out: &mut [u8],
        mut at: usize,
    ) -> Result<(), LzxError> {
        while at < out.len() {
            let symbol = self.main.decode(bits)?;
            let Some(symbol) = symbol.checked_sub(LITERALS) else {
                out[at] = symbol as u8;
                at += 1;
                continue;
            };
            let mut length = SHORTEST_MATCH + symbol % 8;
            if symbol % 8 == 7 {
                length += self.length.decode(bits)?;
            }
            match symbol / 8 {
                slot @ 0..=2 => recent.swap(0, slot),
                slot => *recent = [self.distance(bits, slot)?, recent[0], recent[1]],
            }
            let distance = recent[0];
            if !(1..=at).contains(&distance) || at + length > out.len() {
                return Err(LzxError::BadMatch);
            }
            // Byte by byte, since a match may run on into its own output.
            for to in at..at + length {
                out[to] = out[to - distance];
            }
            at += length;
        }
        Ok(())
    }

    /// The slot gives a distance's two highest bits and its size. The other bits follow.
    #[inline(always)]
    fn distance(&self, bits: &mut Bits, slot: usize) -> Result<usize, LzxError> {
        let low_bits = slot as u32 / 2 - 1;
        let low = match &self.aligned {
            Some(aligned) if low_bits >= 3 => {
                (bits.read(low_bits - 3) << 3) + aligned.decode(bits)?
            }
            _ => bits.read(low_bits),
        };
        Ok(((2 + slot % 2) << low_bits) + low - 2)
    }
}

/// An encoder may make the targets of what look like x86 calls absolute. `start` is the frame's.
fn undo_call_translation(start: usize, frame: &mut [u8], size: i32) {
    const CALL: u8 = 0xE8;
    let mut at = 0;
    while at + 10 < frame.len() {
        if let [CALL, rest @ ..] = &mut frame[at..]
            && let Some(target) = rest.first_chunk_mut()
        {
            let position = (start + at) as i32;
            let absolute = i32::from_le_bytes(*target);
            if (-position..size).contains(&absolute) {
                let relative =
                    if absolute >= 0 { absolute - position } else { absolute.wrapping_add(size) };
                *target = relative.to_le_bytes();
            }
            at += 4;
        }
        at += 1;
    }
}

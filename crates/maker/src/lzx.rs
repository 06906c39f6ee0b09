//! LZX, as the chunks of an LFS file have it.
//!
//! Every byte is a literal in a Huffman code. With no matches this shrinks data less than the
//! game's compressor does, and leaves the decoder a symbol to read for each byte.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const FRAME: usize = 0x8000;
const LAST_FRAME: u8 = 0xFF;
const END: [u8; 5] = [0; 5];
const VERBATIM_BLOCK: u32 = 1;
/// The symbols for matches in a window of 128 KiB, and for their lengths.
const MATCH_SYMBOLS: usize = 8 * 34;
const LENGTH_SYMBOLS: usize = 249;
/// Counting each byte at least this often keeps the codes of a chunk within 16 bits.
const LEAST_COUNT: usize = 20;
/// The lengths of the code in which the lengths of the other codes are written.
const PRETREE: [u32; 20] = [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5];

/// The frames of a chunk of at most 64 KiB.
pub(crate) fn compress(chunk: &[u8]) -> Vec<u8> {
    let lengths = huffman_lengths(chunk);
    let mut bits = Bits::default();
    // The first bit says that calls are not translated.
    bits.put(0, 1).put(VERBATIM_BLOCK, 3).put(chunk.len() as u32, 24);
    for tree in [&lengths[..], &[0; MATCH_SYMBOLS], &[0; LENGTH_SYMBOLS]] {
        bits.put_tree(tree);
    }

    let (codes, mut packed) = (canonical_codes(&lengths), Vec::new());
    for (number, frame) in chunk.chunks(FRAME).enumerate() {
        for &byte in frame {
            bits.put(codes[usize::from(byte)], lengths[usize::from(byte)]);
        }
        if (number + 1) * FRAME >= chunk.len() {
            packed.push(LAST_FRAME);
            packed.extend((frame.len() as u16).to_be_bytes());
        }
        let bytes = std::mem::take(&mut bits).finish();
        packed.extend((bytes.len() as u16).to_be_bytes());
        packed.extend(bytes);
    }
    packed.extend(END);
    packed
}

fn huffman_lengths(chunk: &[u8]) -> [u32; 256] {
    let mut counts = [LEAST_COUNT; 256];
    chunk.iter().for_each(|&byte| counts[usize::from(byte)] += 1);
    let mut branches: BinaryHeap<_> =
        (0..counts.len()).map(|byte| Reverse((counts[byte], vec![byte]))).collect();
    let mut lengths = [0; 256];
    while let (Some(Reverse(one)), Some(Reverse(other))) = (branches.pop(), branches.pop()) {
        let bytes = [one.1, other.1].concat();
        bytes.iter().for_each(|&byte| lengths[byte] += 1);
        branches.push(Reverse((one.0 + other.0, bytes)));
    }
    lengths
}

/// Shorter codes come first, and those of one length in the order of their symbols.
fn canonical_codes<const N: usize>(lengths: &[u32; N]) -> [u32; N] {
    let (mut codes, mut next) = ([0; N], 0);
    for length in 1..=16 {
        next <<= 1;
        for symbol in (0..N).filter(|&symbol| lengths[symbol] == length) {
            codes[symbol] = next;
            next += 1;
        }
    }
    codes
}

/// Little-endian words of 16 bits, each filled from its highest bit.
#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    waiting: u64,
    waiting_count: u32,
}

impl Bits {
    fn put(&mut self, value: u32, count: u32) -> &mut Self {
        self.waiting = self.waiting << count | u64::from(value);
        self.waiting_count += count;
        while self.waiting_count >= 16 {
            self.waiting_count -= 16;
            self.bytes.extend(((self.waiting >> self.waiting_count) as u16).to_le_bytes());
        }
        self
    }

    /// Each length is stored as its distance below the one before it, which is 0, modulo 17.
    fn put_tree(&mut self, lengths: &[u32]) {
        for length in PRETREE {
            self.put(length, 4);
        }
        let codes = canonical_codes(&PRETREE);
        for symbol in lengths.iter().map(|&length| (17 - length as usize) % 17) {
            self.put(codes[symbol], PRETREE[symbol]);
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.put(0, (16 - self.waiting_count) % 16);
        self.bytes
    }
}

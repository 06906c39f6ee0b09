//! LZX, as the chunks of an LFS file have it.
//!
//! Each chunk is one verbatim block of literals and matches. Recent distances are not reused.

mod matches;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use matches::{Token, tokens_by_frame};

const FRAME: usize = 0x8000;
const LAST_FRAME: u8 = 0xFF;
const END: [u8; 5] = [0; 5];
const VERBATIM_BLOCK: u32 = 1;
const LITERALS: usize = 256;
/// A match's symbol has its distance's slot, of which a window of 128 KiB has 34, and its length.
const MAIN_SYMBOLS: usize = LITERALS + 8 * 34;
/// The greatest length that a match's symbol can give. A longer match has a second symbol.
const LONG_MATCH: usize = 7;
const LENGTH_SYMBOLS: usize = 249;
/// Counting each symbol at least this often keeps the codes of a chunk within 16 bits.
const LEAST_COUNT: usize = 20;
/// The lengths of the code in which the lengths of the other codes are written.
const PRETREE: [u32; 20] = [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5];

/// A token as it is written.
struct Symbols {
    main: usize,
    length: Option<usize>,
    /// The low bits of the distance, and how many there are.
    footer: (u32, u32),
}

impl From<Token> for Symbols {
    fn from(token: Token) -> Self {
        let (distance, length) = match token {
            Token::Literal(byte) => {
                return Self { main: byte.into(), length: None, footer: (0, 0) };
            }
            // Distances 0 to 2 stand for recent ones, and the shortest length is 2.
            Token::Match { distance, length } => (distance as u32 + 2, length - 2),
        };
        let footer_bits = distance.ilog2() - 1;
        let slot = (2 * footer_bits + (distance >> footer_bits)) as usize;
        Self {
            main: LITERALS + 8 * slot + length.min(LONG_MATCH),
            length: length.checked_sub(LONG_MATCH),
            footer: (distance % (1 << footer_bits), footer_bits),
        }
    }
}

/// The frames of a chunk of at most 64 KiB.
pub(crate) fn compress(chunk: &[u8]) -> Vec<u8> {
    let frames: Vec<Vec<Symbols>> = (tokens_by_frame(chunk).into_iter())
        .map(|tokens| tokens.into_iter().map(Symbols::from).collect())
        .collect();
    let all = || frames.iter().flatten();
    let main_lengths = huffman_lengths::<MAIN_SYMBOLS>(all().map(|it| it.main));
    let length_lengths = huffman_lengths::<LENGTH_SYMBOLS>(all().filter_map(|it| it.length));
    let main_codes = canonical_codes(&main_lengths);
    let length_codes = canonical_codes(&length_lengths);

    let mut bits = Bits::default();
    // The first bit says that calls are not translated.
    bits.put(0, 1).put(VERBATIM_BLOCK, 3).put(chunk.len() as u32, 24);
    for tree in [&main_lengths[..LITERALS], &main_lengths[LITERALS..], &length_lengths] {
        bits.put_tree(tree);
    }
    let mut packed = Vec::new();
    for (number, frame) in frames.iter().enumerate() {
        for &Symbols { main, length, footer: (footer, footer_bits) } in frame {
            bits.put(main_codes[main], main_lengths[main]);
            if let Some(length) = length {
                bits.put(length_codes[length], length_lengths[length]);
            }
            bits.put(footer, footer_bits);
        }
        if number + 1 == frames.len() {
            packed.push(LAST_FRAME);
            packed.extend(((chunk.len() - number * FRAME) as u16).to_be_bytes());
        }
        let bytes = std::mem::take(&mut bits).finish();
        packed.extend((bytes.len() as u16).to_be_bytes());
        packed.extend(bytes);
    }
    packed.extend(END);
    packed
}

fn huffman_lengths<const N: usize>(symbols: impl Iterator<Item = usize>) -> [u32; N] {
    let mut counts = [LEAST_COUNT; N];
    symbols.for_each(|symbol| counts[symbol] += 1);
    let mut branches: BinaryHeap<_> =
        (0..counts.len()).map(|symbol| Reverse((counts[symbol], vec![symbol]))).collect();
    let mut lengths = [0; N];
    while let (Some(Reverse(one)), Some(Reverse(other))) = (branches.pop(), branches.pop()) {
        let symbols = [one.1, other.1].concat();
        symbols.iter().for_each(|&symbol| lengths[symbol] += 1);
        branches.push(Reverse((one.0 + other.0, symbols)));
    }
    lengths
}

/// Shorter codes come first, and those of one length in the order of their symbols.
fn canonical_codes<const N: usize>(lengths: &[u32; N]) -> [u32; N] {
    let mut codes = [0; N];
    let mut next = 0;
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

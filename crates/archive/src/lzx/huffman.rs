//! The Huffman codes of a block, and the way in which their lengths are stored.

use super::LzxError;
use super::bits::Bits;

const LONGEST_CODE: usize = 16;
/// Codes of up to this many bits are looked up directly. Longer ones are rare.
const TABLE_BITS: usize = 11;

/// A canonical code: shorter codes come first, and those of one length in the order of their
/// symbols. Each code stands for a span of the numbers of 16 bits, namely those that begin with it.
pub(super) struct Code {
    /// A symbol and the length of its code, by the next bits. The length is 0 for a long code.
    table: Vec<(u16, u8)>,
    /// Every long code: where its span starts, its symbol and its length.
    long_codes: Vec<(u32, u16, u8)>,
}

impl Code {
    /// A code with no symbols is allowed, and fails only when it is used.
    pub fn new(lengths: &[u8]) -> Result<Self, LzxError> {
        let mut symbols: Vec<_> = (0..).zip(lengths).filter(|(_, length)| **length > 0).collect();
        symbols.sort_by_key(|(_, length)| **length);
        let mut code = Self { table: vec![(0, 0); 1 << TABLE_BITS], long_codes: Vec::new() };
        let mut start = 0;
        for (symbol, &length) in symbols {
            let end = start + (1 << (LONGEST_CODE - usize::from(length)));
            if usize::from(length) > TABLE_BITS {
                code.long_codes.push((start as u32, symbol, length));
            } else {
                let shift = LONGEST_CODE - TABLE_BITS;
                let entries = code.table.get_mut(start >> shift..end >> shift);
                entries.ok_or(LzxError::BadCode)?.fill((symbol, length));
            }
            start = end;
        }
        if start == 0 || start == 1 << LONGEST_CODE { Ok(code) } else { Err(LzxError::BadCode) }
    }

    /// A code of `N` symbols whose lengths come next, in `width` bits each.
    pub fn read_plain<const N: usize>(bits: &mut Bits, width: u32) -> Result<Self, LzxError> {
        Self::new(&[0; N].map(|_| bits.read(width) as u8))
    }

    #[inline(always)]
    pub fn decode(&self, bits: &mut Bits) -> Result<usize, LzxError> {
        let next = bits.peek() >> (32 - LONGEST_CODE);
        let (symbol, length) = match self.table[next as usize >> (LONGEST_CODE - TABLE_BITS)] {
            (_, 0) => self.long_code(next)?,
            entry => entry,
        };
        bits.skip(length.into());
        Ok(symbol.into())
    }

    #[cold]
    fn long_code(&self, next: u32) -> Result<(u16, u8), LzxError> {
        let after = self.long_codes.partition_point(|&(start, ..)| start <= next);
        let &(_, symbol, length) = self.long_codes[..after].last().ok_or(LzxError::BadCode)?;
        Ok((symbol, length))
    }
}

/// Brings `lengths[start..end]` up to date. Each is stored as its distance below that of the block
/// before, modulo 17. A run may go past `end`.
pub(super) fn read_lengths(
    bits: &mut Bits,
    lengths: &mut [u8],
    start: usize,
    end: usize,
) -> Result<(), LzxError> {
    let code = Code::read_plain::<20>(bits, 4)?;
    let mut at = start;
    while at < end {
        let lowered = |distance: usize| ((usize::from(lengths[at]) + 34 - distance) % 17) as u8;
        let (count, length) = match code.decode(bits)? {
            17 => (4 + bits.read(4), 0),
            18 => (20 + bits.read(5), 0),
            19 => (4 + bits.read(1), lowered(code.decode(bits)?)),
            distance => (1, lowered(distance)),
        };
        lengths.get_mut(at..at + count).ok_or(LzxError::BadCode)?.fill(length);
        at += count;
    }
    Ok(())
}

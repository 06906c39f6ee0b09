//! LZX's stream of bits: little-endian words of 16 bits, each read from its highest bit.

use super::LzxError;

/// Reading past the end gives zeros. [`Bits::expect_no_overrun`] finds out afterwards.
pub(super) struct Bits<'a> {
    bytes: &'a [u8],
    /// In bits.
    position: usize,
}

impl<'a> Bits<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// The next 32 bits, without moving on.
    #[inline(always)]
    pub fn peek(&self) -> u32 {
        let rest = self.bytes.get(self.position / 16 * 2..).unwrap_or_default();
        let bytes = rest.first_chunk().copied().unwrap_or_else(|| {
            let mut padded = [0; 8];
            padded[..rest.len()].copy_from_slice(rest);
            padded
        });
        let words = u64::from_le_bytes(bytes);
        let in_order = words << 48 | (words & 0xFFFF_0000) << 16 | (words >> 16 & 0xFFFF_0000);
        (in_order << (self.position % 16) >> 32) as u32
    }

    pub fn skip(&mut self, count: u32) {
        self.position += count as usize;
    }

    /// A number of up to 32 bits.
    #[inline(always)]
    pub fn read(&mut self, count: u32) -> usize {
        let value = u64::from(self.peek()) >> (32 - count);
        self.skip(count);
        value as usize
    }

    /// Skips the 1 to 16 bits that come before plain bytes.
    pub fn skip_to_next_word(&mut self) {
        self.position = (self.position / 16 + 1) * 16;
    }

    /// Plain bytes, from the start of a word. The bits go on after them.
    pub fn read_bytes(&mut self, count: usize) -> Result<&'a [u8], LzxError> {
        let rest = self.bytes.get(self.position / 8..).unwrap_or_default();
        let (taken, rest) = rest.split_at_checked(count).ok_or(LzxError::CutShort)?;
        *self = Self::new(rest);
        Ok(taken)
    }

    pub fn expect_no_overrun(&self) -> Result<(), LzxError> {
        if self.position <= self.bytes.len() * 8 { Ok(()) } else { Err(LzxError::CutShort) }
    }
}

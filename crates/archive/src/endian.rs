//! Byte order.

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Endian {
    Little,
    Big,
}

impl Endian {
    pub const BOTH: [Self; 2] = [Self::Little, Self::Big];

    pub fn word(self, bytes: [u8; 4]) -> u64 {
        match self {
            Self::Little => u32::from_le_bytes(bytes).into(),
            Self::Big => u32::from_be_bytes(bytes).into(),
        }
    }

    pub fn half(self, bytes: [u8; 2]) -> u16 {
        match self {
            Self::Little => u16::from_le_bytes(bytes),
            Self::Big => u16::from_be_bytes(bytes),
        }
    }

    /// Stores a 16-bit number at the start of `bytes`.
    pub fn put_half(self, bytes: &mut [u8], number: u16) {
        bytes[..2].copy_from_slice(&match self {
            Self::Little => number.to_le_bytes(),
            Self::Big => number.to_be_bytes(),
        });
    }

    /// Stores the low 32 bits of a number at the start of `bytes`.
    pub fn put(self, bytes: &mut [u8], number: u64) {
        bytes[..4].copy_from_slice(&match self {
            Self::Little => (number as u32).to_le_bytes(),
            Self::Big => (number as u32).to_be_bytes(),
        });
    }

    /// The 32-bit numbers in `bytes`, widened so that sums of them cannot overflow.
    pub fn words(self, bytes: &[u8]) -> impl Iterator<Item = u64> {
        bytes.as_chunks().0.iter().map(move |&word| self.word(word))
    }
}

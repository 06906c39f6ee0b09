//! Byte order.

#[derive(Clone, Copy, Debug)]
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

    /// The 32-bit numbers in `bytes`, widened so that sums of them cannot overflow.
    pub fn words(self, bytes: &[u8]) -> impl Iterator<Item = u64> {
        bytes.as_chunks().0.iter().map(move |&word| self.word(word))
    }
}

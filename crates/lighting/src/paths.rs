//! The core archive's table of brightness curves, which path lights follow.

/// The byte that ends a curve.
pub(crate) const PATH_END: u8 = 0xFF;
/// In frames: over half an hour.
const LONGEST_PATH: usize = 0x1_0000;

/// Why some bytes are no table of curves. Each has the offset of the mistake, from the start of the
/// table. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum PathError {
    #[error("byte 0x0: this is no table of light paths")]
    NotATable,
    #[error("byte {0:#X}: the data ends within the list of light paths")]
    Truncated(usize),
    #[error("byte {0:#X}: a light path starts outside the table's data")]
    BadOffset(usize),
    #[error("byte {0:#X}: a light path does not end within {LONGEST_PATH} frames")]
    Endless(usize),
}

/// The curves by path number, for [`Surroundings::paths`](crate::Surroundings::paths), in either
/// byte order. An empty slot gives an empty curve.
pub fn read_paths(bytes: &[u8]) -> Result<Vec<Vec<u8>>, PathError> {
    let [count, 0, 0, 0, rest @ ..] = bytes else {
        return Err(PathError::NotATable);
    };
    let words = rest.as_chunks::<4>().0.get(..usize::from(*count));
    let words = words.ok_or(PathError::Truncated(bytes.len()))?;

    // Offsets are small numbers in only one byte order.
    let [little, big] = [u32::from_le_bytes, u32::from_be_bytes]
        .map(|order| words.iter().map(|&word| order(word) as usize).collect::<Vec<_>>());
    let offsets = if little.iter().max() <= big.iter().max() { little } else { big };

    let curve = |offset: usize| {
        if offset == 0 {
            return Ok(Vec::new());
        }
        let rest = bytes.get(offset..).filter(|_| offset >= 4 + 4 * words.len());
        let rest = rest.ok_or(PathError::BadOffset(offset))?;
        let length = rest.iter().take(LONGEST_PATH + 1).position(|&byte| byte == PATH_END);
        let length = length.ok_or(PathError::Endless(offset))?;
        Ok(rest[..length].to_vec())
    };
    offsets.into_iter().map(curve).collect()
}

//! The core archive's table of brightness curves, which path lights follow.

/// The byte that ends a curve.
pub(crate) const PATH_END: u8 = 0xFF;
/// In frames: over half an hour.
const LONGEST_PATH: usize = 0x1_0000;

/// Why some bytes are no table of curves. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("byte {offset:#X}: {cause}")]
pub struct PathError {
    /// From the start of the table.
    pub offset: usize,
    /// What is wrong there.
    pub cause: &'static str,
}

/// The curves by path number, for [`Surroundings::paths`](crate::Surroundings::paths), in either
/// byte order. An empty slot gives an empty curve.
pub fn read_paths(bytes: &[u8]) -> Result<Vec<Vec<u8>>, PathError> {
    let error = |offset, cause| PathError { offset, cause };
    let [count, 0, 0, 0, rest @ ..] = bytes else {
        return Err(error(0, "this is no table of light paths"));
    };
    let words = rest.as_chunks::<4>().0.get(..usize::from(*count));
    let words = words.ok_or(error(bytes.len(), "the data ends within the list of light paths"))?;

    // Offsets are small numbers in only one byte order.
    let [little, big] = [u32::from_le_bytes, u32::from_be_bytes]
        .map(|order| words.iter().map(|&word| order(word) as usize).collect::<Vec<_>>());
    let offsets = if little.iter().max() <= big.iter().max() { little } else { big };

    let curve = |offset: usize| {
        if offset == 0 {
            return Ok(Vec::new());
        }
        let rest = bytes.get(offset..).filter(|_| offset >= 4 + 4 * words.len());
        let rest = rest.ok_or(error(offset, "a light path starts outside the table's data"))?;
        let length = rest.iter().take(LONGEST_PATH + 1).position(|&byte| byte == PATH_END);
        let length =
            length.ok_or(error(offset, "a light path does not end within 65536 frames"))?;
        Ok(rest[..length].to_vec())
    };
    offsets.into_iter().map(curve).collect()
}

//! Bytes that mean nothing to the game.

use std::fmt;

use binrw::binrw;

use crate::Value;

/// Bytes with no known meaning, kept so that they are written back as they were read.
#[binrw]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spare<const N: usize>(pub [u8; N]);

impl<const N: usize> Spare<N> {
    /// The bytes up to the last one that is not zero.
    pub(crate) fn significant(&self) -> &[u8] {
        let len = self.0.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        &self.0[..len]
    }
}

impl<const N: usize> Default for Spare<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

impl<const N: usize> fmt::Debug for Spare<N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Spare({})", Value::Bytes(self.significant().to_vec()))
    }
}

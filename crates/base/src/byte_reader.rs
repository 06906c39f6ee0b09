//! Checked reads at the offsets that a binary file gives.

use std::error::Error;
use std::io::Cursor;
use std::sync::Arc;

use binrw::{BinRead, Endian};
use glam::Vec3;

use crate::Cause;

/// A mistake in a binary file, or a limit that it passes. The caller adds the file's name.
#[derive(Clone, Debug, thiserror::Error)]
#[error("byte {offset:#X}: {cause}")]
pub struct ByteError {
    /// From the start of the file.
    pub offset: u64,
    /// What is wrong there.
    pub cause: Cause,
}

impl ByteError {
    /// A mistake at `offset`.
    pub fn new(offset: u64, cause: impl Error + Send + Sync + 'static) -> Self {
        Self { offset, cause: Arc::new(cause) }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the data ends at {end:#X}, too soon for {what}")]
struct CutShort {
    end: usize,
    what: String,
}

/// A file in a known byte order. `what` names the thing being read, for the error.
#[derive(Clone, Copy)]
pub struct ByteReader<'a> {
    /// The whole file.
    pub bytes: &'a [u8],
    /// The byte order of its numbers.
    pub endian: Endian,
}

impl<'a> ByteReader<'a> {
    /// For a file that does not state its byte order, but begins with a small number. That number
    /// is huge when it is read in the wrong order.
    pub fn by_first_word(bytes: &'a [u8]) -> Self {
        let word = bytes.first_chunk().copied().unwrap_or_default();
        let is_big_endian = u32::from_be_bytes(word) < u32::from_le_bytes(word);
        Self { bytes, endian: if is_big_endian { Endian::Big } else { Endian::Little } }
    }

    /// A record that has no invalid values, so that only the end of the file can stop it.
    pub fn read<T>(self, offset: u64, what: &str) -> Result<T, ByteError>
    where
        T: for<'b> BinRead<Args<'b> = ()>,
    {
        self.read_with(offset, (), what).map(|(record, _)| record)
    }

    /// As [`read`](Self::read), for a record that takes arguments. Also gives where it ends.
    pub fn read_with<T: BinRead>(
        self,
        offset: u64,
        args: T::Args<'_>,
        what: &str,
    ) -> Result<(T, u64), ByteError> {
        let mut cursor = Cursor::new(self.bytes);
        cursor.set_position(offset);
        let record = T::read_options(&mut cursor, self.endian, args)
            .map_err(|_| self.cut_short(offset, what))?;
        Ok((record, cursor.position()))
    }

    /// `length` bytes as they are.
    pub fn slice(self, offset: u64, length: u64, what: &str) -> Result<&'a [u8], ByteError> {
        let within = || {
            let rest = self.bytes.get(usize::try_from(offset).ok()?..)?;
            rest.get(..usize::try_from(length).ok()?)
        };
        within().ok_or_else(|| self.cut_short(offset, what))
    }

    /// `count` items of `N` 32-bit words each.
    pub fn words<const N: usize>(
        self,
        offset: u64,
        count: u64,
        what: &str,
    ) -> Result<impl Iterator<Item = [u32; N]> + use<'a, N>, ByteError> {
        let bytes = self.slice(offset, count.saturating_mul(4 * N as u64), what)?;
        let items = bytes.as_chunks::<4>().0.as_chunks::<N>().0;
        Ok(items.iter().map(move |item| {
            item.map(|word| match self.endian {
                Endian::Little => u32::from_le_bytes(word),
                Endian::Big => u32::from_be_bytes(word),
            })
        }))
    }

    /// `count` vectors of three 32-bit floats each.
    pub fn vectors(
        self,
        offset: u64,
        count: u64,
        what: &str,
    ) -> Result<impl Iterator<Item = Vec3> + use<'a>, ByteError> {
        Ok(self.words::<3>(offset, count, what)?.map(|words| words.map(f32::from_bits).into()))
    }

    /// The same file, with everything from `end` on out of reach.
    pub fn up_to(self, end: u64) -> Self {
        Self { bytes: self.slice(0, end, "").unwrap_or(self.bytes), ..self }
    }

    fn cut_short(self, offset: u64, what: &str) -> ByteError {
        ByteError::new(offset, CutShort { end: self.bytes.len(), what: what.into() })
    }
}

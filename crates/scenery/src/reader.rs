//! Checked reads at the offsets that a binary file gives.

use std::io::Cursor;

use binrw::{BinRead, Endian};
use glam::Vec3;

use crate::Error;

/// A file in a known byte order. `what` names the thing being read, for the error.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub bytes: &'a [u8],
    pub endian: Endian,
}

impl<'a> Reader<'a> {
    /// A record that has no invalid values, so that only the end of the file can stop it.
    pub fn read<T>(self, offset: u64, what: &str) -> Result<T, Error>
    where
        T: for<'b> BinRead<Args<'b> = ()>,
    {
        let mut cursor = Cursor::new(self.bytes);
        cursor.set_position(offset);
        T::read_options(&mut cursor, self.endian, ()).map_err(|_| self.cut_short(offset, what))
    }

    pub fn slice(self, offset: u64, length: u64, what: &str) -> Result<&'a [u8], Error> {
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
    ) -> Result<impl Iterator<Item = [u32; N]> + use<'a, N>, Error> {
        let bytes = self.slice(offset, count.saturating_mul(4 * N as u64), what)?;
        let items = bytes.as_chunks::<4>().0.as_chunks::<N>().0;
        Ok(items.iter().map(move |item| {
            item.map(|word| match self.endian {
                Endian::Little => u32::from_le_bytes(word),
                Endian::Big => u32::from_be_bytes(word),
            })
        }))
    }

    pub fn vectors(
        self,
        offset: u64,
        count: u64,
        what: &str,
    ) -> Result<impl Iterator<Item = Vec3> + use<'a>, Error> {
        Ok(self.words::<3>(offset, count, what)?.map(|words| words.map(f32::from_bits).into()))
    }

    /// The same file, with everything from `end` on out of reach.
    pub fn up_to(self, end: u64) -> Self {
        Self { bytes: self.slice(0, end, "").unwrap_or(self.bytes), ..self }
    }

    fn cut_short(self, offset: u64, what: &str) -> Error {
        let end = self.bytes.len();
        Error::at_byte(offset, format!("the data ends at {end:#X}, too soon for {what}"))
    }
}

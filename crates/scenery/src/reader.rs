//! Checked reads at the offsets that a binary file gives.

use std::io::Cursor;

use binrw::{BinRead, Endian};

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

    fn cut_short(self, offset: u64, what: &str) -> Error {
        let end = self.bytes.len();
        Error::at_byte(offset, format!("the file ends at {end:#X}, before the end of {what}"))
    }
}

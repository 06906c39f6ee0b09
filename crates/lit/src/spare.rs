//! Bytes that mean nothing to the game.

use std::io::{Read, Seek, Write};

use binrw::{BinRead, BinResult, BinWrite, Endian};

use crate::fields::Place;

/// Bytes with no known meaning, kept so that they are written back as they were read.
#[derive(Clone, Copy, PartialEq, Eq, derive_more::Debug)]
#[debug("Spare({})", _0[..].value())]
pub struct Spare<const N: usize>(pub [u8; N]);

// Derived, these would take a call for each byte.
impl<const N: usize> BinRead for Spare<N> {
    type Args<'a> = ();

    fn read_options<R: Read + Seek>(reader: &mut R, _: Endian, (): ()) -> BinResult<Self> {
        let mut bytes = [0; N];
        reader.read_exact(&mut bytes)?;
        Ok(Self(bytes))
    }
}

impl<const N: usize> BinWrite for Spare<N> {
    type Args<'a> = ();

    fn write_options<W: Write + Seek>(&self, writer: &mut W, _: Endian, (): ()) -> BinResult<()> {
        Ok(writer.write_all(&self.0)?)
    }
}

impl<const N: usize> Default for Spare<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

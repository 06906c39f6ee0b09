//! A growing file whose offsets are filled in once their targets are reached.

use bytemuck::Pod;

use crate::{Error, error::fit};

const _: () = assert!(cfg!(target_endian = "little"), "values are written as they lie in memory");

#[derive(Default)]
pub(crate) struct Writer {
    pub bytes: Vec<u8>,
    /// The byte order of [`Self::numbers`] and of links. All else is little-endian.
    is_big_endian: bool,
}

impl Writer {
    pub fn big_endian() -> Self {
        Self { bytes: Vec::new(), is_big_endian: true }
    }

    /// Writes single numbers, each in the file's byte order.
    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = impl Pod>) -> &mut Self {
        for number in numbers {
            let start = self.position();
            self.put(number);
            if self.is_big_endian {
                self.bytes[start..].reverse();
            }
        }
        self
    }

    pub fn position(&self) -> usize {
        self.bytes.len()
    }

    pub fn put(&mut self, value: impl Pod) -> &mut Self {
        self.put_all(&[value])
    }

    pub fn put_all(&mut self, values: &[impl Pod]) -> &mut Self {
        self.bytes.extend_from_slice(bytemuck::cast_slice(values));
        self
    }

    pub fn zeros(&mut self, count: usize) -> &mut Self {
        self.bytes.resize(self.position() + count, 0);
        self
    }

    pub fn align(&mut self, step: usize) -> &mut Self {
        self.bytes.resize(self.position().next_multiple_of(step), 0);
        self
    }

    /// Stores the present position in the `u32` at `field`.
    pub fn link(&mut self, field: usize) -> Result<&mut Self, Error> {
        self.link_from(0, field)
    }

    /// As [`Self::link`], for an offset that counts from `origin`.
    pub fn link_from(&mut self, origin: usize, field: usize) -> Result<&mut Self, Error> {
        let offset: u32 = fit(self.position() - origin, "bytes")?;
        let stored = if self.is_big_endian { offset.to_be_bytes() } else { offset.to_le_bytes() };
        self.bytes[field..field + 4].copy_from_slice(&stored);
        Ok(self)
    }
}

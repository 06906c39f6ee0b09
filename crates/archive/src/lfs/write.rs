//! Writing LFS. It needs no encoder, since the game also takes chunks that are stored as they are.

use super::{CHUNK, Lfs, ROW_SIZE, TABLE_START};
use crate::Error;

/// Every chunk's position is a multiple of this.
const ALIGNMENT: usize = 16;

/// A chunk as it lies in the file.
struct PackedChunk {
    /// With any padding that it had.
    bytes: Vec<u8>,
    /// Without padding.
    len: usize,
    compressed: bool,
}

impl Lfs {
    /// This file with the content `new`. `old` is what it unpacks to now.
    pub fn rewritten(&self, old: &[u8], new: &[u8]) -> Result<Vec<u8>, Error> {
        if old == new {
            return self.file.read_at(0, self.file.size());
        }
        let count = new.len().div_ceil(CHUNK);
        let table_start = TABLE_START as usize;
        let row_size = ROW_SIZE as usize;
        let mut file = self.file.head(TABLE_START)?;
        file.resize(table_start + row_size * count, 0);

        let mut old_chunks = old.chunks(CHUNK);
        let mut packed_total = 0;
        for (number, content) in new.chunks(CHUNK).enumerate() {
            let chunk = if old_chunks.next() == Some(content) {
                self.packed_chunk(number)?
            } else {
                PackedChunk { bytes: content.to_vec(), len: content.len(), compressed: false }
            };
            let position = (file.len() - table_start).next_multiple_of(ALIGNMENT);
            file.resize(table_start + position, 0);
            file.extend(&chunk.bytes);
            packed_total += chunk.len;

            // Both sizes wrap at 16 bits.
            let row = &mut file[table_start + row_size * number..];
            self.endian.put_half(row, chunk.len as u16);
            self.endian.put_half(&mut row[2..], content.len() as u16);
            self.endian.put(&mut row[4..], position as u64 | u64::from(chunk.compressed));
        }
        self.endian.put(&mut file[0x08..], new.len() as u64);
        self.endian.put(&mut file[0x0C..], packed_total as u64);
        self.endian.put(&mut file[0x10..], count as u64);
        Ok(file)
    }

    fn packed_chunk(&self, number: usize) -> Result<PackedChunk, Error> {
        let chunk = &self.chunks[number];
        let bytes = self.file.read_at(chunk.range.start, chunk.range.end - chunk.range.start)?;
        let [first, second, ..] = self.file.word_at(TABLE_START + ROW_SIZE * number as u64)?;
        let listed = usize::from(self.endian.half([first, second]));
        let has_wrapped = listed + CHUNK <= bytes.len();
        let len = if has_wrapped { listed + CHUNK } else { listed };
        Ok(PackedChunk { bytes, len, compressed: chunk.compressed })
    }
}

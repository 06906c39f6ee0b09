//! Writing LFS. It needs no encoder, since the game also takes chunks that are stored as they are.

use std::collections::BTreeMap;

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

/// New bytes in the place of as many old ones.
pub(crate) struct Patch<'a> {
    /// From the start of the unpacked content.
    pub start: usize,
    pub bytes: &'a [u8],
}

impl Patch<'_> {
    /// Changes `part`, which is the content from `part_start` on, as far as the two overlap.
    pub fn apply(&self, part_start: usize, part: &mut [u8]) {
        let start = self.start.max(part_start);
        let end = self.end().min(part_start + part.len());
        if start < end {
            let bytes = &self.bytes[start - self.start..end - self.start];
            part[start - part_start..end - part_start].copy_from_slice(bytes);
        }
    }

    fn end(&self) -> usize {
        self.start + self.bytes.len()
    }
}

impl Lfs {
    /// This file with the content `new`. `old` is what it unpacks to now.
    pub fn rewritten(&self, old: &[u8], new: &[u8]) -> Result<Vec<u8>, Error> {
        let mut old_chunks = old.chunks(CHUNK);
        let mut changed = BTreeMap::new();
        for (number, content) in new.chunks(CHUNK).enumerate() {
            if old_chunks.next() != Some(content) {
                changed.insert(number, content);
            }
        }
        self.with_chunks(new.len(), &changed)
    }

    /// This file with some of its content replaced. Only the chunks under `patches` are unpacked.
    pub fn patched(&self, patches: &[Patch]) -> Result<Vec<u8>, Error> {
        let mut changed = BTreeMap::new();
        for number in 0..self.chunks.len() {
            let start = number * CHUNK;
            if !patches.iter().any(|patch| patch.start < start + CHUNK && start < patch.end()) {
                continue;
            }
            let mut old = vec![0; self.chunk_len(number)];
            self.fill_from_chunk(number, 0, &mut old)?;
            let mut new = old.clone();
            patches.iter().for_each(|patch| patch.apply(start, &mut new));
            if new != old {
                changed.insert(number, new);
            }
        }
        self.with_chunks(self.unpacked_len as usize, &changed)
    }

    /// A file that unpacks to `len` bytes. Every chunk that is not `changed` keeps its packed bytes.
    fn with_chunks(
        &self,
        len: usize,
        changed: &BTreeMap<usize, impl AsRef<[u8]>>,
    ) -> Result<Vec<u8>, Error> {
        if changed.is_empty() && len as u64 == self.unpacked_len {
            return self.file.read_at(0, self.file.size());
        }
        let count = len.div_ceil(CHUNK);
        let table_start = TABLE_START as usize;
        let row_size = ROW_SIZE as usize;
        let mut file = self.file.head(TABLE_START)?;
        file.reserve(self.file.size() as usize + changed.len() * CHUNK);
        file.resize(table_start + row_size * count, 0);

        let mut packed_total = 0;
        for number in 0..count {
            let content_len = (len - number * CHUNK).min(CHUNK);
            let chunk = match changed.get(&number) {
                Some(content) => {
                    let bytes = content.as_ref().to_vec();
                    PackedChunk { bytes, len: content_len, compressed: false }
                }
                None => self.packed_chunk(number)?,
            };
            let position = (file.len() - table_start).next_multiple_of(ALIGNMENT);
            file.resize(table_start + position, 0);
            file.extend_from_slice(&chunk.bytes);
            packed_total += chunk.len;

            // Both sizes wrap at 16 bits.
            let row = &mut file[table_start + row_size * number..];
            self.endian.put_half(row, chunk.len as u16);
            self.endian.put_half(&mut row[2..], content_len as u16);
            self.endian.put(&mut row[4..], position as u64 | u64::from(chunk.compressed));
        }
        self.endian.put(&mut file[0x08..], len as u64);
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

//! LFS: any file, cut into chunks that are compressed one by one with LZX.

mod write;

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use crate::endian::Endian;
use crate::lzx::{LzxError, decompress};
use crate::{Blob, Damage, Error};
pub(crate) use write::Patch;

/// What every chunk but the last unpacks to.
const CHUNK: usize = 0x10000;
/// LZX adds only a few bytes to data that it cannot shrink.
const LARGEST_PACKED_CHUNK: u64 = 2 * CHUNK as u64;
const TABLE_START: u64 = 0x14;
const ROW_SIZE: u64 = 8;
const KEPT_CHUNKS: usize = 64;

pub(crate) struct Lfs {
    file: Blob,
    endian: Endian,
    pub unpacked_len: u64,
    chunks: Vec<Chunk>,
    /// Chunks of which only a part was wanted, since the rest often is next. A chunk's place here
    /// is its number modulo the length.
    kept: Vec<Mutex<Option<UnpackedChunk>>>,
    /// Whether the other chunks are kept too, for a caller that reads the same bytes again.
    pub keeps_whole_chunks: bool,
}

struct Chunk {
    range: Range<u64>,
    compressed: bool,
}

struct UnpackedChunk {
    number: usize,
    bytes: Vec<u8>,
}

impl Lfs {
    /// Reads the table of chunks, or gives `None` if the file is not LFS.
    pub fn read(file: &Blob) -> Result<Option<Self>, Error> {
        let endian = match file.head(4)?.as_slice() {
            b"RDLX" => Endian::Little,
            b"XLDR" => Endian::Big,
            b"ZLDR" => return Err(Error::Ps3Lfs),
            _ => return Ok(None),
        };
        let unpacked_len = endian.word(file.word_at(0x08)?);
        let count = unpacked_len.div_ceil(CHUNK as u64);
        let listed = endian.word(file.word_at(0x10)?);
        if listed < count {
            let damage = Damage::TooFewChunks { chunks: listed, bytes: unpacked_len };
            return Err(damage.at("LFS", 0x10));
        }
        // A row's sizes wrap at 16 bits, so only the positions are of use.
        let table = file.read_at(TABLE_START, ROW_SIZE * count)?;
        let positions: Vec<_> = endian.words(&table).skip(1).step_by(2).collect();
        let start = |position: &u64| TABLE_START + (position & !1);
        let ends = positions.iter().skip(1).map(start).chain([file.size()]);
        file.require(positions.last().map_or(0, |last| start(last) + 1))?;
        let chunks = (0..).zip(&positions).zip(ends).map(|((row, position), end)| {
            let start = start(position);
            if start >= end {
                return Err(Damage::ChunksOutOfOrder.at("LFS", TABLE_START + ROW_SIZE * row));
            }
            let range = start..end.min(start + LARGEST_PACKED_CHUNK);
            Ok(Chunk { range, compressed: position & 1 != 0 })
        });
        Ok(Some(Self {
            file: file.clone(),
            endian,
            unpacked_len,
            chunks: chunks.collect::<Result<_, _>>()?,
            kept: (0..KEPT_CHUNKS).map(|_| Mutex::default()).collect(),
            keeps_whole_chunks: false,
        }))
    }

    /// Unpacks the bytes from `start` on, which the caller knows to exist.
    pub fn fill(&self, start: u64, out: &mut [u8]) -> Result<(), Error> {
        let first = (start / CHUNK as u64) as usize;
        let skipped = (start % CHUNK as u64) as usize;
        let (head, rest) = out.split_at_mut(out.len().min(CHUNK - skipped));
        self.fill_from_chunk(first, skipped, head)?;
        let rest = rest.par_chunks_mut(CHUNK).enumerate();
        rest.try_for_each(|(nth, out)| self.fill_from_chunk(first + 1 + nth, 0, out))
    }

    fn fill_from_chunk(&self, number: usize, skipped: usize, out: &mut [u8]) -> Result<(), Error> {
        if out.is_empty() {
            return Ok(());
        }
        let len = self.chunk_len(number);
        if out.len() == len && !self.keeps_whole_chunks {
            return self.unpack(number, out);
        }
        let mut kept =
            self.kept[number % KEPT_CHUNKS].lock().unwrap_or_else(PoisonError::into_inner);
        let unpacked = match kept.take().filter(|kept| kept.number == number) {
            Some(unpacked) => unpacked,
            None => {
                let mut bytes = vec![0; len];
                self.unpack(number, &mut bytes)?;
                UnpackedChunk { number, bytes }
            }
        };
        out.copy_from_slice(&kept.insert(unpacked).bytes[skipped..][..out.len()]);
        Ok(())
    }

    /// How many bytes a chunk unpacks to.
    fn chunk_len(&self, number: usize) -> usize {
        (self.unpacked_len - (number * CHUNK) as u64).min(CHUNK as u64) as usize
    }

    fn unpack(&self, number: usize, out: &mut [u8]) -> Result<(), Error> {
        let Chunk { range, compressed } = &self.chunks[number];
        let packed = self.file.read_at(range.start, range.end - range.start)?;
        let outcome = if *compressed {
            decompress(&packed, out)
        } else {
            let stored = packed.get(..out.len()).ok_or(LzxError::CutShort);
            stored.map(|stored| out.copy_from_slice(stored))
        };
        outcome.map_err(|cause| Damage::Chunk { number, cause }.at("LFS", range.start))
    }
}

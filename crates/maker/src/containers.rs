//! Files that hold other files.

use rayon::prelude::*;

use crate::{Error, error::fit, lzx, writer::Writer};

const UDAS_FILLER: [u8; 4] = [0xCA, 0xB6, 0xBE, 0x20];
const UDAS_DATA_START: usize = 0x400;
const LFS_MARK: u32 = 0xFEEE_BAAA;
const LFS_CHUNK: usize = 0x1_0000;

/// An archive of entries, each with a three-letter tag such as `"LIT"`.
pub fn dat(entries: &[(&str, &[u8])]) -> Result<Vec<u8>, Error> {
    let mut file = Writer::default();
    file.put(fit::<u32>(entries.len(), "entries")?).zeros(12 + 4 * entries.len());
    for (tag, _) in entries {
        let spare = 4usize.checked_sub(tag.len());
        let spare = spare.ok_or(Error::TooMany { what: "bytes in a tag", count: tag.len() })?;
        file.put_all(tag.as_bytes()).zeros(spare);
    }
    file.align(32);
    for (index, (_, bytes)) in entries.iter().enumerate() {
        file.link(0x10 + 4 * index)?.put_all(bytes).align(32);
    }
    Ok(file.bytes)
}

/// A room archive around a [`dat`], with no sound.
pub fn udas(dat: &[u8]) -> Result<Vec<u8>, Error> {
    let mut file = Writer::default();
    file.put([UDAS_FILLER; 8]).put([0, fit::<u32>(dat.len(), "bytes")?]).zeros(24).put(u32::MAX);
    file.align(UDAS_DATA_START).link(0x2C)?.put_all(dat);
    Ok(file.bytes)
}

/// The Steam release's wrapper. A chunk that LZX does not shrink is stored as it is.
pub fn lfs(content: &[u8]) -> Result<Vec<u8>, Error> {
    let size: u32 = fit(content.len(), "bytes")?;
    let chunks = content.chunks(LFS_CHUNK);
    let count = chunks.len();
    // Positions count from the start of the table, and are odd for a compressed chunk.
    let mut table = Writer::default();
    let mut body = Writer::default();
    let body_start = (8 * count).next_multiple_of(16);
    let packed_chunks: Vec<_> = content.par_chunks(LFS_CHUNK).map(lzx::compress).collect();
    for (chunk, packed) in chunks.zip(packed_chunks) {
        let shrinks = packed.len() < chunk.len();
        let bytes = if shrinks { &packed } else { chunk };
        let position = body_start + body.align(16).position() + usize::from(shrinks);
        // A full chunk's size wraps to 0.
        table.put([bytes.len() as u16, chunk.len() as u16]).put(fit::<u32>(position, "bytes")?);
        body.put_all(bytes);
    }
    let mut file = Writer::default();
    file.put(*b"RDLX").put([LFS_MARK, size, fit(body.position(), "bytes")?, fit(count, "chunks")?]);
    file.put_all(&table.align(16).bytes).put_all(&body.bytes);
    Ok(file.bytes)
}

/// A texture pack of DDS and TGA files. The game looks for it under its id in hexadecimal.
pub fn pack(id: u32, images: &[Vec<u8>]) -> Result<Vec<u8>, Error> {
    let mut file = Writer::default();
    file.put([id, fit(images.len(), "images")?]).zeros(4 * images.len());
    for (index, image) in images.iter().enumerate() {
        let is_dds = u32::from(image.starts_with(b"DDS "));
        file.align(16).link(8 + 4 * index)?;
        file.put([fit(image.len(), "bytes")?, u32::MAX, id, is_dds]).put_all(image);
    }
    Ok(file.bytes)
}
